"""A position as plain data. Every key has a default, so that one is short to write by hand."""

from collections.abc import Iterable
from itertools import chain

from hoyuk_desktop.core.data.fields import Data, Field
from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.engine.box import Setup
from hoyuk_desktop.core.engine.stages import check_stage_keys
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.core.kit.stock import Stock

from ...terms import BUYING, FOODS, GOAL, LARGEST_CLAN, LAST_ROUND, MOST_NEW_MEMBERS, NEUTRAL, Stage
from .. import buying, laying, rounds
from ..model.components import SHUFFLE, Card, read_landscape
from ..model.events import Haul
from ..model.landscape import CELL_WORDS, Spaces
from ..model.state import HIDDEN, Offer, State, config_of

_KEYS = (
    *("round", "stage", "last_round", "order", "to_act", "map", "pile", "members", "neutral"),
    *("food", "cards", "stock", "market", "deck", "boxed", "shuffler", "small_market", "bonus"),
    *("finished", "offer", "may_discard", "placed", "starving", "hauls"),
)
_STAGES_OF_KEY = {
    "pile": (Stage.TILE,),
    "bonus": BUYING,
    "finished": BUYING,
    "offer": (Stage.OFFER, Stage.KEEP),
    "may_discard": BUYING[:3],
    "placed": (Stage.SPREAD,),
    "starving": (Stage.STARVE,),
    "hauls": (Stage.STARVE,),
}


def write(state: State) -> Data:
    land, offer = state.land, state.offer
    return {
        "round": state.round,
        "stage": state.stage.value,
        "last_round": state.last_round,
        "order": list(state.order),
        "to_act": rounds.to_act(state),
        "map": {str(tile.number): [CELL_WORDS[c] for c in cells] for tile, cells in land.tiles},
        "pile": [tile and tile.number for tile in state.pile],
        "members": [sorted(land.space_words(state.members[seat])) for seat in state.seats],
        "neutral": sorted(land.space_words(state.members[NEUTRAL])) if state.has_neutral else [],
        "food": [None if food == HIDDEN else food for food in state.food],
        "cards": list(map(_ranks, state.cards)),
        "stock": {food.value: count for food, count in zip(FOODS, state.stock, strict=True)},
        "market": _ranks(state.market),
        "deck": _ranks(state.deck),
        "boxed": _ranks(state.boxed),
        "shuffler": f"{state.shuffler:x}",
        "small_market": state.small_market,
        "bonus": state.bonus and state.bonus.rank,
        "finished": sorted(state.finished),
        "offer": offer and offer._asdict() | {"card": offer.card.rank},
        "may_discard": state.may_discard,
        "placed": state.placed,
        "starving": state.starving,
        "hauls": [[haul.worth, haul.mouths] for haul in state.hauls],
    }


def _ranks(cards: Iterable[Card | None]) -> list[int | str | None]:
    return [None if not card else card.id if card is SHUFFLE else card.rank for card in cards]


def read(data: Field, setup: Setup) -> State:
    """Builds a state from a position, and refuses one that the rules could not play on."""
    state = rounds.set_table(config_of(setup), seed=0)
    data.only(*_KEYS)
    _read_progress(data, state)
    _read_landscape(data, state)
    _read_members(data, state)
    _read_cards(data, state)
    state.food = data.numbers("food", setup.players, state.config.components.starting_food)
    stock = data.get("stock", {}).only(*FOODS)
    state.stock = tuple(
        stock.get(food, tokens.opening).integer(0, tokens.in_box)
        for food, tokens in state.config.components.foods.items()
    )
    if state.stage in BUYING:
        _read_buying(data, state)
    if state.stage is Stage.STARVE:
        state.starving = data["starving"].integer(1, state.size(state.turn) - 1)
        _read_hauls(data, state)
    state.placed = data.get("placed", 0).integer(0, MOST_NEW_MEMBERS)
    state.last_round |= any(state.size(seat) >= GOAL for seat in state.seats)
    if state.stage is not Stage.OVER and not rounds.legal_moves(state):
        raise data.fault(Message("fault-no-move"))
    return state


def _seats(listed: Field, state: State, fewest: int) -> tuple[int, ...]:
    seats = tuple(item.choice(state.seats) for item in listed.items(fewest, len(state.seats)))
    listed.check_distinct(seats)
    return seats


def _read_progress(data: Field, state: State) -> None:
    state.round = data.get("round", 1).integer(1, LAST_ROUND)
    state.last_round = data.get("last_round", False).flag() or state.round == LAST_ROUND
    usual = Stage.CHOOSE if "members" in data else state.stage
    state.stage = data.get("stage", usual).choice((*rounds.STEPS, Stage.OVER))
    check_stage_keys(data, state.stage, _STAGES_OF_KEY)
    state.order = _seats(data.get("order", list(state.seats)), state, len(state.seats))
    backwards = state.stage in (Stage.FIRST_MEMBER, Stage.STARVE, Stage.SPREAD)
    state.turn = data.get("to_act", state.order[-1 if backwards else 0]).choice(state.seats)
    if state.stage is Stage.OVER:  # nobody acts, and a save would not record the seat
        state.turn = state.order[0]


def _read_landscape(data: Field, state: State) -> None:
    preset = state.config.preset
    whole = preset.tiles_laid
    if state.stage is not Stage.TILE:
        given = "map" in data
        land = (
            read_landscape(data["map"], preset.tiles, whole, whole) if given else preset.ready_map
        )
        state.land, state.pile = land, ()
        return
    state.land = read_landscape(data.get("map", {}), preset.tiles, 0, whole - 1)
    laid = [each.tile for each in state.land.tiles]
    left = {str(tile.number): tile for tile in preset.tiles if tile not in laid}
    count = whole - len(laid)
    pile = data.get("pile", list(left)[:count])
    state.pile = Stock(left.values(), lambda item: item.lookup(left)).take(pile, count, count)
    state.turn = data.get("to_act", laying.seat_to_lay(state)).choice([laying.seat_to_lay(state)])


def _read_members(data: Field, state: State) -> None:
    def clan(listed: Field, fewest: int, most: int) -> Spaces:
        spaces = [item.lookup(state.land.named) for item in listed.items(fewest, most)]
        listed.check_distinct(spaces)
        if not state.land.is_connected(sum(spaces)):
            raise listed.fault(Message("fault-clan-apart"))
        return sum(spaces)

    def bounds(seat: int) -> tuple[int, int]:
        if state.stage is Stage.FIRST_MEMBER:
            placed = int(state.order.index(seat) > state.order.index(state.turn))
            return placed, placed
        return (0, 0) if state.stage is Stage.TILE else (1, LARGEST_CLAN)

    listed = data.each_seat("members", len(state.seats), ())
    members = [clan(each, *bounds(seat)) for seat, each in enumerate(listed)]
    if state.has_neutral:
        most = {Stage.TILE: 0, Stage.FIRST_MEMBER: 1}.get(state.stage, LARGEST_CLAN)
        members.append(clan(data.get("neutral", ()), int(any(members)), most))
    else:
        data.get("neutral", ()).items(0, 0)
    state.members = tuple(members)


def _read_cards(data: Field, state: State) -> None:
    preset = state.config.preset
    for_sale = {card.id: card for card in (*preset.cards, SHUFFLE)}
    owned = {card.id: card for card in (*preset.herbs, *preset.cards)}
    stock = Stock({*owned.values(), SHUFFLE}, lambda item: item.lookup(owned | for_sale))

    def take(listed: Field, among: dict[str, Card], most: int = 99) -> tuple[Card, ...]:
        for item in listed.items(0, most):
            item.lookup(among)
        return stock.take(listed)

    herbs = [[preset.herbs[-1 - state.order.index(seat)].rank] for seat in state.seats]
    hands = data.get("cards", herbs).items(len(herbs), len(herbs))
    state.cards = tuple(tuple(sorted(take(hand, owned))) for hand in hands)
    for seat, hand in enumerate(hands):
        kinds = [card.kind for card in state.cards[seat] if not card.is_tool]
        hand.check_distinct(kinds)
        over = int(state.stage is Stage.DROP and seat == state.turn)
        # A game may have been stopped just before a tool was dropped.
        limit = state.tool_limit(seat) + (over or state.stage is Stage.OVER)
        if not limit * over <= len(state.tools(seat)) <= limit:
            raise hand.fault(Message("fault-tool-count", count=limit))

    # What is not listed is dealt as in a new game, less the cards that lie elsewhere.
    state.small_market = data.get("small_market", False).flag()
    size = 2 * preset.row - 2 * state.small_market
    usable = {k: c for k, c in for_sale.items() if not (state.small_market and c is SHUFFLE)}
    market = take(data.get("market", ()), usable, size)
    deck = take(data.get("deck", ()), usable)
    state.boxed = take(data.get("boxed", ()), {card.id: card for card in preset.cards})
    if "market" not in data:
        for card in preset.cards:
            market += stock.take_any([card]) if len(market) < size else ()
    if "deck" not in data:
        deck = stock.take_any(card for card in state.deck if card in usable.values())
    state.market, state.deck = tuple(sorted(market)), deck
    state.discarded = frozenset(stock.take_any(chain(preset.herbs, preset.cards)))
    state.shuffler = Rng.read(data.get("shuffler", f"{state.shuffler:x}")).state


def _read_hauls(data: Field, state: State) -> None:
    hunters = state.order[state.order.index(state.turn) :][::-1]
    listed = data.get("hauls", ()).items(0, len(hunters))
    for seat, entry in zip(hunters[len(hunters) - len(listed) :], listed, strict=True):
        worth, mouths = entry.items(2, 2)
        state.hauls += (Haul(seat, worth.integer(), mouths.integer(1, LARGEST_CLAN)),)


def _read_buying(data: Field, state: State) -> None:
    on_sale = {card.id: card for card in state.on_sale()}
    if "bonus" in data:
        state.bonus = data["bonus"].lookup(dict(list(on_sale.items())[:1]))
    state.finished = frozenset(_seats(data.get("finished", ()), state, 0))
    state.may_discard = data.get("may_discard", False).flag() and state.has_neutral
    waiting = [seat for seat in state.order if seat not in state.finished]
    if state.stage is Stage.DROP:
        state.finished |= {state.turn}
        return
    if not waiting:
        raise data.fault(Message("fault-no-move"))
    askable = waiting[1:] if state.stage is Stage.OFFER else waiting[:1]
    state.turn = data.get("to_act", next(iter(askable), 0)).choice(askable)
    if state.stage is not Stage.CHOOSE:
        entry = data["offer"].only("card", "offerer", "buyer")
        offerer = entry.get("offerer", waiting[0]).choice(waiting[:1])
        buyer = entry.get("buyer", offerer).choice(waiting[: waiting.index(state.turn) or 1])
        state.offer = Offer(entry["card"].lookup(on_sale), offerer, buyer)
        if buying.why_not_buy(state, buyer, state.offer.card):
            raise entry.fault(Message("fault-cannot-buy"))

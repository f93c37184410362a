"""Spoilage, the hunt and feeding. The only choice in them is who starves."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations

from hoyuk_desktop.core.data.messages import Refusal, Seat, Words, not_a_move
from hoyuk_desktop.core.engine.events import Event, Pause, Wait
from hoyuk_desktop.core.kit.grid import each
from hoyuk_desktop.core.kit.records import added, capped, replaced

from ..terms import FOODS, PREY, Kind, Stage
from .model.components import Card
from .model.events import Catch, HiddenFoodChecked, Hunted, HuntEnded, Spoiled, Starved
from .model.landscape import CELL_WORDS
from .model.state import State


def spoilage(state: State, seat: Seat) -> int | None:
    """Returns the food that a seat would lose to spoilage, or None if it knows fire."""
    return None if state.knows(seat, Kind.FIRE) else state.food[seat] // 3


def spoil(state: State, events: list[Event]) -> None:
    losses = tuple([spoilage(state, seat) for seat in state.seats])
    held = tuple([0 if loss is None else state.food[seat] for seat, loss in enumerate(losses)])
    state.food = tuple([food - (loss or 0) for food, loss in zip(state.food, losses, strict=True)])
    events += Spoiled(losses, held), Pause(Wait.STEP, state.copy())
    state.stage, state.turn = Stage.HUNT, state.order[-1]


def tokens_taken(card: Card, stock: int, virtual: int = 0) -> int:
    """Returns how many food tokens a tool takes from a shared stock of `stock` tokens.

    The card lists the stock needed for each token: with (1, 4, 7), a stock of 5 gives two.
    `virtual` is the bonus of a clan beside several hunting areas of this food, one for each after
    the first. It counts towards the card's thresholds, but only real tokens can be taken.
    """
    return min(bisect_right(card.takes, stock + virtual), stock)


@lru_cache(maxsize=16384)
def _best_use(tools: tuple[Card, ...], stock: int, areas: int, worth: int) -> tuple[Catch, ...]:
    """Returns the catches of tools of one kind, used in the order that yields most."""

    def used(order: Sequence[Card]) -> tuple[Catch, ...]:
        left, found = stock, []
        for card in order:
            tokens = tokens_taken(card, left, areas - 1) if areas else 0
            read = left + areas - 1 if areas else 0
            found.append(Catch(card, PREY[card.kind], tokens, tokens * worth, read, areas))
            left -= tokens
        return tuple(found)

    return max(map(used, permutations(tools)), key=lambda found: sum(c.tokens for c in found))


def crops(state: State, seat: Seat, card: Card) -> int:
    """Returns the crops that a card yields, with the plough's extra one for a field."""
    return card.crops + (card.kind is Kind.FIELD and state.knows(seat, Kind.PLOUGH))


def catches(
    state: State, seat: Seat, tools: Sequence[Card], stock: Sequence[int]
) -> tuple[Catch, ...]:
    """What these tools would bring this clan, from these stocks."""
    found: list[Catch] = []
    for card in tools:
        if card.crops:
            count = crops(state, seat, card)
            found.append(Catch(card, None, count, count))
    for (kind, food), left in zip(PREY.items(), stock, strict=True):
        if alike := tuple([card for card in tools if card.kind is kind]):
            areas = state.land.areas_reached(state.members[seat], food)
            found += _best_use(alike, left, areas, state.config.components.foods[food].worth)
    return tuple(found)


def stock_after(stock: tuple[int, ...], found: Sequence[Catch]) -> tuple[int, ...]:
    """Returns the stocks that these catches leave."""
    for catch in found:
        if catch.food:
            stock = added(stock, FOODS.index(catch.food), -catch.tokens)
    return stock


def income(state: State, seat: Seat) -> int:
    """What a hunt would bring now."""
    return sum([catch.worth for catch in catches(state, seat, state.tools(seat), state.stock)])


def hunt(state: State, events: list[Event]) -> None:
    """The acting clan hunts, and eats."""
    seat, land = state.turn, state.land
    found = catches(state, seat, state.tools(seat), state.stock)
    state.stock = stock_after(state.stock, found)
    foods = [catch.food for catch in found if catch.tokens]
    places = [
        CELL_WORDS[cell]
        for cell, area in land.around.items()
        if area & state.members[seat] and land.hexagons[cell].food in foods
    ]
    hunted = Hunted(seat, found, state.size(seat), tuple(places))
    events.append(hunted)
    state.hauls += (hunted.haul,)
    if hunted.worth < hunted.mouths and state.hides_food(seat):
        events.append(HiddenFoodChecked())
    left = state.food[seat] + hunted.worth - hunted.mouths
    state.food = replaced(state.food, seat, capped(max(left, 0)))
    state.starving = min(max(-left, 0), hunted.mouths - 1)
    events.append(Pause(Wait.STEP, state.copy()))
    _advance(state, events)


def _advance(state: State, events: list[Event]) -> None:
    if state.starving:
        state.stage = Stage.STARVE
    elif (seat := state.next_in_order(-1)) is not None:
        state.stage, state.turn = Stage.HUNT, seat
    else:
        events.append(HuntEnded(state.hauls))
        state.stage, state.turn, state.hauls = Stage.SPREAD, state.order[-1], ()


def member_word(space: str) -> str:
    return f"member-{space}"


def moves(state: State) -> list[str]:
    land, members = state.land, state.members[state.turn]
    loose = (space for space in each(members) if land.is_connected(members ^ space))
    return [member_word(land.spaces[space].word) for space in loose]


def refusal(state: State, words: Words) -> Refusal | None:
    if len(words) > 1 or words[0] not in map(member_word, state.land.named):
        return not_a_move()
    if words[0] not in map(member_word, state.land.space_words(state.members[state.turn])):
        return Refusal("lose-your-own")
    return None if words[0] in moves(state) else Refusal("clan-stays-together")


def play(state: State, words: list[str], events: list[Event]) -> None:
    space = words[0].removeprefix(member_word(""))
    state.members = added(state.members, state.turn, -state.land.named[space])
    state.starving -= 1
    events.append(Starved(state.turn, space, state.land))
    _advance(state, events)


def total_catch(state: State, seat: Seat, tools: Sequence[Card], stock: Sequence[int]) -> int:
    """The food that these tools would bring a seat from this stock."""
    return sum(catch.worth for catch in catches(state, seat, tools, stock))

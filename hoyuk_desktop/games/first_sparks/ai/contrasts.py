"""How the outcomes of two plans differ, for hints and the review."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.contrasts import Contrast
from hoyuk_desktop.core.kit.grid import each

from ..rules import buying, hunt, rounds, scoring
from ..rules.model.components import Card
from ..rules.model.state import HIDDEN, State
from ..table.art import art, clan_art, food_art
from ..table.outlook import forecast
from ..table.previews import prices_to_come
from ..table.tips import card_title, token_worth
from ..terms import BUYING, FOODS, NEUTRAL, PREY, Stage

_SPREADING = Stage.SPREAD, Stage.BUREAUCRACY


def outcome(state: State, move: str) -> State:
    """The position before any automatic step. A card that the seat has asked for is its own."""
    seat, state = state.turn, state.copy()
    rounds.STEPS[state.stage].play(state, move.split(), [])
    if state.offer and state.offer.buyer == seat:
        buying.acquire(state, seat, state.offer.card)
    return state


def contrasts(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    """Yields how a seat stands in one outcome, against the other."""
    is_buying = one.stage in (*BUYING, Stage.SPOIL)
    yield from _clan(one, other, seat, is_buying)
    if is_buying or not (one.last_round or other.last_round):
        yield from _hunt(one, other, seat, is_buying)
        yield from _new_tools(one, other, seat)
        yield from _knowledge(one, other, seat)
        yield from _blocks(one, other, seat)
        if one.stage in _SPREADING:
            count, instead = _larger(one, seat), _larger(other, seat)
            order = Message("edge-order", count=count, instead=instead)
            yield Contrast(order, art("clan"), 0.7, Message("matter-order"))
        lack, otherwise = _shortage(one, seat), _shortage(other, seat)
        if lack is not None and otherwise is not None:
            hunger = Message("edge-shortage", count=lack, instead=otherwise)
            yield Contrast(hunger, art("food"), -4, Message("matter-growth"))


def tally(state: State, seat: Seat) -> Message:
    """It leaves out the food in hand, which may be hidden."""
    if not state.size(seat):
        return Message("tally-land", count=crossings(state))
    return Message("tally-own", members=state.size(seat), food=best_catch(state, seat))


def crossings(state: State) -> int:
    """The borders between spaces that no mountain bars."""
    return sum(space.level.bit_count() for space in state.land.spaces.values()) // 2


def _shortage(state: State, seat: Seat) -> int | None:
    """The food that a clan would lack at next round's meal. None unless that can be told."""
    if state.stage not in _SPREADING or state.last_round:
        return None
    state = state.copy()
    state.stage = Stage.SPREAD  # the last clan to spread has gone on to the end of the round
    left = forecast(state)[seat].left
    return None if left is None else max(0, -left)


def _larger(state: State, seat: Seat) -> int:
    return sum(state.size(rival) > state.size(seat) for rival in state.seats)


def _clan(one: State, other: State, seat: Seat, is_buying: bool) -> Iterator[Contrast]:
    if not other.size(seat):  # every clan places its first member
        return
    size = Message("edge-members", count=one.size(seat), instead=other.size(seat))
    yield Contrast(size, art("clan"), 4, Message("matter-growth"))
    wins, won = (state.last_round and scoring.is_largest(state, seat) for state in (one, other))
    if wins and not won:
        yield Contrast(Message("edge-largest"), "app/trophy", 20, Message("matter-finish"))
    if HIDDEN not in (one.food[seat], other.food[seat]):
        food = Message("edge-food", count=one.food[seat], instead=other.food[seat])
        matter = Message("matter-price") if is_buying else Message("matter-cost")
        yield Contrast(food, art("food"), 0.6, matter)
        if not (is_buying or one.last_round or other.last_round):
            count, instead = _affordable(one, seat), _affordable(other, seat)
            cards = Message("edge-market", count=count, instead=instead)
            yield Contrast(cards, art("offer"), 0.3, matter)


def _affordable(state: State, seat: Seat) -> int:
    return sum(price <= state.food[seat] for price in prices_to_come(state, seat))


def best_catch(state: State, seat: Seat) -> int:
    """What a hunt would bring now, without the tool that a clan with one too many misses least."""
    tools = state.tools(seat)
    hands = [tools]
    if len(tools) > state.tool_limit(seat):
        hands = [[kept for kept in tools if kept != gone] for gone in tools]
    return max(hunt.total_catch(state, seat, hand, state.stock) for hand in hands)


def _hunt(one: State, other: State, seat: Seat, is_buying: bool) -> Iterator[Contrast]:
    income = Message("edge-hunt", count=best_catch(one, seat), instead=best_catch(other, seat))
    matter = Message("matter-tools") if is_buying else Message("matter-areas")
    yield Contrast(income, food_art(None), 2, matter)
    kinds = [card.kind for card in one.tools(seat)]
    for kind, food in PREY.items():
        count, instead = (s.land.areas_reached(s.members[seat], food) for s in (one, other))
        area = Message("area-name", food=food)
        if not instead:
            areas = Message("edge-first-area", area=area, food=food)
        elif not count:
            areas = Message("edge-no-area", area=area)
        else:
            areas = Message("edge-areas", food=food, count=count, instead=instead)
        if not min(count, instead):
            worth = 1.5 * (count - instead)
        else:
            worth = 1.5 if kind in kinds else 0.5
        yield Contrast(areas, food_art(food), worth, Message("matter-areas"))


def _new_tools(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    """What a tool promises, where the hunt as it stands does not speak for it."""
    if best_catch(one, seat) <= best_catch(other, seat):
        for card in one.tools(seat):
            if card not in other.cards[seat]:
                promise = _promise(one, seat, card)
                yield Contrast(promise, card.face.picture, 0.5, Message("matter-tools"))


def _promise(state: State, seat: Seat, card: Card) -> Message:
    title = card_title(card)
    if card.crops:
        return Message("edge-tool-sure", card=title, count=hunt.crops(state, seat, card))
    food, worth = PREY[card.kind], token_worth(state, card)
    tokens = hunt.tokens_taken(card, state.stock[FOODS.index(food)])
    if tokens and not state.land.areas_reached(state.members[seat], food):
        area = Message("area-name", food=food)
        return Message("edge-tool-far", card=title, count=tokens * worth, area=area)
    most = len(card.takes)
    return Message("edge-tool-later", card=title, count=most * worth, stock=max(most, *card.takes))


def _knowledge(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    matter = Message("matter-knowledge")
    for card in one.cards[seat]:
        if not card.is_tool and not other.knows(seat, card.kind):
            yield Contrast(Message("edge-knowledge", kind=card.kind), card.face.picture, 5, matter)
    for card in other.cards[seat]:
        if not card.is_tool and not one.knows(seat, card.kind):
            missed = Message("edge-no-knowledge", card=card_title(card))
            yield Contrast(missed, card.face.picture, -3, matter)


def _hemmed(state: State, clan: int) -> int:
    """The spaces beside a clan on which a neutral member stands."""
    own = state.members[clan]
    return len(list(each(state.members[NEUTRAL] & state.land.beside(own) & ~own)))


def _blocks(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    if one.has_neutral:
        rival = 1 - seat
        count, instead = _hemmed(one, rival), _hemmed(other, rival)
        blocks = Message("edge-neutral", who=Who(rival), count=count, instead=instead)
        yield Contrast(blocks, clan_art(one, NEUTRAL, "member"), 0.5, Message("matter-neutral"))

"""The reasons given with a hint."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.reports import Note
from hoyuk_desktop.core.kit.grid import each

from ..rules import hunt, scoring, spreading
from ..rules.model.components import Card
from ..rules.model.state import HIDDEN, State
from ..table.art import art, clan_art, food_art
from ..table.tips import card_title
from ..terms import NEUTRAL, PREY, Stage


def hint_reasons(before: State, after: State, seat: Seat) -> tuple[Note, ...]:
    """What a seat has gained between two views, the weightiest first."""
    return (
        *_finish(before, after, seat),
        *_cards(before, after, seat),
        *_areas(before, after, seat),
        *_growth(before, after, seat),
        *_reserve(before, after, seat),
        *_blocks(before, after, seat),
    )


def _finish(before: State, after: State, seat: Seat) -> Iterator[Note]:
    size = after.size(seat)
    if after.last_round and size > before.size(seat) and scoring.is_largest(after, seat):
        yield Note(Message("merit-finish", count=size), "app/trophy")


def _claimed(view: State, seat: Seat) -> list[Card]:
    """With the card on offer, if it is this seat's so far."""
    offer = view.offer
    return [*view.cards[seat], *([offer.card] if offer and offer.buyer == seat else [])]


def _cards(before: State, after: State, seat: Seat) -> Iterator[Note]:
    tools, limit = before.tools(seat), before.tool_limit(seat)
    was_offered = before.offer and before.stage is Stage.KEEP
    owned = before.cards[seat] if was_offered and not after.offer else _claimed(before, seat)
    for card in (card for card in _claimed(after, seat) if card not in owned):
        title = card_title(card)
        if not card.is_tool:
            yield Note(Message("merit-knowledge", kind=card.kind), art(card.kind), covers=card.word)
            continue
        hands, slot = [[*tools, card]], "free" if len(tools) < limit else "taken"
        if slot == "taken":
            hands = [[kept for kept in hands[0] if kept != gone] for gone in tools]
        most = max(hunt.total_catch(before, seat, hand, before.stock) for hand in hands)
        if (gain := most - hunt.total_catch(before, seat, tools, before.stock)) > 0:
            yield Note(Message("merit-tool", card=title, count=gain, slot=slot), art(card.kind))
        if card == before.bonus:
            yield Note(Message("preview-bonus"), food_art(None))


def _areas(before: State, after: State, seat: Seat) -> Iterator[Note]:
    kinds, idle = [card.kind for card in after.tools(seat)], []
    for kind, food in PREY.items():
        was, now = (s.land.areas_reached(s.members[seat], food) for s in (before, after))
        area = Message("area-name", food=food)
        if now > was and kind in kinds:
            yield Note(Message("merit-area", area=area, count=was), food_art(food), covers=food)
        elif now and not was:
            idle.append(Note(Message("merit-variety", area=area), food_art(food), covers=food))
    yield from idle


def _growth(before: State, after: State, seat: Seat) -> Iterator[Note]:
    size = after.size(seat)
    if size > max(before.size(seat), 1) and not (
        after.last_round and scoring.is_largest(after, seat)
    ):
        yield Note(Message("merit-growth", count=size), art("clan"))


def _is_spreading(state: State, seat: Seat) -> bool:
    is_its_turn = state.stage is Stage.SPREAD and state.turn == seat
    return is_its_turn and bool(spreading.open_spaces(state, seat))


def _reserve(before: State, after: State, seat: Seat) -> Iterator[Note]:
    """Food is kept only once the clan has placed its last member of the turn."""
    food = after.food[seat]
    if food == HIDDEN or after.hides_food(seat) or after.last_round or _is_spreading(after, seat):
        return
    has_grown = after.size(seat) > max(before.size(seat), 1)
    has_stopped = before.placed and _is_spreading(before, seat)
    prices = [card.price for card in after.on_sale() if card.is_tool]
    if (has_grown or has_stopped) and prices and food >= min(prices):
        yield Note(Message("merit-reserve", count=food), art("food"))


def _blocks(before: State, after: State, seat: Seat) -> Iterator[Note]:
    if not after.has_neutral:
        return
    rival = after.members[1 - seat]
    placed = after.members[NEUTRAL] & ~before.members[NEUTRAL]
    if count := len(list(each(placed & after.land.beside(rival) & ~rival))):
        blocks = Message("merit-neutral", who=Who(1 - seat), count=count)
        yield Note(blocks, clan_art(after, NEUTRAL, "member"))

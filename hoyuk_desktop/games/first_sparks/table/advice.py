"""A word before a plainly wasteful move, and the reasons that go with a hint."""

from collections.abc import Iterator, Sequence

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.reports import Note
from hoyuk_desktop.core.kit.grid import each

from ..rules import buying, hunt, spreading
from ..rules.model.components import Card
from ..rules.model.state import HIDDEN, State
from ..terms import FOODS, GOAL, NEUTRAL, PREY, Stage
from .art import art, clan_art, food_art
from .previews import prices_to_come
from .tips import card_title


def caution(view: State, move: str) -> Message | None:
    word, _, space = move.partition(" ")
    if view.stage is Stage.SPREAD:
        if word == "member":
            return _famine_ahead(view, space)
        return _stops_short(view) if word == "done" else None
    if view.stage is Stage.DROP:
        return _keeps_worse(view, next(c for c in view.tools(view.turn) if c.word == word))
    if view.offer:
        return _out_of_reach(view, view.offer.card) if word in ("take", "buy") else None
    if view.stage is not Stage.CHOOSE:
        return None
    if word == "pass":
        return _misses_bargain(view)
    card = next(card for card in view.market if card.word == word)
    # Until it is sure to stay with the clan, a card may be offered as bait.
    is_bait = view.may_discard or buying.still_to_ask(view, card)
    return None if is_bait else _out_of_reach(view, card)


def _income(state: State, seat: Seat, tools: Sequence[Card], stock: Sequence[int]) -> int:
    return sum(catch.worth for catch in hunt.catches(state, seat, tools, stock))


def _out_of_reach(view: State, card: Card) -> Message | None:
    if not (food := PREY.get(card.kind)):
        return None
    near = view.members[view.turn]
    for _ in range(2):
        near |= view.land.beside(near)
    if view.land.areas_reached(near, food):
        return None
    return Message("caution-far", card=card_title(card), area=Message("area-name", food=food))


def _misses_bargain(view: State) -> Message | None:
    """A tool that nobody can take away, that has a slot, and that this hunt alone would repay."""
    seat, stock, tools = view.turn, list(view.stock), view.tools(view.turn)
    if len(tools) >= view.tool_limit(seat) or view.food[seat] == HIDDEN:
        return None
    for earlier in reversed(view.order[view.order.index(seat) + 1 :]):
        for catch in hunt.catches(view, earlier, view.tools(earlier), stock):
            if catch.food:
                stock[FOODS.index(catch.food)] -= catch.tokens
    for card in view.on_sale():
        if not card.is_tool or buying.why_not_buy(view, seat, card):
            continue
        gain = _income(view, seat, [*tools, card], stock) - _income(view, seat, tools, stock)
        price = buying.price(view, card)
        if gain >= price and not buying.still_to_ask(view, card):
            return Message("caution-bargain", card=card_title(card), price=price, count=gain)
    return None


def _outdoes(view: State, card: Card, other: Card) -> bool:
    """Never less, and sometimes more, whatever the stock."""
    if card.crops and other.crops:
        return hunt.crops(view, view.turn, card) > hunt.crops(view, view.turn, other)
    if card.kind is not other.kind:
        return False
    stocks = {*card.takes, *other.takes}
    gaps = [hunt.tokens_taken(card, n) - hunt.tokens_taken(other, n) for n in stocks]
    return min(gaps) >= 0 and any(gaps)


def _keeps_worse(view: State, card: Card) -> Message | None:
    worse = next((kept for kept in view.tools(view.turn) if _outdoes(view, card, kept)), None)
    if not worse:
        return None
    return Message("caution-drop", card=card_title(card), other=card_title(worse))


def _stops_short(view: State) -> Message | None:
    seat = view.turn
    has_won = seat == view.order[0] and _leads(view, seat)
    is_sure_to_pay = view.food[seat] != HIDDEN and spreading.open_spaces(view, seat)
    if view.last_round and not has_won and is_sure_to_pay:
        return Message("caution-last-round")
    return None


def _famine_ahead(view: State, word: str) -> Message | None:
    """The last of the food goes on a member, and even an untouched stock would not feed all."""
    seat, space, grown = view.turn, view.land.named[word], view.copy()
    size, left = view.size(seat) + 1, view.food[seat] - sum(spreading.cost(view, seat, space))
    next_price = min([view.placed + 2, *prices_to_come(view, seat)])
    if view.last_round or size >= GOAL or left >= next_price or view.hides_food(seat):
        return None
    grown.members = tuple(m | space * (clan == seat) for clan, m in enumerate(view.members))
    stock = [now + more for now, more in zip(view.stock, view.resupply(), strict=True)]
    most = left + _income(grown, seat, view.tools(seat), stock)
    return Message("caution-famine", size=size, count=most) if most < size else None


def _leads(view: State, seat: Seat) -> bool:
    return all(view.size(seat) > view.size(other) for other in view.seats if other != seat)


def merits(before: State, after: State, seat: Seat) -> tuple[Note, ...]:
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
    if after.last_round and size > before.size(seat) and _leads(after, seat):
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
        most = max(_income(before, seat, hand, before.stock) for hand in hands)
        if (gain := most - _income(before, seat, tools, before.stock)) > 0:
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
    if size > max(before.size(seat), 1) and not (after.last_round and _leads(after, seat)):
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

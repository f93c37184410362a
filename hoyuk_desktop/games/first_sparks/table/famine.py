"""Warnings before a member, a purchase or a pass that leaves a clan to starve."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.kit.records import added, replaced, without

from ..rules import buying, hunt, spreading
from ..rules.model.components import Card
from ..rules.model.landscape import Spaces
from ..rules.model.state import HIDDEN, State
from ..terms import GOAL
from .outlook import forecast
from .tips import card_title


class _Meal(NamedTuple):
    """The acting clan's next feeding, if nobody else buys or spreads before it."""

    mouths: int
    catch: int
    #: What spoilage leaves of its food.
    kept: int

    @property
    def left(self) -> int:
        return self.kept + self.catch - self.mouths

    @property
    def starved(self) -> int:
        return min(max(-self.left, 0), self.mouths - 1)


def before_member(view: State, space: Spaces) -> Message | None:
    """Warns of a member that the next hunt cannot feed, or that leaves no food for a tool."""
    seat = view.turn
    if view.last_round or view.size(seat) + 1 >= GOAL:
        return None
    meal = _meal(grown := _with_member(view, space))
    if view.food[seat] == HIDDEN:
        # Whatever Fire hides, all can see a hunt that feeds under half of the clan.
        if 2 * meal.catch >= meal.mouths or meal.catch > _meal(view).catch:
            return None
        short = meal.mouths - meal.catch
        return Message("caution-thin-hunt", size=meal.mouths, catch=meal.catch, count=short)
    is_worse = meal.starved > (starving := _meal(view).starved)
    is_stranded = not meal.starved and _is_stranded(grown) and not _is_stranded(view)
    if not (is_worse or is_stranded):
        return None
    if any(_meal(way).starved <= starving and not _is_stranded(way) for way in _ways_out(grown)):
        return None
    if is_stranded:
        food = grown.food[seat]
        return Message("caution-no-tool", food=food, catch=meal.catch, size=meal.mouths)
    return Message("caution-famine", hunger=_hunger(meal))


def before_purchase(view: State, card: Card) -> Message | None:
    """Warns of a card whose price is needed for this round's feeding."""
    if view.food[view.turn] == HIDDEN:
        return None
    meal = _meal(_with_card(view, card))
    if meal.starved <= _meal(view).starved:
        return None
    price = buying.price(view, card)
    return Message("caution-dear-card", card=card_title(card), price=price, hunger=_hunger(meal))


def before_pass(view: State) -> Message | None:
    """Warns of passing into a famine that a tool on sale would prevent."""
    if view.food[view.turn] == HIDDEN or not (meal := _meal(view)).starved:
        return None
    for card in _affordable_tools(view, view.on_sale()):
        if not _meal(_with_card(view, card)).starved:
            title, price = card_title(card), buying.price(view, card)
            return Message("caution-hungry-pass", card=title, price=price, hunger=_hunger(meal))
    return None


def _hunger(meal: _Meal) -> Message:
    return Message("hunger", size=meal.mouths, catch=meal.catch, food=meal.kept, count=meal.starved)


def _meal(state: State) -> _Meal:
    seat, mouths = state.turn, state.size(state.turn)
    kept = state.food[seat] - (hunt.spoilage(state, seat) or 0)
    return _Meal(mouths, forecast(state)[seat].balance + mouths, kept)


def _is_stranded(state: State) -> bool:
    """Whether it can pay for no tool in sight, and two hunts like the next would starve it."""
    meal = _meal(state)
    return meal.left + meal.catch < meal.mouths and not _affordable_tools(state, state.market)


def _affordable_tools(state: State, cards: Iterable[Card]) -> list[Card]:
    return [c for c in cards if c.is_tool and not buying.why_not_buy(state, state.turn, c)]


def _ways_out(state: State) -> Iterator[State]:
    """Yields what the clan could still do before it eats: one more member, or a tool on sale."""
    for space in spreading.open_spaces(state, state.turn):
        yield _with_member(state, space)
    for card in _affordable_tools(state, state.on_sale()):
        yield _with_card(state, card)


def _with_member(view: State, space: Spaces) -> State:
    state, seat = view.copy(), view.turn
    if view.food[seat] != HIDDEN:
        state.food = added(view.food, seat, -sum(spreading.cost(view, seat, space)))
    state.members, state.placed = added(view.members, seat, space), view.placed + 1
    return state


def _with_card(view: State, card: Card) -> State:
    """Returns the view with a card bought, and any tool too many dropped at the least cost."""
    bought, seat = view.copy(), view.turn
    buying.acquire(bought, seat, card)
    if len(bought.tools(seat)) <= bought.tool_limit(seat):
        return bought

    def dropping(tool: Card) -> State:
        state = bought.copy()
        state.cards = replaced(bought.cards, seat, without(bought.cards[seat], tool))
        return state

    return max(map(dropping, bought.tools(seat)), key=lambda state: _meal(state).catch)

"""The end of a round: the turn order, the stocks and the market."""

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.events import Event, Pause, RoundBegan, Wait

from ..terms import LAST_ROUND, Kind, Stage
from . import market
from .model.events import LastRound, OrderSet, Resupplied, Standing
from .model.state import State


def set_order(state: State, events: list[Event]) -> None:
    """Sets the turn order: the largest clan first, with ties going to the highest card."""
    standings = [_standing(state, seat) for seat in state.seats]
    standings.sort(key=lambda each: (each.size, each.rank), reverse=True)
    state.order = tuple([each.seat for each in standings])
    intelligent = tuple([s for s in state.order[::-1] if state.knows(s, Kind.INTELLIGENCE)])
    for seat in intelligent:
        step_back(state, seat)
    events.append(OrderSet(state.order, tuple(standings), intelligent))


def _standing(state: State, seat: Seat) -> Standing:
    cards = state.cards[seat]
    return Standing(state.size(seat), cards[-1].rank if cards else 0, seat)


def step_back(state: State, seat: Seat) -> None:
    """Moves a seat one place later in turn order."""
    order = list(state.order)
    place = order.index(seat)
    order.insert(place + 1, order.pop(place))
    state.order = tuple(order)


def refill_stocks(state: State) -> tuple[int, ...]:
    """Adds the round's tokens to each stock, as far as the box allows, and returns how many."""
    stocks = zip(state.stock, state.resupply(), state.config.components.foods.values(), strict=True)
    more = [min(due, tokens.in_box - left) for left, due, tokens in stocks]
    state.stock = tuple(map(sum, zip(state.stock, more, strict=True)))
    return tuple(more)


def end_round(state: State, events: list[Event]) -> None:
    set_order(state, events)
    more = refill_stocks(state)
    events += Resupplied(more, state.land), Pause(Wait.STEP, state.copy())
    market.adjust(state, events)
    state.round, state.stage = state.round + 1, Stage.MARKET
    events.append(RoundBegan(state.round))
    if state.round >= LAST_ROUND:
        state.last_round = True
        events.append(LastRound(None))

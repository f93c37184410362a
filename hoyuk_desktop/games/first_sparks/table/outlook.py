"""Where the game is heading: the projected scores, the ending, and the food after the next hunt."""

from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.overview import Projection, ScorePart
from hoyuk_desktop.core.display.reports import Ending
from hoyuk_desktop.core.kit.standings import best

from ..rules import bureaucracy, hunt, scoring
from ..rules.model.state import HIDDEN, State
from ..terms import GOAL, LAST_ROUND, Stage
from .art import art


class FoodForecast(NamedTuple):
    """What the next hunt and feeding would do to a clan."""

    #: The catch, less what the clan eats.
    balance: int
    #: The food left, or below zero the food missing. None where Fire hides it.
    left: int | None


def public_food(view: State, seat: Seat) -> int | None:
    """Returns a clan's food, or None while Fire hides it from the others."""
    is_hidden = view.hides_food(seat) and view.stage is not Stage.OVER
    return None if is_hidden or view.food[seat] == HIDDEN else view.food[seat]


def projections(view: State) -> tuple[Projection, ...]:
    return tuple(_projection(view, seat) for seat in view.seats)


def _projection(view: State, seat: Seat) -> Projection:
    size, food = view.size(seat), public_food(view, seat)
    places = tuple(view.land.space_words(view.members[seat]))
    tie = Message("tie-is-hidden") if food is None else Message("tie-by-food", count=food)
    members = ScorePart(Message("clan-members"), art("clan"), size, places)
    return Projection((members,), tie_break=tie)


def ending(view: State) -> Ending | None:
    if view.stage is Stage.OVER:
        return None
    if view.last_round:
        return Ending(Message("ends-this-round"), Message("ends-this-round-rule"), 1)
    sizes = scoring.outlook(view)
    size, who = max(sizes), tuple(map(Who, best(sizes)))
    detail = Message("ending-rule", goal=GOAL, count=size, who=who, round=LAST_ROUND)
    if view.round / LAST_ROUND > max(size / GOAL, 0.8):
        return Ending(Message("ends-with-round", round=LAST_ROUND), detail, view.round / LAST_ROUND)
    return Ending(Message("ends-at-goal", goal=GOAL, count=GOAL - size), detail, size / GOAL)


def forecast(view: State) -> dict[Seat, FoodForecast]:
    """Plays the next hunt on a copy, supposing that nobody buys or spreads before it.

    It leaves out the clans that have no hunt to come, or have just had theirs.
    """
    state = view.copy()
    if view.last_round and view.stage in (Stage.SPREAD, Stage.OVER):
        return {}
    if view.stage in (Stage.SPREAD, Stage.SECOND_MEMBER):
        bureaucracy.set_order(state, [])
    if view.stage is Stage.SPREAD:
        bureaucracy.refill_stocks(state)
    has_spoiled = view.stage in (Stage.SPOIL, Stage.HUNT, Stage.STARVE)
    found, hunted = {}, [haul.seat for haul in view.hauls]
    for seat in (seat for seat in state.order[::-1] if seat not in hunted and view.size(seat)):
        catches = hunt.catches(state, seat, state.tools(seat), state.stock)
        state.stock = hunt.stock_after(state.stock, catches)
        balance = sum(catch.worth for catch in catches) - state.size(seat)
        food = public_food(view, seat)
        spoiled = 0 if has_spoiled else hunt.spoilage(view, seat) or 0
        found[seat] = FoodForecast(balance, None if food is None else food - spoiled + balance)
    return found

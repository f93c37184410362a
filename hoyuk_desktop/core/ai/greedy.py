"""A strategy that any game can begin with."""

from typing import TypeVar

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.rules import Rules
from hoyuk_desktop.core.engine.strategy import Strategy
from hoyuk_desktop.core.kit.standings import advantage

from .evaluators import PointsEvaluator

S = TypeVar("S")


def greedy_strategy(rules: Rules[S]) -> Strategy[S]:
    """Values a position by the lead that a seat would have if the game ended now."""

    def lead(state: S, seat: Seat) -> float:
        return advantage(rules.outlook(state), seat, rivalry=1)

    return Strategy(
        ordered_moves=rules.legal_moves, quick_value=lead, evaluator=PointsEvaluator(lead)
    )

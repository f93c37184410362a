"""The kinds of evaluator. Their files are read at the first evaluation, not as a game opens."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from math import exp, log
from typing import Generic, TypeVar

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.rules import Rules
from hoyuk_desktop.core.engine.strategy import Evaluator

from .network import Network

S = TypeVar("S")
W = TypeVar("W")

#: So many points make one unit of an evaluation.
_POINTS = 8
#: How much of a result is the win itself, and the share of the top score that is a clear margin.
_WIN, _MARGIN = 0.4, 0.16


@dataclass(frozen=True)
class PointsEvaluator(Evaluator[S]):
    """Scales a value in points, such as a strategy's quick value."""

    value: Callable[[S, Seat], float]

    def evaluate(self, state: S, seat: Seat) -> float:
        return self.value(state, seat) / _POINTS


@dataclass(frozen=True)
class WeightedEvaluator(Evaluator[S], Generic[S, W]):
    """Scales a hand-written value in points, under fitted weights of type `W`."""

    value: Callable[[S, Seat, W], float]
    load_weights: Callable[[], W]

    @cached_property
    def weights(self) -> W:
        return self.load_weights()

    def evaluate(self, state: S, seat: Seat) -> float:
        return self.value(state, seat, self.weights) / _POINTS


@dataclass(frozen=True)
class NetworkEvaluator(WeightedEvaluator[S, W]):
    """Feeds a position's features to a value network. Where it has none, `value` decides."""

    features: Callable[[S, Seat, W], list[float]]
    load_network: Callable[[], Network]
    rules: Rules[S]

    @cached_property
    def network(self) -> Network:
        return self.load_network()

    def evaluate(self, state: S, seat: Seat) -> float:
        if self.rules.to_act(state) is None:
            result = final_result(self.rules, state, seat)
            return log(result / (1 - result))
        features = self.features(state, seat, self.weights)
        return self.network(features) if features else super().evaluate(state, seat)


@dataclass(frozen=True)
class AppraisalEvaluator(Evaluator[S]):
    """Evaluates all seats at once, by a game's own forecast of the final scores."""

    #: Each seat's evaluation, while a seat plans its turn or, for None, between two turns.
    appraise: Callable[[S, Seat | None], list[float]]
    anticipates_replies = True

    def evaluate(self, state: S, seat: Seat) -> float:
        return self.appraise(state, seat)[seat]

    def evaluate_all(self, state: S, seats: int) -> list[float]:
        return self.appraise(state, None)


def likely_result(evaluation: float) -> float:
    """The logistic function, which turns an evaluation into a result."""
    return 1 / (1 + exp(min(-evaluation, 50)))


def final_result(rules: Rules[S], state: S, seat: Seat) -> float:
    """A finished game's result. The margin counts, so that one far ahead or behind still tries."""
    scores = rules.totals(state)
    margin = (scores[seat] - max(scores[:seat] + scores[seat + 1 :])) / max(*map(abs, scores), 1)
    return _WIN * rules.wins(state)[seat] + (1 - _WIN) * likely_result(margin / _MARGIN)

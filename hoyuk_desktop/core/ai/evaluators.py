"""How the searching levels weigh a position: by the strategy, a network or an appraisal."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from math import exp, log
from typing import Any, ClassVar

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.data.shipped import shipped
from hoyuk_desktop.core.engine.game import AnyGame

from .network import Network

#: So many of the strategy's points make a unit of merit.
_POINTS = 8
#: How much of a result is the win itself, and the share of the top score that is a clear margin.
_WIN, _MARGIN = 0.4, 0.16


@dataclass(frozen=True)
class Evaluator(ABC):
    """A *result* lies between 0 and 1. A position's *merit* is the logit of its likely result."""

    game: AnyGame
    #: Whether it allows for the others' replies. It then compares seats only between two turns.
    foresees: ClassVar[bool] = False

    @abstractmethod
    def merit(self, state: Any, seat: Seat) -> float:
        """Of a position that the seat has just moved to."""

    def merits(self, state: Any, seats: int) -> list[float]:
        """Of a position in which a turn is about to begin."""
        return [self.merit(state, seat) for seat in range(seats)]


@dataclass(frozen=True)
class WeightedEvaluator(Evaluator):
    weights: Any

    def merit(self, state: Any, seat: Seat) -> float:
        return self.game.strategy.value(state, seat, self.weights) / _POINTS


@dataclass(frozen=True)
class NetworkEvaluator(WeightedEvaluator):
    network: Network

    def merit(self, state: Any, seat: Seat) -> float:
        if self.game.rules.to_act(state) is None:
            result = final_result(self.game, state, seat)
            return log(result / (1 - result))
        features = self.game.strategy.features(state, seat, self.weights)
        return self.network(features) if features else super().merit(state, seat)


@dataclass(frozen=True)
class AppraisalEvaluator(Evaluator):
    appraise: Callable[[Any, Seat | None], list[float]]
    foresees = True

    def merit(self, state: Any, seat: Seat) -> float:
        return self.appraise(state, seat)[seat]

    def merits(self, state: Any, seats: int) -> list[float]:
        return self.appraise(state, None)


def likely_result(merit: float) -> float:
    return 1 / (1 + exp(min(-merit, 50)))


def final_result(game: AnyGame, state: Any, seat: Seat) -> float:
    """The margin counts too, so that a player who is far ahead or behind still tries."""
    scores = game.rules.totals(state)
    margin = (scores[seat] - max(scores[:seat] + scores[seat + 1 :])) / max(*map(abs, scores), 1)
    return _WIN * game.rules.wins(state)[seat] + (1 - _WIN) * likely_result(margin / _MARGIN)


def evaluator_of(game: AnyGame) -> Evaluator:
    """The best that the game has."""
    if game.strategy.appraise:
        return AppraisalEvaluator(game, game.strategy.appraise)
    if network := _network(game.box.id):
        return NetworkEvaluator(game, game.fitted_weights, network)
    return WeightedEvaluator(game, game.fitted_weights)


@cache
def _network(game_id: str) -> Network | None:
    path = shipped("rules", game_id, "network.json")
    return Network(**json.loads(path.read_text("utf-8"))) if path.exists() else None

"""How the searching levels weigh a position: by a network, or in the game's own way."""

import json
from functools import cache
from math import exp, log
from typing import Any, NamedTuple

from ..core.game import AnyGame
from ..core.messages import Seat
from ..core.shipped import shipped
from .network import Network

#: So many of the strategy's points make a unit of merit.
_POINTS = 8
#: How much of a result is the win itself, and the share of the top score that is a clear margin.
_WIN, _MARGIN = 0.4, 0.16


class Judge(NamedTuple):
    """A *result* lies between 0 and 1. A position's *merit* is the logit of its likely result."""

    game: AnyGame
    weights: Any
    network: Network | None = None

    def merit(self, state: Any, seat: Seat) -> float:
        """Of a position that the seat has just moved to."""
        game = self.game
        if game.appraise:
            return game.appraise(state, seat)[seat]
        if self.network:
            if game.to_act(state) is None:
                result = final_result(game, state, seat)
                return log(result / (1 - result))
            if features := game.features(state, seat, self.weights):
                return self.network(features)
        return game.value(state, seat, self.weights) / _POINTS

    def merits(self, state: Any, seats: int) -> list[float]:
        """Of a position in which a turn is about to begin."""
        if self.game.appraise:
            return self.game.appraise(state, None)
        return [self.merit(state, seat) for seat in range(seats)]


def likely_result(merit: float) -> float:
    return 1 / (1 + exp(min(-merit, 50)))


def final_result(game: AnyGame, state: Any, seat: Seat) -> float:
    """The margin counts too, so that a player who is far ahead or behind still tries."""
    scores = game.totals(state)
    margin = (scores[seat] - max(scores[:seat] + scores[seat + 1 :])) / max(*map(abs, scores), 1)
    return _WIN * game.wins(state)[seat] + (1 - _WIN) * likely_result(margin / _MARGIN)


def judge_of(game: AnyGame) -> Judge:
    return Judge(game, game.fitted_weights, _network(game.box.id))


@cache
def _network(game_id: str) -> Network | None:
    path = shipped("rules", game_id, "network.json")
    return Network(**json.loads(path.read_text("utf-8"))) if path.exists() else None

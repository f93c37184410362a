"""How the searching levels weigh a position: by a network over the strategy's own terms."""

from __future__ import annotations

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
    #: The network's share in a merit. The rest is the strategy's own value.
    insight: float = 1

    def merit(self, state: Any, seat: Seat) -> float:
        game, merit, share = self.game, 0.0, 0.0
        if self.network and self.insight:
            if game.to_act(state) is None:
                result = final_result(game, state, seat)
                merit, share = log(result / (1 - result)), self.insight
            elif features := game.features(state, seat, self.weights):
                merit, share = self.network(features), self.insight
        if share == 1:
            return merit
        return share * merit + (1 - share) * game.value(state, seat, self.weights) / _POINTS

    def facing(self, view: Any) -> Judge:
        """For a search that starts here."""
        return self._replace(weights=self.game.weights_at(view, self.weights))

    def merits(self, state: Any) -> list[float]:
        return [self.merit(state, seat) for seat, _ in enumerate(self.game.totals(state))]


def likely_result(merit: float) -> float:
    return 1 / (1 + exp(min(-merit, 50)))


def final_result(game: AnyGame, state: Any, seat: Seat) -> float:
    """The margin counts too, so that a player who is far ahead or behind still tries."""
    scores, winners = game.totals(state), game.winners(state)
    margin = (scores[seat] - max(scores[:seat] + scores[seat + 1 :])) / max(*map(abs, scores), 1)
    return _WIN * (seat in winners) / len(winners) + (1 - _WIN) * likely_result(margin / _MARGIN)


def judge_of(game: AnyGame) -> Judge:
    return Judge(game, game.fitted_weights, _network(game.box.id))


@cache
def _network(game_id: str) -> Network | None:
    path = shipped("rules", game_id, "network.json")
    return Network(**json.loads(path.read_text("utf-8"))) if path.exists() else None

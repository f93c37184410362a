"""Fits a strategy's weights by self-play, and writes them to `rules/<game>/weights.yaml`.

    python -m training.fit garden-nation --games 1000

Each pair of games sets two opposite nudges of the weights against each other, in either seat and
from one deal. The weights then move towards the nudge that did better. This is SPSA:
simultaneous perturbation stochastic approximation.
"""

import argparse
import random
from dataclasses import replace
from math import tanh
from statistics import fmean
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from benchmarks.strength import first_game
from hoyuk_desktop.bots import Budget, choose_move
from hoyuk_desktop.core.ai.evaluators import WeightedEvaluator
from hoyuk_desktop.core.ai.fitted import W
from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games import BOXES, load_game

from .output import add_output_option, write_output

#: On the logarithm of each weight.
_NUDGE, _RATE = 0.3, 0.06
#: Small tables are played more often, as they are cheaper.
_TABLES = (2, 2, 2, 3, 4)


def lead(sides: list[AnyGame], players: int, seed: int) -> float:
    """How far the first of two sides is ahead, from -1 to 1. They sit alternately."""
    game, rng = sides[0], Rng(seed)
    match = first_game(game, players, seed)
    while (seat := match.to_act) is not None:
        view = game.rules.view(match.state, seat)
        match.play(choose_move(sides[seat % 2], view, "easy", rng, Budget()))
    scores = game.rules.totals(match.state)
    return tanh(4 * (fmean(scores[::2]) - fmean(scores[1::2])) / max(*scores, 1))


def fit(game: AnyGame, evaluator: WeightedEvaluator[Any, W], games: int, seed: int) -> W:
    """Runs SPSA on the logarithms of the weights, and averages the second half of its walk."""
    rng, point, walk = random.Random(seed), np.log(evaluator.weights), []

    def weights_at(logarithms: ArrayLike) -> W:
        return evaluator.weights._make(np.exp(logarithms).tolist())

    def playing_by(weights: W) -> AnyGame:
        def value(state: Any, seat: Seat) -> float:
            return evaluator.value(state, seat, weights)

        return game.with_strategy(replace(game.strategy, quick_value=value))

    for _ in range(games // 2):
        nudge = np.array([rng.choice((-_NUDGE, _NUDGE)) for _ in point])
        up, down = playing_by(weights_at(point + nudge)), playing_by(weights_at(point - nudge))
        players, deal = rng.choice(_TABLES), rng.getrandbits(32)
        gain = lead([up, down], players, deal) - lead([down, up], players, deal)
        point = point + _RATE * gain * nudge
        walk.append(point)
    return weights_at(np.mean(walk[len(walk) // 2 :], axis=0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=BOXES)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    add_output_option(parser)
    asked = parser.parse_args()
    game = load_game(asked.game)
    if not isinstance(evaluator := game.strategy.evaluator, WeightedEvaluator):
        parser.error(f"{asked.game} has no weights.yaml")
    fitted = fit(game, evaluator, asked.games, asked.seed)
    lines = [
        "# The weights of the normal and expert players, written by `python -m training.fit`.",
        "# The game's ai/weights.py says what each one means.",
        *(f"{name}: {weight:.3g}" for name, weight in fitted._asdict().items()),
    ]
    write_output(asked.output, asked.game, "weights.yaml", *lines)
    print(*lines, sep="\n")


if __name__ == "__main__":
    main()

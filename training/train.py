"""Trains a game's network by self-play and TD(λ), and writes it to `rules/<game>/network.json`.

    python -m training.train first-sparks --games 5000

The first games are played by the strategy alone, and the others by the network as it learns.
"""

import argparse
import json
import random
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

import numpy as np

from hoyuk_desktop.core.ai.evaluators import (
    NetworkEvaluator,
    PointsEvaluator,
    WeightedEvaluator,
    final_result,
)
from hoyuk_desktop.core.ai.network import Network
from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.engine.strategy import Evaluator
from hoyuk_desktop.games import BOXES, load_game

from .learner import Episode, Learner
from .output import add_output_option, write_output
from .self_play import deal, turns

#: So often, a move is one of the best three at first sight, so that near misses are tried too.
_EXPLORATION = 0.1
#: The share of the games played before any learning, and of all games that are remembered.
_OPENING, _MEMORY = 0.08, 0.5
#: For each new game, so many remembered episodes are studied.
_STUDIES = 24
_RATE, _TRACE, _SHRINK = 0.004, 0.002, 0.02

_Trained: TypeAlias = NetworkEvaluator[Any, Any]


@dataclass(frozen=True)
class _BySeat(Evaluator[Any]):
    """Gives each seat an evaluator of its own."""

    evaluators: list[Evaluator[Any]]

    def evaluate(self, state: Any, seat: Seat) -> float:
        return self.evaluators[seat].evaluate(state, seat)


def episodes(
    game: AnyGame, trained: _Trained, playing: Evaluator[Any], rng: random.Random, beginners: float
) -> list[Episode]:
    """Plays one game by the `playing` evaluator, and records the features of the `trained` one.

    A beginner leads to positions that good players avoid. Nothing is learnt from its side.
    """
    start = deal(game, rng)
    seats = range(game.rules.seat_count(start))
    beginner = rng.choice(seats) if beginners and rng.random() < beginners else None
    plain = PointsEvaluator(game.strategy.quick_value)
    table = _BySeat([plain if seat == beginner else playing for seat in seats])
    plans = list(turns(game.with_evaluator(table), start, rng, _EXPLORATION))
    positions = [
        each for plan in plans for each in plan.evaluated if game.rules.to_act(each) is not None
    ]

    def episode(seat: Seat) -> Episode:
        rows = [row for each in positions if (row := trained.features(each, seat, trained.weights))]
        return Episode(np.array(rows, float), final_result(game.rules, plans[-1].state, seat))

    return [episode(seat) for seat in seats if seat != beginner]


def train(
    game: AnyGame, trained: _Trained, games: int, units: int, seed: int, beginners: float
) -> Network:
    rng, opening = random.Random(seed), max(1, round(_OPENING * games))
    playing = WeightedEvaluator(trained.value, lambda: trained.weights)
    first = [
        each for _ in range(opening) for each in episodes(game, trained, playing, rng, beginners)
    ]
    learner = Learner(first, units, rng)
    memory = [learner.scaled(episode) for episode in first]
    for number in range(games):
        if number >= opening:
            playing = replace(
                trained, load_weights=lambda: trained.weights, load_network=learner.network
            )
            memory += map(learner.scaled, episodes(game, trained, playing, rng, beginners))
            del memory[: -round(2 * _MEMORY * games)]
        rate = _RATE * (1.03 - number / games)
        for episode in rng.choices(memory, k=_STUDIES):
            learner.study(episode, rate, _TRACE)
        learner.shrink(_SHRINK * rate * _STUDIES)
    return learner.network()


def as_text(network: Network) -> str:
    def row(numbers: list[float]) -> str:
        return json.dumps([float(f"{number:.4g}") for number in numbers])

    hidden = ",\n  ".join(map(row, network.hidden))
    direct, output = row(network.direct), row(network.output)
    return f'{{"direct": {direct},\n "hidden": [\n  {hidden}],\n "output": {output}}}'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=BOXES)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--units", type=int, default=16, help="in the hidden layer")
    parser.add_argument("--beginners", type=float, default=0, help="the share of games with one")
    parser.add_argument("--seed", type=int, default=1)
    add_output_option(parser)
    asked = parser.parse_args()
    game = load_game(asked.game)
    if not isinstance(trained := game.strategy.evaluator, NetworkEvaluator):
        parser.error(f"{asked.game} has no network")
    network = train(game, trained, asked.games, asked.units, asked.seed, asked.beginners)
    write_output(asked.output, asked.game, "network.json", as_text(network))


if __name__ == "__main__":
    main()

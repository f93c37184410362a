"""Trains a game's network by self-play, and writes it to `rules/<game>/network.json`.

    python -m training.train first-sparks --games 5000

The first games are played by the strategy alone, and the others by the network as it learns.
"""

import argparse
import json
import random
from dataclasses import dataclass
from typing import Any

from hoyuk_desktop.core.ai.evaluators import (
    Evaluator,
    NetworkEvaluator,
    WeightedEvaluator,
    final_result,
)
from hoyuk_desktop.core.ai.network import Network
from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.data.shipped import shipped
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.games import BOXES, load_game

from .learner import Episode, Learner
from .self_play import deal, turns

#: So often, a move is one of the best three at first sight, so that near misses are tried too.
_WHIM = 0.1
#: The share of the games played before any learning, and of all games that are remembered.
_OPENING, _MEMORY = 0.08, 0.5
#: For each new game, so many remembered episodes are studied.
_STUDIES = 24
_RATE, _TRACE, _SHRINK = 0.004, 0.002, 0.02


@dataclass(frozen=True)
class _BySeat(Evaluator):
    judges: list[Evaluator]

    def merit(self, state: Any, seat: Seat) -> float:
        return self.judges[seat].merit(state, seat)


def episodes(judge: WeightedEvaluator, rng: random.Random, beginners: float) -> list[Episode]:
    """A beginner leads to positions that good players avoid. Nothing is learnt from its side."""
    game, start = judge.game, deal(judge.game, rng)
    seats = range(len(game.rules.totals(start)))
    beginner = rng.choice(seats) if beginners and rng.random() < beginners else None
    plain = WeightedEvaluator(game, game.strategy.weights)
    table = _BySeat(game, [plain if seat == beginner else judge for seat in seats])
    plans = list(turns(table, start, rng, _WHIM))
    positions = [
        each for plan in plans for each in plan.weighed if game.rules.to_act(each) is not None
    ]
    return [
        Episode(
            [
                row
                for each in positions
                if (row := game.strategy.features(each, seat, judge.weights))
            ],
            final_result(game, plans[-1].state, seat),
        )
        for seat in seats
        if seat != beginner
    ]


def train(game: AnyGame, games: int, units: int, seed: int, beginners: float) -> Network:
    rng, opening = random.Random(seed), round(_OPENING * games)
    judge = WeightedEvaluator(game, game.fitted_weights)
    first = [each for _ in range(opening) for each in episodes(judge, rng, beginners)]
    learner = Learner(first, units, rng)
    memory = [learner.scaled(episode) for episode in first]
    for number in range(games):
        if number >= opening:
            judge = NetworkEvaluator(game, game.fitted_weights, learner.network())
            memory += map(learner.scaled, episodes(judge, rng, beginners))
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
    return f'{{"direct": {direct},\n "hidden": [\n  {hidden}],\n "output": {output}}}\n'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=BOXES)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--units", type=int, default=16, help="in the hidden layer")
    parser.add_argument("--beginners", type=float, default=0, help="the share of games with one")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    network = train(load_game(asked.game), asked.games, asked.units, asked.seed, asked.beginners)
    shipped("rules", asked.game, "network.json").write_text(as_text(network), "utf-8")


if __name__ == "__main__":
    main()

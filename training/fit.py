"""Fits a strategy's weights by self-play, and writes them to `rules/<game>/weights.yaml`.

    python -m training.fit garden-nation --games 1000

Each pair of games sets two opposite nudges of the weights against each other, in either seat and
from one deal. The weights then move towards the nudge that did better (SPSA).
"""

import argparse
import random
from dataclasses import replace
from math import exp, log, tanh
from statistics import fmean
from typing import Any

from benchmarks.strength import first_game
from hoyuk_desktop.bots import Budget, choose_move
from hoyuk_desktop.core.data.shipped import shipped
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games import BOXES, load_game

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


def fit(game: AnyGame, games: int, seed: int) -> Any:
    """Gives the mean of the second half of the walk."""
    rng, point = random.Random(seed), [log(weight) for weight in game.fitted_weights]
    walk = []

    def weights(logarithms: list[float]) -> Any:
        return type(game.strategy.weights)(*map(exp, logarithms))

    for _ in range(games // 2):
        nudge = [rng.choice((-_NUDGE, _NUDGE)) for _ in point]
        up, down = (
            replace(
                game,
                strategy=replace(
                    game.strategy,
                    weights=weights([x + way * d for x, d in zip(point, nudge, strict=True)]),
                ),
            )
            for way in (1, -1)
        )
        players, deal = rng.choice(_TABLES), rng.getrandbits(32)
        gain = lead([up, down], players, deal) - lead([down, up], players, deal)
        point = [x + _RATE * gain * d for x, d in zip(point, nudge, strict=True)]
        walk.append(point)
    return weights([fmean(values) for values in zip(*walk[len(walk) // 2 :], strict=True)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=BOXES)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    fitted = fit(load_game(asked.game), asked.games, asked.seed)
    lines = [
        "# The weights of the normal and expert players, written by `python -m training.fit`.",
        "# The game's strategy.py says what each one means.",
        *(f"{name}: {weight:.3g}" for name, weight in fitted._asdict().items()),
    ]
    shipped("rules", asked.game, "weights.yaml").write_text("\n".join(lines) + "\n", "utf-8")
    print(*lines, sep="\n")


if __name__ == "__main__":
    main()

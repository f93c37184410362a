"""Fits the review's estimate of winning chances, and checks it on games that it has not seen.

    python -m training.odds first-sparks --games 200

A grid search minimizes the log loss, over games between two to four easy players. It writes
`rules/<game>/odds.yaml`.
"""

import argparse
from itertools import product
from math import log
from typing import NamedTuple

from benchmarks.strength import play
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.games import BOXES, load_game
from hoyuk_desktop.learn.review import Odds, estimate

from .output import add_output_option, write_output

_POSITIONS_A_GAME = 20
_GRID = [0.1 * 1.25**step for step in range(20)]


class Sample(NamedTuple):
    evaluations: list[float]
    elapsed: float
    wins: tuple[float, ...]


def samples(game: AnyGame, seeds: range) -> list[Sample]:
    found = []
    for seed in seeds:
        match = play(game, ["easy"] * (2, 2, 3, 4)[seed % 4], {}, seed)
        moves, wins = len(match.played), game.rules.wins(match.state)
        for index in range(seed % 3, moves, max(1, moves // _POSITIONS_A_GAME)):
            evaluations, _ = estimate(game, match.state_before(index))
            found.append(Sample(evaluations, index / moves, wins))
    return found


def log_loss(odds: Odds, some: list[Sample]) -> float:
    foreseen = (odds.chances(s.evaluations, s.elapsed)[s.wins.index(max(s.wins))] for s in some)
    return -sum(log(chance + 1e-6) for chance in foreseen)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=BOXES)
    parser.add_argument("--games", type=int, default=200, help="half to fit, half to check")
    add_output_option(parser)
    asked = parser.parse_args()
    game, half = load_game(asked.game), asked.games // 2
    seen, unseen = samples(game, range(half)), samples(game, range(half, 2 * half))
    odds = min((Odds(*pair) for pair in product(_GRID, _GRID)), key=lambda o: log_loss(o, seen))
    write_output(
        asked.output,
        asked.game,
        "odds.yaml",
        "# What a unit of evaluation says about winning, written by `python -m training.odds`.",
        f"early: {odds.early:.3g}",
        f"late: {odds.late:.3g}",
    )
    rated = [
        (chance, s.wins[seat])
        for s in unseen
        for seat, chance in enumerate(odds.chances(s.evaluations, s.elapsed))
    ]
    for about in (0.3, 0.5, 0.7, 0.9):
        won = [share for chance, share in rated if abs(chance - about) <= 0.05]
        print(
            f"{asked.game}: rated {about:.0%}, won {sum(won) / max(len(won), 1):.0%} of {len(won)}"
        )


if __name__ == "__main__":
    main()

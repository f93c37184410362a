"""Whether the review's chances are honest, on games that nothing was fitted on.

    python -m benchmarks.calibration first-sparks --games 600

For each player count and each band of chances: the mean chance given, the share won, and a 95 %
margin. The positions of one game stand or fall together, so the margin counts games.
"""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from hoyuk_desktop.games import BOXES, load_game
from hoyuk_desktop.learn.review.odds import Odds, odds_of

from .mixed_games import Sample, add_games_options, sample

#: Far beyond the seeds of every training command.
_FIRST_SEED = 9_000_000
_BANDS, _Z = 5, 1.96


class Forecast(NamedTuple):
    game: int
    chance: float
    won: float


class Band(NamedTuple):
    """The forecasts of about one chance, and how they came out."""

    given: float
    won: float
    margin: float

    @property
    def gap(self) -> float:
        return self.won - self.given

    def __str__(self) -> str:
        return f"{self.given:.0%} won {self.won:.0%} ±{100 * self.margin:.0f}"


def band_of(forecasts: Sequence[Forecast]) -> Band:
    given, won = fmean(f.chance for f in forecasts), fmean(f.won for f in forecasts)
    errors: dict[int, float] = defaultdict(float)
    for forecast in forecasts:
        errors[forecast.game] += (forecast.won - won) - (forecast.chance - given)
    return Band(given, won, _Z * sqrt(sum(error**2 for error in errors.values())) / len(forecasts))


def bands(odds: Odds, samples: Sequence[Sample]) -> list[Band]:
    found: dict[int, list[Forecast]] = defaultdict(list)
    for number, each in enumerate(samples):
        for reading in each.readings:
            for chance, won in zip(odds.of(reading), each.wins, strict=True):
                found[min(int(chance * _BANDS), _BANDS - 1)].append(Forecast(number, chance, won))
    return [band_of(forecasts) for _, forecasts in sorted(found.items())]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=BOXES)
    add_games_options(parser)
    asked = parser.parse_args()
    game = load_game(asked.game)
    samples = [sample(game, _FIRST_SEED + number, asked.keep) for number in range(asked.games)]
    groups = {f"{n} players": [s for s in samples if len(s.wins) == n] for n in game.box.players}
    groups |= {"all": samples, "mixed levels": [each for each in samples if each.is_mixed]}
    for name, some in groups.items():
        if found := bands(odds_of(asked.game), some):
            worst = max(found, key=lambda band: abs(band.gap))
            gap = f"{100 * worst.gap:+.0f} ±{100 * worst.margin:.0f} at {worst.given:.0%}"
            print(f"{name}, {len(some)} games: worst {gap}:", " · ".join(map(str, found)))


if __name__ == "__main__":
    main()

"""Whether the review's chances are honest, on games that nothing was fitted on.

    python -m benchmarks.calibration first-sparks --games 60

For each player count and each band of chances: the mean chance given, the share won, and a 95 %
margin. The positions of one game stand or fall together, so the margin counts games.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from hoyuk_desktop.core.engine.match import BOT_LEVELS, Match
from hoyuk_desktop.games import BOXES, load_game
from hoyuk_desktop.learn.review.analysis import elapsed_at
from hoyuk_desktop.learn.review.chances import chances
from hoyuk_desktop.learn.review.turns import split_turns

from .mixed_games import add_games_options, mixed_games

#: Far beyond the seeds of every training command.
_FIRST_SEED = 9_000_000
_POSITIONS_A_GAME, _BANDS, _Z = 20, 5, 1.96


class Forecast(NamedTuple):
    seed: int
    chance: float
    won: float


def forecasts(match: Match, seed: int) -> Iterator[Forecast]:
    """Each seat's chance before evenly spaced turns, counted back from the last."""
    turns, wins = split_turns(match), match.game.rules.wins(match.state)
    spacing = max(1, len(turns) // _POSITIONS_A_GAME)
    for turn in turns[-1 - seed % spacing :: -spacing]:
        given = chances(match.game, match.state_before(turn.start), elapsed_at(match, turn.start))
        yield from (Forecast(seed, *pair) for pair in zip(given, wins, strict=True))


def band_text(band: Sequence[Forecast]) -> str:
    given, won = sum(f.chance for f in band) / len(band), sum(f.won for f in band) / len(band)
    errors: dict[int, float] = defaultdict(float)
    for forecast in band:
        errors[forecast.seed] += forecast.won - won
    margin = _Z * sqrt(sum(error**2 for error in errors.values())) / len(band)
    return f"{given:.0%} won {won:.0%} ±{100 * margin:.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=BOXES)
    add_games_options(parser)
    parser.add_argument("--level", choices=BOT_LEVELS, help="of all seats, in place of a mix")
    asked = parser.parse_args()
    seeds = range(_FIRST_SEED, _FIRST_SEED + asked.games)
    found: dict[str, list[Forecast]] = defaultdict(list)
    for seed, match in zip(
        seeds, mixed_games(load_game(asked.game), seeds, asked.keep, asked.level), strict=True
    ):
        for forecast in forecasts(match, seed):
            found[f"{len(match.players)} players"].append(forecast)
            found["all"].append(forecast)
    for name, some in sorted(found.items()):
        bands: dict[int, list[Forecast]] = defaultdict(list)
        for forecast in some:
            bands[min(int(forecast.chance * _BANDS), _BANDS - 1)].append(forecast)
        texts = (band_text(band) for _, band in sorted(bands.items()))
        games = len({forecast.seed for forecast in some})
        print(f"{asked.game}, {name}, {games} games:", " · ".join(texts))


if __name__ == "__main__":
    main()

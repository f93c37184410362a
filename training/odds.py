"""Fits the curves from which the review reads its chances of winning.

    python -m training.odds first-sparks --games 600

A coordinate search minimizes the log loss, over games at every player count.
It writes `rules/<game>/odds.yaml`, which `benchmarks.calibration` checks on other games.
"""

import argparse
from collections.abc import Sequence
from math import log
from statistics import fmean
from typing import Any, TypeAlias

from benchmarks.mixed_games import add_games_options, mixed_game, sample
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.games import BOXES, load_game
from hoyuk_desktop.learn.review.chances import evaluations, likely_worlds
from hoyuk_desktop.learn.review.odds import Chances, Odds, Reading
from hoyuk_desktop.learn.review.turns import split_turns

from .output import add_output_option, write_output

#: A field's name, or a number of players for its factor in `crowds`.
Parameter: TypeAlias = str | int

_START = Odds(early=0.5, late=1.5, crowds={}, upset=0.02, point=0.4, win=1.5, rounds=0, guesses=1)
#: How strongly a parameter is held near its start, which matters only when games are few.
_CAUTION = 3
_GUESSES, _FLATTERY = (1, 2, 4, 8, 16), 0.01
_GAMES_FOR_GUESSES = 60


def surprise(chances: Chances, wins: Chances) -> float:
    """The log loss of one forecast."""
    return -sum(win * log(chance + 1e-4) for chance, win in zip(chances, wins, strict=True) if win)


def _scaled(odds: Odds, name: Parameter, factor: float) -> Odds:
    if isinstance(name, int):
        return odds._replace(crowds={**odds.crowds, name: odds.crowds[name] * factor})
    return odds._replace(**{name: getattr(odds, name) * factor})


def _drift(odds: Odds, name: Parameter) -> float:
    if isinstance(name, int):
        return log(odds.crowds[name])
    return log(getattr(odds, name) / getattr(_START, name))


def fitted(
    odds: Odds, names: Sequence[Parameter], forecasts: Sequence[tuple[Reading, Chances]]
) -> Odds:
    """Scales each of these parameters up or down, by ever smaller factors, while that helps."""

    def cost(tried: Odds) -> float:
        drift = sum(_drift(tried, name) ** 2 for name in names)
        return sum(surprise(tried.of(each), wins) for each, wins in forecasts) + _CAUTION * drift

    for factor in (1.5, 1.2, 1.05):
        while True:
            near = [_scaled(odds, name, by) for name in names for by in (factor, 1 / factor)]
            if (best := min([odds, *near], key=cost)) is odds:
                break
            odds = best
    return odds


def fair_guesses(game: AnyGame, odds: Odds, positions: Sequence[tuple[Any, float]]) -> int:
    """The fewest guesses at the secrets with which the seat to act does not overrate its chance."""

    def flattery(state: Any, elapsed: float, guesses: int) -> float:
        seat = game.rules.to_act(state)
        assert seat is not None
        (world,) = likely_worlds(game, state, seat, 1, guesses)
        guessed, real = (odds.chances(evaluations(game, each), elapsed) for each in (world, state))
        return guessed[seat] - real[seat]

    fair = (n for n in _GUESSES if fmean(flattery(*each, n) for each in positions) < _FLATTERY)
    return next(fair, _GUESSES[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=BOXES)
    add_games_options(parser)
    add_output_option(parser)
    asked = parser.parse_args()
    game = load_game(asked.game)
    samples = [sample(game, seed, asked.keep) for seed in range(asked.games)]
    odds = _START._replace(
        rounds=fmean(each.rounds for each in samples), crowds=dict.fromkeys(game.box.players, 1)
    )
    forecasts = [(reading, each.wins) for each in samples for reading in each.readings]
    names = ("early", "late", "upset", *game.box.players[1:])
    odds = fitted(odds, names, [f for f in forecasts if f[0].evaluations])
    odds = fitted(odds, ("point", "win"), [f for f in forecasts if f[0].endings])
    late = [
        (match.state_before(turn.start), turn.start / len(match.played))
        for seed in range(min(asked.games, _GAMES_FOR_GUESSES))
        for match in [mixed_game(game, seed, asked.keep)]
        for turn in split_turns(match)[-20:-2:7]
    ]
    odds = odds._replace(guesses=fair_guesses(game, odds, late))
    write_output(
        asked.output,
        asked.game,
        "odds.yaml",
        "# What an evaluation or a playout says about winning. `python -m training.odds` wrote it.",
        *(f"{name}: {value:.3g}" for name, value in odds._asdict().items() if name != "crowds"),
        "crowds:",
        *(f"  {players}: {factor:.3g}" for players, factor in odds.crowds.items()),
    )


if __name__ == "__main__":
    main()

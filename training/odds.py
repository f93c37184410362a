"""Fits the curves from which the review reads its chances of winning.

    python -m training.odds first-sparks --games 60

A coordinate search minimizes the log loss, over games between mixed levels at every player count.
It writes `rules/<game>/odds.yaml`, which `benchmarks.calibration` checks on other games.
"""

import argparse
from collections.abc import Callable, Sequence
from math import log
from statistics import fmean
from typing import Any

from benchmarks.mixed_games import add_games_options, mixed_games
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.games import BOXES, load_game
from hoyuk_desktop.learn.review.chances import LEAD_IN, evaluations, likely_worlds, play_to_end
from hoyuk_desktop.learn.review.odds import Chances, Odds
from hoyuk_desktop.learn.review.turns import split_turns

from .output import add_output_option, write_output

_POSITIONS_A_GAME = 24
_START = Odds(early=0.5, late=1.5, crowd=1, point=0.4, win=1.5, rounds=0, guesses=1)
#: How strongly a parameter is held near its start, which matters only when games are few.
_CAUTION = 8
_GUESSES, _FLATTERY = (1, 2, 4, 8, 16), 0.01


def surprise(chances: Chances, wins: Chances) -> float:
    """The log loss of one forecast."""
    return -sum(win * log(chance + 1e-4) for chance, win in zip(chances, wins, strict=True) if win)


def fitted(odds: Odds, names: Sequence[str], loss: Callable[[Odds], float]) -> Odds:
    """Scales each of these parameters up or down, by ever smaller factors, while that helps."""

    def cost(tried: Odds) -> float:
        drift = sum(log(getattr(tried, name) / getattr(_START, name)) ** 2 for name in names)
        return loss(tried) + _CAUTION * drift

    for factor in (1.5, 1.2, 1.05):
        while True:
            near = [
                odds._replace(**{name: getattr(odds, name) * change})
                for name in names
                for change in (factor, 1 / factor)
            ]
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
    positions, playouts, rounds, late = [], [], [], []
    for match in mixed_games(game, range(asked.games), asked.keep):
        wins, starts = game.rules.wins(match.state), [turn.start for turn in split_turns(match)]
        rounds.append(game.rules.round(match.state))
        for index in starts[:: max(1, len(starts) // _POSITIONS_A_GAME)]:
            elapsed = index / len(match.played)
            positions.append((evaluations(game, match.state_before(index)), elapsed, wins))
        late += [(match.state_before(i), i / len(match.played)) for i in starts[-20:-2:7]]
        for index in starts[-6:]:
            if ending := play_to_end(game, match.state_before(index), LEAD_IN)[0]:
                playouts.append((ending, wins))
    odds = fitted(
        _START._replace(rounds=fmean(rounds)),
        ("early", "late", "crowd"),
        lambda o: sum(surprise(o.chances(each, when), wins) for each, when, wins in positions),
    )
    odds = fitted(
        odds,
        ("point", "win"),
        lambda o: _POSITIONS_A_GAME / 6 * sum(surprise(o.after(e), wins) for e, wins in playouts),
    )
    odds = odds._replace(guesses=fair_guesses(game, odds, late))
    write_output(
        asked.output,
        asked.game,
        "odds.yaml",
        "# What an evaluation or a playout says about winning. `python -m training.odds` wrote it.",
        *(f"{name}: {value:.3g}" for name, value in odds._asdict().items()),
    )


if __name__ == "__main__":
    main()

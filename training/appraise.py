"""Fits Hyperborea's appraisal by self-play and LSTD(λ), into `rules/hyperborea/appraisal.yaml`.

    python -m training.appraise --games 3000

The first games are played by the strategy of `easy`, and the others by the weights so far.
"""

import argparse
import random
from functools import partial
from itertools import groupby
from statistics import fmean

import numpy as np

from benchmarks.gifts import with_gifts
from hoyuk_desktop.core.ai.evaluators import AppraisalEvaluator, PointsEvaluator
from hoyuk_desktop.games.hyperborea.ai import appraisal
from hoyuk_desktop.games.hyperborea.ai.appraisal import TERMS, Table
from hoyuk_desktop.games.hyperborea.game import GAME
from hoyuk_desktop.games.hyperborea.rules.model.state import State
from hoyuk_desktop.games.hyperborea.terms import SETTING_UP

from .lstd import Lstd, Observation
from .output import add_output_option, write_output
from .self_play import deal, turns

_TRACE, _EXPLORATION = 0.5, 0.04
#: A gain is worth this share for each turn that it waits, or else it would always be put off.
_DISCOUNT = 0.96
#: The games between two solutions, and the share of the past that is then forgotten.
_BATCH, _FADE = 100, 0.04
#: The share of the games played before any learning.
_OPENING = 0.1
#: The share that begin with cards given at random, or a card never chosen would never be tried.
_GIFTED = 0.4
#: Later rounds are played in haste.
_LAST_STUDIED = 20
#: Small weights are preferred, and above all an early one that is near the late one.
_PENALTY = ((120, -100, 0), (-100, 120, 0), (0, 0, 20))


def observation(state: State) -> Observation:
    """The first seat's lead over the others' mean."""
    rows = [
        [each.score, *(s * term for s in each.shares for term in each.terms or [0] * len(TERMS))]
        for each in appraisal.standings(state)
    ]
    gained, *terms = (own - fmean(rivals) for own, *rivals in zip(*rows, strict=True))
    return Observation(gained, terms)


def observations(states: list[State]) -> list[Observation]:
    """An observation as each turn begins, and one at the end."""
    playing = [s for s in states if not (s.tasks and s.tasks[0].ask in SETTING_UP)]
    playing = [state for state in playing if state.round <= _LAST_STUDIED]
    return [observation(next(same)) for _, same in groupby(playing, lambda s: (s.turn, s.is_over))]


def solved(lstd: Lstd) -> Table:
    weights = lstd.solve(np.kron(_PENALTY, np.eye(len(TERMS))))
    table: Table = weights.reshape(len(_PENALTY), len(TERMS)).tolist()
    return table


def fit(games: int, seed: int) -> Table:
    rng = random.Random(seed)
    game = GAME.with_evaluator(PointsEvaluator(GAME.strategy.quick_value))
    lstd = Lstd(len(_PENALTY) * len(TERMS), _TRACE, _DISCOUNT)
    for number in range(1, games + 1):
        start = deal(GAME, rng, length="short")
        if not start.config.races and rng.random() < _GIFTED:
            start = with_gifts(start, rng)
        lstd.add(observations([plan.state for plan in turns(game, start, rng, _EXPLORATION)]))
        if number % _BATCH == 0 and number >= _OPENING * games:
            game = GAME.with_evaluator(
                AppraisalEvaluator(partial(appraisal.evaluate, table=solved(lstd)))
            )
            lstd.fade(_FADE)
    return solved(lstd)


def as_lines(table: Table) -> list[str]:
    return [
        "# What each term is worth to the normal and expert players, in points: early in a game,",
        "# late, and before a last turn. Written by `python -m training.appraise`.",
        *(
            f"{name}: [{', '.join(f'{weight:.3f}' for weight in weights)}]"
            for name, *weights in zip(TERMS, *table, strict=True)
        ),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1)
    add_output_option(parser)
    asked = parser.parse_args()
    table = fit(asked.games, asked.seed)
    write_output(asked.output, GAME.box.id, "appraisal.yaml", *as_lines(table))


if __name__ == "__main__":
    main()

"""Monte Carlo tree search over resampled worlds, kept only to be measured against the beam."""

from collections import defaultdict
from math import log, sqrt
from typing import Any

from hoyuk_desktop.bots.budget import Budget, Clock
from hoyuk_desktop.core.ai.evaluators import evaluator_of
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.kit.chance import Rng

#: In merit; and how many moves of a position are considered.
_CURIOSITY, _MOVES = 0.3, 30


def tree_move(game: AnyGame, view: Any, rng: Rng, budget: Budget) -> str:
    """A leaf is judged as the beam judges it, for each seat that chose on the way to it."""
    first = game.strategy.ordered_moves(view)[:_MOVES]
    visits: dict[tuple[str, ...], int] = defaultdict(int)
    totals: dict[tuple[str, ...], float] = defaultdict(float)
    clock, judge = Clock(budget, 0, shared=True), evaluator_of(game)

    def promise(path: tuple[str, ...]) -> float:
        tries = visits[path]
        return totals[path] / tries + _CURIOSITY * sqrt(log(visits[path[:-1]]) / tries)

    while len(first) > 1 and clock.spent < 1:
        state, chosen = game.rules.resample(view, rng), []
        path: tuple[str, ...] = ()
        while (seat := game.rules.to_act(state)) is not None and (not path or visits[path]):
            paths = [(*path, move) for move in game.strategy.ordered_moves(state)[:_MOVES]]
            untried = [each for each in paths if not visits[each]]
            path = untried[0] if untried else max(paths, key=promise)
            state = game.rules.apply(state, path[-1])[0]
            chosen.append((path, seat))
        values = {s: judge.merit(state, s) for s in {s for _, s in chosen}}
        visits[()] += 1
        for step, seat in chosen:
            visits[step] += 1
            totals[step] += values[seat]
        clock.steps += 1
    return max(first, key=lambda move: visits[(move,)])

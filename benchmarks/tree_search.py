"""Information set Monte Carlo tree search (UCT), kept only to be measured against the beam."""

from collections import defaultdict
from math import log, sqrt
from typing import Any

from hoyuk_desktop.bots.budget import Budget, Clock
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.kit.chance import Rng

#: In units of evaluation; and how many moves of a position are considered.
_EXPLORATION, _MOVES = 0.3, 30


def tree_move(game: AnyGame, view: Any, rng: Rng, budget: Budget) -> str:
    """Chooses the most visited move. A leaf is evaluated for each seat that chose on the way."""
    first = game.strategy.ordered_moves(view)[:_MOVES]
    visits: dict[tuple[str, ...], int] = defaultdict(int)
    totals: dict[tuple[str, ...], float] = defaultdict(float)
    clock, evaluator = Clock(budget, 0, shared=True), game.strategy.evaluator

    def upper_bound(path: tuple[str, ...]) -> float:
        tries = visits[path]
        return totals[path] / tries + _EXPLORATION * sqrt(log(visits[path[:-1]]) / tries)

    while len(first) > 1 and clock.spent < 1:
        state, chosen = game.rules.resample(view, rng), []
        path: tuple[str, ...] = ()
        while (seat := game.rules.to_act(state)) is not None and (not path or visits[path]):
            paths = [(*path, move) for move in game.strategy.ordered_moves(state)[:_MOVES]]
            untried = [each for each in paths if not visits[each]]
            path = untried[0] if untried else max(paths, key=upper_bound)
            state = game.rules.apply(state, path[-1])[0]
            chosen.append((path, seat))
        values = {s: evaluator.evaluate(state, s) for s in {s for _, s in chosen}}
        visits[()] += 1
        for step, seat in chosen:
            visits[step] += 1
            totals[step] += values[seat]
        clock.steps += 1
    return max(first, key=lambda move: visits[(move,)])

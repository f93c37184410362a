"""The levels of computer player, which serve every game."""

from collections.abc import Callable
from typing import Any, TypeAlias

from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.kit.chance import Rng

from .budget import Budget, Clock
from .search import Depth, Search

#: A little under the most that a move may take, since a search stops between two positions.
_NORMAL_SECONDS, _EXPERT_SECONDS = 0.22, 1.7
#: About as many positions as those times allow.
USUAL_STEPS = {"normal": 800, "expert": 4000}
_NORMAL = Depth(width=2, plans=4, share=0.9)
_EXPERT = Depth(width=16, plans=6, worlds=40, turns=2)
#: Where the evaluator allows for the replies, the time goes to the seat's own long turn.
_ANTICIPATING_EXPERT = Depth(width=8, plans=3, share=0.65)
#: A beginner does not weigh every cell of a large board.
_MOVES_WEIGHED = 60
#: Moves this close in points are the same to a beginner, so that games differ.
_JITTER = 0.02

_Moves: TypeAlias = tuple[str, ...]


def _random(game: AnyGame, view: Any, rng: Rng, budget: Budget) -> _Moves:
    return (rng.choice(game.rules.legal_moves(view)),)


def _easy(game: AnyGame, view: Any, rng: Rng, budget: Budget) -> _Moves:
    """A greedy one-ply search by the quick value, in one determinization."""
    seat, state = game.rules.to_act(view), game.rules.resample(view, rng)
    assert seat is not None
    clock, values = Clock(budget, usual_seconds=0, shared=False), {}
    for move in game.strategy.ordered_moves(view)[:_MOVES_WEIGHED]:
        jitter = _JITTER * rng.below(1000) / 1000
        values[move] = game.strategy.quick_value(game.rules.apply(state, move)[0], seat) + jitter
        clock.steps += 1
        if clock.spent >= 1:
            break
    return (max(values, key=values.__getitem__),)


def _normal(game: AnyGame, view: Any, rng: Rng, budget: Budget) -> _Moves:
    lapses = game.strategy.normal_lapses
    if lapses and rng.below(100) < lapses:
        return _easy(game, view, rng, budget)
    clock = Clock(budget, _NORMAL_SECONDS, shared=False)
    depth = _NORMAL._replace(leeway=game.strategy.normal_leeway(view))
    return Search(game, view, rng, clock).best_plan(depth).moves


def _expert(game: AnyGame, view: Any, rng: Rng, budget: Budget) -> _Moves:
    clock = Clock(budget, _EXPERT_SECONDS, shared=True)
    depth = _ANTICIPATING_EXPERT if game.strategy.evaluator.anticipates_replies else _EXPERT
    return Search(game, view, rng, clock).best_plan(depth).moves


_LEVELS: dict[str, Callable[[AnyGame, Any, Rng, Budget], _Moves]] = {
    "random": _random,
    "easy": _easy,
    "normal": _normal,
    "expert": _expert,
}


def plan_turn(game: AnyGame, view: Any, level: str, rng: Rng, budget: Budget) -> _Moves:
    """The move to make now, and any that are meant to follow it."""
    moves = game.rules.legal_moves(view)
    return (moves[0],) if len(moves) == 1 else _LEVELS[level](game, view, rng, budget)


def choose_move(game: AnyGame, view: Any, level: str, rng: Rng, budget: Budget) -> str:
    """The first move of `plan_turn`."""
    return plan_turn(game, view, level, rng, budget)[0]

"""The levels of computer player, which serve every game."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeAlias

from hoyuk_desktop.core.ai.evaluators import evaluator_of
from hoyuk_desktop.core.data.documents import read_yaml
from hoyuk_desktop.core.data.shipped import shipped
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
#: Where the judge allows for the replies, the time goes to the seat's own long turn.
_FORESEEING_EXPERT = Depth(width=8, plans=3, share=0.65)
#: A beginner does not weigh every cell of a large board.
_MOVES_WEIGHED = 60
#: Moves this close in points are the same to a beginner, so that games differ.
_WHIM = 0.02

_Moves: TypeAlias = tuple[str, ...]


def _random(game: AnyGame, view: Any, rng: Rng, budget: Budget) -> _Moves:
    return (rng.choice(game.rules.legal_moves(view)),)


def _easy(game: AnyGame, view: Any, rng: Rng, budget: Budget) -> _Moves:
    """Looks one move ahead, with weights that have never been fitted."""
    seat, state = game.rules.to_act(view), game.rules.resample(view, rng)
    assert seat is not None
    clock, values = Clock(budget, usual_seconds=0, shared=False), {}
    for move in game.strategy.ordered_moves(view)[:_MOVES_WEIGHED]:
        whim = _WHIM * rng.below(1000) / 1000
        values[move] = (
            game.strategy.value(game.rules.apply(state, move)[0], seat, game.strategy.weights)
            + whim
        )
        clock.steps += 1
        if clock.spent >= 1:
            break
    return (max(values, key=values.__getitem__),)


def _normal(game: AnyGame, view: Any, rng: Rng, budget: Budget) -> _Moves:
    lapses = _lapses(game.box.id)
    if lapses and rng.below(100) < lapses:
        return _easy(game, view, rng, budget)
    clock = Clock(budget, _NORMAL_SECONDS, shared=False)
    return Search(evaluator_of(game), view, rng, clock).best_plan(_NORMAL).moves


@cache
def _lapses(game_id: str) -> int:
    """How many thoughts in a hundred are a beginner's, where `normal` would be near `expert`."""
    path = shipped("rules", game_id, "normal.yaml")
    return read_yaml(path)["lapses"].integer(0, 100) if path.exists() else 0


def _expert(game: AnyGame, view: Any, rng: Rng, budget: Budget) -> _Moves:
    judge, clock = evaluator_of(game), Clock(budget, _EXPERT_SECONDS, shared=True)
    depth = _FORESEEING_EXPERT if judge.foresees else _EXPERT
    return Search(judge, view, rng, clock).best_plan(depth).moves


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
    return plan_turn(game, view, level, rng, budget)[0]

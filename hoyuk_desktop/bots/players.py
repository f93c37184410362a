"""The levels of computer player, which serve every game."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeAlias

from ..core.chance import Rng
from ..core.documents import read_yaml
from ..core.fields import Field
from ..core.game import AnyGame
from ..core.shipped import shipped
from .budget import Budget, Clock
from .judge import judge_of
from .search import Depth, Search

#: A little under the most that a move may take, since a search stops between two positions.
_NORMAL_SECONDS, _EXPERT_SECONDS = 0.22, 1.7
_NORMAL = Depth(width=2, plans=4)
_EXPERT = Depth(width=16, plans=6, worlds=40, turns=2)
#: A beginner does not weigh every cell of a large board.
_MOVES_WEIGHED = 60
#: Moves this close in points are the same to a beginner, so that games differ.
_WHIM = 0.02

_Moves: TypeAlias = tuple[str, ...]


def _random(game: AnyGame, view: Any, rng: Rng, budget: Budget) -> _Moves:
    return (rng.choice(game.legal_moves(view)),)


def _easy(game: AnyGame, view: Any, rng: Rng, budget: Budget) -> _Moves:
    """Looks one move ahead, with weights that have never been fitted."""
    seat, state = game.to_act(view), game.resample(view, rng)
    assert seat is not None
    clock, values = Clock(budget, usual_seconds=0, shared=False), {}
    for move in game.ordered_moves(view)[:_MOVES_WEIGHED]:
        whim = _WHIM * rng.below(1000) / 1000
        values[move] = game.value(game.apply(state, move)[0], seat, game.weights) + whim
        clock.steps += 1
        if clock.spent >= 1:
            break
    return (max(values, key=values.__getitem__),)


def _normal(game: AnyGame, view: Any, rng: Rng, budget: Budget) -> _Moves:
    clock = Clock(budget, _NORMAL_SECONDS, shared=False)
    width, insight = _handicap(game.box.id)
    search = Search(judge_of(game)._replace(insight=insight), view, rng, clock)
    return search.best_plan(_NORMAL._replace(width=width)).moves


@cache
def _handicap(game_id: str) -> tuple[int, float]:
    """What sets `normal` about midway between the two other levels, in a game that needs it."""
    path = shipped("rules", game_id, "normal.yaml")
    data = read_yaml(path) if path.exists() else Field({})
    return data.get("width", _NORMAL.width).integer(1), data.get("insight", 1).decimal()


def _expert(game: AnyGame, view: Any, rng: Rng, budget: Budget) -> _Moves:
    clock = Clock(budget, _EXPERT_SECONDS, shared=True)
    return Search(judge_of(game), view, rng, clock).best_plan(_EXPERT).moves


_LEVELS: dict[str, Callable[[AnyGame, Any, Rng, Budget], _Moves]] = {
    "random": _random,
    "easy": _easy,
    "normal": _normal,
    "expert": _expert,
}


def plan_turn(game: AnyGame, view: Any, level: str, rng: Rng, budget: Budget) -> _Moves:
    """The move to make now, and any that are meant to follow it."""
    moves = game.legal_moves(view)
    return (moves[0],) if len(moves) == 1 else _LEVELS[level](game, view, rng, budget)


def choose_move(game: AnyGame, view: Any, level: str, rng: Rng, budget: Budget) -> str:
    return plan_turn(game, view, level, rng, budget)[0]

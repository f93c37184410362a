"""The review of a finished game: each seat's chance of winning, and what each choice cost."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import exp
from typing import Any, NamedTuple

from hoyuk_desktop.bots.beam import quick_plan, rollout
from hoyuk_desktop.bots.budget import Budget, Clock
from hoyuk_desktop.bots.search import Depth, Search
from hoyuk_desktop.core.data.documents import read_yaml
from hoyuk_desktop.core.data.fields import Data, Field
from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.data.shipped import shipped
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.engine.positions import read_position
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games import find_game

COSTLIEST = 3
_DEPTH, _SECONDS = Depth(width=2, plans=2, worlds=3, turns=1), 0.3
#: How many of a position's moves are evaluated, to finish a turn.
_MOVES = 20
#: A smaller loss of winning chances is within the search's own error.
_NOTICEABLE = 0.01


class Odds(NamedTuple):
    """The sharpness of a softmax from evaluations to winning chances, first and last."""

    early: float
    late: float

    def chances(self, evaluations: Sequence[float], elapsed: float) -> tuple[float, ...]:
        """Each seat's chance of winning. `elapsed` is the share of the game played."""
        sharpness = self.early + (self.late - self.early) * elapsed**2
        weights = [exp(sharpness * (evaluation - max(evaluations))) for evaluation in evaluations]
        return tuple(weight / sum(weights) for weight in weights)


@cache
def odds_of(game_id: str) -> Odds:
    data = read_yaml(shipped("rules", game_id, "odds.yaml"))
    return Odds(*(data[key].decimal() for key in Odds._fields))


class Verdict(NamedTuple):
    """The winning chances in one position, and the cost of the move made in it."""

    chances: tuple[float, ...]
    #: A better plan if there was one, and the winning chances that it would have added.
    better: tuple[str, ...] = ()
    cost: float = 0


def estimate(game: AnyGame, state: Any) -> tuple[list[float], Any]:
    """Each seat's evaluation, and the end of the game if this turn reaches it.

    Half of a turn says too little in a last round, or to an appraisal, so it is finished first.
    """
    rules, evaluator, ahead = game.rules, game.strategy.evaluator, state
    if evaluator.anticipates_replies or rules.is_last_round(state):
        seat, clock = rules.to_act(state), Clock(Budget(), 0, shared=False)
        plans = rollout(game, state, lambda at: quick_plan(game, at, clock, _MOVES))
        ahead = next(plan.state for plan in plans if rules.to_act(plan.state) != seat)
    evaluated = ahead if evaluator.anticipates_replies else state
    evaluations = evaluator.evaluate_all(evaluated, rules.seat_count(state))
    return evaluations, ahead if rules.to_act(ahead) is None else None


def review_move(
    position: Data, elapsed: float, move: str | None, steps: int | None = None
) -> Verdict:
    """Estimates a position's chances, and the cost of a move given what its player knew."""
    match = read_position(Field(position), find_game)
    game, state, seat = match.game, match.state, match.to_act
    if seat is None:
        return Verdict(game.rules.wins(state))
    odds = odds_of(game.box.id)
    evaluations, end = estimate(game, state)
    estimated = odds.chances(evaluations, elapsed)
    chances = game.rules.wins(end) if end else estimated
    if move is None or len(match.legal_moves) == 1:
        return Verdict(chances)
    clock = Clock(Budget(steps=steps), _SECONDS, shared=False)
    better, regret = Search(game, game.rules.view(state, seat), Rng(0), clock).regret(move, _DEPTH)
    worse = [
        evaluation + (-regret if each == seat else regret)
        for each, evaluation in enumerate(evaluations)
    ]
    cost = estimated[seat] - odds.chances(worse, elapsed)[seat]
    return Verdict(chances, better, cost) if cost >= _NOTICEABLE else Verdict(chances)


def questions(match: Match) -> Iterator[tuple[Any, float, str | None]]:
    """What to review, position by position. Only people's moves are searched."""
    for index, step in enumerate(match.played):
        move = None if match.players[step.seat].bot else step.move
        yield match.state_before(index), index / len(match.played), move
    yield match.state, 1, None


def costliest(match: Match, verdicts: Sequence[Verdict], seat: Seat) -> list[int]:
    """The indices of a seat's costliest moves so far reviewed, in the order of play."""
    reviewed = zip(range(len(verdicts)), match.played, strict=False)
    flawed = [index for index, step in reviewed if step.seat == seat and verdicts[index].better]
    return sorted(sorted(flawed, key=lambda index: -verdicts[index].cost)[:COSTLIEST])

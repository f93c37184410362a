"""A finished game, judged: each seat's chance of winning, and what each choice cost."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import exp
from typing import Any, NamedTuple

from hoyuk_desktop.bots.beam import quick_plan
from hoyuk_desktop.bots.budget import Budget, Clock
from hoyuk_desktop.bots.search import Depth, Search
from hoyuk_desktop.core.ai.evaluators import Evaluator, evaluator_of
from hoyuk_desktop.core.data.documents import read_yaml
from hoyuk_desktop.core.data.fields import Data, Field
from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.data.shipped import shipped
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.engine.positions import read_position
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games import find_game

COSTLIEST = 3
_DEPTH, _SECONDS = Depth(width=2, plans=2, worlds=3, turns=1), 0.3
#: How many of a position's moves are weighed, to finish a turn.
_MOVES = 20
#: A smaller loss of winning chances is within the search's own error.
_NOTICEABLE = 0.01


class Odds(NamedTuple):
    """What a unit of merit says about winning, as a game begins and as it ends."""

    early: float
    late: float

    def chances(self, merits: Sequence[float], elapsed: float) -> tuple[float, ...]:
        """`elapsed` is the share of the game that has been played."""
        sharpness = self.early + (self.late - self.early) * elapsed**2
        weights = [exp(sharpness * (merit - max(merits))) for merit in merits]
        return tuple(weight / sum(weights) for weight in weights)


@cache
def odds_of(game_id: str) -> Odds:
    data = read_yaml(shipped("rules", game_id, "odds.yaml"))
    return Odds(*(data[key].decimal() for key in Odds._fields))


class Verdict(NamedTuple):
    """On one position, and on the move that was made in it."""

    chances: tuple[float, ...]
    #: A better plan if there was one, and the winning chances that it would have added.
    better: tuple[str, ...] = ()
    cost: float = 0


def estimate(judge: Evaluator, state: Any, seats: int) -> tuple[list[float], Any]:
    """Each seat's merit, and the end of the game if this turn reaches it.

    Half of a turn says too little in a last round, or to an appraisal, so it is finished first.
    """
    game, ahead = judge.game, state
    if judge.foresees or game.rules.is_last_round(state):
        seat, clock = game.rules.to_act(state), Clock(Budget(), 0, shared=False)
        while game.rules.to_act(ahead) == seat:
            ahead = quick_plan(judge, ahead, clock, _MOVES).state
    merits = judge.merits(ahead if judge.foresees else state, seats)
    return merits, ahead if game.rules.to_act(ahead) is None else None


def judge(position: Data, elapsed: float, move: str | None, steps: int | None = None) -> Verdict:
    """A move is judged by what its player knew. Without one, only the chances are estimated."""
    match = read_position(Field(position), find_game)
    game, state, seat = match.game, match.state, match.to_act
    if seat is None:
        return Verdict(game.rules.wins(state))
    odds, expert = odds_of(game.box.id), evaluator_of(game)
    merits, end = estimate(expert, state, match.setup.players)
    estimated = odds.chances(merits, elapsed)
    chances = game.rules.wins(end) if end else estimated
    if move is None or len(match.legal_moves) == 1:
        return Verdict(chances)
    clock = Clock(Budget(steps=steps), _SECONDS, shared=False)
    better, lost = Search(expert, game.rules.view(state, seat), Rng(0), clock).regret(move, _DEPTH)
    worse = [merit + (-lost if each == seat else lost) for each, merit in enumerate(merits)]
    cost = estimated[seat] - odds.chances(worse, elapsed)[seat]
    return Verdict(chances, better, cost) if cost >= _NOTICEABLE else Verdict(chances)


def questions(match: Match) -> Iterator[tuple[Any, float, str | None]]:
    """What to judge, position by position: only people's moves are weighed."""
    for index, step in enumerate(match.played):
        move = None if match.players[step.seat].bot else step.move
        yield match.state_before(index), index / len(match.played), move
    yield match.state, 1, None


def costliest(match: Match, verdicts: Sequence[Verdict], seat: Seat) -> list[int]:
    """The indices of a seat's costliest moves so far judged, in the order of play."""
    judged = zip(range(len(verdicts)), match.played, strict=False)
    flawed = [index for index, step in judged if step.seat == seat and verdicts[index].better]
    return sorted(sorted(flawed, key=lambda index: -verdicts[index].cost)[:COSTLIEST])

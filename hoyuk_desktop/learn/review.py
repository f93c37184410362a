"""A finished game, judged: each seat's chance of winning, and what each choice cost."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import exp
from typing import Any, NamedTuple

from ..bots.beam import Beam
from ..bots.budget import Budget, Clock
from ..bots.judge import judge_of
from ..bots.search import Depth, Search
from ..core.chance import Rng
from ..core.documents import read_yaml
from ..core.fields import Data, Field
from ..core.game import AnyGame
from ..core.match import Match
from ..core.messages import Seat
from ..core.positions import read_position
from ..core.shipped import shipped
from ..games import find_game

COSTLIEST = 3
_DEPTH, _SECONDS = Depth(width=2, plans=2, worlds=3, turns=1), 0.3
#: How many of a position's moves are weighed, to finish the game's last turn.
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


def judge(position: Data, elapsed: float, move: str | None, steps: int | None = None) -> Verdict:
    """A move is judged by what its player knew. Without one, only the chances are estimated."""
    match = read_position(Field(position), find_game)
    game, state, seat, seats = match.game, match.state, match.to_act, match.setup.players
    if seat is None:
        return Verdict(_certain(game, state, seats))
    odds, expert = odds_of(game.box.id), judge_of(game)
    merits = expert.merits(state)
    chances = estimated = odds.chances(merits, elapsed)
    if game.progress(state).last_round:  # half of a last turn says less than its end
        end = Beam(expert.facing(state), state, Clock(Budget(), 0, False), _MOVES).plans(1)
        if game.to_act(end[0].state) is None:
            chances = _certain(game, end[0].state, seats)
    if move is None or len(match.legal_moves) == 1:
        return Verdict(chances)
    clock = Clock(Budget(steps=steps), _SECONDS, shared=False)
    better, lost = Search(expert, game.view(state, seat), Rng(0), clock).regret(move, _DEPTH)
    worse = [merit + (-lost if each == seat else lost) for each, merit in enumerate(merits)]
    cost = estimated[seat] - odds.chances(worse, elapsed)[seat]
    return Verdict(chances, better, cost) if cost >= _NOTICEABLE else Verdict(chances)


def _certain(game: AnyGame, end: Any, seats: int) -> tuple[float, ...]:
    winners = game.winners(end)
    return tuple((seat in winners) / len(winners) for seat in range(seats))


def questions(match: Match) -> Iterator[tuple[Any, float, str | None]]:
    """What to judge, position by position: only people's moves are weighed."""
    for index, step in enumerate(match.steps):
        move = None if match.players[step.seat].bot else step.move
        yield match.state_before(index), index / len(match.steps), move
    yield match.state, 1, None


def costliest(match: Match, verdicts: Sequence[Verdict], seat: Seat) -> list[int]:
    """The indices of a seat's costliest moves so far judged, in the order of play."""
    judged = zip(range(len(verdicts)), match.steps, strict=False)
    flawed = [index for index, step in judged if step.seat == seat and verdicts[index].better]
    return sorted(sorted(flawed, key=lambda index: -verdicts[index].cost)[:COSTLIEST])

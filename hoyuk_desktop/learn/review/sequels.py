"""Plays two plans on, with everybody's replies, for a difference that shows only later."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any, NamedTuple

from hoyuk_desktop.bots.beam import quick_plan
from hoyuk_desktop.bots.budget import Clock
from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.game import AnyGame

from .chances import REPLIES, limited, play_to_end, worlds
from .turns import Moves, play_out

#: How many deals are tried: the least, and the most if so many positions allow.
_FEWEST_TRIALS, _MOST_TRIALS, _STEPS = 2, 4, 3000


class Sequel(NamedTuple):
    """Where two plans lead. Each pair of figures is the first plan's, then the other's."""

    trials: int
    #: The round to whose end both were played; 0 if every trial reached the end of the game.
    round: int
    #: The mean score of the seat, and of its best rival, if the game ended there.
    scores: tuple[int, ...]
    rival_scores: tuple[int, ...]
    #: The trials that the seat won outright, where they reached the end of the game.
    wins: tuple[int, ...]
    #: In how many trials the first plan left the seat further ahead, or less far behind.
    leads: int

    @property
    def is_gain(self) -> bool:
        """Whether the first plan wins more, or else does better in most trials and on average."""
        if self.wins[0] != self.wins[1]:
            return self.wins[0] > self.wins[1]
        one, other = (a - b for a, b in zip(self.scores, self.rival_scores, strict=True))
        return one > other and 2 * self.leads > self.trials


class _End(NamedTuple):
    score: int
    rival_score: int
    #: None if the game goes on.
    is_won: bool | None


def sequel(game: AnyGame, view: Any, viewer: Seat | None, plan: Moves, other: Moves) -> Sequel:
    """Plays on greedily in deals of what the viewer does not know, always the same ones.

    It stops after the round in which the seat next acts, or at the end of the game if that is near.
    """
    trials, clock = list[list[_End]](), limited(_STEPS)
    line = _Lines(game, game.rules.to_act(view), clock)
    for world in worlds(game, view, viewer, "sequel", _MOST_TRIALS):
        trials.append([line.end(world, moves) for moves in (plan, other)])
        if clock.spent >= 1 and len(trials) >= _FEWEST_TRIALS:
            break
    is_final = all(end.is_won is not None for ends in trials for end in ends)
    by_plan = list(zip(*trials, strict=True))
    return Sequel(
        trials=len(trials),
        round=0 if is_final else line.last_round,
        scores=tuple(round(fmean(end.score for end in ends)) for ends in by_plan),
        rival_scores=tuple(round(fmean(end.rival_score for end in ends)) for ends in by_plan),
        wins=tuple(sum(bool(is_final and end.is_won) for end in ends) for ends in by_plan),
        leads=sum(a.score - a.rival_score > b.score - b.rival_score for a, b in trials),
    )


class _Lines:
    """Plays plans on. The first one sets the round after which all the others stop too."""

    def __init__(self, game: AnyGame, seat: Seat | None, clock: Clock) -> None:
        assert seat is not None
        self._game, self._seat, self._clock = game, seat, clock
        self.last_round = 0

    def end(self, world: Any, plan: Moves) -> _End:
        game, rules, state = self._game, self._game.rules, world
        for step in play_out(rules, world, plan):
            state = step.state
        if ending := play_to_end(game, state)[0]:
            return self._ended(ending.scores, ending.wins[self._seat] == 1)
        has_waited = False
        while (seat := rules.to_act(state)) is not None:
            if self.last_round and rules.round(state) > self.last_round:
                return self._ended(rules.outlook(state), None)
            if has_waited and seat == self._seat:
                self.last_round = self.last_round or rules.round(state)
            has_waited |= seat != self._seat
            state = self._played(state)
        return self._ended(rules.totals(state), rules.wins(state)[self._seat] == 1)

    def _played(self, state: Any) -> Any:
        """One greedy turn. It stops where a round ends, even if its seat opens the next."""
        plan = quick_plan(self._game, state, self._clock, REPLIES).moves
        return [*play_out(self._game.rules, state, plan)][-1].state

    def _ended(self, scores: Sequence[int], is_won: bool | None) -> _End:
        rivals = (score for seat, score in enumerate(scores) if seat != self._seat)
        return _End(scores[self._seat], max(rivals), is_won)

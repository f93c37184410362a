"""What a review holds, and what is read from it: mistakes, accuracy, luck, turning points."""

from math import exp
from statistics import fmean
from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Seat

from .judge import Verdict
from .odds import Chances

COSTLIEST = 3
#: A turn that would give away so much of a level game is 37 % accurate.
_ERROR_SCALE = 0.1
#: The least change of a seat's chance that is shown as luck, or as a turning point.
_LUCKY, _TURNING = 0.04, 0.1
MOST_LUCKY, MOST_TURNING = 3, 3
#: What a good turn counts for in a game that is decided. In a level one, it counts 0.25 more.
_DECIDED = 0.02


class Turn(NamedTuple):
    """One turn of the game, and what has been found out about it so far."""

    round: int
    seat: Seat
    #: The indices of its moves in the match.
    moves: range
    #: After the turn. Empty until they are known.
    chances: Chances = ()
    #: What its draws added to each seat's chance.
    luck: tuple[float, ...] = ()
    #: None for a turn that is not judged, such as one without a choice.
    verdict: Verdict | None = None
    # `learn.summaries` fills in the rest, which rests on how the game tells a turn.
    #: Whether it only leads up to a deed, such as a purchase, or tidies up after one.
    is_trifle: bool = False
    #: The rival whose deed it settles, as by declining a card that this rival then buys.
    rival: Seat | None = None
    #: Whether its own player does nothing of note in it.
    is_idle: bool = False

    @property
    def loss(self) -> float:
        return self.verdict.loss if self.verdict else 0

    @property
    def better(self) -> tuple[str, ...]:
        return self.verdict.better if self.verdict else ()

    @property
    def fork(self) -> int:
        """How many of its moves come before the choice that a better turn makes otherwise."""
        return self.verdict.fork if self.verdict else 0

    @property
    def is_lucky(self) -> bool:
        """Whether its draws changed a seat's chance enough to be worth a word."""
        return any(abs(change) >= _LUCKY for change in self.luck)


class Review(NamedTuple):
    """A game's review, whole or in the making. Its methods give indices of `turns`."""

    turns: tuple[Turn, ...]
    #: The chances before the first turn.
    opening: Chances = ()
    #: The share of the work that is done.
    progress: float = 0

    @property
    def is_complete(self) -> bool:
        return self.progress == 1

    def chances_before(self, index: int) -> Chances:
        return self.turns[index - 1].chances if index else self.opening

    def chances_before_deed(self, index: int) -> Chances:
        """The chances before a turn and the trifles that led up to it in its round."""
        number = self.turns[index].round
        while index and (last := self.turns[index - 1]).is_trifle and last.round == number:
            index -= 1
        return self.chances_before(index)

    def round_starts(self) -> dict[int, int]:
        """The first turn of each round."""
        rounds = [turn.round for turn in self.turns]
        return {number: rounds.index(number) for number in dict.fromkeys(rounds)}

    def verdicts(self, seat: Seat) -> dict[int, Verdict]:
        return {i: t.verdict for i, t in enumerate(self.turns) if t.seat == seat and t.verdict}

    def costliest(self, seat: Seat) -> list[int]:
        """A seat's costliest turns, the worst first."""
        flawed = {i: (v.loss, v.error) for i, v in self.verdicts(seat).items() if v.better}
        return sorted(flawed, key=flawed.__getitem__, reverse=True)[:COSTLIEST]

    def best_turn(self, seat: Seat) -> int | None:
        """Of a seat's faultless deeds, the one that most outdid a middling turn, as it mattered."""
        merits = {}
        for index, verdict in self.verdicts(seat).items():
            if verdict.merit and not verdict.better and not self.turns[index].is_idle:
                chance = self.chances_before(index)[seat]
                merits[index] = verdict.merit * (_DECIDED + chance * (1 - chance))
        return max(merits, key=merits.__getitem__, default=None)

    def accuracy(self, seat: Seat) -> int | None:
        """From 0 to 100. It goes by errors, so that it does not rise once a game is decided."""
        marks = [exp(-verdict.error / _ERROR_SCALE) for verdict in self.verdicts(seat).values()]
        return round(100 * fmean(marks)) if marks else None

    def luck(self, seat: Seat) -> float:
        """What all the draws together added to a seat's chance."""
        return sum(turn.luck[seat] for turn in self.turns if turn.luck)

    def strokes_of_luck(self) -> list[int]:
        """The turns whose draws changed the chances most, in the order of play."""
        sizes = {i: max(map(abs, turn.luck)) for i, turn in enumerate(self.turns) if turn.luck}
        return _largest(sizes, _LUCKY, MOST_LUCKY)

    def turning_points(self) -> list[int]:
        """The favourite's largest gains that outlast a turn. One that made it so counts twice."""
        swings = {}
        for index, turn in enumerate(self.turns):
            after, before = turn.chances, self.chances_before_deed(index)
            if after and before and not turn.is_trifle:
                favourite = after.index(max(after))
                held = min(t.chances[favourite] for t in self.turns[index : index + 2] if t.chances)
                if (gain := held - before[favourite]) >= _TURNING:
                    swings[index] = gain * (2 if before[favourite] < max(before) else 1)
        return _largest(swings, _TURNING, MOST_TURNING)


def _largest(sizes: dict[int, float], least: float, most: int) -> list[int]:
    large = [index for index, size in sizes.items() if size >= least]
    return sorted(sorted(large, key=sizes.__getitem__, reverse=True)[:most])

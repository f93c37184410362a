"""The fitted curves that turn evaluations, or the scores of a playout, into chances of winning."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import exp, sqrt
from typing import NamedTuple, TypeAlias

from hoyuk_desktop.core.data.documents import read_yaml
from hoyuk_desktop.core.data.shipped import shipped

#: One for each seat. They add up to 1.
Chances: TypeAlias = tuple[float, ...]
#: In this share of a game, an evaluation mostly shows who has had their turn, and counts less.
_OPENING = 0.14


class Ending(NamedTuple):
    """How a game ended when it was played out."""

    scores: Sequence[int]
    wins: Chances
    #: How many turns with a choice it took.
    turns: int


class Reading(NamedTuple):
    """A position between two turns: its playouts if the end is near, or else its evaluations."""

    #: The share of the game played.
    elapsed: float
    evaluations: Sequence[float] = ()
    endings: Sequence[Ending] = ()


class Odds(NamedTuple):
    """The parameters of two softmax functions, which `training.odds` fits for each game."""

    #: What a unit of evaluation counts for with the fewest players: as it begins, and as it ends.
    early: float
    late: float
    #: By how much that is multiplied, for each number of players.
    crowds: Mapping[int, float]
    #: The share of the chances that is dealt evenly, for the upsets that no evaluation foresees.
    upset: float
    #: What a point and the win count for, in a playout of two turns.
    point: float
    win: float
    #: How many rounds a game usually lasts.
    rounds: float
    #: Players make their secrets pay. Of so many guesses at them, the gloomiest is a fair one.
    guesses: float

    def of(self, reading: Reading) -> Chances:
        """The chances that the review shows."""
        if reading.endings:
            return mean_chances([self.after(ending) for ending in reading.endings])
        estimated = self.chances(reading.evaluations, reading.elapsed)
        trust = (1 - self.upset) * min(1, reading.elapsed / _OPENING) ** 2
        return tuple(trust * chance + (1 - trust) / len(estimated) for chance in estimated)

    def chances(self, evaluations: Sequence[float], elapsed: float) -> Chances:
        """The chances in a position. `elapsed` is the share of the game played."""
        sharpness = self.early + (self.late - self.early) * elapsed**2
        sharpness *= self.crowds[len(evaluations)]
        return _softmax([sharpness * evaluation for evaluation in evaluations])

    def after(self, ending: Ending) -> Chances:
        """The chances that a playout gives. The longer it was, the less it proves."""
        if ending.turns <= 1:
            return ending.wins
        doubt = ending.turns - 1
        pairs = zip(ending.scores, ending.wins, strict=True)
        return _softmax([self.point * s / sqrt(doubt) + self.win * w / doubt for s, w in pairs])


@cache
def odds_of(game_id: str) -> Odds:
    data = read_yaml(shipped("rules", game_id, "odds.yaml"))
    crowds = {players.integer(): factor.decimal() for players, factor in data["crowds"].entries()}
    figures = {key: data[key].decimal() for key in Odds._fields if key != "crowds"}
    return Odds(crowds=crowds, **figures)


def mean_chances(several: Sequence[Chances]) -> Chances:
    return tuple(sum(each) / len(several) for each in zip(*several, strict=True))


def _softmax(logits: Sequence[float]) -> Chances:
    top = max(logits)
    weights = [exp(logit - top) for logit in logits]
    total = sum(weights)
    return tuple(weight / total for weight in weights)

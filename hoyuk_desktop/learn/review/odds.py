"""The fitted curves that turn evaluations, or the scores of a playout, into chances of winning."""

from collections.abc import Sequence
from functools import cache
from math import exp, log2, sqrt
from typing import NamedTuple, TypeAlias

from hoyuk_desktop.core.data.documents import read_yaml
from hoyuk_desktop.core.data.shipped import shipped

#: One for each seat. They add up to 1.
Chances: TypeAlias = tuple[float, ...]


class Ending(NamedTuple):
    """How a game ended when it was played out."""

    scores: Sequence[int]
    wins: Chances
    #: How many turns with a choice it took.
    turns: int


class Odds(NamedTuple):
    """The parameters of two softmax functions, which `training.odds` fits for each game."""

    #: What a unit of evaluation counts for in a game for two: as it begins, and as it ends.
    early: float
    late: float
    #: By how much that is multiplied each time the number of players doubles.
    crowd: float
    #: What a point and the win count for, in a playout of two turns.
    point: float
    win: float
    #: How many rounds a game usually lasts.
    rounds: float
    #: Players make their secrets pay. Of so many guesses at them, the gloomiest is a fair one.
    guesses: float

    def chances(self, evaluations: Sequence[float], elapsed: float) -> Chances:
        """The chances in a position. `elapsed` is the share of the game played."""
        sharpness = self.early + (self.late - self.early) * elapsed**2
        sharpness *= self.crowd ** (log2(len(evaluations)) - 1)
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
    return Odds(*(data[key].decimal() for key in Odds._fields))


def mean_chances(several: Sequence[Chances]) -> Chances:
    return tuple(sum(each) / len(several) for each in zip(*several, strict=True))


def _softmax(logits: Sequence[float]) -> Chances:
    top = max(logits)
    weights = [exp(logit - top) for logit in logits]
    total = sum(weights)
    return tuple(weight / total for weight in weights)

"""How long a computer player may think."""

from time import monotonic
from typing import NamedTuple

from hoyuk_desktop.core.engine.match import Match

#: Each thought of a turn gets this share of the last one's budget, so a turn takes three at most.
_DECAY = 2 / 3


class Budget(NamedTuple):
    """A limit in seconds, in steps, or both.

    A step is one position evaluated. Counted in steps alone, the result is reproducible.
    """

    seconds: float | None = None
    steps: int | None = None
    #: The thoughts that the seat has already had in this turn.
    made: int = 0

    def within(self, match: Match) -> "Budget":
        """The budget for the next move of a match, if each move of the turn was searched."""
        made, seat = 0, match.to_act
        while made < len(match.played) and match.played[-1 - made].seat == seat:
            made += 1
        return self._replace(made=made)


class Clock:
    """Measures one search against its budget."""

    def __init__(self, budget: Budget, usual_seconds: float, shared: bool) -> None:
        """`shared` spreads the budget over the thoughts of a turn."""
        share = _DECAY**budget.made if shared else 1
        seconds = budget.seconds or (None if budget.steps else usual_seconds)
        self._seconds = seconds and seconds * share
        self._steps = budget.steps and budget.steps * share
        self._started = monotonic()
        self.steps = 0

    @property
    def spent(self) -> float:
        """The share of the budget that is gone."""
        by_steps = self.steps / self._steps if self._steps else 0
        return max(by_steps, (monotonic() - self._started) / self._seconds if self._seconds else 0)

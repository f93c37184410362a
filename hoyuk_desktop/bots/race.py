"""Which of a few plans is best, from a first impression and from noisy trials."""

from collections.abc import Sequence
from math import sqrt

#: In merit: how wrong a first impression usually is, and how much a trial varies until measured.
_DOUBT, _NOISE = 0.22, 0.3
#: A first impression is worth at least so many trials, even where they never vary.
_LEAST_TRUST = 0.5
#: A plan drops out when it lags by so many standard errors, and by fewer as time runs out.
_SURE = 2.0


class Race:
    """Each round of trials tries all the plans still running in the same world."""

    def __init__(self, impressions: Sequence[float]) -> None:
        self._impressions = impressions
        self._totals = dict.fromkeys(range(len(impressions)), 0.0)
        self._trials = 0
        #: Twice a trial's variance, summed over so many measures.
        self._scatter, self._measures = 2 * _NOISE**2, 1.0

    @property
    def running(self) -> list[int]:
        """The leader first."""
        return sorted(self._totals, key=self._estimate, reverse=True)

    @property
    def leader(self) -> int:
        return self.running[0]

    def record(self, merits: dict[int, float]) -> None:
        """A plan that was not tried drops out."""
        level = sum(merits.values()) / len(merits)
        if trials := self._trials:
            past = sum([self._totals[plan] for plan in merits]) / len(merits)
            surprises = [m - level - (self._totals[p] - past) / trials for p, m in merits.items()]
            self._scatter += 2 * sum([each**2 for each in surprises]) * trials / (trials + 1)
            self._measures += len(merits) - 1
        self._totals = {plan: self._totals[plan] + merit - level for plan, merit in merits.items()}
        self._trials += 1

    def thin(self, spent: float) -> None:
        error = sqrt(self._scatter / self._measures / (self._trust + self._trials))
        cut = max(map(self._estimate, self._totals)) - _SURE * (1 - min(spent, 1)) * error
        self._totals = {p: total for p, total in self._totals.items() if self._estimate(p) >= cut}

    @property
    def _trust(self) -> float:
        return max(_LEAST_TRUST, self._scatter / self._measures / 2 / _DOUBT**2)

    def _estimate(self, plan: int) -> float:
        trust = self._trust
        return (trust * self._impressions[plan] + self._totals[plan]) / (trust + self._trials)

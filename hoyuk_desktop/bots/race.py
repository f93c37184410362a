"""A racing algorithm: finds the best of a few plans from a prior and noisy, paired trials.

Each estimate is a Bayesian mean, and a plan is eliminated once it lags by a confidence bound.
"""

from collections.abc import Sequence
from math import sqrt

#: In units of evaluation: how wrong a prior usually is, and how much a trial varies until measured.
_PRIOR_ERROR, _TRIAL_ERROR = 0.22, 0.3
#: A prior is worth at least so many trials, even where they never vary.
_LEAST_TRUST = 0.5
#: A plan drops out when it lags by so many standard errors, and by fewer as time runs out.
_SURE = 2.0


class Race:
    """The plans still running. Each round of trials tries them all in the same world."""

    def __init__(self, priors: Sequence[float]) -> None:
        self._priors = priors
        self._totals = dict.fromkeys(range(len(priors)), 0.0)
        self._trials = 0
        #: Twice a trial's variance, summed over so many measures.
        self._scatter, self._measures = 2 * _TRIAL_ERROR**2, 1.0

    @property
    def running(self) -> list[int]:
        """The indices of the plans not eliminated, the leader first."""
        return sorted(self._totals, key=self._estimate, reverse=True)

    @property
    def leader(self) -> int:
        return self.running[0]

    def record(self, evaluations: dict[int, float]) -> None:
        """Adds a round of trials. A plan that was not tried drops out."""
        level = sum(evaluations.values()) / len(evaluations)
        if trials := self._trials:
            past = sum([self._totals[plan] for plan in evaluations]) / len(evaluations)
            surprises = [
                m - level - (self._totals[p] - past) / trials for p, m in evaluations.items()
            ]
            self._scatter += 2 * sum([each**2 for each in surprises]) * trials / (trials + 1)
            self._measures += len(evaluations) - 1
        self._totals = {
            plan: self._totals[plan] + evaluation - level
            for plan, evaluation in evaluations.items()
        }
        self._trials += 1

    def eliminate(self, spent: float) -> None:
        """Drops the plans that lag, given the share of the budget that is spent."""
        error = sqrt(self._scatter / self._measures / (self._trust + self._trials))
        cut = max(map(self._estimate, self._totals)) - _SURE * (1 - min(spent, 1)) * error
        self._totals = {p: total for p, total in self._totals.items() if self._estimate(p) >= cut}

    @property
    def _trust(self) -> float:
        return max(_LEAST_TRUST, self._scatter / self._measures / 2 / _PRIOR_ERROR**2)

    def _estimate(self, plan: int) -> float:
        trust = self._trust
        return (trust * self._priors[plan] + self._totals[plan]) / (trust + self._trials)

"""Least-squares temporal difference learning, LSTD(λ), of a linear value function."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray


class Observation(NamedTuple):
    """One position of a game: the points already gained, and the features of those to come."""

    gained: float
    terms: list[float]


class Lstd:
    """Accumulates the system A·w = b over games, and solves it for the weights."""

    def __init__(self, size: int, trace: float, discount: float) -> None:
        """From one position to the next, `trace` is λ, and `discount` what a gain is worth."""
        self._trace, self._discount = trace, discount
        self._a, self._b = np.zeros((size, size)), np.zeros(size)

    def add(self, game: Sequence[Observation]) -> None:
        """Learns from a game. If it was played to its end, its last terms must all be 0."""
        eligibility = np.zeros_like(self._b)
        for now, then in pairwise(game):
            eligibility = self._trace * eligibility + now.terms
            self._a += np.outer(eligibility, now.terms - self._discount * np.array(then.terms))
            self._b += eligibility * (then.gained - now.gained)

    def fade(self, share: float) -> None:
        """Forgets a share of the past, so that later games count for more."""
        self._a *= 1 - share
        self._b *= 1 - share

    def solve(self, penalty: ArrayLike) -> NDArray[np.floating]:
        """The weights, under a Tikhonov penalty that holds them back where games say little."""
        return np.linalg.solve(self._a + np.asarray(penalty, float), self._b)

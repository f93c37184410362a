"""Weights that foresee a game's result, by least-squares temporal differences: LSTD(λ)."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from .learner import add_to


class Moment(NamedTuple):
    #: What is already gained, and the terms for what is to come.
    gained: float
    terms: list[float]


class Equations:
    def __init__(self, size: int, trace: float, discount: float) -> None:
        """From one moment to the next: `trace` is λ, and `discount` what a later gain is worth."""
        self._size, self._trace, self._discount = size, trace, discount
        #: Each has a factor for each weight, then its right-hand side.
        self._rows = [[0.0] * (size + 1) for _ in range(size)]

    def add(self, game: Sequence[Moment]) -> None:
        """If it was played to its end, the terms of its last moment must all be 0."""
        past = [0.0] * self._size
        for now, then in pairwise(game):
            past = [self._trace * old + new for old, new in zip(past, now.terms, strict=True)]
            step = [a - self._discount * b for a, b in zip(now.terms, then.terms, strict=True)]
            step.append(float(then.gained - now.gained))
            for row, factor in zip(self._rows, past, strict=True):
                if factor:
                    add_to(row, factor, step)

    def fade(self, share: float) -> None:
        """Lets later games count for more."""
        for row in self._rows:
            add_to(row, -share, row)

    def solve(self, penalty: Sequence[Sequence[float]]) -> list[float]:
        """The penalty is a matrix that holds the weights back where the games say little."""
        rows = [list(row) for row in self._rows]
        for row, extra in zip(rows, penalty, strict=True):
            add_to(row, 1.0, [*extra, 0.0])
        for index in range(self._size):
            best = max(range(index, self._size), key=lambda each: abs(rows[each][index]))
            rows[index], rows[best] = rows[best], rows[index]
            pivot = rows[index]
            for row in rows:
                if row is not pivot:
                    add_to(row, -row[index] / pivot[index], pivot)
        return [row[-1] / row[index] for index, row in enumerate(rows)]

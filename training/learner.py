"""Teaches a network to foresee results, by temporal differences: TD(λ) over remembered games."""

import random
from collections.abc import Sequence
from statistics import fmean, pstdev
from typing import NamedTuple

from hoyuk_desktop.core.ai.evaluators import likely_result
from hoyuk_desktop.core.ai.network import Network


class Episode(NamedTuple):
    """One seat's game: the features after each choice of any seat, and the result."""

    positions: list[list[float]]
    result: float


class Learner:
    """It works on features with a mean of 0 and a spread of 1, and gives networks for raw ones."""

    def __init__(self, episodes: Sequence[Episode], units: int, rng: random.Random) -> None:
        columns = list(zip(*(row for each in episodes for row in each.positions), strict=True))
        self._means = [fmean(column) for column in columns]
        # A feature that is rarely set would otherwise be huge when it is.
        self._spreads = [max(pstdev(c), (max(c) - min(c)) / 6) or 1.0 for c in columns]
        size = len(columns) + 1
        self._direct = [0.0] * size
        self._hidden = [[rng.gauss(0, 0.5 / size**0.5) for _ in range(size)] for _ in range(units)]
        self._output = [0.1 * (-1) ** unit for unit in range(units)]

    def scaled(self, episode: Episode) -> Episode:
        means, spreads = self._means, self._spreads
        rows = [
            [(row[i] - means[i]) / spreads[i] for i in range(len(row))] + [1.0]
            for row in episode.positions
        ]
        return Episode(rows, episode.result)

    def study(self, scaled: Episode, rate: float, trace: float) -> None:
        """From the end backwards. `trace` is λ over the whole game: 1 learns from results alone."""
        target, kept = scaled.result, trace ** (1 / len(scaled.positions))
        for inputs in reversed(scaled.positions):
            foreseen = self._step(inputs, target, rate)
            target = kept * target + (1 - kept) * foreseen

    def _step(self, inputs: list[float], target: float, rate: float) -> float:
        levels = [_dot(unit, inputs) for unit in self._hidden]
        merit = _dot(self._direct, inputs)
        for index, level in enumerate(levels):
            merit += self._output[index] * max(level, 0.0)
        foreseen = likely_result(merit)
        push = rate * (target - foreseen)
        add_to(self._direct, push / 4, inputs)
        for index, level in enumerate(levels):
            if level > 0:
                add_to(self._hidden[index], 4 * push * self._output[index], inputs)
                self._output[index] += push * level
        return foreseen

    def shrink(self, share: float) -> None:
        """Keeps the network smooth, so that a search finds few quirks in it."""
        for weights in (*self._hidden, self._output, self._direct):
            add_to(weights, -share, weights)

    def network(self) -> Network:
        hidden = [self._raw(unit) for unit in self._hidden]
        return Network(self._raw(self._direct), hidden, list(self._output))

    def _raw(self, unit: list[float]) -> list[float]:
        weights = [w / spread for w, spread in zip(unit, self._spreads, strict=False)]
        return [*weights, unit[-1] - _dot(weights, self._means)]


def _dot(left: list[float], right: list[float]) -> float:
    total = 0.0
    for index in range(len(left)):
        total += left[index] * right[index]
    return total


def add_to(weights: list[float], factor: float, inputs: list[float]) -> None:
    for index in range(len(weights)):
        weights[index] += factor * inputs[index]

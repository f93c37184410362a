"""Trains a value network by TD(λ): gradient descent on the λ-returns of replayed games."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hoyuk_desktop.core.ai.evaluators import likely_result
from hoyuk_desktop.core.ai.network import Network

Array = NDArray[np.float64]


class Episode(NamedTuple):
    """One seat's game: a row of features after each choice of any seat, and the result."""

    positions: Array
    result: float


class Learner:
    """A network in training. It works on standardized features, and exports for raw ones."""

    def __init__(self, episodes: Sequence[Episode], units: int, rng: random.Random) -> None:
        rows = np.vstack([episode.positions for episode in episodes])
        self._means = rows.mean(axis=0)
        # A feature that is rarely set would otherwise be huge when it is.
        ranges = np.ptp(rows, axis=0)
        self._spreads = np.where(ranges > 0, np.maximum(rows.std(axis=0), ranges / 6), 1)
        size = len(self._means) + 1
        self._direct = np.zeros(size)
        normal = np.random.default_rng(rng.getrandbits(64)).normal
        self._hidden = normal(0, 0.5 / size**0.5, (units, size))
        self._output = 0.1 * (-1.0) ** np.arange(units)

    def scaled(self, episode: Episode) -> Episode:
        """The episode with standardized features, and a last input of 1 for the bias."""
        rows = (episode.positions - self._means) / self._spreads
        return Episode(np.column_stack([rows, np.ones(len(rows))]), episode.result)

    def study(self, scaled: Episode, rate: float, trace: float) -> None:
        """Learns from an episode, from the end backwards.

        `trace` is λ over the whole game: 1 learns from results alone.
        """
        target, kept = scaled.result, trace ** (1 / len(scaled.positions))
        for inputs in scaled.positions[::-1]:
            predicted = self._step(inputs, target, rate)
            target = kept * target + (1 - kept) * predicted

    def _step(self, inputs: Array, target: float, rate: float) -> float:
        """Takes one gradient step on the cross-entropy, and returns the prediction before it."""
        levels = np.maximum(self._hidden @ inputs, 0)
        predicted = likely_result(float(self._direct @ inputs + self._output @ levels))
        step = rate * (target - predicted)
        self._direct += step / 4 * inputs
        self._hidden += np.outer(4 * step * self._output * (levels > 0), inputs)
        self._output += step * levels
        return predicted

    def shrink(self, share: float) -> None:
        """Applies weight decay, so that a search finds few quirks in the network."""
        for weights in (self._hidden, self._output, self._direct):
            weights *= 1 - share

    def network(self) -> Network:
        """The network for raw features, in plain lists."""
        units = np.vstack([self._direct, self._hidden])
        weights = units[:, :-1] / self._spreads
        direct, *hidden = np.column_stack([weights, units[:, -1] - weights @ self._means]).tolist()
        return Network(direct, hidden, self._output.tolist())

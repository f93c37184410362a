"""Inference for a perceptron with one hidden ReLU layer, small enough for plain Python."""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple


class Network(NamedTuple):
    """A linear term plus one hidden layer. Calling it on features gives an evaluation."""

    #: Each has a weight for each feature, then its bias.
    direct: list[float]
    hidden: list[list[float]]
    #: What each hidden unit adds, when it is above zero.
    output: list[float]

    def __call__(self, features: Sequence[float]) -> float:
        inputs = [*features, 1.0]
        total: float = sum(map(mul, self.direct, inputs))
        for unit, weight in zip(self.hidden, self.output, strict=True):
            if (level := sum(map(mul, unit, inputs))) > 0:
                total += weight * level
        return total

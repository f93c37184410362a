"""Hiding cards in a view, where None is an unknown face, and dealing them back at random."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sized
from typing import TypeVar

from .chance import Rng

T = TypeVar("T")


def blanks(pile: Sized) -> tuple[None, ...]:
    """A pile of the same size with every face hidden."""
    return (None,) * len(pile)


def unseen(everything: Iterable[T], in_sight: Iterable[T | None], rng: Rng) -> Iterator[T]:
    """What is not in sight, shuffled."""
    left = Counter(everything) - Counter(item for item in in_sight if item is not None)
    return iter(rng.shuffled(left.elements()))


def filled(pile: tuple[T | None, ...], drawn: Iterator[T]) -> tuple[T, ...]:
    """The pile with each hidden face replaced by the next one drawn."""
    return tuple(next(drawn) if item is None else item for item in pile)

"""Filling the blanks of a view, in which None is a card whose face is unknown."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sized
from typing import TypeVar

from .chance import Rng

T = TypeVar("T")


def blanks(pile: Sized) -> tuple[None, ...]:
    return (None,) * len(pile)


def unseen(everything: Iterable[T], in_sight: Iterable[T | None], rng: Rng) -> Iterator[T]:
    """What is not in sight, shuffled."""
    left = Counter(everything) - Counter(item for item in in_sight if item is not None)
    return iter(rng.shuffled(left.elements()))


def filled(pile: tuple[T | None, ...], drawn: Iterator[T]) -> tuple[T, ...]:
    return tuple(next(drawn) if item is None else item for item in pile)

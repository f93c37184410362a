"""Cheap copies, for states that are copied at every move and never changed afterwards."""

from typing import Self, TypeVar

from hoyuk_desktop.core.data.fields import LARGEST_COUNT

T = TypeVar("T")


class Record:
    """A base for dataclasses whose fields are all immutable, so that a shallow copy is whole."""

    def copy(self) -> Self:
        # Ten times faster than `dataclasses.replace`.
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        return twin


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy of a tuple with one item replaced."""
    return (*items[:index], item, *items[index + 1 :])


def added(numbers: tuple[int, ...], index: int, amount: int) -> tuple[int, ...]:
    """A copy of a tuple with an amount added to one number."""
    return (*numbers[:index], numbers[index] + amount, *numbers[index + 1 :])


def capped(count: int) -> int:
    """Limit a counter that no rule bounds to the most that a file may hold."""
    return min(count, LARGEST_COUNT)


def credited(counts: tuple[int, ...], index: int, amount: int) -> tuple[int, ...]:
    """Like `added`, but the sum is `capped`."""
    return (*counts[:index], capped(counts[index] + amount), *counts[index + 1 :])


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """The items, less the first that equals this one."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]

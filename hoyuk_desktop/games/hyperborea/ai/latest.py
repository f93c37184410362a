"""What was last worked out from some parts of a state. A move leaves most parts as they were."""

from collections.abc import Callable, Hashable
from operator import is_
from typing import Generic, TypeVar

T = TypeVar("T")


class Latest(Generic[T]):
    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[tuple[object, ...], T]] = {}

    def get(self, slot: Hashable, parts: tuple[object, ...], make: Callable[[], T]) -> T:
        """It is made again unless the parts are the very objects last given for this slot."""
        kept = self._kept.get(slot)
        if kept is None or not all(map(is_, kept[0], parts)):
            kept = self._kept[slot] = parts, make()
        return kept[1]

"""Reading cards and tiles out of a position without using more than the box holds."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Generic, TypeVar

from hoyuk_desktop.core.data.fields import LONGEST_LIST, Field, quoted
from hoyuk_desktop.core.data.messages import Message

T = TypeVar("T")


def check_supply(source: Field, left: Mapping[str, int]) -> None:
    """Refuse what leaves the box with fewer than none of some piece."""
    for item, count in left.items():
        if count < 0:
            raise source.fault(Message("fault-more-than-box", item=item))


class Stock(Generic[T]):
    """The multiset of components left in the box while a position is being read."""

    def __init__(self, contents: Iterable[T], read: Callable[[Field], T]) -> None:
        self._left = Counter(contents)
        self._read = read

    def take(self, listed: Field, fewest: int = 0, most: int | None = None) -> tuple[T, ...]:
        """The things that a list names. Raises `Fault` for one that is used up."""
        if most is None:  # play can gather all that a large box holds in one pile
            most = max(LONGEST_LIST, self._left.total())
        return tuple(map(self.take_one, listed.items(fewest, most)))

    def take_one(self, entry: Field) -> T:
        item = self._read(entry)
        if not self.take_any([item]):
            raise entry.fault(Message("fault-more-than-box", item=quoted(entry.value)))
        return item

    def take_any(self, wanted: Iterable[T | None]) -> tuple[T, ...]:
        """Those of the wanted things that are left, in the same order."""
        taken = []
        for item in wanted:
            if item is not None and self._left[item]:
                self._left[item] -= 1
                taken.append(item)
        return tuple(taken)

"""Random numbers that are the same on every machine and every Python."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

from hoyuk_desktop.core.data.fields import Field, quoted
from hoyuk_desktop.core.data.messages import Message

T = TypeVar("T")

_MASK = (1 << 64) - 1


class Rng:
    """The SplitMix64 generator. Its whole state is one integer, which a game state can hold."""

    __slots__ = ("state",)

    def __init__(self, state: int) -> None:
        self.state = state & _MASK

    @classmethod
    def stream(cls, seed: int, name: str) -> Rng:
        """The generator of one deck or bag, independent of the others under the same seed."""
        digest = blake2b(f"{seed:x}/{name}".encode(), digest_size=8).digest()
        return cls(int.from_bytes(digest, "big"))

    @classmethod
    def read(cls, saved: Field) -> Rng:
        """Read a saved state. It is in hexadecimal, since many JSON readers round large numbers."""
        text = saved.text()
        if not re.fullmatch("[0-9a-fA-F]{1,16}", text):
            raise saved.fault(Message("fault-not-hexadecimal", found=quoted(text)))
        return cls(int(text, 16))

    def next(self) -> int:
        self.state = bits = (self.state + 0x9E3779B97F4A7C15) & _MASK
        bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
        return bits ^ (bits >> 31)

    def below(self, bound: int) -> int:
        """A number from 0 up to, but not including, the bound."""
        return (self.next() * bound) >> 64

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        """A Fisher-Yates shuffle of the items."""
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return tuple(deck)

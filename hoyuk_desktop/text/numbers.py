"""How each language writes a whole number, and which plural it gives it."""

from collections.abc import Callable
from typing import NamedTuple


class Numbers(NamedTuple):
    thousands: str
    #: The Unicode plural category of a number that is not negative.
    plural: Callable[[int], str]

    def written(self, number: int) -> str:
        return f"{number:,d}".replace(",", self.thousands)


def _english(count: int) -> str:
    return "one" if count == 1 else "other"


def _french(count: int) -> str:
    return "one" if count < 2 else "other" if count % 1_000_000 else "many"


NUMBERS = {"en": Numbers(",", _english), "fr": Numbers("\u202f", _french)}

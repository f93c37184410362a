"""Validation of parsed JSON and YAML, with faults that name the key."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Hashable, Iterable, Mapping
from typing import Any, TypeAlias, TypeVar

from .messages import Fault, Message

T = TypeVar("T")

#: JSON-ready data.
Data: TypeAlias = dict[str, Any]

#: The most that a file may hold. Play stops there too, so that every save can be read again.
LARGEST_COUNT = 99_999
LONGEST_LIST = 1000

_WHOLE_NUMBER = re.compile(r"\s*[-+]?[0-9]{1,18}\s*")
_DECIMAL = re.compile(r"\s*[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]{1,2})?\s*")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_BLANKS = ("0", *(word for word, flag in _FLAGS.items() if not flag))
_LONGEST_QUOTE = 60
_MOST_CHOICES_QUOTED = 30


def is_plain_line(text: str) -> bool:
    """Whether a text is fit to be a name: no control character, and none that cannot be stored."""
    return text.isprintable() or not any(unicodedata.category(c) in ("Cc", "Cs") for c in text)


def quoted(value: object) -> str:
    """Make a value from outside short and printable, for a message."""
    if isinstance(value, dict | list | tuple):
        return "{…}" if isinstance(value, dict) else "[…]"
    text = "null" if value is None else str(value)
    short = text[:_LONGEST_QUOTE]
    if not is_plain_line(short):
        short = "".join(c if is_plain_line(c) else "\ufffd" for c in short)
    return short + "…" * (len(text) > _LONGEST_QUOTE)


class Field:
    """A value read from a file, with its path of keys. A reader raises `Fault` if it is wrong."""

    __slots__ = ("path", "value")

    def __init__(self, value: object, path: str = "") -> None:
        self.value = value
        self.path = path

    def fault(self, problem: Message) -> Fault:
        """Make a fault that names this field."""
        return Fault(Message("fault-at", key=self.path, problem=problem) if self.path else problem)

    def __contains__(self, key: str) -> bool:
        return self.mapping().get(key) is not None

    def __getitem__(self, key: str) -> Field:
        if key not in self:
            raise self.fault(Message("fault-missing-key", key=key))
        return self.get(key, None)

    def get(self, key: str, default: object) -> Field:
        """The field under a key, or the default if the key is absent or null."""
        value = self.mapping().get(key)
        path = f"{self.path}.{quoted(key)}" if self.path else quoted(key)
        return Field(default if value is None else value, path)

    def optional(self, key: str) -> Field | None:
        return self.get(key, None) if key in self else None

    def only(self, *keys: str) -> Field:
        """Refuse any other key, so that a misspelt one is not silently ignored."""
        for key in self.mapping():
            if key not in keys:
                known = ", ".join(keys)
                raise self.fault(Message("fault-unknown-key", key=quoted(key), choices=known))
        return self

    def mapping(self) -> Data:
        if not isinstance(self.value, dict):
            raise self.fault(Message("fault-not-mapping", found=quoted(self.value)))
        return self.value

    def entries(self) -> list[tuple[Field, Field]]:
        """Each key of a mapping, with its value."""
        return [(Field(key, self.path), self.get(key, None)) for key in self.mapping()]

    def keyed(self, table: Mapping[str, T]) -> dict[T, Field]:
        """The values of a mapping, under what a table makes of each key."""
        found: dict[T, Field] = {}
        for key, value in self.entries():
            if found.setdefault(key.lookup(table), value) is not value:
                raise value.fault(Message("fault-repeated"))
        return found

    def numbered(self, numbers: range) -> dict[int, Field]:
        """The values of a mapping whose keys are exactly these numbers."""
        found = self.keyed({str(number): number for number in numbers})
        for number in (number for number in numbers if number not in found):
            raise self.fault(Message("fault-missing-key", key=str(number)))
        return dict(sorted(found.items()))

    def single(self, *others: str) -> tuple[Field, Field]:
        """The one key of a mapping besides these, and its value."""
        entries = [entry for entry in self.entries() if entry[0].value not in others]
        Field(entries, self.path).items(1, 1)
        return entries[0]

    def items(self, fewest: int = 0, most: int = LONGEST_LIST) -> list[Field]:
        """The items of a list, whose length must be within these bounds."""
        if not isinstance(self.value, list | tuple):
            raise self.fault(Message("fault-not-list", found=quoted(self.value)))
        if not fewest <= (found := len(self.value)) <= most:
            if fewest == most:
                raise self.fault(Message("fault-list-count", count=most, found=found))
            raise self.fault(Message("fault-list-length", low=fewest, high=most, found=found))
        return [Field(item, f"{self.path}[{index}]") for index, item in enumerate(self.value)]

    def check_distinct(self, things: Collection[Hashable]) -> None:
        """Refuse this value if two of the things read from it are alike."""
        if len(set(things)) < len(things):
            raise self.fault(Message("fault-repeated"))

    def each_seat(self, key: str, seats: int, default: object) -> list[Field]:
        """The list under a key, which has one item a seat."""
        return self.get(key, [default] * seats).items(seats, seats)

    def numbers(self, key: str, seats: int, default: int = 0, low: int = 0) -> tuple[int, ...]:
        """One number a seat."""
        return tuple(item.integer(low) for item in self.each_seat(key, seats, default))

    def integer(self, low: int = 0, high: int = LARGEST_COUNT) -> int:
        """A whole number within these bounds, quoted or not."""
        value = self.value
        if isinstance(value, str) and _WHOLE_NUMBER.fullmatch(value):
            value = int(value)
        if type(value) is not int or not low <= value <= high:
            raise self.fault(
                Message("fault-not-number", low=low, high=high, found=quoted(self.value))
            )
        return value

    def decimal(self) -> float:
        """A finite number, such as `0.5` or `2e-05`."""
        text = quoted(self.value)
        if not _DECIMAL.fullmatch(text):
            raise self.fault(Message("fault-not-decimal", found=text))
        return float(text)

    def flag(self) -> bool:
        return self.value if isinstance(self.value, bool) else self.lookup(_FLAGS)

    def is_blank(self) -> bool:
        """Whether it is empty, zero or false, quoted or not."""
        return not self.value or quoted(self.value).strip().lower() in _BLANKS

    def text(self, longest: int = 200) -> str:
        """One line of text, with no control character."""
        # YAML has taken `7` for a number and `true` for a flag.
        value = str(self.value).lower() if isinstance(self.value, int) else self.value
        if not isinstance(value, str) or len(value) > longest or not is_plain_line(value):
            raise self.fault(Message("fault-not-text", longest=longest, found=quoted(self.value)))
        return value

    def lookup(self, table: Mapping[str, T]) -> T:
        """What a table holds under this word, whatever its letter case."""
        word = quoted(self.value).strip().lower()
        if word not in table:
            words = list(table)
            if len(words) > _MOST_CHOICES_QUOTED:
                words = [*words[:2], "…", words[-1]]
            raise self.fault(
                Message("fault-not-choice", choices=", ".join(words), found=quoted(self.value))
            )
        return table[word]

    def choice(self, choices: Iterable[T]) -> T:
        """The choice that this word names."""
        return self.lookup({str(choice): choice for choice in choices})

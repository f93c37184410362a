"""Validation of parsed JSON and YAML, with faults that name the key."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Hashable, Iterable, Mapping
from typing import Any, TypeAlias, TypeVar

from .findings import Finding, Findings, Keys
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
    """A value read from a file, with its path of keys. A reader raises `Fault` if it is wrong.

    Given `findings`, a reader notes the fault there and returns a harmless value, so that the rest
    is read too. A check that spans several values must then wait until each of them `is_sound`.
    """

    __slots__ = ("_findings", "_keys", "path", "value")

    def __init__(
        self, value: object, path: str = "", findings: Findings | None = None, keys: Keys = ()
    ) -> None:
        self.value = value
        self.path = path
        self._findings = findings
        self._keys = keys

    def fault(self, problem: Message) -> Fault:
        """Make a fault that names this field."""
        return Fault(Finding(self._keys, problem, self.path).message)

    def report(self, problem: Message, *, unreadable: bool = False) -> None:
        """Raise a fault, or note it. A value that is `unreadable` gets no further fault."""
        if self._findings is None:
            raise self.fault(problem)
        self._findings.add(Finding(self._keys, problem, self.path), unreadable=unreadable)

    @property
    def is_sound(self) -> bool:
        """Whether all that has been read of it was right."""
        return self._findings is None or self._findings.is_sound(self._keys)

    def _child(self, value: object, path: str, key: str | int) -> Field:
        return Field(value, path, self._findings, (*self._keys, key))

    def _key(self, key: str) -> Field:
        """A key as a value. A sentence places it in its mapping."""
        return self._child(key, self.path, str(key))

    def _placeholder(self) -> Field:
        """What is read in the place of a value whose absence has been reported."""
        nothing = self._child(None, self.path, -1)
        if self._findings:
            self._findings.give_up(nothing._keys)
        return nothing

    def __contains__(self, key: str) -> bool:
        return self.mapping().get(key) is not None

    def __getitem__(self, key: str) -> Field:
        if key not in self:
            self._key(key).report(Message("fault-missing-key", key=str(key)), unreadable=True)
        return self.get(key, None)

    def get(self, key: str, default: object) -> Field:
        """The field under a key, or the default if the key is absent or null."""
        value = self.mapping().get(key)
        path = f"{self.path}.{quoted(key)}" if self.path else quoted(key)
        return self._child(default if value is None else value, path, str(key))

    def optional(self, key: str) -> Field | None:
        return self.get(key, None) if key in self else None

    def only(self, *keys: str) -> Field:
        """Refuse any other key, so that a misspelt one is not silently ignored."""
        for key in self.mapping():
            if key not in keys:
                self._refuse_key(key, keys)
        return self

    def _refuse_key(self, key: str, known: Iterable[str]) -> None:
        problem = Message("fault-unknown-key", key=quoted(key), choices=", ".join(known))
        self._key(key).report(problem, unreadable=True)

    def mapping(self) -> Data:
        if isinstance(self.value, dict):
            return self.value
        self.report(Message("fault-not-mapping", found=quoted(self.value)), unreadable=True)
        return {}

    def entries(self) -> list[tuple[Field, Field]]:
        """Each key of a mapping, with its value."""
        return [(self._key(key), self.get(key, None)) for key in self.mapping()]

    def keyed(self, table: Mapping[str, T]) -> dict[T, Field]:
        """The values of a mapping, under what a table makes of each key."""
        found: dict[T, Field] = {}
        for key, value in self.entries():
            thing = key.find(table)
            if thing is not None and found.setdefault(thing, value) is not value:
                value.report(Message("fault-repeated"))
        return found

    def numbered(self, numbers: range) -> dict[int, Field]:
        """The values of a mapping whose keys are exactly these numbers."""
        found = self.keyed({str(number): number for number in numbers})
        return {n: found[n] if n in found else self[str(n)] for n in numbers}

    def one_of(self, choices: Iterable[T], *others: str) -> tuple[T, Field]:
        """The one key of a mapping that is among the choices, and its value.

        The mapping may also hold the `others` keys.
        """
        table = {str(choice): choice for choice in choices}
        entries = [entry for entry in self.entries() if entry[0].value not in others]
        named = [entry for entry in entries if entry[0]._word() in table]
        if len(entries) == 1:
            entries[0][0].find(table)
        else:
            for key, _ in entries:
                if key._word() not in table:
                    self._refuse_key(str(key.value), (*others, *table))
            if len(named) > 1 or not entries:
                self.report(Message("fault-one-of", choices=", ".join(table), found=len(named)))
        if not named:
            return next(iter(table.values())), self._placeholder()
        return named[0][0].lookup(table), named[0][1]

    def items(self, fewest: int = 0, most: int = LONGEST_LIST) -> list[Field]:
        """The items of a list, whose length must be within these bounds."""
        items = []
        if isinstance(self.value, list | tuple):
            self.check_length(len(self.value), fewest, most)
            listed = enumerate(self.value[:most])
            items = [self._child(item, f"{self.path}[{index}]", index) for index, item in listed]
        else:
            self.report(Message("fault-not-list", found=quoted(self.value)), unreadable=True)
        return items + [self._placeholder() for _ in range(fewest - len(items))]

    def check_length(self, found: int, fewest: int, most: int) -> None:
        """Refuse this value if it holds too few things, or too many."""
        if fewest == most != found:
            self.report(Message("fault-list-count", count=most, found=found))
        elif not fewest <= found <= most:
            self.report(Message("fault-list-length", low=fewest, high=most, found=found))

    def check_distinct(self, things: Collection[Hashable]) -> None:
        """Refuse this value if two of the things read from it are alike."""
        if self.is_sound and len(set(things)) < len(things):
            self.report(Message("fault-repeated"))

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
        if type(value) is int and low <= value <= high:
            return value
        problem = Message("fault-not-number", low=low, high=high, found=quoted(self.value))
        self.report(problem, unreadable=True)
        return low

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
        return not self.value or self._word() in _BLANKS

    def text(self, longest: int = 200) -> str:
        """One line of text, with no control character."""
        # YAML has taken `7` for a number and `true` for a flag.
        value = str(self.value).lower() if isinstance(self.value, int) else self.value
        if isinstance(value, str) and len(value) <= longest and is_plain_line(value):
            return value
        problem = Message("fault-not-text", longest=longest, found=quoted(self.value))
        self.report(problem, unreadable=True)
        return ""

    def _word(self) -> str:
        return quoted(self.value).strip().lower()

    def find(self, table: Mapping[str, T]) -> T | None:
        """As `lookup`, but a wrong word that is only noted gives None."""
        if (word := self._word()) in table:
            return table[word]
        words = list(table)
        if len(words) > _MOST_CHOICES_QUOTED:
            words = [*words[:2], "…", words[-1]]
        problem = Message("fault-not-choice", choices=", ".join(words), found=quoted(self.value))
        self.report(problem, unreadable=True)
        return None

    def lookup(self, table: Mapping[str, T]) -> T:
        """What a table holds under this word, whatever its letter case."""
        if (word := self._word()) in table:
            return table[word]
        self.find(table)
        return next(iter(table.values()))

    def choice(self, choices: Iterable[T]) -> T:
        """The choice that this word names."""
        return self.lookup({str(choice): choice for choice in choices})

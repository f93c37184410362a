"""Places in a set of components, which can be read and written however faulty the set is."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import count
from typing import Any, TypeVar

from hoyuk_desktop.core.data.fields import LARGEST_COUNT, Data, Field
from hoyuk_desktop.core.data.findings import Findings, Keys
from hoyuk_desktop.core.data.messages import Fault

T = TypeVar("T")


def copied(value: Any) -> Any:
    """A deep copy without nulls, in which what YAML aliases shared is shared no more."""
    if isinstance(value, dict):
        return {str(key): copied(item) for key, item in value.items() if item is not None}
    if isinstance(value, list | tuple):
        return [copied(item) for item in value if item is not None]
    return str(value) if isinstance(value, str) else value  # a member of an enum becomes its word


def read_leniently(read: Callable[[Field], T], data: object) -> T:
    """What a game's reader makes of some data, with harmless values in the place of faults."""
    findings = Findings()
    result = read(Field(data, findings=findings))
    undrawable = [fault.keys for fault in findings.all() if fault.keys[-1:] == ("picture",)]
    if not (undrawable and isinstance(data, dict)):
        return result
    mended = copied(data)
    for keys in undrawable:
        Node(mended, keys).remove()
    return read(Field(mended, findings=Findings()))


def read_alone(read: Callable[[Field], T], part: Data) -> T:
    """Reads leniently a set that holds only a few entries, and remembers the result."""
    result: T = _read_json(read, json.dumps(part))
    return result


@lru_cache(maxsize=256)
def _read_json(read: Callable[[Field], Any], text: str) -> Any:
    return read_leniently(read, json.loads(text))


class Node:
    """A place in plain data. It holds None where the data has nothing, or has another shape."""

    __slots__ = ("data", "keys")

    def __init__(self, data: Data, keys: Keys = ()) -> None:
        self.data, self.keys = data, keys

    def __getitem__(self, key: str | int) -> Node:
        return Node(self.data, (*self.keys, key if isinstance(key, int) else str(key)))

    def __contains__(self, key: str) -> bool:
        return self[key].exists

    @property
    def root(self) -> Node:
        return Node(self.data)

    @property
    def parent(self) -> Node:
        return Node(self.data, self.keys[:-1])

    @property
    def key(self) -> str:
        return str(self.keys[-1])

    @property
    def position(self) -> int:
        """Its index among the keys beside it."""
        return list(self.parent.value).index(self.key)

    @property
    def value(self) -> Any:
        value: Any = self.data
        for key in self.keys:
            if isinstance(key, int):
                value = value[key] if isinstance(value, list) and key < len(value) else None
            else:
                value = value.get(key) if isinstance(value, dict) else None
        return value

    @property
    def exists(self) -> bool:
        return self.value is not None

    @property
    def word(self) -> str:
        """The value as the readers compare it; empty unless it is a word or a number."""
        value = self.value
        return str(value).strip().lower() if isinstance(value, str | int) else ""

    @property
    def is_on(self) -> bool:
        return not Field(self.value).is_blank()

    @property
    def children(self) -> list[Node]:
        """What it holds, if it is a mapping."""
        value = self.value
        return [self[key] for key in value] if isinstance(value, dict) else []

    @property
    def items(self) -> list[Node]:
        """What it holds, if it is a list."""
        value = self.value
        return [self[index] for index in range(len(value))] if isinstance(value, list) else []

    @property
    def words(self) -> list[str]:
        return [item.word for item in self.items]

    def number(self, default: int = 0) -> int:
        try:
            return Field(self.value).integer(-LARGEST_COUNT)
        except Fault:
            return default

    def among(self, keys: Iterable[str]) -> list[Node]:
        """Its children under these keys, whatever their letter case."""
        wanted = set(keys)
        return [child for child in self.children if child.key.lower() in wanted]

    def one_of(self, keys: Iterable[str]) -> Node:
        """Its child under one of these keys; or else, the place of the first."""
        keys = list(keys)
        return next(iter(self.among(keys)), self[keys[0]])

    def holds(self, keys: Keys) -> bool:
        """Whether these keys lead to it, or to something within it."""
        return keys[: len(self.keys)] == self.keys

    def set(self, value: object) -> None:
        """Write a value, and make whatever must hold it. None removes it."""
        if value is None:
            self.remove()
            return
        key, parent, value = self.keys[-1], self.parent, copied(value)
        if not isinstance(parent.value, list if isinstance(key, int) else dict):
            parent.set([] if isinstance(key, int) else {})
        if isinstance(key, int):
            parent.value.extend(copied([value] * (key + 1 - len(parent.value))))
        parent.value[key] = value

    def remove(self) -> None:
        if self.exists:
            del self.parent.value[self.keys[-1]]

    def append(self, value: object) -> Node:
        item = self[len(self.items)]
        item.set(value)
        return item

    def rekey(self, key: str, default: object = None) -> Node:
        """Move the value under another key, in the same place among its neighbours."""
        moved = self.parent[key]
        if self.exists:
            pairs = list(self.parent.value.items())
            self.parent.value.clear()
            self.parent.value.update({moved.key if k == self.key else k: v for k, v in pairs})
        else:
            moved.set(default)
        return moved


def free_key(taken: Iterable[Node]) -> str:
    """The first number that none of these has for a key."""
    keys = {node.key.lower() for node in taken}
    return next(key for number in count(1) if (key := str(number)) not in keys)

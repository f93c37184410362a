"""All the faults of a document, gathered in one reading."""

from difflib import get_close_matches
from typing import NamedTuple, TypeAlias

from .messages import Fault, Message

#: The keys and list indexes that lead to a value, such as `("cards", "1", "mint", "slots", 0)`.
Keys: TypeAlias = tuple[str | int, ...]


class Finding(NamedTuple):
    """One fault of a document."""

    #: The value at fault. For a key that is missing or unknown, they end with that key.
    keys: Keys
    #: What is wrong, as a form shows it at the field.
    problem: Message
    #: The place as a sentence names it, such as `cards.1.mint.slots[0]`.
    place: str = ""
    #: Its line in the YAML, if the text is known.
    line: int | None = None

    @property
    def message(self) -> Message:
        """The problem with its place and its line."""
        message = self.problem
        if self.place:
            message = Message("fault-at", key=self.place, problem=message)
        if self.line:
            message = Message("fault-on-line", line=str(self.line), problem=message)
        return message


class Faults(Fault):
    """Several faults of one file. Its `message` is that of the first."""

    def __init__(self, findings: list[Finding]) -> None:
        super().__init__(findings[0].message)
        self.findings = findings


class Findings:
    """The faults found so far, without those that only follow from another."""

    def __init__(self) -> None:
        self._found: dict[tuple[Keys, Message], Finding] = {}
        self._unreadable: set[Keys] = set()
        self._unsound: set[Keys] = set()

    def add(self, finding: Finding, *, unreadable: bool) -> None:
        """Note a fault. Nothing more is noted at or under a value that is `unreadable`."""
        keys = finding.keys
        if not self._is_unreadable(keys):
            self._found.setdefault((keys, finding.problem), finding)
            self._unsound.update(keys[:length] for length in range(len(keys) + 1))
        if unreadable:
            self.give_up(keys)

    def give_up(self, keys: Keys) -> None:
        self._unreadable.add(keys)

    def is_sound(self, keys: Keys) -> bool:
        return keys not in self._unsound and not self._is_unreadable(keys)

    def all(self) -> list[Finding]:
        """Every fault. A key that is only misspelt is not also called missing."""
        strays: dict[Keys, list[str]] = {}
        for finding in self._found.values():
            if finding.problem.code in ("fault-unknown-key", "fault-not-choice") and finding.keys:
                strays.setdefault(finding.keys[:-1], []).append(str(finding.keys[-1]).lower()[:60])
        return [
            finding
            for finding in self._found.values()
            if finding.problem.code != "fault-missing-key"
            or not get_close_matches(
                str(finding.keys[-1]), strays.get(finding.keys[:-1], ()), 1, 0.7
            )
        ]

    def _is_unreadable(self, keys: Keys) -> bool:
        return any(keys[:length] in self._unreadable for length in range(len(keys) + 1))

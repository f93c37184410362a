"""The Fluent messages of some files, and their wording.

`fluent.runtime` words them alike, but importing it and Babel would take a sixth of the start.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from .numbers import NUMBERS
from .patterns import Choice, Parameter, Pattern, read_pattern

#: A message, which runs until the next one or a comment.
_ENTRY = re.compile(r"^([a-zA-Z][\w-]*) *=(.*(?:\n(?![#a-zA-Z]).*)*)", re.MULTILINE)


@cache
def _entries(file: Path) -> dict[str, str]:
    return dict(_ENTRY.findall(file.read_text(encoding="utf-8")))


class Catalogue:
    """Each message is parsed when it is first asked for."""

    def __init__(self, language: str, files: Iterable[Path]) -> None:
        self._numbers = NUMBERS[language]
        self._sources = {code: text for file in files for code, text in _entries(file).items()}
        self._patterns: dict[str, Pattern] = {}

    def say(self, code: str, values: Mapping[str, int | str]) -> str:
        """Raises `KeyError` for a message that is missing, and `ValueError` for a malformed one."""
        if code not in self._patterns:
            self._patterns[code] = read_pattern(self._sources[code])
        return self._worded(self._patterns[code], values)

    def _worded(self, pattern: Pattern, values: Mapping[str, int | str]) -> str:
        return "".join([self._part(part, values) for part in pattern])

    def _part(self, part: str | Parameter | Choice, values: Mapping[str, int | str]) -> str:
        """As in Fluent, a parameter that is not given shows its name, or chooses the default."""
        match part:
            case str():
                return part
            case Parameter():
                value = values.get(part.name, part.name)
                return self._numbers.written(value) if isinstance(value, int) else str(value)
            case Choice():
                return self._worded(self._variant(part, values.get(part.name)), values)

    def _variant(self, choice: Choice, value: int | str | None) -> Pattern:
        name = self._numbers.plural(abs(value)) if isinstance(value, int) else value
        fitting = (pattern for key, pattern in choice.variants.items() if key in (value, name))
        return next(fitting, choice.default)

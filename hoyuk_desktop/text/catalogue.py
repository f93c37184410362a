"""Fluent messages made of text, parameters and variants, which is all that ours use.

`fluent.runtime` words them alike, but importing it and Babel would take a sixth of the start.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from fluent.syntax import FluentParser, ast

from .numbers import NUMBERS

#: A message, which runs until the next one or a comment.
_ENTRY = re.compile(r"^([a-zA-Z][\w-]*) *=.*(?:\n(?![#a-zA-Z]).*)*", re.MULTILINE)


@cache
def _entries(file: Path) -> dict[str, str]:
    return {found[1]: found[0] for found in _ENTRY.finditer(file.read_text(encoding="utf-8"))}


class Catalogue:
    """Parsing is slow, so each message is parsed only when it is first asked for."""

    def __init__(self, language: str, files: Iterable[Path]) -> None:
        self._numbers = NUMBERS[language]
        self._sources = {code: text for file in files for code, text in _entries(file).items()}
        self._patterns: dict[str, ast.Pattern] = {}

    def unread(self) -> list[str]:
        return [code for code in self._sources if code not in self._patterns]

    def pattern(self, code: str) -> ast.Pattern:
        """Raises `KeyError` for a message that is missing or malformed."""
        if code not in self._patterns:
            entry = FluentParser(with_spans=False).parse_entry(self._sources[code])
            if isinstance(entry, ast.Message) and entry.value:
                self._patterns[code] = entry.value
        return self._patterns[code]

    def say(self, code: str, values: Mapping[str, int | str]) -> str:
        return self._worded(self.pattern(code), values)

    def _worded(self, node: ast.SyntaxNode, values: Mapping[str, int | str]) -> str:
        """As in Fluent, a parameter that is not given shows its name, or chooses the default."""
        match node:
            case ast.TextElement():
                return node.value
            case ast.Pattern():
                return "".join([self._worded(element, values) for element in node.elements])
            case ast.Placeable():
                return self._worded(node.expression, values)
            case ast.VariableReference():
                value = values.get(node.id.name, node.id.name)
                return self._numbers.written(value) if isinstance(value, int) else str(value)
            case ast.SelectExpression(selector=ast.VariableReference() as selector):
                chosen = self._variant(node.variants, values.get(selector.id.name))
                return self._worded(chosen.value, values)
        raise ValueError(f"A message may not hold a {type(node).__name__}.")

    def _variant(self, variants: list[ast.Variant], value: int | str | None) -> ast.Variant:
        name = self._numbers.plural(abs(value)) if isinstance(value, int) else value
        for variant in variants:
            key = variant.key
            if key.name == name if isinstance(key, ast.Identifier) else float(key.value) == value:
                return variant
        return next(variant for variant in variants if variant.default)

"""The part of Fluent's syntax that our messages use: text, parameters and variants.

`fluent.syntax` reads them alike, but a letter at a time, which slows the start and each new table.
"""

from __future__ import annotations

import re
from typing import NamedTuple, TypeAlias

#: It runs on over lines, up to a brace or the next variant.
_TEXT = re.compile(r"(?:[^{}\n]+|\n(?![ \n]*[\[*}]))*")
_INDENT = re.compile(r"\n( *+)(?!\n)")
_OPENING = re.compile(r"\{\s*\$(?P<name>[\w-]+)\s*(?:\}|(?P<arrow>->))", re.ASCII)
_KEY = re.compile(r"[ \n]*\n *(?P<star>\*)?\[ *(?P<key>[\w-]+) *\]", re.ASCII)
_CLOSING = re.compile(r"[ \n]*\}")


class Parameter(NamedTuple):
    name: str


class Choice(NamedTuple):
    """Variants, of which a parameter picks one. A key is a number, a plural form or a word."""

    name: str
    variants: dict[int | str, Pattern]
    default: Pattern


Pattern: TypeAlias = list[str | Parameter | Choice]


def read_pattern(source: str) -> Pattern:
    """What follows a message's `=`. Raises `ValueError` for any other syntax."""
    pattern, end = _pattern(source, 0)
    if rest := source[end:].strip():
        raise ValueError(f"A message may not hold {rest!r}.")
    return pattern


def _pattern(source: str, at: int) -> tuple[Pattern, int]:
    parts: Pattern = []
    while text := _TEXT.match(source, at):
        parts.append(text[0])
        at = text.end()
        if not (opening := _OPENING.match(source, at)):
            break
        if opening["arrow"]:
            choice, at = _choice(opening["name"], source, opening.end())
            parts.append(choice)
        else:
            parts.append(Parameter(opening["name"]))
            at = opening.end()
    return _trimmed(parts), at


def _choice(name: str, source: str, at: int) -> tuple[Choice, int]:
    variants: dict[int | str, Pattern] = {}
    default = None
    while found := _KEY.match(source, at):
        pattern, at = _pattern(source, found.end())
        key = found["key"]
        variants[int(key) if key.lstrip("-").isdigit() else key] = pattern
        if found["star"]:
            default = pattern
    closing = _CLOSING.match(source, at)
    if default is None or not closing:
        raise ValueError(f"The variants of ${name} need a default and a closing brace: {source!r}")
    return Choice(name, variants, default), closing.end()


def _trimmed(parts: Pattern) -> Pattern:
    """Without blanks at either end, nor the indent that all its lines share. Both ends are text."""
    parts[-1] = str(parts[-1]).rstrip(" \n")
    parts[0] = str(parts[0]).lstrip(" ")
    indents = (found for part in parts if isinstance(part, str) for found in _INDENT.findall(part))
    margin = "\n" + min(indents, default="")
    parts = [part.replace(margin, "\n") if isinstance(part, str) else part for part in parts]
    parts[0] = str(parts[0]).lstrip("\n")
    return [part for part in parts if part]

"""Parses messages with `fluent.syntax` when first needed, and formats them with its runtime."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, Visitor, ast

#: Where a message or a term begins. The parser finds where it ends.
_ENTRY_START = re.compile(r"^(-?[A-Za-z][\w-]*) *=", re.MULTILINE)
_PRELOADED_AT_ONCE = 25


class _File:
    """A Fluent file. Parsing it whole would take far longer than finding the entries in use."""

    def __init__(self, path: Path) -> None:
        self._text = path.read_text(encoding="utf-8-sig")
        self.starts = {found[1]: found.start() for found in _ENTRY_START.finditer(self._text)}
        self.entry = cache(self._parse)

    def _parse(self, code: str) -> ast.EntryType:
        return FluentParser(with_spans=False).parse_entry(self._text[self.starts[code] :])


_file = cache(_File)


class _References(Visitor):
    """The messages and terms that an entry quotes."""

    def __init__(self, entry: ast.EntryType) -> None:
        self.codes: list[str] = []
        self.visit(entry)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:  # noqa: N802
        self.codes.append(node.id.name)

    def visit_TermReference(self, node: ast.TermReference) -> None:  # noqa: N802
        self.codes.append(f"-{node.id.name}")


class Catalogue:
    """The messages of one language. A file is read once those before it lack a message."""

    def __init__(self, language: str, files: Iterable[Path]) -> None:
        # Fluent would isolate every parameter, numbers too, in texts that programs compare.
        self._bundle = FluentBundle([language], use_isolating=False)
        self._files = tuple(files)
        self._loaded: set[str] = set()
        self._format = lru_cache(maxsize=2000)(self._resolve)

    def preload(self) -> Iterator[object]:
        """Parse all the messages, a few between two yields."""
        codes = (code for path in self._files for code in _file(path).starts)
        for count, code in enumerate((each for each in codes if each not in self._loaded), 1):
            self._load(code)
            if count % _PRELOADED_AT_ONCE == 0:
                yield code

    def format(self, code: str, values: Mapping[str, int | str]) -> str:
        """Format a message with these parameters. Raises `KeyError` if there is no such message."""
        return self._format(code, *values.items())

    def _load(self, code: str) -> None:
        """Add an entry to the bundle, with all that it quotes."""
        if code in self._loaded:
            return
        if file := next((file for file in map(_file, self._files) if code in file.starts), None):
            self._bundle.add_resource(ast.Resource([entry := file.entry(code)]))
            self._loaded.add(code)
            for quoted in _References(entry).codes:
                self._load(quoted)

    def _resolve(self, code: str, *values: tuple[str, int | str]) -> str:
        self._load(code)
        pattern = self._bundle.get_message(code).value
        if pattern is None:
            raise KeyError(code)
        text, _ = self._bundle.format_pattern(pattern, dict(values))
        return str(text)

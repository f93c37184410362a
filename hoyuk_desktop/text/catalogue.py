"""Loads Fluent files and formats their messages, with `fluent.runtime`."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser
from fluent.syntax.ast import Resource


@cache
def _parse(file: Path) -> Resource:
    return FluentParser(with_spans=False).parse(file.read_text(encoding="utf-8-sig"))


class Catalogue:
    """The messages of one language. The `deferred` files are parsed once `files` lack a message."""

    def __init__(self, language: str, files: Iterable[Path], deferred: Iterable[Path] = ()) -> None:
        # Fluent would isolate every parameter, numbers too, in texts that programs compare.
        self._bundle = FluentBundle([language], use_isolating=False)
        self._deferred = tuple(deferred)
        self._format = lru_cache(maxsize=2000)(self._resolve)
        for file in files:
            self._bundle.add_resource(_parse(file))

    def load_deferred(self) -> Iterator[Path]:
        """Parse the deferred files, yielding after each."""
        for file in self._deferred:
            self._bundle.add_resource(_parse(file))
            yield file
        self._deferred = ()

    def format(self, code: str, values: Mapping[str, int | str]) -> str:
        """Format a message with these parameters. Raises `KeyError` if there is no such message."""
        return self._format(code, *values.items())

    def _resolve(self, code: str, *values: tuple[str, int | str]) -> str:
        if not self._bundle.has_message(code):
            list(self.load_deferred())
        pattern = self._bundle.get_message(code).value
        if pattern is None:
            raise KeyError(code)
        text, _ = self._bundle.format_pattern(pattern, dict(values))
        return str(text)

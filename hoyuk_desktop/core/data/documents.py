"""JSON and YAML files, read within limits so that no file can hang the app."""

import errno
import json
import re
from contextlib import suppress
from functools import cache
from itertools import accumulate
from math import inf
from pathlib import Path
from typing import Any, ClassVar

import yaml

from .fields import Data, Field, quoted
from .messages import Fault, Message
from .shipped import shipped

MEGABYTE = 1_000_000
JSON_MEGABYTES = 5
YAML_MEGABYTES = 4
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
DEEPEST = 50
MOST_YAML_VALUES = 100_000

# The closing quote is optional, so that a cut-off text is passed over once and not again and again.
_JSON_STRING = re.compile(r'"(?:[^"\\]++|\\.?)*+"?', re.DOTALL)
_NOT_BRACKET = re.compile(r"[^][{}]+")
#: A tab or a no-break space in the indentation, or the latter round a key's colon.
_ODD_SPACE = re.compile(r" *+(?:[\t\xa0\u202f]|(?:- )?[\w-]++:?[\xa0\u202f])")


def system_fault(error: OSError) -> Fault:
    """Convert an `OSError` to a `Fault`, which can be translated."""
    causes = {
        errno.ENOENT: "missing",
        errno.EACCES: "forbidden",
        errno.EPERM: "forbidden",
        errno.EROFS: "forbidden",
        errno.EISDIR: "folder",
        errno.ENOTDIR: "not-folder",
        errno.EEXIST: "not-folder",
        errno.ENOSPC: "full",
        errno.ELOOP: "loop",
    }
    cause = causes.get(error.errno or 0, "other")
    return Fault(Message("fault-system", cause=cause, detail=error.strerror or str(error)))


def read_text(path: Path, megabytes: int) -> str:
    """Read a text file of bounded size, in any of the `ENCODINGS`. Raises `Fault`."""
    try:
        if path.is_dir():  # Windows calls opening a folder a lack of permission
            raise IsADirectoryError(errno.EISDIR, "Is a directory")
        if path.exists() and not path.is_file():
            raise Fault(Message("fault-not-text-file"))  # a pipe or a device may never end
        with path.open("rb") as file:
            raw = file.read(megabytes * MEGABYTE + 1)
    except OSError as error:
        raise system_fault(error) from error
    if len(raw) > megabytes * MEGABYTE:
        raise Fault(Message("fault-too-big", megabytes=megabytes))
    text = _decoded(raw)
    if not text.strip():
        raise Fault(Message("fault-empty"))
    return text


def _decoded(raw: bytes) -> str:
    with suppress(UnicodeDecodeError):
        if b"\0" not in raw:  # UTF-16 can pass for UTF-8, with a zero beside each letter
            return raw.decode("utf-8-sig")
    import charset_normalizer  # slow to import, and the app itself writes only UTF-8

    # The app's files are no prose, so every encoding that decodes them is accepted, and the
    # library's sampling for gibberish is cut to nothing: it would turn odd names into Windows-1252.
    decoded = charset_normalizer.from_bytes(
        raw,
        cp_isolation=ENCODINGS,
        steps=1,
        chunk_size=1,
        threshold=inf,
        preemptive_behaviour=False,
    ).best()
    if decoded is None or "\0" in (text := str(decoded)):
        raise Fault(Message("fault-not-text-file"))
    return text


def parse_json(text: str) -> Field:
    """Parse JSON of bounded depth. Raises `Fault`."""
    brackets = _NOT_BRACKET.sub("", _JSON_STRING.sub("", text))
    depth = 0
    for depth in accumulate(1 if bracket in "[{" else -1 for bracket in brackets):
        if depth > DEEPEST:
            raise Fault(Message("fault-too-deep", deepest=DEEPEST))
    try:
        return Field(json.loads(text))
    except ValueError as error:
        if depth > 0:
            raise Fault(Message("fault-cut-off")) from error
        line = getattr(error, "lineno", 1)
        raise Fault(Message("fault-syntax", format="JSON", line=line)) from error


class _Loader(yaml.CSafeLoader):
    """The safe C loader without its guesses: `no`, `null` and `007` stay as they were typed."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.tag != "tag:yaml.org,2002:merge":
                if key.value in seen:
                    line = key.start_mark.line + 1
                    raise Fault(Message("fault-key-twice", key=quoted(key.value), line=line))
                seen.add(key.value)
        # Keys are texts, as they will be in a save.
        return {str(key): value for key, value in super().construct_mapping(node, deep).items()}


_SPELLINGS = {"int": r"0|-?[1-9][0-9]{0,17}", "bool": "true|false", "null": "", "merge": "<<"}
for _tag, _pattern in _SPELLINGS.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})$"), None)


def parse_yaml(text: str) -> Field:
    """Parse YAML of bounded depth and size, with no tags. Raises `Fault`."""
    try:
        _measure_yaml(text)
        return Field(yaml.load(text, _Loader))
    except yaml.YAMLError as error:
        if "nesting depth" in str(getattr(error, "problem", "")):  # the scanner looks far ahead
            raise Fault(Message("fault-too-deep", deepest=DEEPEST)) from error
        raise _yaml_fault(text, getattr(error, "problem_mark", None)) from error


def _yaml_fault(text: str, mark: Any) -> Fault:
    line = mark.line + 1 if mark else 1
    # No editor shows these, and the parser often trips on them only lines later.
    for number, content in enumerate(text.splitlines()[:line], 1):
        if _ODD_SPACE.match(content):
            return Fault(Message("fault-odd-space", line=number))
    return Fault(Message("fault-syntax", format="YAML", line=line))


def _measure_yaml(text: str) -> None:
    """Refuse a document that is too deep or too large with its aliases written out."""
    values = 0
    anchors: dict[str | None, tuple[int, int]] = {}  # the values and the depth under each
    around: list[list[Any]] = []  # each open collection: its anchor, first value and depth
    for event in yaml.parse(text, _Loader):
        height = 0
        if getattr(event, "tag", None):  # a tag could ask for a date or bytes: no file needs one
            raise _yaml_fault(text, event.start_mark)
        if isinstance(event, yaml.CollectionStartEvent):
            around.append([event.anchor, values, 0])
            anchors[event.anchor] = (MOST_YAML_VALUES, 0)  # an alias within it would never end
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start, height = around.pop()
            height += 1
            anchors[anchor] = (values - start, height)
        elif isinstance(event, yaml.AliasEvent):
            size, height = anchors.get(event.anchor, (1, 0))
            values += size
        elif isinstance(event, yaml.ScalarEvent):
            size = 1 + len(event.value) // 100
            anchors[event.anchor] = (size, 0)
            values += size
        if around:
            around[-1][2] = max(around[-1][2], height)
        if len(around) + height > DEEPEST:
            raise Fault(Message("fault-too-deep", deepest=DEEPEST))
        if values > MOST_YAML_VALUES:
            raise Fault(Message("fault-too-many-values", most=MOST_YAML_VALUES))


def read_yaml(path: Path) -> Field:
    """Read and parse a YAML file. Raises `Fault`."""
    return parse_yaml(read_text(path, YAML_MEGABYTES))


@cache
def shipped_components(game: str) -> Field:
    """A game's components as they ship with the app."""
    return read_yaml(shipped("rules", game, "components.yaml"))


def yaml_text(data: Data) -> str:
    return yaml.dump(data, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False)

"""Keeps finished reviews on disk. One that is missing or damaged is simply made again."""

import json
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.version import __version__
from hoyuk_desktop.storage.disk.files import write_atomically

from .analysis import Mapper, analyse
from .judge import Verdict
from .odds import odds_of
from .record import write_record
from .results import Review, Turn
from .sequels import Sequel

#: Raise it when a change of method, or of what a review holds, outdates the reviews kept.
_METHOD = 6
_MOST_KEPT = 200


def reviewed(match: Match, folder: Path | None, mapper: Mapper) -> Iterator[Review]:
    """Yields the review kept in the folder; or else a new one as it grows, which is then kept."""
    if kept := kept_review(match, folder):
        yield kept
        return
    for review in analyse(match, mapper):
        if review.is_complete and folder:
            _keep(review, _path(match, folder))
        yield review


def kept_review(match: Match, folder: Path | None) -> Review | None:
    if folder is None:
        return None
    path = _path(match, folder)
    try:
        seal, _, content = path.read_bytes().partition(b"\n")
    except OSError:
        return None
    if seal != _seal(path, content):
        return None
    turns, opening, _ = json.loads(content, object_hook=lambda span: range(*span["range"]))
    return Review(tuple(_turn(*map(_frozen, turn)) for turn in turns), tuple(opening), 1)


def _path(match: Match, folder: Path) -> Path:
    key = repr((_METHOD, __version__, odds_of(match.game.box.id), write_record(match)))
    return folder / f"{sha256(key.encode()).hexdigest()[:32]}.review"


def _seal(path: Path, content: bytes) -> bytes:
    """A checksum, which is the file's first line."""
    return sha256(path.name.encode() + content).hexdigest().encode()


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _turn(*fields: Any) -> Turn:
    turn = Turn(*fields)
    return turn._replace(verdict=turn.verdict and _verdict(*turn.verdict))


def _verdict(*fields: Any) -> Verdict:
    verdict = Verdict(*fields)
    return verdict._replace(sequel=verdict.sequel and Sequel(*verdict.sequel))


def _keep(review: Review, path: Path) -> None:
    """Write a review, and delete the oldest if there are too many. A failure costs only time."""
    content = json.dumps(review, default=lambda span: {"range": [span.start, span.stop]}).encode()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, _seal(path, content) + b"\n" + content)
        kept = sorted(path.parent.glob("*.review"), key=lambda each: each.stat().st_mtime)
        for old in kept[:-_MOST_KEPT]:
            old.unlink()

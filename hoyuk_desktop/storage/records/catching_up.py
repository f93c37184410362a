"""Records the finished saves that have no record: an older release's, or one cut off by a kill."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from hoyuk_desktop.storage.disk.files import BadFile, printable_path
from hoyuk_desktop.storage.saves import load_outcome, load_summary

from .book import RecordBook
from .record import Record, record_of

#: How many files share one transaction.
_BATCH = 25


def catch_up(book: RecordBook, saves: Iterable[Path]) -> Iterator[None]:
    """Read the saves that have changed since they were last read, yielding after each.

    They are taken oldest first, so that the first ending of a game is the one that counts.
    """
    known, unread = book.files_read(), []
    for path in saves:
        with suppress(OSError):
            status, name = path.stat(), printable_path(Path(path.name))
            if known.get(name) != (stamp := f"{status.st_mtime_ns} {status.st_size}"):
                unread.append((status.st_mtime, name, stamp, path))
    unread.sort()
    for first in range(0, len(unread), _BATCH):
        records, stamps = [], {}
        for written, name, stamp, path in unread[first : first + _BATCH]:
            with suppress(BadFile):
                records += _records_in(path, written)
                stamps[name] = stamp
            yield
        if stamps:
            book.add(records, stamps)


def _records_in(save: Path, written: float) -> list[Record]:
    summary = load_summary(save)
    if summary.to_act is None and (match := load_outcome(save)).to_act is None:
        return [record_of(match, written, summary.stopped)]
    return []

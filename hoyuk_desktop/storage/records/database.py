"""The SQLite file, whose transactions outlast a kill and let two windows take turns."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.data.messages import Fault, Message
from hoyuk_desktop.core.engine.positions import check_version
from hoyuk_desktop.storage.disk.files import BadFile, as_bad_file, free_name, printable_path

RECORDS_VERSION = 1
_SCHEMA = (
    """CREATE TABLE players (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, colour TEXT NOT NULL DEFAULT '',
        help TEXT NOT NULL DEFAULT 'guide', seated REAL NOT NULL DEFAULT 0,
        name_key TEXT NOT NULL UNIQUE)""",
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY, game_id TEXT NOT NULL, ending TEXT NOT NULL, game TEXT NOT NULL,
        ended REAL NOT NULL, options TEXT NOT NULL, branch INTEGER NOT NULL,
        stopped INTEGER NOT NULL, struck INTEGER NOT NULL, UNIQUE (game_id, ending))""",
    """CREATE TABLE seats (
        record INTEGER NOT NULL REFERENCES games, seat INTEGER NOT NULL,
        player INTEGER REFERENCES players, name TEXT NOT NULL, bot TEXT NOT NULL,
        score INTEGER NOT NULL, place INTEGER NOT NULL, won INTEGER NOT NULL,
        resigned INTEGER NOT NULL, changed_hands INTEGER NOT NULL, seconds INTEGER NOT NULL,
        hints INTEGER NOT NULL, undone_reveals INTEGER NOT NULL,
        PRIMARY KEY (record, seat)) WITHOUT ROWID""",
    "CREATE TABLE files_read (name TEXT PRIMARY KEY, stamp TEXT NOT NULL)",
    f"PRAGMA user_version = {RECORDS_VERSION}",
)
_ERRNOS = {
    sqlite3.SQLITE_FULL: errno.ENOSPC,
    sqlite3.SQLITE_READONLY: errno.EACCES,
    sqlite3.SQLITE_CANTOPEN: errno.EACCES,
}
#: The last is what a query gets from a database with other tables than ours.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


@contextmanager
def transaction(path: Path, writes: bool) -> Iterator[sqlite3.Connection]:
    """One transaction, on a connection of its own. Reading creates no file.

    Raises `OSError`, or `BadFile` for a newer file or a damaged one, which is then set aside.
    """
    if writes:
        path.parent.mkdir(parents=True, exist_ok=True)
    is_empty = not (writes or (os.path.isfile(path) and path.stat().st_size))  # noqa: PTH113
    try:
        with closing(sqlite3.connect(":memory:" if is_empty else path, isolation_level=None)) as db:
            db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            if version := db.execute("PRAGMA user_version").fetchone()[0]:
                with as_bad_file(path):
                    check_version(Field(version), RECORDS_VERSION)
            else:
                for statement in _SCHEMA:
                    db.execute(statement)
            yield db
            db.commit()
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if code in _DAMAGE:
            raise _set_aside(path) from error
        raise OSError(_ERRNOS.get(code, 0), str(error)) from error


def _set_aside(path: Path) -> BadFile:
    aside = free_name(path.with_name(f"{path.name}.damaged"))
    with suppress(FileNotFoundError):  # another window has just done it
        path.replace(aside)
    name = printable_path(Path(aside.name))
    return BadFile(Fault(Message("fault-records-damaged", kept=name)), path)

"""Reads and changes the players and the records."""

import sqlite3
import time
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.engine.box import Side
from hoyuk_desktop.core.engine.match import Help, Player
from hoyuk_desktop.games import BOXES

from .database import transaction
from .profiles import Profile, colour_of, name_key
from .record import Record, SeatResult

_SEAT_COLUMNS = ", ".join(SeatResult._fields)
_GAME_COLUMNS = "game_id, ending, game, ended, options, branch, stopped, struck"


class Refused(Exception):
    """A change to the players that would confuse two of them."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class RecordBook:
    """Each method is one transaction, and raises `OSError` or `BadFile`."""

    def __init__(self, path: Path) -> None:
        self.path = path

    # Players.

    def profiles(self) -> list[Profile]:
        """The players, in the order of their names."""
        with transaction(self.path, writes=False) as db:
            rows = db.execute(
                "SELECT id, name, colour, help, seated FROM players ORDER BY name_key"
            )
            return [Profile(n, name, c, Help(level), at) for n, name, c, level, at in rows]

    def add_player(self, name: str) -> None:
        """Make a player, unless one has this name."""
        with transaction(self.path, writes=True) as db:
            _player(db, name)

    def seat(self, table: Iterable[tuple[Player, Side]], when: float | None = None) -> None:
        """Note who begins a game: their help, and the colour of those who have none yet."""
        when = time.time() if when is None else when
        with transaction(self.path, writes=True) as db:
            for player, side in table:
                db.execute(
                    """UPDATE players SET help = ?, seated = ?,
                    colour = CASE colour WHEN '' THEN ? ELSE colour END WHERE id = ?""",
                    (player.help.value, when, colour_of(side), _player(db, player.name)[0]),
                )

    def set_preferences(self, profile: Profile) -> None:
        with transaction(self.path, writes=True) as db:
            db.execute(
                "UPDATE players SET colour = ?, help = ? WHERE id = ?",
                (profile.colour, profile.help.value, profile.id),
            )

    def rename(self, profile: Profile, name: str) -> None:
        """Rename a player, in their records too. Raises `Refused` if the name is another's."""
        key = name_key(name)
        if not key:
            raise Refused(Message("name-needed"))
        with transaction(self.path, writes=True) as db:
            other = "SELECT name FROM players WHERE name_key = ? AND id != ?"
            if taken := db.execute(other, (key, profile.id)).fetchone():
                raise Refused(Message("name-taken", name=taken[0]))
            db.execute(
                "UPDATE players SET name = ?, name_key = ? WHERE id = ?", (name, key, profile.id)
            )
            db.execute("UPDATE seats SET name = ? WHERE player = ?", (name, profile.id))

    def merge(self, profile: Profile, into: Profile) -> None:
        """Give one player's records to another. Raises `Refused` if the two have met."""
        with transaction(self.path, writes=True) as db:
            met = """SELECT 1 FROM seats a JOIN seats b USING (record) JOIN games ON id = record
                WHERE a.player = ? AND b.player = ? AND NOT struck"""
            if db.execute(met, (profile.id, into.id)).fetchone():
                raise Refused(Message("merge-refused", one=profile.name, two=into.name))
            # A struck game of the two can be restored, and must not then seat one player twice.
            db.execute(
                """UPDATE seats SET player = NULL WHERE player = ?
                AND record IN (SELECT record FROM seats WHERE player = ?)""",
                (profile.id, into.id),
            )
            db.execute(
                "UPDATE seats SET player = ?, name = ? WHERE player = ?",
                (*_player(db, into.name), profile.id),
            )
            db.execute("DELETE FROM players WHERE id = ?", (profile.id,))

    def remove(self, profile: Profile) -> None:
        """Forget a player. Their games stay in the others' records, as a guest's."""
        with transaction(self.path, writes=True) as db:
            db.execute("UPDATE seats SET player = NULL WHERE player = ?", (profile.id,))
            db.execute("DELETE FROM players WHERE id = ?", (profile.id,))

    # Records.

    def records(self) -> list[Record]:
        """Every record, the oldest first."""
        seats: dict[int, list[SeatResult]] = defaultdict(list)
        with transaction(self.path, writes=False) as db:
            for row in db.execute(f"SELECT record, {_SEAT_COLUMNS} FROM seats ORDER BY 1, seat"):
                seats[row[0]].append(SeatResult._make(row[1:]))
            games = db.execute(f"SELECT id, {_GAME_COLUMNS} FROM games ORDER BY ended, id")
            records = (Record._make((*row[1:], tuple(seats[row[0]]))) for row in games)
            return [record for record in records if record.game in BOXES]

    def add(self, records: Sequence[Record], files_read: Mapping[str, str] = {}) -> None:
        """Keep those of the records that are new, and note the stamps of the files that held them.

        A named person becomes a player. A second ending of one game is kept as a branch.
        """
        with transaction(self.path, writes=True) as db:
            for record in records:
                _insert(db, record)
            db.executemany("REPLACE INTO files_read VALUES (?, ?)", files_read.items())

    def strike(self, record: Record, is_struck: bool) -> None:
        """Strike a record out, so that it counts for nothing; or take that back."""
        with transaction(self.path, writes=True) as db:
            db.execute(
                "UPDATE games SET struck = ? WHERE game_id = ? AND ending = ?",
                (is_struck, record.game_id, record.ending),
            )

    def files_read(self) -> dict[str, str]:
        with transaction(self.path, writes=False) as db:
            return dict(db.execute("SELECT name, stamp FROM files_read"))


def _player(db: sqlite3.Connection, name: str) -> tuple[int, str]:
    """The id and the own spelling of the player with this name, who is made if need be."""
    key = name_key(name)
    db.execute("INSERT OR IGNORE INTO players (name, name_key) VALUES (?, ?)", (name.strip(), key))
    number, own = db.execute("SELECT id, name FROM players WHERE name_key = ?", (key,)).fetchone()
    return number, own


def _insert(db: sqlite3.Connection, record: Record) -> None:
    rows = db.execute("SELECT ending FROM games WHERE game_id = ?", (record.game_id,))
    endings = [ending for (ending,) in rows]
    if record.ending in endings:
        return
    record = record._replace(is_branch=record.is_branch or bool(endings))
    insert = f"INSERT INTO games ({_GAME_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    number = db.execute(insert, record[:-1]).lastrowid
    # Of two seats with one name, which an older save may have, the second is a guest's.
    seen = {""}
    for index, seat in enumerate(record.seats):
        if not seat.bot and (key := name_key(seat.name)) not in seen:
            seen.add(key)
            player, name = _player(db, seat.name)
            seat = seat._replace(player=player, name=name)
        db.execute(
            f"INSERT INTO seats (record, seat, {_SEAT_COLUMNS}) VALUES (?, ?{', ?' * len(seat)})",
            (number, index, *seat),
        )

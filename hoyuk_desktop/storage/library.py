"""The saved games in the user's data folder, where every move is written."""

import copy
import secrets
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from os import utime
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from hoyuk_desktop.core.data.fields import Data
from hoyuk_desktop.core.engine.match import Match, Player
from hoyuk_desktop.games import BOXES

from .conflicts import is_same_game
from .disk.files import (
    BadFile,
    as_bad_file,
    is_read_only,
    previous_copy,
    real_path,
    write_atomically,
)
from .disk.locks import locked
from .links import LINK_SUFFIX, Link, link_to, read_link, write_link
from .logs import log_failure
from .saves import (
    SUFFIX,
    Loaded,
    load,
    read_id,
    read_players,
    read_save,
    save_bytes,
    save_data,
    write_players,
)
from .trash import DeletedGame, Trash

#: How long a move waits for the one before to reach the disk.
_WRITE_WAIT_SECONDS = 0.5


@dataclass
class _AutosaveSlot:
    """Where a match is written, and how that file was when this app last read or wrote it."""

    path: Path
    stamp: tuple[int, ...] | None
    is_damaged: bool = False
    #: The user's own file for this match, and the autosave beside which that is recorded.
    link: Link | None = None
    linked_path: Path | None = None
    #: The match at its end, while its history holds that end, played or undone.
    ending: Match | None = None
    #: Finished games that the history has left, each waiting for a file of its own.
    left_endings: list[Data] = field(default_factory=list)


class Continuation(NamedTuple):
    """The autosave in which a file's game was last played."""

    path: Path
    #: Whether it has moved on from the file's position.
    is_later: bool


def _stamp(path: Path) -> tuple[int, ...] | None:
    """The inode, date and size of a file, which tell whether it has changed."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


def _latest_first(paths: Iterable[Path]) -> list[Path]:
    """Those of the paths that exist, the last written first."""
    dated = []
    with suppress(OSError):  # from a folder that cannot be listed
        for path in paths:
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def _amend(path: Path, data: Data) -> None:
    """Write a save anew, and keep its date."""
    before = path.stat()
    write_atomically(path, save_bytes(data))
    utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def _moves(match: Match) -> list[str]:
    return [step.move for step in match.played]


def _ending(match: Match) -> Match | None:
    """A copy of the match with all its undone moves redone, if they finish the game."""
    if match.game.rules.to_act(match.undone[0].state if match.undone else match.state) is not None:
        return None
    ending = copy.copy(match)
    ending.played, ending.undone = match.played.copy(), match.undone.copy()
    ending.usage = match.usage.copy()
    while ending.undone:
        ending.redo()
    return ending


def _is_same_ending(one: Match, other: Match) -> bool:
    """Whether two games have the same moves and result. A corrected count may differ."""
    return _moves(one) == _moves(other) and bool(one.state == other.state)


class Library:
    """The folder of autosaves: lists, opens, renames and deletes them, and writes on a thread."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.trash = Trash(folder.with_name("deleted"), folder)
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="autosave")
        self._writes: dict[Path, Future[None]] = {}
        self._slots: WeakKeyDictionary[Match, _AutosaveSlot] = WeakKeyDictionary()

    def paths(self) -> list[Path]:
        """The saves, the last played first."""
        self.flush()
        return _latest_first(self.folder.glob(f"*{SUFFIX}"))

    def new_path(self, match: Match) -> Path:
        now = datetime.now(UTC).astimezone()
        name = f"{match.game.box.id}-{now:%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"
        return self.folder / f"{name}{SUFFIX}"

    def holds(self, path: Path) -> bool:
        """Whether a path is one of this folder's saves."""
        return path.suffix == SUFFIX and real_path(path).parent == real_path(self.folder)

    def open(self, path: Path) -> tuple[Loaded, BadFile | None]:
        """A save; or, with the reason, its previous copy if it is a damaged autosave."""
        self.flush()
        stamp = _stamp(path)
        loaded, damage = self._load(path)
        if self.holds(path):
            link, ending = read_link(path), _ending(loaded.match)
            self._slots[loaded.match] = _AutosaveSlot(
                path, stamp, damage is not None, link, path, ending
            )
        return loaded, damage

    def continuation(self, file: Path) -> Continuation | None:
        """The autosave in which play went on from a file, even if that has moved since."""
        opened, may_have_moved = link_to(file), not self.holds(file)
        for path, link in self._links():
            is_unchanged = link.digest == opened.digest
            is_linked = link.file == opened.file or (is_unchanged and may_have_moved)
            if is_linked and real_path(path) != opened.file:
                with suppress(BadFile):
                    saved, played = load(file).match, self._load(path)[0].match
                    before, now = _moves(saved), _moves(played)
                    goes_on = len(now) > len(before) and now[: len(before)] == before
                    if is_unchanged or (goes_on and is_same_game(saved, played)):
                        return Continuation(path, now != before)
        return None

    def _links(self) -> list[tuple[Path, Link]]:
        """The saves that have a link, the last played first."""
        self.flush()
        linked = (file.with_suffix("") for file in self.folder.glob(f"*{LINK_SUFFIX}"))
        return [(path, link) for path in _latest_first(linked) if (link := read_link(path))]

    def link_of(self, match: Match) -> Link | None:
        """The user's own file for a match, if it has one."""
        return slot.link if (slot := self._slots.get(match)) else None

    def set_link(self, path: Path, match: Match, link: Link) -> None:
        """Remember the user's own file for a match that is autosaved to `path`."""
        self.flush()
        slot = self._slot(path, match)
        slot.link, slot.linked_path = link, None
        if slot.stamp and slot.stamp == _stamp(slot.path):
            self._write_link(slot)

    def _slot(self, path: Path, match: Match) -> _AutosaveSlot:
        if match not in self._slots:
            self._slots[match] = _AutosaveSlot(path, _stamp(path), ending=_ending(match))
        return self._slots[match]

    def _load(self, path: Path) -> tuple[Loaded, BadFile | None]:
        try:
            return load(path), None
        except BadFile as damage:
            if self.holds(path) and not damage.is_newer:
                with suppress(BadFile):
                    return load(previous_copy(path)), damage
            raise

    def autosave(self, path: Path, match: Match, done: Callable[[OSError | None], None]) -> None:
        """Write off the calling thread, and tell `done` from there how it went.

        If that file is read-only, or another copy of the app has written it since, the match
        moves to a new one. A finished game whose end the match no longer holds gets its own.
        """
        data, slot, ending = save_data(match), self._slot(path, match), _ending(match)
        if slot.ending and not (ending and _is_same_ending(ending, slot.ending)):
            slot.left_endings.append(save_data(slot.ending))
        slot.ending = ending

        def write() -> None:
            try:
                self.folder.mkdir(parents=True, exist_ok=True)
                self._write(slot, save_bytes(data), match)
            except OSError as error:
                done(error)
            else:
                done(None)

        if waiting := self._writes.get(path):
            wait([waiting], _WRITE_WAIT_SECONDS)  # so that the disk is at most one move behind
            waiting.cancel()  # if it has not even begun: this one is newer
        self._writes[path] = self._writer.submit(write)
        self._writes[path].add_done_callback(log_failure)

    def _write(self, slot: _AutosaveSlot, content: bytes, match: Match) -> None:
        with locked(self.folder):
            while slot.left_endings:
                write_atomically(self.new_path(match), save_bytes(slot.left_endings[0]))
                del slot.left_endings[0]
            if _stamp(slot.path) not in (slot.stamp, None) or is_read_only(slot.path):
                slot.path = self.new_path(match)
            # A damaged file must not take the place of the sound copy before it.
            write_atomically(slot.path, content, keep_previous=not slot.is_damaged)
            slot.stamp, slot.is_damaged = _stamp(slot.path), False
            self._write_link(slot)

    def _write_link(self, slot: _AutosaveSlot) -> None:
        """Write the link if it is due. A failure costs no move, and is tried again at the next."""
        if slot.link and slot.linked_path != slot.path:
            with suppress(OSError):
                write_link(slot.path, slot.link)
                slot.linked_path = slot.path

    def path_of(self, match: Match) -> Path:
        """Where a match that has been autosaved is now."""
        return self._slots[match].path

    def flush(self) -> None:
        """Wait until every pending autosave has been written."""
        while self._writes:
            self._writes.popitem()[1].result()

    def rename(self, path: Path, title: str) -> None:
        """Change a game's title, and not its date. Raises `BadFile` or `OSError`."""
        self.flush()
        with locked(self.folder):
            with as_bad_file(path):
                data = read_save(path).mapping()
            _amend(path, data | {"title": title})

    def reseat(self, change: Callable[[tuple[Player, ...]], tuple[Player, ...]]) -> None:
        """Change the players of every sound and writable save, but no date. Raises `OSError`."""
        for path in self.paths():
            with locked(self.folder), suppress(BadFile), as_bad_file(path):
                data = read_save(path)
                before = read_players(data["seats"], data["game"].lookup(BOXES))
                if (after := change(before)) != before and not is_read_only(path):
                    keys = {"id": read_id(data, before), "seats": write_players(after)}
                    stamp = _stamp(path)
                    _amend(path, data.mapping() | keys)
                    for slot in self._slots.values():
                        if slot.stamp == stamp:  # a game on the table goes on in its own file
                            slot.stamp = _stamp(path)

    def delete(self, path: Path) -> DeletedGame:
        """Move a game to the trash. Raises `OSError`."""
        self.flush()
        with locked(self.folder):
            return self.trash.add(path)

"""The players and records as the window uses them: trouble with their file never stops a game."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from hoyuk_desktop.core.engine.match import Match, Player
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage.disk.files import BadFile
from hoyuk_desktop.storage.disk.folders import mistakes_folder, records_file
from hoyuk_desktop.storage.records.book import RecordBook
from hoyuk_desktop.storage.records.catching_up import catch_up
from hoyuk_desktop.storage.records.profiles import Profile, find_profile, name_key
from hoyuk_desktop.storage.records.record import Record, record_of

from .context import AppContext, cannot_write

T = TypeVar("T")

#: Stands among the files read once the names from before there were players have been taken in.
_EARLIER_NAMES = "progress.yaml"


class Household:
    """Keeps the records, the saves, the last tables and the lessons in step. It holds no state."""

    def __init__(self, context: AppContext) -> None:
        self._context = context
        self._book = RecordBook(records_file(context.library.folder))

    # Records.

    def records(self) -> list[Record]:
        self.record_saves(self._context.library.paths())
        return self._attempt(self._book.records) or []

    def record(self, match: Match) -> None:
        """Record a game that has just ended. If that fails, its save is recorded later."""
        self._attempt(lambda: self._book.add([record_of(match, time.time(), match.is_stopped)]))

    def record_saves(self, saves: Iterable[Path]) -> None:
        """Record those of these saves that are finished, before anything can change them."""
        self._attempt(lambda: list(catch_up(self._book, saves)), is_quiet=True)

    def catch_up(self) -> Iterator[object]:
        """Record all finished saves, a step at a time."""
        steps = catch_up(self._book, self._context.library.paths())
        while self._attempt(lambda: next(steps, True) is None, is_quiet=True):
            yield None

    def strike(self, record: Record, is_struck: bool) -> bool:
        return self._change(lambda: self._book.strike(record, is_struck))

    # Players.

    def profiles(self) -> list[Profile]:
        self._attempt(self._take_earlier_names, is_quiet=True)
        return self._attempt(self._book.profiles, is_quiet=True) or []

    def add_player(self, name: str) -> None:
        if name_key(name):
            self._attempt(lambda: self._book.add_player(name), is_quiet=True)

    def seat(self, match: Match) -> None:
        """Remember the named people at a table, with their help."""
        table = zip(match.players, match.game.box.seated(match.setup.options), strict=True)
        if people := [(player, side) for player, side in table if _is_named_person(player)]:
            self._attempt(lambda: self._book.seat(people), is_quiet=True)

    def set_preferences(self, profile: Profile) -> bool:
        return self._change(lambda: self._book.set_preferences(profile))

    def rename(self, profile: Profile, name: str) -> bool:
        """Raises `Refused`."""
        return self._move(profile, name, lambda: self._book.rename(profile, name))

    def merge(self, profile: Profile, into: Profile) -> bool:
        """Raises `Refused`."""
        return self._move(profile, into.name, lambda: self._book.merge(profile, into))

    def remove(self, profile: Profile) -> bool:
        return self._move(profile, "", lambda: self._book.remove(profile))

    def _move(self, profile: Profile, name: str, change: Callable[[], None]) -> bool:
        """Change the book, then put the new name, or none, wherever else the old one stands."""
        context, key = self._context, name_key(profile.name)
        self.record_saves(context.library.paths())
        if not self._change(change):
            return False

        def renamed(players: tuple[Player, ...]) -> tuple[Player, ...]:
            """The players, unchanged if two would then share a name."""
            others = {name_key(player.name) for player in players} - {key, ""}
            if name_key(name) in others:
                return players
            return tuple(p._replace(name=name) if name_key(p.name) == key else p for p in players)

        tables = context.settings.tables.items()
        context.change(tables={game: t._replace(players=renamed(t.players)) for game, t in tables})
        self._move_lessons(key, name)
        self._move_mistakes(profile.name, name)
        if name:
            self._attempt(lambda: context.library.reseat(renamed))
        return True

    def _move_lessons(self, key: str, name: str) -> None:
        progress = self._context.progress
        finished: dict[str, set[str]] = {}
        for learner, lessons in progress.finished.items():
            if (is_moved := name_key(learner) == key) and not name:
                continue
            kept = name if is_moved else learner
            finished[kept] = lessons | finished.get(kept, set())
        learner = name if name_key(progress.learner) == key else progress.learner
        self._context.set_progress(replace(progress, learner=learner, finished=finished))

    def _move_mistakes(self, old: str, name: str) -> None:
        from hoyuk_desktop.learn.puzzles.mistakes import MistakeBook  # it brings in the review

        book = MistakeBook(mistakes_folder(self._context.library.folder))
        try:
            book.rename(old, name)
        except OSError as error:
            self._context.warning_raised.emit(cannot_write(book.folder, error))

    def _take_earlier_names(self) -> None:
        """Make players of the names in the last tables and the lessons, once."""
        context, book = self._context, self._book
        if _EARLIER_NAMES in book.files_read():
            return
        known = book.profiles()
        people = [
            (player, side)
            for game, table in context.settings.tables.items()
            for player, side in zip(table.players, BOXES[game].seated(table.options), strict=True)
            if _is_named_person(player) and not _has_sat(find_profile(known, player.name))
        ]
        learners = [name for name in context.progress.finished if name_key(name)]
        if not (people or learners):
            return
        book.seat(people, when=0)
        for name in learners:
            book.add_player(name)
            if (profile := find_profile(book.profiles(), name)) and profile.name != name:
                self._move_lessons(name_key(name), profile.name)
        book.add([], {_EARLIER_NAMES: ""})

    # Trouble.

    def _change(self, change: Callable[[], None]) -> bool:
        """Make a change, and return whether it was stored."""

        def make() -> bool:
            change()
            return True

        return bool(self._attempt(make))

    def _attempt(self, action: Callable[[], T], is_quiet: bool = False) -> T | None:
        """The action's result, or None after a warning. If quiet, only damage is told of."""
        context = self._context
        try:
            return action() if context.is_persistent else None
        except OSError as error:
            if not is_quiet:
                context.warning_raised.emit(cannot_write(self._book.path, error))
        except BadFile as bad:
            if not (is_quiet and bad.is_newer):
                context.warning_raised.emit(bad)
        return None


def _is_named_person(player: Player) -> bool:
    return bool(name_key(player.name)) and not player.bot


def _has_sat(profile: Profile | None) -> bool:
    return profile is not None and profile.seated > 0

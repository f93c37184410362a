"""A small file of the user's, which is never written over if it could not be read."""

import os
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Generic, TypeVar

from hoyuk_desktop.storage.disk.files import BadFile, free_name
from hoyuk_desktop.storage.disk.locks import locked
from hoyuk_desktop.storage.disk.merging import merged

T = TypeVar("T")


class UserFile(Generic[T]):
    """A value kept in a file that several windows may write.

    A damaged one is set aside, and one from a later release is left alone.
    """

    def __init__(
        self,
        path: Path | None,
        default: T,
        load: Callable[[Path], T],
        save: Callable[[Path, T], None],
    ) -> None:
        self.path, self.value, self._load, self._save = path, default, load, save
        self.trouble: BadFile | None = None
        try:
            if path and (stored := self._read(path)):
                self.value = stored
        except BadFile:
            self.path = None
        #: The value as this window last read or wrote it.
        self._before = deepcopy(self.value)

    def write(self) -> None:
        """Store what this window changed, and keep what others did.

        Raises `OSError` or `BadFile`; the changes then wait for the next write.
        """
        if path := self.path:
            path.parent.mkdir(parents=True, exist_ok=True)
            with locked(path):
                self._save(path, merged(self._before, self.value, self._read(path) or self.value))
            self._before = deepcopy(self.value)

    def _read(self, path: Path) -> T | None:
        """None if there is no file, or it was set aside. Raises `BadFile` if it must stay."""
        try:
            return self._load(path) if os.path.lexists(path) else None
        except BadFile as bad:
            self.trouble = bad
            if not bad.is_newer:
                with suppress(OSError):
                    path.replace(free_name(path.with_name(f"{path.name}.damaged")))
                    return None
            raise

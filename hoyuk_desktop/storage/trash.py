"""Deleted games, which can be restored for 30 days."""

import math
import re
import secrets
import shutil
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from .disk.files import free_name, previous_copy, retrying
from .links import link_file
from .saves import SUFFIX

DAYS_KEPT = 30
_DAY = 24 * 60 * 60
#: Each game has a folder, named after the time of deletion in milliseconds.
_FOLDER_NAME = re.compile(r"([0-9]{1,16})-[0-9a-f]{6}")


class DeletedGame(NamedTuple):
    path: Path
    days_left: int


class Trash:
    """The folder of deleted games."""

    def __init__(self, folder: Path, saves_folder: Path) -> None:
        self.folder, self._saves_folder = folder, saves_folder

    def add(self, save: Path) -> DeletedGame:
        """Move a save here. Raises `OSError`."""
        folder = self.folder / f"{int(time.time() * 1000)}-{secrets.token_hex(3)}"
        folder.mkdir(parents=True)
        _move(save, folder / save.name)
        return DeletedGame(folder / save.name, DAYS_KEPT)

    def restore(self, game: DeletedGame) -> Path:
        """Move a game back, under another name if its own is taken. Raises `OSError`."""
        self._saves_folder.mkdir(parents=True, exist_ok=True)
        _move(game.path, path := free_name(self._saves_folder / game.path.name))
        with suppress(OSError):
            game.path.parent.rmdir()
        return path

    def games(self) -> list[DeletedGame]:
        """Those that can still be restored, the last deleted first."""
        return [
            DeletedGame(path, days_left)
            for folder, days_left in self._folders()
            if days_left > 0
            for path in folder.glob(f"*{SUFFIX}")
        ]

    def purge(self) -> None:
        """Erase the games whose time is up."""
        for folder, days_left in self._folders():
            if days_left <= 0:
                shutil.rmtree(folder, ignore_errors=True)

    def _folders(self) -> list[tuple[Path, int]]:
        """Each folder that `add` made, with its days left."""
        found = []
        with suppress(OSError):
            for folder in sorted(self.folder.iterdir(), reverse=True):
                if name := _FOLDER_NAME.fullmatch(folder.name):
                    days = max(0, time.time() - int(name[1]) / 1000) / _DAY
                    found.append((folder, math.ceil(DAYS_KEPT - days)))
        return found


def _move(save: Path, to: Path) -> None:
    """Move a save, with its previous copy and its link if it has them."""
    retrying(partial(shutil.move, save, to))
    for companion in (previous_copy, link_file):
        with suppress(OSError):
            retrying(partial(shutil.move, companion(save), companion(to)))

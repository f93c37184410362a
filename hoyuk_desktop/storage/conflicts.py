"""What saving a game under a name would destroy."""

import os
from contextlib import suppress
from enum import StrEnum
from pathlib import Path

from hoyuk_desktop.core.engine.match import Match

from .disk.files import BadFile, is_read_only
from .links import Link, link_to
from .saves import load


class Conflict(StrEnum):
    """Why the user must be asked before a file is replaced."""

    READ_ONLY = "read-only"
    #: The game's own file, which something else has written since.
    CHANGED = "changed"
    OTHER_GAME = "other-game"
    #: Any other file, such as an earlier save of this game.
    TAKEN = "taken"


def find_conflict(path: Path, match: Match, own: Link | None) -> Conflict | None:
    """What saving here would replace. None for no file, or the game's own, unchanged."""
    if not os.path.isfile(path):  # noqa: PTH113 (`Path.is_file` raises for a name too long)
        return None
    if is_read_only(path):
        return Conflict.READ_ONLY
    found = link_to(path)
    if found == own and found.digest:
        return None
    with suppress(BadFile):
        if not is_same_game(load(path).match, match):
            return Conflict.OTHER_GAME
    return Conflict.CHANGED if own and found.file == own.file else Conflict.TAKEN


def is_same_game(one: Match, other: Match) -> bool:
    """Whether two matches began from the same position."""
    return one.game is other.game and one.game.rules.write(one.start) == other.game.rules.write(
        other.start
    )

"""Saves and tables that several tests begin with."""

from pathlib import Path

import hoyuk_desktop as hd
from hoyuk_desktop.storage.disk import folders


def library_save(match, name):
    folders.saves_folder().mkdir(parents=True, exist_ok=True)
    match.save(path := folders.saves_folder() / f"{name}.hoyuk")
    return path


def fullest(box):
    options = {option.key: option.choices[-1].value for option in box.options}
    return {"players": box.players[-1], **options}


#: Saves of the first release, each at a moment where a slip of the hand could do harm.
TABLES = Path(__file__).parents[2] / "samples" / "tables"


def boards(player):
    paths = player.window.context.library.paths()
    return sorted(sorted(hd.load_match(path).position()["board"]) for path in paths)

"""The home screen and the list of games, with few saves and many. Run as a process of its own."""

from collections.abc import Iterator, Sequence
from os import utime
from pathlib import Path
from shutil import copyfile
from statistics import median

from PySide6.QtWidgets import QScrollArea

from hoyuk_desktop.storage.disk.files import previous_copy
from hoyuk_desktop.ui.shell.navigator import Navigator

from . import start
from .driving import drive, until_drawn, wait
from .figures import Figure
from .processes import figures_from, new_user, saves_folder
from .tables import late_game

_FEW, _MANY = 5, 500
_RUNS = 9


def _fill(folder: Path, games: Sequence[str], count: int) -> None:
    """Fills the library with saves.

    The latest saves are the same however many there are. Each has its previous copy.
    """
    for number in range(count):
        save = folder / f"{number}.hoyuk"
        if number < len(games):
            late_game(games[number]).save(save)
        else:
            copyfile(folder / f"{number % len(games)}.hoyuk", save)
        copyfile(save, previous_copy(save))
        utime(save, (0, 1_700_000_000 - 60 * number))


def _listing(navigator: Navigator) -> Iterator[Figure]:
    wait(2)
    yield Figure(
        f"the list of {_MANY} saves opens", until_drawn(navigator.show_saved_games), "ms", 200
    )
    assert navigator.window.sheet
    (area,) = navigator.window.sheet.findChildren(QScrollArea)
    bar, pages = area.verticalScrollBar(), []
    while bar.value() < bar.maximum():
        pages.append(until_drawn(bar.setValue, bar.value() + bar.pageStep()))
        wait(0.01)
    detail = f"the slowest of {len(pages)} pages; median {median(pages):.1f}"
    yield Figure("it scrolls by a page, to its end", max(pages), "ms", 200, detail=detail)


def measure(games: Sequence[str]) -> Iterator[Figure]:
    with new_user() as few, new_user() as many:
        _fill(saves_folder(few), games, _FEW)
        _fill(saves_folder(many), games, _MANY)
        name = f"start with {_MANY} saves, against {_FEW}"
        yield start.compared(name, (start.APP, many), (start.APP, few), 1.1, _RUNS)
        yield from figures_from(__name__, many)


if __name__ == "__main__":
    drive(_listing)

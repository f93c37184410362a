"""Opening a save, a very long one, and a folder of many. Run as a process of its own."""

import sys
from collections.abc import Iterator, Sequence
from functools import partial
from math import inf
from pathlib import Path
from statistics import median
from time import process_time

import hoyuk_desktop as hd
from hoyuk_desktop.ui.shell.navigator import Navigator

from .driving import drive, until_drawn, wait
from .figures import Figure
from .processes import figures_from, new_user, saves_folder
from .tables import late_game, long_game

_RUNS = 25
#: The long game is compared with this share of itself.
_PART = 4


def _opening(name: str, save: Path, navigator: Navigator) -> Iterator[Figure]:
    navigator.window.resize(1920, 1080)
    wait(2)  # as long as it takes to choose a game
    milliseconds = until_drawn(navigator.open_game, save)
    assert navigator.session
    yield Figure(
        name, milliseconds, "ms", 300, detail=f"{len(navigator.session.match.played)} moves"
    )


def _seconds_to_load(save: Path) -> float:
    started = process_time()
    hd.load_match(save)
    return process_time() - started


def _growth(game: str, folder: Path) -> Figure:
    """What a save costs with no move at all is taken off, since it would flatter the long one."""
    match = long_game(game)._match
    many = len(match.played)
    few = many // _PART
    saves = {moves: folder / f"{moves}.hoyuk" for moves in (0, few, many)}
    for moves, save in saves.items():
        hd.Match(match.up_to(moves)).save(save)
    # In turns, so that a slow moment of the machine falls on all three.
    runs = [[_seconds_to_load(save) for save in saves.values()] for _ in range(_RUNS)]
    short, long = (median(run[size] - run[0] for run in runs) for size in (1, 2))
    ratio = (long / many) / (short / few) if short > 0 else inf
    detail = f"{many} moves add {long * 1000:.0f} ms, and {few} add {short * 1000:.1f}"
    return Figure("loading a long game, time a move", ratio, "×", 1.5, detail=detail)


def _figures(game: str) -> Iterator[Figure]:
    match = late_game(game)
    with new_user() as environment:
        elsewhere = Path(environment["XDG_DATA_HOME"], "late.hoyuk")
        match.save(elsewhere)
        yield from figures_from(__name__, environment, "a save opens from a file", elsewhere)
        match.save(last := saves_folder(environment) / "late.hoyuk")
        yield from figures_from(__name__, environment, "a save opens with Continue", last)
        yield _growth(game, elsewhere.parent)


def measure(games: Sequence[str]) -> Iterator[Figure]:
    for game in games:
        yield from (figure.of(game) for figure in _figures(game))


if __name__ == "__main__":
    drive(partial(_opening, sys.argv[1], Path(sys.argv[2])))

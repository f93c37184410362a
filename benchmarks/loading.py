"""Opening a save, a very long one, and a folder of many. Run as a process of its own."""

import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from time import process_time

import hoyuk_desktop as hd
from hoyuk_desktop.ui.shell.navigator import Navigator

from .driving import drive, until_drawn, wait
from .figures import Figure
from .processes import figures_from, new_user, saves_folder
from .tables import late_game, long_game

_RUNS = 5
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


def _seconds_to_load(match: hd.Match, moves: int, save: Path) -> float:
    hd.Match(match._match.up_to(moves)).save(save)
    times = []
    for _ in range(_RUNS):
        started = process_time()
        hd.load_match(save)
        times.append(process_time() - started)
    return min(times)


def _growth(game: str, save: Path) -> Figure:
    """What a save costs with no move at all is taken off, since it would flatter the long one."""
    match = long_game(game)
    many = len(match._match.played)
    few = many // _PART
    none, short, long = (_seconds_to_load(match, moves, save) for moves in (0, few, many))
    ratio = ((long - none) / many) / ((short - none) / few)
    detail = f"{many} moves in {long * 1000:.0f} ms, {few} in {short * 1000:.0f}"
    return Figure("loading a long game, time a move", ratio, "×", 1.5, detail=detail)


def _figures(game: str) -> Iterator[Figure]:
    match = late_game(game)
    with new_user() as environment:
        elsewhere = Path(environment["XDG_DATA_HOME"], "late.hoyuk")
        match.save(elsewhere)
        yield from figures_from(__name__, environment, "a save opens from a file", elsewhere)
        match.save(last := saves_folder(environment) / "late.hoyuk")
        yield from figures_from(__name__, environment, "a save opens with Continue", last)
        yield _growth(game, elsewhere)


def measure(games: Sequence[str]) -> Iterator[Figure]:
    for game in games:
        yield from (figure.of(game) for figure in _figures(game))


if __name__ == "__main__":
    drive(partial(_opening, sys.argv[1], Path(sys.argv[2])))

"""Memory after twenty whole games in one window. Run as a process of its own."""

import sys
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from hoyuk_desktop.core.match import Player
from hoyuk_desktop.core.playback import Status
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage.settings import Motion, Table
from hoyuk_desktop.ui.window import Window

from .driving import drive, wait
from .figures import Figure
from .processes import figures_from, megabytes, new_user

_FEW, _MANY = 2, 20


def _play(window: Window, game: str, rng: Random) -> None:
    """From the home screen to the results and back, with every move shown and saved."""
    box = BOXES[game]
    window.start_game(box, Table((Player(),) * box.players[0], {}))
    director = window.director
    assert director
    while director.status is not Status.OVER:
        if director.status is Status.PERSON:
            director.play(rng.choice(director.match.legal_moves))
        else:
            director.go_on()
        wait(0)
    wait(0.1)
    window.go_home()
    wait(0.1)


def _figures(game: str, window: Window) -> Iterator[Figure]:
    window.desk.change(motion=Motion.NONE, confirm_turns=False, mute=True)
    window.resize(1280, 720)
    rng, used = Random(1), []
    for played in range(1, _MANY + 1):
        _play(window, game, rng)
        if played in (_FEW, _MANY):
            wait(3)  # for the home screen to settle
            used.append(megabytes("self", "VmRSS"))
    few, many = used
    detail = f"{many:.0f} MB against {few:.0f}"
    yield Figure(f"memory after {_MANY} games, against {_FEW}", many / few, "×", 1.1, detail=detail)


def measure(games: Sequence[str]) -> Iterator[Figure]:
    """The first game only, since this takes long."""
    with new_user() as environment:
        yield from (figure.of(games[0]) for figure in figures_from(__name__, environment, games[0]))


if __name__ == "__main__":
    drive(partial(_figures, sys.argv[1]))

"""Memory after twenty whole games in one window. Run as a process of its own."""

import sys
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage.settings import Lineup, Motion
from hoyuk_desktop.ui.shell.navigator import Navigator

from .driving import drive, wait
from .figures import Figure
from .processes import figures_from, megabytes, new_user

_FEW, _MANY = 2, 20


def _play(navigator: Navigator, game: str, rng: Random) -> None:
    """From the home screen to the results and back, with every move shown and saved."""
    box = BOXES[game]
    navigator.setup.start_game(box, Lineup((Player(),) * box.players[0], {}))
    assert navigator.game
    session = navigator.game.session
    while session.status is not Status.OVER:
        if session.state.takes_moves:
            session.play(rng.choice(session.match.legal_moves))
        elif session.state.has_question and (card := session.state.card) and card.actions[0].run:
            card.actions[0].run()
        else:
            session.go_on()
        wait(0)
    wait(0.1)
    navigator.go_home()
    wait(0.1)


def _figures(game: str, navigator: Navigator) -> Iterator[Figure]:
    navigator.context.change(motion=Motion.NONE, confirm_turns=False, mute=True)
    navigator.window.resize(1280, 720)
    rng, used = Random(1), []
    for played in range(1, _MANY + 1):
        _play(navigator, game, rng)
        if played in (_FEW, _MANY):
            wait(3)  # for the home screen to settle
            used.append(megabytes("self", "VmRSS"))
    few, many = used
    detail = f"{many:.0f} MB against {few:.0f}"
    yield Figure(f"memory after {_MANY} games, against {_FEW}", many / few, "×", 1.1, detail=detail)


def measure(games: Sequence[str]) -> Iterator[Figure]:
    """Measures the first game only, since this takes long."""
    with new_user() as environment:
        yield from (figure.of(games[0]) for figure in figures_from(__name__, environment, games[0]))


if __name__ == "__main__":
    drive(partial(_figures, sys.argv[1]))

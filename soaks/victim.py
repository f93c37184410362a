"""The app that `kills` kills: computers play at full speed, and each count of moves is printed."""

import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage.library import Library
from hoyuk_desktop.storage.settings import Lineup, Motion
from hoyuk_desktop.ui.services.context import AppContext
from hoyuk_desktop.ui.shell.app import application
from hoyuk_desktop.ui.shell.navigator import Navigator
from hoyuk_desktop.ui.shell.window import Window
from tests.ui.support.player import Player as Person


def main(game: str, folder: Path) -> None:
    application()
    context = AppContext(Library(folder), None, "en")
    context.change(motion=Motion.NONE)
    window = Window(context, 1280, 720)
    navigator = Navigator(window)
    window.show()
    if context.library.paths():
        Person(navigator).push("Continue")
    else:
        navigator.setup.start_game(BOXES[game], Lineup((Player(bot="easy"),) * 3, {}))
        context.library.flush()
    assert navigator.game, "Continue opened no game"
    session = navigator.game.session
    assert not window.notice, window.notice.text
    session.changed.connect(lambda _: print(len(session.match.played), flush=True))
    print(len(session.match.played), flush=True)
    reader = QTimer(window, interval=1)
    reader.timeout.connect(session.go_on)
    reader.start()
    QApplication.exec()


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))

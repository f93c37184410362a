"""Random input at any moment: nothing is raised, hangs, moves unseen or shows a secret."""

import os
import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent

from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage.library import Library
from hoyuk_desktop.storage.settings import Motion
from hoyuk_desktop.ui.services.context import AppContext
from hoyuk_desktop.ui.shell.app import application
from hoyuk_desktop.ui.shell.navigator import Navigator
from hoyuk_desktop.ui.shell.window import Window
from tests.playing import played
from tests.ui.support.monkey import Monkey
from tests.ui.support.player import Player as Person

from .trials import Tally, ask

_ACTIONS_A_SITTING = 500


def sit(game: str, seed: int, actions: int, folder: Path) -> None:
    """A window on a game at its start, under way or over, in which a computer has a seat."""
    app, rng = application(), random.Random(seed)
    moves, players = rng.choice((0, 30, 100, 300)), rng.choice(BOXES[game].players)
    match = played(moves, game, seed, players=players)._match
    match.players = (Player(), Player(bot=rng.choice(("easy", "normal"))), *match.players[2:])
    window = Window(AppContext(Library(folder), None, "en"), 1280, 720)
    window.context.change(motion=Motion.FAST)
    window.show()
    window.activateWindow()
    (navigator := Navigator(window)).open_match(match)
    assert navigator.game
    navigator.game.autosaver.autosave()
    try:
        Monkey(Person(navigator), seed, ("easy", "easy", "normal", "expert")).run(actions)
    finally:
        window.close()
        window.deleteLater()
        app.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def main() -> int:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    asked, tally = ask(__doc__, 100_000, "actions in all"), Tally()
    sys.excepthook = lambda _, error, __: tally.fail(name, error)  # raised within Qt
    left = range(len(asked.seeds), 0, -_ACTIONS_A_SITTING)
    for seed, actions in enumerate(left, asked.seeds.start):
        game = asked.games[seed % len(asked.games)]
        with TemporaryDirectory() as home, tally.trying(name := f"{game}, seed {seed}"):
            sit(game, seed, min(actions, _ACTIONS_A_SITTING), Path(home, "saves"))
    print(f"{len(asked.seeds)} actions in {len(left)} sittings")
    return tally.status()


if __name__ == "__main__":
    sys.exit(main())

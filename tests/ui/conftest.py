from functools import lru_cache

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from hoyuk_desktop.bots import Budget
from hoyuk_desktop.core.engine.match import Player as Seat
from hoyuk_desktop.storage.disk import folders
from hoyuk_desktop.storage.library import Library
from hoyuk_desktop.storage.settings import Motion
from hoyuk_desktop.ui.kit import palette
from hoyuk_desktop.ui.screens.home import tile
from hoyuk_desktop.ui.services.context import AppContext
from hoyuk_desktop.ui.session.bot_runner import BotRunner
from hoyuk_desktop.ui.shell.app import application
from hoyuk_desktop.ui.shell.navigator import Navigator
from hoyuk_desktop.ui.shell.window import Window
from tests.ui.support.player import Player
from tests.ui.support.tables import TABLES


@pytest.fixture(autouse=True, scope="session")
def _covers_drawn_once():
    """Nearly every test begins at the home screen, whose covers cost more than all the rest."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tile, "_cropped", lru_cache(32)(tile._cropped))
        yield


@pytest.fixture(autouse=True)
def _dark_again():
    """The palette holds for the whole process."""
    yield
    palette.use(palette.PALETTES[False, False])


@pytest.fixture
def launch(qtbot):
    """Starts the app, as many times as a test likes, on the same user folders."""
    navigators = []

    def launch(language="en", size=(1280, 720), motion=Motion.NONE):
        application()
        context = AppContext(Library(folders.saves_folder()), folders.settings_file(), language)
        context.settings.motion = motion
        navigators.append(navigator := Navigator(window := Window(context, *size)))
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return Player(navigator)

    yield launch
    for navigator in navigators:
        window = navigator.window
        if navigator.session:
            navigator.session.close()
        window.context.library.flush()
        window.hide()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # with their idle work


@pytest.fixture
def sit(launch):
    """Puts a match of the Python API on the table."""

    def sit(match, bots=(), **how):
        player, inner = launch(**how), match._match
        inner.players = tuple(
            Seat(name, "easy" if seat in bots else "")
            for seat, (name, *_) in enumerate(inner.players)
        )
        player.navigator.open_match(inner)
        return player

    return sit


@pytest.fixture
def reopen(launch):
    """Opens one of the `TABLES` on a laptop's screen."""

    def reopen(name, **how):
        player = launch(size=(1366, 768), **how)
        player.navigator.open_game(TABLES / f"{name}.hoyuk")
        return player

    return reopen


@pytest.fixture
def pretend(monkeypatch):
    """Gives Qt's platform another name, such as `cocoa`, for the code that asks."""
    return lambda name: monkeypatch.setattr(QGuiApplication, "platformName", lambda: name)


@pytest.fixture
def briskly(monkeypatch):
    """A hint is answered in this process, after a short and repeatable thought."""

    def run(runner, function, arguments, answer):
        position, _, _, *rest = arguments
        runner._run_here(function, (position, 0, Budget(steps=60), *rest), answer)

    monkeypatch.setattr(BotRunner, "run", run)

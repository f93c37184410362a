"""What a table needs, made ready while the player is still choosing. Each is for `when_idle`."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from PySide6.QtCore import QSizeF
from PySide6.QtWidgets import QGraphicsView, QWidget

from hoyuk_desktop.core.data.messages import Fault
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.engine.scoreboard import scoreboard
from hoyuk_desktop.games import load_game
from hoyuk_desktop.learn.reference import load_reference
from hoyuk_desktop.storage.disk.files import BadFile
from hoyuk_desktop.ui.kit import art
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.services.context import AppContext

from .scene.scene import TableScene, is_tight, zones_of
from .widgets import strip


def preload_table(style: UiStyle) -> Iterator[object]:
    """Load the classes, art and messages that the tables of all games share."""
    yield QGraphicsView().viewport()  # PySide builds many of its classes for the first one
    yield from map(art.nominal_size, art.names_in("app"))
    yield from style.tr.preload()


def preload_game(style: UiStyle, game_id: str) -> Iterator[object]:
    """Load a game's code, components, rules reference, art and messages."""
    yield (game := load_game(game_id))
    with suppress(Fault, BadFile):  # opening the game will say why
        yield game.components
        yield load_reference(game_id)
    yield from map(art.nominal_size, art.names_in(game_id))
    yield from style.tr.about(game_id, ()).preload()


def prerender_table(
    context: AppContext, screen: QWidget, load: Callable[[], Match]
) -> Iterator[object]:
    """Fill the pixmap cache with a match's sprites, for a table of the size of `screen`."""
    # A late game then opens sooner at 1920×1080: by about 50 ms of 200.

    with suppress(Fault, BadFile):
        yield (match := load())
        style, view = context.style.for_match(match), match.game.rules.view(match.state, None)
        scene = TableScene(style, match.game.presenter, screen)
        size = QSizeF(screen.width(), screen.height() - strip.height(style))
        with_log = context.settings.shows_log(is_tight(style, match.game.presenter))
        scene.fit_into(size, with_log, screen.devicePixelRatioF())
        yield from scene.prerender(
            zones_of(
                style, match, scoreboard(match.game, view), match.game.presenter.layout(view, ())
            )
        )

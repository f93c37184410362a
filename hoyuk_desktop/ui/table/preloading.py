"""What a table needs, made ready while the player is still choosing. Each is for `when_idle`."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib import import_module

from PySide6.QtCore import QSizeF
from PySide6.QtWidgets import QWidget

from hoyuk_desktop.core.data.messages import Fault
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.games import load_game
from hoyuk_desktop.storage.disk.files import BadFile
from hoyuk_desktop.ui.kit import art
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.services.context import AppContext


def prepare_table() -> Iterator[object]:
    from PySide6.QtWidgets import QGraphicsView

    yield import_module("hoyuk_desktop.ui.session.game")
    yield import_module(".screen", __package__)
    yield QGraphicsView().viewport()  # PySide builds many of its classes for the first one


def prepare_game(style: UiStyle, game_id: str) -> Iterator[object]:
    from hoyuk_desktop.learn.reference import load_reference

    yield from prepare_table()
    yield (game := load_game(game_id))
    with suppress(Fault, BadFile):  # opening the game will say why
        yield game.components
        yield load_reference(game_id)
    yield from map(art.nominal_size, art.names_in(game_id))
    yield from style.tr.about(game_id, ()).preload()


def prepare_pixels(
    context: AppContext, screen: QWidget, load: Callable[[], Match]
) -> Iterator[object]:
    """Draw a match unseen, at the size that it would have in place of a screen."""
    from .scene.scene import TableScene, zones_of
    from .widgets import strip

    with suppress(Fault, BadFile):
        yield (match := load())
        style, view = context.style.for_match(match), match.game.rules.view(match.state, None)
        scene = TableScene(style, match.game.presenter.tray_height, screen)
        size = QSizeF(screen.width(), screen.height() - style.room(strip.HEIGHT))
        scene.fit_into(size, context.settings.show_log, screen.devicePixelRatioF())
        yield from scene.rehearse(
            zones_of(style, match, view, match.game.presenter.layout(view, ()))
        )

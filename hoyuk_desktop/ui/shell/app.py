"""Starting Qt: for a window, or to draw one without a display."""

import gc
import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QBuffer, QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.version import __version__
from hoyuk_desktop.storage.disk import folders
from hoyuk_desktop.storage.library import Library
from hoyuk_desktop.storage.settings import Motion
from hoyuk_desktop.ui.kit import art, theme
from hoyuk_desktop.ui.kit.shapes import Shape
from hoyuk_desktop.ui.services.context import AppContext

from . import environment
from .crash_reporter import CrashReporter
from .navigator import Navigator
from .placement import WindowPlacement, first_size, remembered
from .window import Window

_PROGRAM = "hoyuk-desktop"
_SETTLE_MILLISECONDS = 1000


class Application(QApplication):
    #: The `Path` of a save. The Finder names it in an event, and not on the command line.
    file_opened = Signal(object)

    def __init__(self, arguments: list[str]) -> None:
        # Quicker than `setStyle`, for which PySide would have to build all the enums of `QStyle`.
        options = (*_platform_options(), *environment.portal_arguments(), "-style", "fusion")
        super().__init__([*arguments, *options])
        environment.restore()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def _platform_options() -> list[str]:
    """Windows would follow each touch with a click of its own, and a hold with a right click."""
    is_windows = sys.platform == "win32" and "QT_QPA_PLATFORM" not in os.environ
    return ["-platform", "windows:nomousefromtouch"] if is_windows else []


def application() -> Application:
    """Returns the one `Application`, created and themed on the first call."""
    # macOS repeats the command line as file-open events, which Qt drops if it knows the arguments.
    arguments = sys.argv if sys.platform == "darwin" else []
    app = QApplication.instance() or Application([_PROGRAM, *arguments])
    assert isinstance(app, Application)
    app.setApplicationVersion(__version__)
    app.setDesktopFileName(_PROGRAM)
    # By default, macOS has Tab stop only at fields and lists.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    theme.load_fonts(app)
    return app


def open_window(file: Path | None, language: str | None, watched: bool = False) -> Navigator:
    """Create and show the window. If `watched`, it reports the process's uncaught exceptions."""
    app = application()
    app.setWindowIcon(art.icon("app/logo", 128))
    size, fits = first_size(app.primaryScreen().availableSize())
    context = AppContext(Library(folders.saves_folder()), folders.settings_file(), language)
    context.library.trash.purge()
    size = place.size() if (place := remembered(context)) else size
    window = Window(context, size.width(), size.height())
    navigator = Navigator(window)
    reporter = CrashReporter(navigator, folders.log_file())
    if watched:
        reporter.watch()
    app.file_opened.connect(navigator.open_game)
    if file:
        try:
            navigator.open_game(file)
        except Exception as error:  # Qt's loop, which would report it, has not begun
            reporter.report(error)
    WindowPlacement(window, context).show(fits)
    return navigator


def run_window(file: Path | None, language: str | None) -> int:
    """Open the window and run Qt's event loop. Returns the exit status."""
    # Qt's loop would keep Ctrl+C from Python. Every move is on disk already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = open_window(file, language, watched=True).window
    _collect_after_each_screen(window)
    status = QApplication.exec()
    window.context.library.flush()
    return status


def _collect_after_each_screen(window: Window) -> None:
    """Free a replaced screen and its game, which hold cycles, once the next one has settled.

    Python would hardly ever do so, with the high threshold that keeps its pauses out of a drag.
    """
    timer = QTimer(window, singleShot=True, interval=_SETTLE_MILLISECONDS)
    timer.timeout.connect(lambda: gc.collect())
    window.screen_replaced.connect(timer.start)


def render_png(match: Match, width: int, height: int, language: str) -> bytes:
    """Render the whole window for a match. It reads and writes none of the user's files."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application()
    context = AppContext(Library(Path(os.devnull)), None, language)
    context.change(motion=Motion.NONE)
    across, down = (Shape.TALL if height > width else Shape.WIDE).value
    enlarged = max(1, across / width, down / height)
    window = Window(context, round(width * enlarged), round(height * enlarged))
    navigator = Navigator(window)
    window.show()
    navigator.open_match(match)
    assert navigator.session
    assert navigator.table
    navigator.session.suspend()
    QApplication.processEvents()
    navigator.table.banner.hide()
    smooth = Qt.TransformationMode.SmoothTransformation
    picture = (
        window.grab().toImage().scaled(width, height, Qt.AspectRatioMode.IgnoreAspectRatio, smooth)
    )
    window.close()
    buffer = QBuffer()
    picture.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())

"""An exception that nothing caught: the game is saved, the error logged, and the user told."""

import sys
import threading
import traceback
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from hoyuk_desktop.storage import logs
from hoyuk_desktop.storage.disk.files import printable_path
from hoyuk_desktop.ui.kit.controls import Picture, breakable, button, column, label, row
from hoyuk_desktop.ui.kit.style import UiStyle

from .navigator import Navigator


class CrashReporter(QObject):
    _happened = Signal(str, bool)

    def __init__(self, navigator: Navigator, log: Path) -> None:
        super().__init__(navigator)
        self._navigator, self._log = navigator, log
        self._handler = logs.ErrorLogHandler(log)
        self._seen: set[tuple[tuple[str, int | None], ...]] = set()
        self.dialog: CrashDialog | None = None
        # The exception may come from another thread, or from the middle of a painting.
        self._happened.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def watch(self) -> None:
        """Report each exception that nothing catches, and log those of background work."""
        logs.LOGGER.handlers = [self._handler]
        sys.excepthook = lambda _, error, __: self.report(error)
        threading.excepthook = lambda raised: self.report(raised.exc_value or raised.exc_type())

    def report(self, error: BaseException) -> None:
        """Log an exception and show it.

        Once for each place in the code, since an error in painting recurs at every frame.
        """
        place = tuple((f.filename, f.lineno) for f in traceback.extract_tb(error.__traceback__))
        if place in self._seen:
            return
        self._seen.add(place)
        logs.LOGGER.error("Nothing caught an exception", exc_info=error)
        details, is_logged = logs.details_of(error), not self._handler.has_failed
        with suppress(OSError, ValueError):
            print(details, file=sys.stderr)
        self._happened.emit(details, is_logged)

    def _show(self, details: str, is_logged: bool) -> None:
        window = self._navigator.window
        if self.dialog and self.dialog.isVisible():
            self.dialog.details += f"\n{details}"
        else:
            log = self._log if is_logged else None
            self.dialog = CrashDialog(window.context.style, details, log, window)
            self.dialog.open()
        if game := self._navigator.game:
            game.autosaver.autosave()


class CrashDialog(QDialog):
    """Shows an uncaught exception. It is not a sheet, since the screen may be what is broken."""

    def __init__(self, style: UiStyle, details: str, log: Path | None, parent: QWidget) -> None:
        super().__init__(parent)
        tr = style.tr
        self.details = details
        self.setWindowTitle(tr("crash-title"))
        self.copy_button = button(style, tr("crash-copy"), self._copy)
        self._copied = tr("crash-copied")
        close = button(style, tr("close"), self.accept, "primary")
        where = tr("crash-logged", file=printable_path(log)) if log else tr("crash-not-logged")
        self.setLayout(
            column(
                style,
                row(style, Picture(style, "app/warning", 34), label(tr("crash-title"), "title")),
                label(tr("crash-text"), wrap=True),
                label(breakable(where), "muted", wrap=True),
                row(style, self.copy_button, None, close),
                gap=14,
                margin=22,
            )
        )
        self.ensurePolished()
        self.setFixedSize(style.room(560), self.heightForWidth(style.room(560)))
        close.setFocus()

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.details)
        self.copy_button.setText(self._copied)

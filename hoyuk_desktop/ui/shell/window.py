"""The one window: a screen, with perhaps a sheet and a notice over it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, QSize, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.storage.disk.files import BadFile
from hoyuk_desktop.ui.kit import art, theme
from hoyuk_desktop.ui.kit.controls import discard
from hoyuk_desktop.ui.kit.input_guard import InputGuard
from hoyuk_desktop.ui.kit.shapes import LEAST_HEIGHT, LEAST_WIDTH, shape_and_scale
from hoyuk_desktop.ui.services.context import AppContext

from .notice import Notice
from .window_input import WindowInput

_RESIZE_MILLISECONDS = 60
#: News stays for a moment, and then long enough to be read at 15 letters a second.
_NOTICE_MILLISECONDS, _LETTER_MILLISECONDS = 2000, 66


class Window(QMainWindow):
    """The main window.

    Screens and sheets hold no state of their own: a new language or scale builds them again.
    """

    screen_replaced = Signal()
    sheet_changed = Signal()

    def __init__(self, context: AppContext, width: int, height: int) -> None:
        super().__init__()
        self.context = context
        self.guard = InputGuard(self)
        self.input = WindowInput(self, self.guard)
        #: Asked before the window closes.
        self.may_close: Callable[[], bool] = lambda: True
        self.sheet: QWidget | None = None
        self.notice: Notice | None = None
        self._screen: QWidget | None = None
        self._build_sheet: Callable[[], QWidget] | None = None
        self._warning: Message | BadFile | None = None
        self._central = QWidget()
        self._resized = QTimer(self, singleShot=True, interval=_RESIZE_MILLISECONDS)
        self._resized.timeout.connect(self._fit)
        self.setCentralWidget(self._central)
        self.setWindowTitle("Höyük Desktop")
        self.setMinimumSize(LEAST_WIDTH, LEAST_HEIGHT)
        self.resize(width, height)
        context.set_shape(*shape_and_scale(self.width(), self.height()))
        context.warning_raised.connect(self.warn)
        context.warning_withdrawn.connect(self._withdraw)
        context.info_raised.connect(self._show_info)
        self.apply_theme()

    def showEvent(self, event: QShowEvent) -> None:
        self.input.watch()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.may_close())

    # Screens and sheets.

    def show_screen(self, screen: QWidget) -> None:
        if self._screen:
            discard(self._screen)
            self.screen_replaced.emit()
        self._screen = screen
        self._show_over(screen)
        if self.sheet:
            self.sheet.raise_()
            self.sheet.setFocus()
        self.guard.notify_new_content()

    def show_sheet(self, build: Callable[[], QWidget] | None) -> None:
        """Lay a sheet over the screen; or, with None, close it."""
        if not (build or self.sheet):
            return
        discard(self.sheet)
        self._build_sheet, self.sheet = build, build() if build else None
        if self.sheet:
            self._show_over(self.sheet)
        elif self._screen:
            self._screen.setFocus()
        self.guard.notify_new_content()
        self.sheet_changed.emit()

    def close_sheet(self) -> None:
        self.show_sheet(None)

    # Notices.

    def warn(self, warning: Message | BadFile | None) -> None:
        """Show a notice until it is closed; or, with None, close it."""
        discard(self.notice)
        self._warning, self.notice = warning, None
        if warning is not None:
            style = self.context.style
            text = (
                warning.text(self.context.language)
                if isinstance(warning, BadFile)
                else style.tr(warning)
            )
            self.notice = Notice(
                style, text, "app/warning", partial(self.warn, None), self._central
            )
            self.notice.place(self.width())

    def _withdraw(self, warning: Message) -> None:
        """Close the notice if it is still about this trouble."""
        if warning is self._warning:
            self.warn(None)

    def _show_info(self, news: Message) -> None:
        self.warn(None)
        close, text = partial(self.warn, None), self.context.style.tr(news)
        self.notice = Notice(self.context.style, text, "app/check", close, self._central)
        self.notice.place(self.width())
        stay = _NOTICE_MILLISECONDS + _LETTER_MILLISECONDS * len(text)
        QTimer.singleShot(stay, self.notice, self.notice.hide)

    # Building and sizing.

    def apply_theme(self) -> None:
        art.reset_cache(self.context.scale)
        QApplication.setPalette(theme.qt_palette())
        style = self.context.style
        rules = theme.style_sheet(style)
        if style.is_touched:
            from hoyuk_desktop.ui.kit.touch.sizes import finger_rules

            rules += finger_rules(style)
        self.setStyleSheet(rules)

    def rebuild_overlays(self) -> None:
        self.show_sheet(self._build_sheet)
        self.warn(self._warning)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.isVisible():
            self._resized.start()

    def _fit(self) -> None:
        self.context.set_shape(*shape_and_scale(self.width(), self.height()))
        for widget in filter(None, (self._screen, self.sheet)):
            widget.resize(self._central_size())
        if self.notice and not self.notice.isHidden():
            self.notice.place(self.width())

    def _central_size(self) -> QSize:
        bar = self.menuBar()
        return self.size() - QSize(0, 0 if bar.isNativeMenuBar() else bar.sizeHint().height())

    def _show_over(self, widget: QWidget) -> None:
        widget.setParent(self._central)
        widget.resize(self._central_size())
        widget.show()
        widget.setFocus()
        if self.notice:
            self.notice.raise_()
        # Each child has posted a request to be painted. Left waiting, they cost a second painting.
        QCoreApplication.sendPostedEvents(None, QEvent.Type.UpdateLater)

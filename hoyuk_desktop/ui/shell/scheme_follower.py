"""Follows the system from light to dark and back, which may happen at any moment."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from .window import Window

_RETRY_MILLISECONDS = 250


class SchemeFollower(QObject):
    """Builds the screens again in the system's new scheme, once that interrupts nothing."""

    def __init__(self, window: Window, is_piece_held: Callable[[], bool]) -> None:
        super().__init__(window)
        self._window, self._is_piece_held = window, is_piece_held
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._follow)
        QApplication.styleHints().colorSchemeChanged.connect(self._notice)

    def _notice(self) -> None:
        self._timer.start(0)  # Qt is still changing its own palette

    def _follow(self) -> None:
        from .carry_over import carry_over

        if (
            self._is_piece_held()
            or QApplication.mouseButtons() != Qt.MouseButton.NoButton
            or QApplication.activePopupWidget()
            or QApplication.activeModalWidget()
        ):
            self._timer.start(_RETRY_MILLISECONDS)
            return
        window = self._window
        sheet, focused = window.sheet, window.focusWidget()
        window.context.follow_system()
        if sheet and window.sheet and window.sheet is not sheet:
            carry_over(sheet, window.sheet, focused)

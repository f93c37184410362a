"""What reaches the window before any widget: touches, dropped files, keys of other alphabets."""

from __future__ import annotations

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QDropEvent, QKeyEvent, QKeySequence, QTouchEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMainWindow, QMenu

from hoyuk_desktop.ui.kit.input_guard import InputGuard
from hoyuk_desktop.ui.kit.keys import latin_key

if TYPE_CHECKING:
    from hoyuk_desktop.ui.kit.touch.screen import TouchScreen

_Modifier = Qt.KeyboardModifier


class WindowInput(QObject):
    """Filters the window's `QWindow`, after its `InputGuard`."""

    #: The list of `QUrl` that was dropped.
    dropped = Signal(object)
    #: The last finger has left the screen.
    touched = Signal()

    def __init__(self, window: QMainWindow, guard: InputGuard) -> None:
        super().__init__(window)
        self._window, self._guard = window, guard
        window.setAcceptDrops(True)

    def watch(self) -> None:
        """Install this filter and the guard's. Qt asks the last installed first."""
        self._window.windowHandle().installEventFilter(self)
        self._guard.watch()

    @cached_property
    def touch_screen(self) -> TouchScreen:
        from hoyuk_desktop.ui.kit.touch.screen import TouchScreen

        screen = TouchScreen(self._window, self._guard)
        screen.lifted.connect(self.touched)
        return screen

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QTouchEvent):
            return self.touch_screen.eventFilter(watched, event)
        if isinstance(event, QDropEvent):
            return self._takes_drop(event)
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return self._presses_latin_key(event)
        return False

    def _takes_drop(self, event: QDropEvent) -> bool:
        """Take files anywhere in the window, and leave dragged text to the fields."""
        if not event.mimeData().hasUrls():
            return False
        # Told of a move, a file manager would delete the file.
        can_copy = bool(event.possibleActions() & Qt.DropAction.CopyAction)
        event.setDropAction(Qt.DropAction.CopyAction)
        event.setAccepted(can_copy and not QApplication.activeModalWidget())
        if event.isAccepted() and event.type() == QEvent.Type.Drop:
            # The file manager waits for this event's end, and opening may put a question.
            QTimer.singleShot(0, self, partial(self.dropped.emit, event.mimeData().urls()))
        return True

    def _presses_latin_key(self, event: QKeyEvent) -> bool:
        """Press the Latin letter in place of another alphabet's, for which Qt found no shortcut."""
        key, modifiers = latin_key(event), event.modifiers()
        if key == event.key() or modifiers & _Modifier.AltModifier:
            return False
        target = QApplication.focusWidget() or self._window
        is_typing = isinstance(target, QLineEdit) and not modifiers & _Modifier.ControlModifier
        if is_typing or QApplication.activePopupWidget():
            return False
        claim = QKeyEvent(QEvent.Type.ShortcutOverride, key, modifiers, event.text())
        claim.ignore()
        QCoreApplication.sendEvent(target, claim)
        if claim.isAccepted() or not self._triggers(QKeySequence(claim.keyCombination())):
            QCoreApplication.sendEvent(
                target, QKeyEvent(event.type(), key, modifiers, event.text())
            )
        return True

    def _triggers(self, keys: QKeySequence) -> bool:
        bar = self._window.menuBar()
        menus = (menu for menu in bar.findChildren(QMenu) if menu.menuAction() in bar.actions())
        for action in (action for menu in menus for action in menu.actions()):
            if action.isEnabled() and keys in action.shortcuts():
                action.trigger()
                return True
        return False

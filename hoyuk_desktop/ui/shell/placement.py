"""Where the window was when it was closed, and where it can be now."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QMargins, QObject, QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from hoyuk_desktop.storage.settings import Placement, WindowState
from hoyuk_desktop.ui.kit.shapes import Shape
from hoyuk_desktop.ui.services.context import AppContext

#: Room for a title bar and borders, whose size is unknown until the window is shown.
FRAME = QMargins(8, 40, 8, 8)
_SHARE_OF_SCREEN = 0.92
_STATES = {
    WindowState.FULL_SCREEN: Qt.WindowState.WindowFullScreen,
    WindowState.MAXIMISED: Qt.WindowState.WindowMaximized,
}


def first_size(screen: QSize) -> tuple[QSize, bool]:
    """The size of a first window, and whether the screen has room for all that it should have."""
    least = QSize(*(Shape.TALL if screen.height() > screen.width() else Shape.WIDE).value)
    size = least.scaled(screen * _SHARE_OF_SCREEN, Qt.AspectRatioMode.KeepAspectRatio)
    wanted = size.expandedTo(least)
    size = wanted.boundedTo(screen.shrunkBy(FRAME))
    return size, size == wanted


def on_screen(wanted: QRect, screens: Sequence[QRect]) -> QRect:
    """Returns the rectangle moved onto the screen that holds most of it, or else the first."""

    def share(screen: QRect) -> int:
        common = screen.intersected(wanted)
        return common.width() * common.height()

    room = max(screens, key=share).marginsRemoved(FRAME)
    size = wanted.size().boundedTo(room.size())
    x = max(room.x(), min(wanted.x(), room.x() + room.width() - size.width()))
    y = max(room.y(), min(wanted.y(), room.y() + room.height() - size.height()))
    return QRect(x, y, size.width(), size.height())


def remembered(context: AppContext) -> QRect | None:
    """Returns the window's last geometry, fitted to today's screens."""
    if not (last := context.settings.window):
        return None
    screens = (QGuiApplication.primaryScreen(), *QGuiApplication.screens())
    wanted = QRect(last.x, last.y, last.width, last.height)
    return on_screen(wanted, [screen.availableGeometry() for screen in screens])


class WindowPlacement(QObject):
    """Restores a window's geometry, and saves it when the window closes."""

    def __init__(self, window: QWidget, context: AppContext) -> None:
        super().__init__(window)
        self._window, self._context = window, context
        window.installEventFilter(self)

    def show(self, fits: bool) -> None:
        """Show the window as it was left. The first time, maximise it unless it `fits`."""
        last = self._context.settings.window
        state = last.state if last else WindowState.NORMAL if fits else WindowState.MAXIMISED
        if place := remembered(self._context):
            self._window.setGeometry(place)
        self._window.setWindowState(_STATES.get(state, Qt.WindowState.WindowNoState))
        self._window.show()
        for screen in QGuiApplication.screens():
            screen.availableGeometryChanged.connect(self.keep_on_screen)

    def keep_on_screen(self) -> None:
        """Bring the window back within its screen, once that has turned or changed its scale."""
        window = self._window
        room = window.screen().availableGeometry()
        if not (window.isMaximized() or window.isFullScreen() or room.contains(window.geometry())):
            window.setGeometry(on_screen(window.geometry(), [room]))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close and isinstance(watched, QWidget):
            states = (name for name, flag in _STATES.items() if watched.windowState() & flag)
            state, rect = next(states, WindowState.NORMAL), watched.normalGeometry()
            rect = rect if rect.isValid() else watched.geometry()
            self._context.change(
                window=Placement(rect.x(), rect.y(), rect.width(), rect.height(), state)
            )
        return False

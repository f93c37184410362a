"""A mouse and a keyboard that send to the `QWindow`, as the system does, and keep their own time.

`Player` sends straight to a widget, and so is never hasty.
"""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

LEFT, NO_MODIFIER = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
LONG = 2000


class Devices:
    def __init__(self, window):
        self._window, self._handle = window, window.windowHandle()
        self._clock = 0

    def pause(self):
        """As if the user had taken time to read the screen."""
        QApplication.processEvents()
        self._window.guard._moment.stop()

    def at(self, widget, point=None):
        return widget.mapTo(self._window, point or widget.rect().center())

    def press(self, point, after=LONG):
        QTest.mousePress(self._handle, LEFT, NO_MODIFIER, point, after)

    def release(self, point):
        QTest.mouseRelease(self._handle, LEFT, NO_MODIFIER, point, 20)

    def move(self, point):
        QTest.mouseMove(self._handle, point, 5)

    def click(self, point, after=LONG):
        """`after` is the milliseconds since the mouse's last event."""
        self.press(point, after)
        self.release(point)
        QApplication.processEvents()

    def double_click(self, point, clicks=2):
        """However long the app takes over the first click, the next comes hard upon it."""
        self.pause()
        self.click(point)
        for _ in range(clicks - 1):
            self.pause()
            self.click(point + QPoint(1, 0), after=100)

    def tap(self, key, after=LONG):
        self._clock += after
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            self._send(kind, key)
        QApplication.processEvents()

    def hold_unpaired(self, key, repeats=30):
        """The same when Qt is too busy to see that a release and a press are one repeat."""
        self._clock += LONG
        for _ in range(repeats):
            self.pause()
            self._send(QEvent.Type.KeyPress, key)
            self._clock += 500
            self._send(QEvent.Type.KeyRelease, key)

    def _send(self, kind, key):
        event = QKeyEvent(kind, key, NO_MODIFIER)
        event.setTimestamp(self._clock)
        QApplication.sendEvent(self._handle, event)

    def hold(self, key, modifier=NO_MODIFIER, repeats=30):
        """X11 sends a release and a press for each repeat. Shortcuts fire, as they would."""
        self.pause()
        events = [(True, False), *[(False, True), (True, True)] * repeats, (False, False)]
        for is_press, is_repeat in events:
            QTest.simulateEvent(self._handle, is_press, key.value, modifier, "", is_repeat)
            self.pause()


def wheel(player, point, notches):
    none = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    turn = QPoint(0, 120 * notches)
    event = QWheelEvent(point, point, QPoint(), turn, *none, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(player.viewport, event)

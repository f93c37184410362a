"""Takes a window's touches, and gives each to a gesture.

Left to itself, Qt makes a mouse of the first finger. That presses a button before it is known
whether the finger will scroll, hold or pinch.
"""

from PySide6.QtCore import QEvent, QObject, QPointF, QTimer, Signal
from PySide6.QtGui import QEventPoint, QTouchEvent
from PySide6.QtWidgets import QApplication, QSlider, QToolTip, QWidget

from hoyuk_desktop.ui.kit.input_guard import FOLLOWS_FINGER, InputGuard, is_finger

from .gestures import Direct, Gesture, Pinch, Slide, Tap
from .pointer import Pointer, aimed_at

HOLD_MILLISECONDS = 450


class TouchScreen(QObject):
    """Runs one gesture at a time, in the window or in its open list or menu."""

    #: The last finger has left the screen.
    lifted = Signal()

    def __init__(self, window: QWidget, guard: InputGuard) -> None:
        super().__init__(window)
        self._window, self._guard = window, guard
        self._gesture: Gesture | None = None
        #: The window or the popup that the fingers are on, if they are ours to handle.
        self._root: QWidget | None = None
        self._hold = QTimer(self, singleShot=True, interval=HOLD_MILLISECONDS)
        self._hold.timeout.connect(self._on_hold)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QTouchEvent) and is_finger(event)):
            return False
        kind = event.type()
        if kind == QEvent.Type.TouchBegin:
            self._cancel()
            self._root = self._root_under(watched, event.point(0).globalPosition())
        if (root := self._root) is None:
            return False
        event.accept()
        if kind == QEvent.Type.TouchCancel:
            self._cancel()
            return True
        # Copied first: a tap may open a dialog, in whose loop more touches come.
        points = [(p.id(), p.state(), p.globalPosition()) for p in event.points()]
        for finger, state, place in points:
            if state == QEventPoint.State.Pressed:
                self._press(finger, Pointer(root, event.pointingDevice(), event.timestamp()), place)
        places = {finger: place for finger, _, place in points}
        if self._gesture:
            self._gesture.follow(places, event.timestamp())
        for finger, state, _ in points:
            if state == QEventPoint.State.Released:
                self._release(finger)
        if kind == QEvent.Type.TouchEnd:
            self._after_lifting()
        return True

    def _root_under(self, watched: QObject, place: QPointF) -> QWidget | None:
        """None leaves the touch to Qt, which closes a popup that is touched outside."""
        root = QApplication.activePopupWidget() or self._window
        is_inside = root.rect().contains(root.mapFromGlobal(place).toPoint())
        return root if watched is root.windowHandle() and is_inside else None

    def _press(self, finger: int, pointer: Pointer, place: QPointF) -> None:
        target, place = aimed_at(pointer.root, place)
        gesture = self._gesture
        if isinstance(gesture, Direct | Pinch) and gesture.target is target:
            self._cancel()
            self._gesture = Pinch(pointer, target, gesture.places | {finger: place})
            return
        if gesture and not gesture.is_resting:
            return
        self._cancel()
        QToolTip.hideText()
        self._guard.note_touch()
        kind = Direct if target.property(FOLLOWS_FINGER) else Tap
        self._gesture = (Slide if isinstance(target, QSlider) else kind)(
            pointer, target, {finger: place}
        )
        self._hold.start()
        self._gesture.begin()

    def _release(self, finger: int) -> None:
        gesture = self._gesture
        if not (gesture and finger in gesture.places):
            return
        if len(gesture.places) > 1:
            del gesture.places[finger]
            return
        self._gesture = None
        self._hold.stop()
        gesture.end()

    def _cancel(self) -> None:
        gesture, self._gesture = self._gesture, None
        self._hold.stop()
        if gesture:
            gesture.cancel()

    def _on_hold(self) -> None:
        if self._gesture and not self._gesture.has_moved:
            self._gesture.hold()

    def _after_lifting(self) -> None:
        self._root = None
        if popup := QApplication.activePopupWidget():
            popup.windowHandle().installEventFilter(self)
        self.lifted.emit()

"""One gesture does one thing: an event filter that drops hasty input for the whole window."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QInputDevice, QInputEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractSlider,
    QApplication,
    QLineEdit,
    QMenuBar,
    QWidget,
)

from .keys import ARROWS, ENTER, latin_key

#: A widget property. It is set on a tool that answers nothing and may be pressed again and again,
#: such as Zoom or Undo.
REPEATABLE = "steps"
#: A widget property. It is set while the key that was last pressed there may follow at once.
TAKES_REPEAT = "takesRepeat"
#: A widget property. It is set on a widget that reads a finger's press, slide and hold itself.
FOLLOWS_FINGER = "followsFinger"
#: A release there cancels its press.
NOWHERE = QPointF(-10_000, -10_000)

#: Nobody can have read something new, and meant a press for it, in less than this.
MOMENT_MILLISECONDS = 400
_FLURRY_MILLISECONDS = 220
#: No finger lifts a key and presses it again this quickly.
_BOUNCE_MILLISECONDS = 12
#: How far apart the two taps of one finger may fall, in pixels.
_DOUBLE_TAP_DISTANCE = 40

_Key, _Type = Qt.Key, QEvent.Type
_ANSWERING = (*ENTER, _Key.Key_Space, _Key.Key_P)
#: The keys that repeat when held, since they only move the eye.
_MOVING = (
    *ARROWS,
    *(_Key.Key_PageUp, _Key.Key_PageDown, _Key.Key_Tab, _Key.Key_Backtab),
    *(_Key.Key_Plus, _Key.Key_Minus, _Key.Key_Equal),
)
_KEY_EVENTS = (_Type.ShortcutOverride, _Type.KeyPress, _Type.KeyRelease)


class InputGuard(QObject):
    """Drops a press that repeats the last one, or that comes just after `notify_new_content`.

    It filters the `QWindow` of the main window and of each modal dialog, where Qt delivers input
    before it picks a widget or a shortcut. A double click arrives there as press, release, press,
    double click, release.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._moment = QTimer(self, singleShot=True, interval=MOMENT_MILLISECONDS)
        self._is_new = False
        #: The last press: its key or button, its time, and where the pointer was.
        self._last: object = None
        self._last_time, self._last_place = 0, QPointF()
        self._drops_click = False
        #: Whether the finger on the screen came down too soon after the news, or before it.
        self._is_touch_early = False
        #: The last key to come up, and when.
        self._released = 0, 0
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._on_focus)

    def watch(self) -> None:
        """Install the filter. The window must have its `QWindow`."""
        self._window.windowHandle().installEventFilter(self)

    @property
    def is_blocking(self) -> bool:
        return self._moment.isActive()

    def notify_new_content(self) -> None:
        """Block presses for a moment, after a new screen, question or person to ask."""
        self._is_new = self._is_touch_early = True
        self._moment.start()

    def note_touch(self) -> None:
        """A finger has come down. Its press may be sent only when it is lifted."""
        self._is_touch_early = self.is_blocking

    def _on_focus(self, left: QWidget | None) -> None:
        if (
            left
            and not QGuiApplication.modalWindow()
            and left.window().windowType() == Qt.WindowType.Popup
        ):
            self.notify_new_content()  # a list has closed, and uncovered what lay under the pointer

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QMouseEvent):
            return self._drops_mouse(watched, event)
        if kind in _KEY_EVENTS and isinstance(event, QKeyEvent) and self._drops_key(event):
            event.accept()  # which, for a shortcut override, keeps the shortcut from firing
            return True
        if kind in (_Type.WindowBlocked, _Type.WindowUnblocked):
            if dialog := QGuiApplication.modalWindow():
                dialog.installEventFilter(self)
            self.notify_new_content()
        return False

    def _drops_key(self, event: QKeyEvent) -> bool:
        key, time, target = latin_key(event), event.timestamp(), QApplication.focusWidget()
        released_key, released_at = self._released
        if event.type() == _Type.KeyRelease:
            self._released = key, time
        # X11 repeats a key as a release and a press, which Qt fails to pair when it is busy.
        is_unpaired = key == released_key and _follows(time, released_at, _BOUNCE_MILLISECONDS)
        is_held = event.isAutoRepeat() or (is_unpaired and event.type() != _Type.KeyRelease)
        if QApplication.activePopupWidget():
            return is_held and key in _ANSWERING
        if isinstance(target, QLineEdit) and key not in (*ENTER, _Key.Key_Escape):
            return False
        if is_held:
            return key not in _MOVING
        if event.type() != _Type.KeyPress:
            return False
        is_repeat = self._note_press(key, time, _repeat_milliseconds())
        may_repeat = bool(target and target.property(TAKES_REPEAT))
        return key in _ANSWERING and self._is_hasty(target, is_repeat, may_repeat)

    def _drops_mouse(self, watched: QObject, event: QMouseEvent) -> bool:
        kind, place = event.type(), event.globalPosition()
        reach = _DOUBLE_TAP_DISTANCE if is_finger(event) else QApplication.startDragDistance()
        is_near = (place - self._last_place).manhattanLength() <= reach
        if kind == _Type.MouseMove:
            if not is_near and self._last == Qt.MouseButton.LeftButton:
                self._last = None
            return False
        if event.button() != Qt.MouseButton.LeftButton or QApplication.activePopupWidget():
            return False
        # A dialog is never asked for its children: PySide would then delete those of Qt's own
        # dialogs along with its short-lived wrapper.
        in_dialog = watched is not self._window.windowHandle()
        target = None if in_dialog else self._window.childAt(event.position().toPoint())
        if kind == _Type.MouseButtonPress:
            # After a double click, only a flurry goes on with it; steady clicks are meant.
            is_third = self._drops_click and not self._is_new
            within = _FLURRY_MILLISECONDS if is_third else _repeat_milliseconds()
            is_repeat = self._note_press(event.button(), event.timestamp(), within) and is_near
            self._last_place = place
            may_repeat = in_dialog or _takes_double_clicks(target)
            is_early = self._is_touch_early and is_finger(event) and not event.spontaneous()
            is_early = is_early and not _is_repeatable(target)
            self._drops_click = is_early or self._is_hasty(target, is_repeat, may_repeat)
        elif kind == _Type.MouseButtonRelease and not (self._drops_click or _is_repeatable(target)):
            # A press from before the news was meant for something else, and is cancelled.
            is_stale = self._is_new and event.position() != NOWHERE
            if is_stale:
                _release_nowhere(watched, event)
            return is_stale
        return self._drops_click

    def _note_press(self, what: object, time: int, within: int) -> bool:
        """Returns whether it repeats the last, by the events' own clock, which ignores our lag."""
        is_repeat = what == self._last and _follows(time, self._last_time, within)
        self._last, self._last_time = what, time
        return is_repeat

    def _is_hasty(self, target: QWidget | None, is_repeat: bool, may_repeat: bool) -> bool:
        if _is_repeatable(target):
            return False
        if self.is_blocking or (is_repeat and (self._is_new or not may_repeat)):
            return True
        self._is_new = False
        return False


def notify_new_content(question: QWidget) -> None:
    """Tell the guard of a widget's window that the widget has just put a question."""
    if guard := question.window().findChild(InputGuard):
        guard.notify_new_content()


def is_finger(event: QInputEvent) -> bool:
    return event.deviceType() == QInputDevice.DeviceType.TouchScreen


def _repeat_milliseconds() -> int:
    return max(MOMENT_MILLISECONDS, QApplication.doubleClickInterval())


def _follows(time: int, earlier: int, within: int) -> bool:
    """Never for an event with no time, as a virtual keyboard may send under Wayland."""
    return time != 0 and 0 <= time - earlier < within


def _takes_double_clicks(widget: QWidget | None) -> bool:
    is_list = widget is not None and isinstance(widget.parent(), QAbstractItemView)
    return is_list or isinstance(widget, QLineEdit | QAbstractSlider)


def _is_repeatable(widget: QWidget | None) -> bool:
    return isinstance(widget, QMenuBar) or bool(widget and widget.property(REPEATABLE))


def _release_nowhere(window: QObject, event: QMouseEvent) -> None:
    state = event.button(), event.buttons(), event.modifiers(), event.pointingDevice()
    away = QMouseEvent(event.type(), NOWHERE, NOWHERE, *state)
    QCoreApplication.sendEvent(window, away)

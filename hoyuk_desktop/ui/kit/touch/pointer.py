"""What a finger means to touch, and the mouse events that are sent in its name."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, Qt
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPointingDevice
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QComboBox,
    QLineEdit,
    QWidget,
)
from shiboken6 import isValid

from hoyuk_desktop.ui.kit.input_guard import FOLLOWS_FINGER, NOWHERE

from .reach import around

CONTROLS = (QAbstractButton, QComboBox, QLineEdit, QAbstractSlider)
#: How far a finger may miss a control, on ground that has no targets of its own.
_REACH = 14
#: From the fingertip to the place that Qt hangs a tooltip under.
_TIP_SHIFT = QPointF(30, -70)

_Type, _LEFT, _NONE = QEvent.Type, Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton


def lineage(widget: QWidget | None) -> Iterator[QWidget]:
    """A widget and those that hold it, up to its window."""
    while widget:
        yield widget
        widget = None if widget.isWindow() else widget.parentWidget()


def widget_at(root: QWidget, place: QPointF) -> QWidget:
    return root.childAt(root.mapFromGlobal(place).toPoint()) or root


def control_of(widget: QWidget) -> QWidget | None:
    return next((each for each in lineage(widget) if isinstance(each, CONTROLS)), None)


def aimed_at(root: QWidget, place: QPointF) -> tuple[QWidget, QPointF]:
    """Returns the widget under a finger, or a control that it just missed, and a place on it."""
    widget = widget_at(root, place)
    is_control = any(isinstance(each, (*CONTROLS, QAbstractItemView)) for each in lineage(widget))
    if not (is_control or widget.property(FOLLOWS_FINGER)):
        for near in around(place, _REACH):
            if (control := control_of(widget_at(root, near))) and control.isEnabled():
                return control, near
    return widget, place


@dataclass
class Pointer:
    """Sends mouse events to a window, as the system does, so that its guard sees them all.

    Places are on the screen. The events' device tells a widget that they come from a finger.
    """

    root: QWidget
    device: QPointingDevice
    time: int

    def press(self, place: QPointF) -> None:
        self._send(_Type.MouseButtonPress, place, _LEFT, _LEFT)

    def drag(self, place: QPointF) -> None:
        self._send(_Type.MouseMove, place, _NONE, _LEFT)

    def release(self, place: QPointF = NOWHERE) -> None:
        self._send(_Type.MouseButtonRelease, place, _LEFT, _NONE)

    def hover(self, place: QPointF) -> None:
        self._send(_Type.MouseMove, place, _NONE, _NONE)

    def ask_tooltip(self, widget: QWidget, place: QPointF) -> None:
        """Have a widget show any tooltip that it has, clear of the finger."""
        local, shown_at = widget.mapFromGlobal(place), place + _TIP_SHIFT
        event = QHelpEvent(_Type.ToolTip, local.toPoint(), shown_at.toPoint())
        QCoreApplication.sendEvent(widget, event)

    def _send(
        self, kind: QEvent.Type, place: QPointF, button: Qt.MouseButton, held: Qt.MouseButton
    ) -> None:
        if isValid(self.root) and (window := self.root.windowHandle()):
            local, modifiers = self.root.mapFromGlobal(place), Qt.KeyboardModifier.NoModifier
            event = QMouseEvent(kind, local, place, button, held, modifiers, self.device)
            event.setTimestamp(self.time)
            QCoreApplication.sendEvent(window, event)

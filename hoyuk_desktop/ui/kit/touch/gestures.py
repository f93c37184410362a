"""What fingers do, from the first touch to the last lift. Places are on the screen."""

from enum import Enum, auto

from PySide6.QtCore import QCoreApplication, QLineF, QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QScroller,
    QScrollerProperties,
    QSlider,
    QWidget,
)
from shiboken6 import isValid

from .pointer import Pointer, control_of, lineage, widget_at
from .reach import has_slid

_Metric, _Input = QScrollerProperties.ScrollMetric, QScroller.Input


class Gesture:
    """One finger on a widget, which may be deleted at any moment."""

    def __init__(self, pointer: Pointer, target: QWidget, places: dict[int, QPointF]) -> None:
        self.pointer, self.target = pointer, target
        #: Where each finger is.
        self.places = places
        #: Where the finger was aimed, which may be a little way from where it came down.
        self.start = self.place
        self._came_down: QPointF | None = None
        self.has_moved = False
        #: Whether it has lain still for long, so that another finger may take over.
        self.is_resting = False

    @property
    def place(self) -> QPointF:
        return sum(self.places.values(), QPointF()) / len(self.places)

    def follow(self, places: dict[int, QPointF], time: int) -> None:
        before = self.place
        self.places = {finger: places.get(finger, old) for finger, old in self.places.items()}
        if self._came_down is None:
            self._came_down = self.place
        self.has_moved |= has_slid(self._came_down, self.place)
        if self.has_moved and self.place != before:
            self.is_resting = False
            self.move(time)

    def begin(self) -> None:
        """The finger has come down."""

    def move(self, time: int) -> None:
        """The finger is sliding."""

    def hold(self) -> None:
        self.is_resting = True

    def end(self) -> None:
        """The finger has been lifted."""

    def cancel(self) -> None:
        """Another gesture, or the system, has taken over. Nothing may be chosen."""


class Direct(Gesture):
    """For a widget that reads a finger itself. A hold reaches it as a request for a tooltip."""

    def begin(self) -> None:
        self.pointer.hover(self.start)  # so that the widget last touched is left
        self.pointer.press(self.start)

    def move(self, time: int) -> None:
        self.pointer.drag(self.place)

    def hold(self) -> None:
        super().hold()
        if isValid(self.target):
            self.pointer.ask_tooltip(self.target, self.start)

    def end(self) -> None:
        self.pointer.release(self.place if self.has_moved else self.start)

    def cancel(self) -> None:
        self.pointer.release()


class Pinch(Gesture):
    """Zooms and pans, with the events that a touchpad's pinch sends."""

    def follow(self, places: dict[int, QPointF], time: int) -> None:
        centre, spread = self.place, self._spread()
        super().follow(places, time)
        self._send(Qt.NativeGestureType.PanNativeGesture, 0, self.place - centre)
        if spread and self._spread():
            growth = self._spread() / spread - 1
            self._send(Qt.NativeGestureType.ZoomNativeGesture, growth, QPointF())

    def _spread(self) -> float:
        return sum(QLineF(self.place, each).length() for each in self.places.values())

    def _send(self, kind: Qt.NativeGestureType, value: float, shift: QPointF) -> None:
        if isValid(self.target) and (value or not shift.isNull()):
            local, device = self.target.mapFromGlobal(self.place), self.pointer.device
            event = QNativeGestureEvent(kind, device, 2, local, local, self.place, value, shift)
            QCoreApplication.sendEvent(self.target, event)


class Slide(Gesture):
    """Brings a slider's handle to the finger, which could hardly find it."""

    def move(self, time: int) -> None:
        self._set()

    def end(self) -> None:
        self._set()
        self.cancel()

    def cancel(self) -> None:
        if isinstance(slider := self.target, QSlider) and isValid(slider):
            slider.setSliderDown(False)

    def _set(self) -> None:
        if isinstance(slider := self.target, QSlider) and isValid(slider) and slider.isEnabled():
            share = slider.mapFromGlobal(self.place).x() / slider.width()
            slider.setSliderDown(True)
            slider.setValue(slider.minimum() + round(share * (slider.maximum() - slider.minimum())))


class _Doing(Enum):
    TAPPING = auto()
    HOVERING = auto()
    DRAGGING = auto()
    SCROLLING = auto()
    #: It has only stopped a list that was still running.
    STOPPING = auto()


class Tap(Gesture):
    """For any other widget: a click when lifted, unless it scrolls, drags or hovers first."""

    _doing = _Doing.TAPPING
    _viewport: QWidget | None = None

    def begin(self) -> None:
        for area in self._areas():
            viewport = area.viewport()
            if QScroller.hasScroller(viewport):
                scroller = QScroller.scroller(viewport)
                if scroller.state() == QScroller.State.Scrolling:
                    self._doing = _Doing.STOPPING
                scroller.stop()

    def move(self, time: int) -> None:
        if self._doing in (_Doing.TAPPING, _Doing.STOPPING):
            self._begin_sliding()
        self.pointer.time = time
        if self._doing is _Doing.SCROLLING:
            self._scroll(_Input.InputMove, self.place)
        elif self._doing is _Doing.DRAGGING:
            self.pointer.drag(self.place)
        elif self._doing is _Doing.HOVERING:
            self._look(self.place)

    def hold(self) -> None:
        super().hold()
        if not self._is_there():
            return
        # A slow press on a control that has nothing to say is still a press.
        if any(each.toolTip() for each in lineage(self.target)) or not control_of(self.target):
            self._doing = _Doing.HOVERING
            self._look(self.start)

    def follow(self, places: dict[int, QPointF], time: int) -> None:
        super().follow(places, time)
        if self._doing is _Doing.SCROLLING:  # a finger that has stopped throws nothing
            self.pointer.time = time

    def end(self) -> None:
        if self._doing is _Doing.SCROLLING:
            self._scroll(_Input.InputRelease, self.place)
        elif self._doing is _Doing.DRAGGING:
            self.pointer.release(self.place)
        elif self._doing is _Doing.TAPPING and self._is_there():
            self.pointer.hover(self.start)
            self.pointer.press(self.start)
            self.pointer.release(self.start)

    def cancel(self) -> None:
        if self._doing is _Doing.DRAGGING:
            self.pointer.release()
        elif self._viewport and isValid(self._viewport):
            QScroller.scroller(self._viewport).stop()

    def _is_there(self) -> bool:
        return isValid(self.target) and self.target.isVisible()

    def _look(self, place: QPointF) -> None:
        if isValid(self.pointer.root):
            self.pointer.hover(place)
            self.pointer.ask_tooltip(widget_at(self.pointer.root, place), place)

    def _areas(self) -> list[QAbstractScrollArea]:
        """The scroll areas round the target, the innermost first."""
        if not self._is_there() or isinstance(self.target, QAbstractSlider):
            return []
        return [each for each in lineage(self.target) if isinstance(each, QAbstractScrollArea)]

    def _begin_sliding(self) -> None:
        shift = self.place - self.start
        is_upright = abs(shift.y()) >= abs(shift.x())
        areas = [area for area in self._areas() if _range(area, True) or _range(area, False)]
        if areas:
            area = next((each for each in areas if _range(each, is_upright)), areas[0])
            self._doing, self._viewport = _Doing.SCROLLING, _kinetic_viewport(area)
            self.pointer.hover(self.start)  # the log keeps its place only under the pointer
            self._scroll(_Input.InputPress, self.start)
        elif self._is_there() and control_of(self.target):
            self._doing = _Doing.DRAGGING
            self.pointer.press(self.start)
        else:
            self._doing = _Doing.HOVERING

    def _scroll(self, kind: QScroller.Input, place: QPointF) -> None:
        if self._viewport and isValid(self._viewport):
            local = self._viewport.mapFromGlobal(place)
            QScroller.scroller(self._viewport).handleInput(kind, local, self.pointer.time)


def _range(area: QAbstractScrollArea, is_upright: bool) -> int:
    return (area.verticalScrollBar() if is_upright else area.horizontalScrollBar()).maximum()


def _kinetic_viewport(area: QAbstractScrollArea) -> QWidget:
    if isinstance(area, QAbstractItemView):
        area.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        area.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    scroller = QScroller.scroller(area.viewport())
    properties = scroller.scrollerProperties()
    properties.setScrollMetric(_Metric.DragStartDistance, 0.0)
    for overshoot in (_Metric.OvershootDragDistanceFactor, _Metric.OvershootScrollDistanceFactor):
        properties.setScrollMetric(overshoot, 0.0)
    scroller.setScrollerProperties(properties)
    return area.viewport()

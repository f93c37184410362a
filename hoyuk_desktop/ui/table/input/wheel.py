"""Tells a mouse's wheel from two fingers on a touchpad, which each platform reports its own way.

| Platform | A wheel | Two fingers |
|---|---|---|
| Wayland, macOS | No scroll phase, though its device may be called a touchpad | A scroll phase |
| X11 | A mouse | A touchpad, with no phase |
| Windows | Whole notches, or their thirds or quarters | Any angle; a pinch adds Ctrl |
"""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication, QInputDevice, QWheelEvent

NOTCH = 120
#: A pause this long ends a slide, on Windows.
_SLIDE_MILLISECONDS = 300


class Wheel:
    """Reads a stream of wheel events."""

    def __init__(self) -> None:
        self._last_slide: int | None = None

    def slide(self, event: QWheelEvent) -> QPointF | None:
        """Returns how far the event pans, or None if it zooms."""
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return None
        if event.phase() != Qt.ScrollPhase.NoScrollPhase:
            return QPointF(event.pixelDelta())
        return QPointF(event.angleDelta()) / 2 if self._is_slide(event) else None

    def _is_slide(self, event: QWheelEvent) -> bool:
        angle, platform = event.angleDelta(), QGuiApplication.platformName()
        if platform != "windows":
            is_touchpad = event.deviceType() == QInputDevice.DeviceType.TouchPad
            return bool(angle.x()) or (platform == "xcb" and is_touchpad)
        time, last = event.timestamp(), self._last_slide
        goes_on = last is not None and 0 <= time - last < _SLIDE_MILLISECONDS
        is_notched = not angle.x() and any(angle.y() % (NOTCH // part) == 0 for part in (3, 4))
        self._last_slide = time if goes_on or not is_notched else None
        return self._last_slide is not None

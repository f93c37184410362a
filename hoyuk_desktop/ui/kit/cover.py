"""A game's cover across the top of a sheet, fading into it."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtWidgets import QFrame

from hoyuk_desktop.core.display.colours import PANEL
from hoyuk_desktop.core.engine.box import Box

from . import art, palette
from .palette import paint, veil
from .style import UiStyle

#: The share of a cover's height at which the band is centred.
_HORIZON = 0.42


class Cover(NamedTuple):
    box: Box
    height: int


class CoverFrame(QFrame):
    """A sheet's frame, which paints a cover across its top."""

    def __init__(self, style: UiStyle, cover: Cover | None) -> None:
        super().__init__()
        self.setProperty("kind", "sheet")
        self._style, self._cover = style, None if palette.current().is_high_contrast else cover
        self._band = QPixmap()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._cover:
            ratio = self.devicePixelRatioF()
            width = round((self.width() - 2) * ratio)
            if self._band.width() != width:
                self._band = _band(self._cover, width, self._style.scale * ratio)
                self._band.setDevicePixelRatio(ratio)
            with QPainter(self) as painter:
                painter.drawPixmap(1, 1, self._band)


def _band(cover: Cover, width: int, unit: float) -> QPixmap:
    """Render the cover on the right of a band, so that titles stand on the sheet's own colour."""
    name, band = f"{cover.box.id}/cover", art.blank(width, cover.height * unit)
    frame, (across, down) = QRectF(band.rect()), art.nominal_size(name)
    picture = QRectF(width * 0.35, 0, width * 0.65, width * 0.65 * down / across)
    picture.moveTop(min(0, frame.center().y() - picture.height() * _HORIZON))
    leftward = QLinearGradient(picture.left(), 0, picture.center().x(), 0)
    leftward.setStops([(0, paint(PANEL)), (1, veil(PANEL, 0.3))])
    downward = QLinearGradient(0, frame.center().y(), 0, frame.bottom())
    downward.setStops([(0, veil(PANEL, 0)), (1, paint(PANEL))])
    corners = QPainterPath()
    corners.addRect(frame)
    corners.addRoundedRect(frame.adjusted(0, 0, 0, frame.height()), 11 * unit, 11 * unit)
    with QPainter(band) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        art.stretch(painter, name, picture)
        painter.fillRect(frame, leftward)
        painter.fillRect(frame, downward)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        painter.fillPath(corners, QColor(Qt.GlobalColor.black))
    return band

"""What lies under a board and never changes, painted once instead of kept as items."""

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter

from hoyuk_desktop.core.display.sprites import Backdrop
from hoyuk_desktop.ui.kit import art, palette

from .items import pens_of


def paint_ground(painter: QPainter, backdrop: Backdrop, area: QRectF, density: float) -> None:
    """Paint an area of the zone's coordinates from the painter's top left."""
    colours = palette.current().printed
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(density, density)
    painter.translate(-area.topLeft())
    painter.fillRect(area, QColor(backdrop.colour))
    art.stretch(painter, backdrop.art, QRectF(*backdrop.rect))
    if colours.is_high_contrast:  # pieces and highlights stand out from a darker ground
        painter.fillRect(area, QColor("#60000000"))
    for lines in backdrop.markings:
        # One by one, since a path that crosses itself all over the board is slow to fill.
        strokes = [QLineF(*stroke) for stroke in lines.strokes]
        for pen in pens_of(lines, colours):
            painter.setPen(pen)
            painter.drawLines(strokes)
    painter.restore()

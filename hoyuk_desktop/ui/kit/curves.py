"""A player's curve on a graph."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from hoyuk_desktop.core.display.colours import TEXT

from . import palette
from .palette import legible, mixed


def draw_curve(painter: QPainter, points: Sequence[QPointF], colour: str, width: float) -> None:
    """Draw a line in a side's colour: lightened on dark, and on paper edged if it is pale."""
    if not palette.current().is_light:
        strokes = [(mixed(colour, TEXT, 0.2), width)]
    elif (edge := legible(colour)) == colour:
        strokes = [(colour, width)]
    else:
        strokes = [(edge, width * 1.45), (colour, width * 0.65)]
    for shown, thickness in strokes:
        pen = QPen(QColor(shown), thickness)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        painter.drawPolyline(QPolygonF(points))

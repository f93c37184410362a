"""The graph of a player's rating, game after game, within the band of its doubt."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from hoyuk_desktop.core.display.colours import ACCENT, AMBER, BORDER, MUTED, WELL
from hoyuk_desktop.core.display.sprites import Align
from hoyuk_desktop.storage.records.ratings import Rating
from hoyuk_desktop.ui.kit.lettering import write
from hoyuk_desktop.ui.kit.palette import mixed, paint
from hoyuk_desktop.ui.kit.style import UiStyle

#: A longer history is thinned to about so many points.
_MOST_POINTS = 120
_MOST_DOTS = 30


class RatingGraph(QWidget):
    def __init__(self, style: UiStyle, history: Sequence[Rating]) -> None:
        """`history` begins with the rating before any game, and has at least one more."""
        super().__init__()
        self._style, self._games = style, len(history) - 1
        numbers = [*range(0, self._games, 1 + self._games // _MOST_POINTS), self._games]
        self._points = {number: history[number] for number in numbers}
        self.setMinimumHeight(style.px(140))
        self.setAccessibleName(
            style.tr(
                "rating-graph",
                first=str(history[0].value),
                last=str(history[-1].value),
                highest=str(max(each.value for each in history)),
                count=self._games,
            )
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        style, px, points = self._style, self._style.px, self._points
        lowest = min(value - doubt for value, doubt in points.values())
        highest = max(value + doubt for value, doubt in points.values())
        step = 100 * (1 + (highest - lowest) // 400)
        low, high = lowest // step * step, -(-highest // step) * step
        size, margin = style.type_size(11), style.room(38)
        plot = QRectF(self.rect()).adjusted(margin, size, -px(16), -1.8 * size)

        def at(number: int, value: int) -> QPointF:
            up = plot.height() * (value - low) / (high - low)
            return QPointF(plot.left() + plot.width() * number / self._games, plot.bottom() - up)

        line = [at(number, value) for number, (value, _) in points.items()]
        upper = [at(number, value + doubt) for number, (value, doubt) in points.items()]
        lower = [at(number, value - doubt) for number, (value, doubt) in points.items()]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(mixed(WELL, AMBER, 0.14)))
            painter.drawPolygon(QPolygonF([*upper, *reversed(lower)]))
            for value in range(low, high + 1, step):
                y = round(at(0, value).y())
                painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), paint(BORDER))
                place = QRectF(0, y - size, margin - px(5), 2 * size)
                write(painter, place, str(value), size, MUTED, align=Align.RIGHT)
            for number in range(0, self._games + 1, 1 + self._games // 8):
                place = QRectF(at(number, low).x() - margin / 2, plot.bottom(), margin, 2 * size)
                write(painter, place, str(number), size, MUTED, align=Align.CENTRE)
            pen = QPen(paint(ACCENT), 2.2 * style.scale)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.setPen(pen)
            painter.setBrush(paint(ACCENT))
            painter.drawPolyline(QPolygonF(line))
            for point in line if len(line) <= _MOST_DOTS else line[-1:]:
                painter.drawEllipse(point, 2 * style.scale, 2 * style.scale)

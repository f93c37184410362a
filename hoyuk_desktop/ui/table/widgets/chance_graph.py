"""The graph of each seat's chance of winning, turn by turn."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from hoyuk_desktop.core.display.colours import ACCENT, BORDER, MUTED, TEXT, WELL
from hoyuk_desktop.core.display.sprites import Align
from hoyuk_desktop.learn.commentary import percent, round_text
from hoyuk_desktop.ui.kit import art
from hoyuk_desktop.ui.kit.curves import draw_curve
from hoyuk_desktop.ui.kit.lettering import write
from hoyuk_desktop.ui.kit.palette import mixed, paint
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.session.review import ReviewSession

MISTAKE, TURNING_POINT, LUCK = "app/warning", "app/turning", "app/luck"
#: How many times a seat's emblem stands on its line in the large graph.
_EMBLEMS = 4


class ChanceGraph(QWidget):
    """Lines over the rounds, with the turning points, the luck and the costliest turns marked."""

    def __init__(
        self, style: UiStyle, session: ReviewSession, choose: Callable[[int], object], large: bool
    ) -> None:
        """A click gives `choose` the index of a turn. The small graph marks the turn shown."""
        super().__init__()
        self._style, self._session, self._choose, self._is_large = style, session, choose, large
        self._icon = style.px(20 if large else 15)
        self.setAccessibleName(style.tr("chances"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        session.reviewer.advanced.connect(self._refresh)
        session.changed.connect(self._repaint)
        self._refresh()

    def _repaint(self) -> None:
        self.update()

    def _refresh(self) -> None:
        tr, review = self._style.tr, self._session.review
        ends = {turn.round: turn.chances for turn in review.turns if turn.chances}
        self.setAccessibleDescription("\n".join(tr(round_text(*each)) for each in ends.items()))
        self.update()

    def _plot(self) -> QRectF:
        px, text = self._style.px, self._style.type_size(11)
        left, top = (3.9 * text, self._icon + px(8)) if self._is_large else (px(8), px(8))
        return QRectF(self.rect()).adjusted(left, top, -px(12), -text - self._icon / 2 - px(6))

    def _at(self, turns: float, chance: float) -> QPointF:
        """The point of a chance after so many turns."""
        plot, share = self._plot(), turns / max(1, len(self._session.review.turns))
        return QPointF(plot.left() + plot.width() * share, plot.bottom() - plot.height() * chance)

    def _marks(self) -> Iterator[tuple[str, int, QPointF]]:
        """The picture of each mark, its turn and its place."""
        review, people = self._session.review, self._session.playback.people
        lift = QPointF(0, self._icon * 0.6 if self._is_large else 0)
        turning = review.turning_points()
        for index in review.strokes_of_luck():
            aside = QPointF(self._icon * 0.8 * (index in turning), 0)
            yield LUCK, index, self._at(index + 0.5, 1) - lift - aside
        for index in turning:
            yield TURNING_POINT, index, self._at(index + 0.5, 1) - lift + QPointF(self._icon / 4, 0)
        for seat in people or range(len(self._style.sides)):
            for index in review.costliest(seat):
                yield MISTAKE, index, self._at(index, review.chances_before(index)[seat])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point, plot, count = event.position(), self._plot(), len(self._session.review.turns)
        near = {(point - place).manhattanLength(): index for _, index, place in self._marks()}
        if near and min(near) < self._icon:
            self._choose(near[min(near)])
        else:
            self._choose(int((point.x() - plot.left()) / plot.width() * count))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(paint(WELL))
            painter.drawRoundedRect(self.rect(), self._style.px(8), self._style.px(8))
            self._paint_rounds(painter)
            self._paint_scale(painter)
            self._paint_lines(painter)
            for picture, _, place in self._marks():
                if picture == MISTAKE:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(paint(WELL))
                    painter.drawEllipse(place, self._icon * 0.55, self._icon * 0.55)
                self._draw(painter, picture, place)

    def _paint_rounds(self, painter: QPainter) -> None:
        """Every other round is shaded, and each has its number under it if there is room."""
        review, size = self._session.review, self._style.type_size(11)
        starts = review.round_starts()
        spans = pairwise([*starts.values(), len(review.turns)])
        for number, (start, stop) in zip(starts, spans, strict=True):
            band = QRectF(self._at(start, 1), self._at(stop, 0))
            if number % 2 == 0:
                painter.fillRect(band, QColor(mixed(WELL, TEXT, 0.05)))
            is_wide = band.width() > 6.5 * size
            text = self._style.tr("round", number=number) if is_wide else str(number)
            if band.width() > 0.7 * size * len(str(number)):
                under = QRectF(band.left(), self.height() - 1.55 * size, band.width(), 1.4 * size)
                write(painter, under, text, size, MUTED, align=Align.CENTRE)

    def _paint_scale(self, painter: QPainter) -> None:
        plot, size, line = self._plot(), self._style.type_size(11), paint(BORDER)
        for chance in (0, 0.25, 0.5, 0.75, 1) if self._is_large else (0.5,):
            y = round(self._at(0, chance).y())
            painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), line)
            if self._is_large:
                text = self._style.tr("percent", number=percent(chance))
                room = QRectF(0, y - size, plot.left() - size / 2, 2 * size)
                write(painter, room, text, size, MUTED, align=Align.RIGHT)
        for index in self._session.review.turning_points():
            x = self._at(index + 0.5, 0).x()
            painter.setPen(QPen(paint(MUTED), 1, Qt.PenStyle.DashLine))
            painter.drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()))
        if not self._is_large:
            now = self._at(self._session.turn_index, 0).x()
            painter.fillRect(QRectF(now - 1, 0, 2, plot.bottom()), paint(ACCENT))

    def _paint_lines(self, painter: QPainter) -> None:
        review, sides = self._session.review, self._style.sides
        known = [*filter(None, (review.opening, *(turn.chances for turn in review.turns)))]
        lines = [
            [self._at(turns, chances[seat]) for turns, chances in enumerate(known)]
            for seat in range(len(sides))
        ]
        thickness = self._style.scale * (2.4 if self._is_large else 1.8)
        for side, points in zip(sides, lines, strict=True):
            draw_curve(painter, points, side.colour, thickness)
        for seat, (side, points) in enumerate(zip(sides, lines, strict=True)):
            # The seats take turns along the graph, so that their emblems never cover each other.
            shares = ((each + (seat + 0.5) / len(sides)) / _EMBLEMS for each in range(_EMBLEMS))
            spread = [round(share * len(review.turns)) for share in shares]
            for turns in spread if self._is_large else [self._session.turn_index]:
                if turns < len(points):
                    self._draw(painter, side.emblem, points[turns])

    def _draw(self, painter: QPainter, picture: str, centre: QPointF) -> None:
        size = self._icon
        corner = round(centre.x() - size / 2), round(centre.y() - size / 2)
        art.draw(painter, picture, QRectF(*corner, size, size))

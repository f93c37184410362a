"""The top strip: whose turn it is, what to do now, and where the round stands."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.reports import Progress
from hoyuk_desktop.core.display.sprites import ACCENT, BACKGROUND, INK, MUTED, PANEL, TEXT, Align
from hoyuk_desktop.ui.kit import art, contrast
from hoyuk_desktop.ui.kit.controls import row
from hoyuk_desktop.ui.kit.lettering import largest, text_width, write
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.kit.theme import RAISED, mixed

HEIGHT = 50
_FLAG, _POINT = 216, 14


class Strip(QWidget):
    def __init__(self, style: UiStyle, tools: Sequence[QWidget]) -> None:
        super().__init__()
        self._style = style
        self._tools = tools
        self._seat: Seat | None = None
        self._progress = Progress((), None)
        self._round, self._is_last_round = 1, False
        self.prompt = ""
        self.setFixedHeight(style.room(HEIGHT))
        self.setLayout(row(style, None, *tools, gap=5, margin=7))

    def show_turn(
        self,
        seat: Seat | None,
        prompt: Message,
        progress: Progress,
        round_number: int,
        is_last_round: bool,
    ) -> None:
        """Show who acts and what they must do. Without a seat, the game itself is acting."""
        if (round_number, is_last_round) != (self._round, self._is_last_round):
            self._round, self._is_last_round = round_number, is_last_round
            self.update()
        new = seat, self._style.tr(prompt), progress
        if new != (self._seat, self.prompt, self._progress):
            self._seat, self.prompt, self._progress = new
            self.setAccessibleName(self.prompt)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        px = self._style.px
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            shade = QLinearGradient(0, 0, 0, self.height())
            shade.setStops([(0, QColor("#2c2932")), (1, QColor("#201e25"))])
            painter.fillRect(self.rect(), QColor(0, 0, 0) if contrast.is_high() else shade)
            self._paint_flag(painter)
            right = self._paint_progress(painter, self._tools[0].x() - px(12))
            left = self._style.room(_FLAG) + px(_POINT + 14)
            room = QRectF(left, px(4), right - left - px(12), self.height() - px(8))
            sizes = range(px(15.5), self._style.type_size(15.5) + 1)
            write(painter, room, self.prompt, largest(self.prompt, room, sizes), TEXT)

    def _paint_flag(self, painter: QPainter) -> None:
        px, tr, height = self._style.room, self._style.tr, self.height()
        if self._seat is None:
            colour, emblem = "#8a6a3a", "app/logo"
            phase = self._progress.phase
            title = tr("game-ended") if phase is None else tr(self._progress.phases[phase])
            subtitle = tr("round", number=self._round)
        else:
            side = self._style.sides[self._seat]
            colour, emblem = side.colour, side.emblem
            title, subtitle = tr("turn-of", who=Who(self._seat)), tr(side.label)
        # Dark enough for light text, whatever the colour.
        shade = 0.45 if QColor(colour).lightnessF() > 0.5 and QColor(colour).greenF() > 0.6 else 0.2
        fill = QLinearGradient(0, 0, px(_FLAG), 0)
        fill.setStops(
            [
                (0, QColor(mixed(colour, BACKGROUND, 0.6))),
                (1, QColor(mixed(colour, BACKGROUND, shade))),
            ]
        )
        painter.setBrush(fill)
        painter.setPen(QPen(QColor(mixed(colour, TEXT, 0.35)), 1.2))
        painter.drawPolygon(
            _arrow(QRectF(-2, -2, px(_FLAG) + 2, height + 4), px(_POINT), notched=False)
        )
        art.draw(painter, emblem, QRectF(px(11), px(7), px(36), px(36)))
        room = QRectF(px(56), px(5), px(_FLAG - 56), px(22))
        size = largest(title, room, range(px(13), px(16) + 1), bold=True)
        write(painter, room, title, size, "#ffffff", bold=True)
        write(painter, QRectF(px(56), px(27), px(_FLAG - 56), px(16)), subtitle, px(12), "#ffffff")

    def _paint_progress(self, painter: QPainter, right: float) -> float:
        """Paint the phases and the round leftwards from `right`. Returns their left edge."""
        px, tr, progress = self._style.room, self._style.tr, self._progress
        top, height, point = px(13), px(24), px(7)
        for index, phase in reversed(list(enumerate(progress.phases))):
            lit, text = index == progress.phase, tr(phase)
            if self._style.text > 1 and not lit:  # the prompt needs their room
                continue
            width = text_width(text, px(11), lit) + px(20)
            right -= width + point
            rect = QRectF(right, top, width, height)
            painter.setPen(QPen(QColor(PANEL), 1))
            painter.setBrush(QColor(ACCENT if lit else RAISED))
            painter.drawPolygon(_arrow(rect, point, notched=True))
            label = rect.translated(point * 0.8, 0)
            write(painter, label, text, px(11), INK if lit else MUTED, lit, Align.CENTRE)
            right += point - px(2)
        text = tr("round", number=self._round)
        last = tr("last-one") if self._is_last_round and progress.phase is not None else ""
        width = max(text_width(text, px(13), True), text_width(last, px(10), True)) + 2
        right -= width + px(14)
        rect = QRectF(right, top - (px(6) if last else 0), width, height)
        write(painter, rect, text, px(13), ACCENT, True, Align.CENTRE)
        write(painter, rect.translated(0, px(14)), last, px(10), "#ffb38a", True, Align.CENTRE)
        return right


def _arrow(rect: QRectF, point: float, notched: bool) -> QPolygonF:
    middle = rect.center().y()
    corners = [rect.topLeft(), rect.topRight(), QPointF(rect.right() + point, middle)]
    corners += [
        rect.bottomRight(),
        rect.bottomLeft(),
        QPointF(rect.left() + point * notched, middle),
    ]
    return QPolygonF(corners)

"""The top strip: whose turn it is, what to do now, and where the round stands."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.colours import (
    ACCENT,
    BACKGROUND,
    GOLD,
    INK,
    MUTED,
    PANEL,
    RAISED,
    STRIP_FOOT,
    STRIP_TOP,
    TEXT,
    WARNING,
)
from hoyuk_desktop.core.display.reports import Progress
from hoyuk_desktop.core.display.sprites import Align
from hoyuk_desktop.ui.kit import art, palette
from hoyuk_desktop.ui.kit.controls import row
from hoyuk_desktop.ui.kit.lettering import largest, text_width, wrapped, write
from hoyuk_desktop.ui.kit.palette import mixed, paint
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.kit.theme import font

from .ending import EndingGauge

_HEIGHT, _PROMPT_ROW = 50, 36
_FLAG, _SMALL_FLAG, _POINT = 216, 134, 14
_PROMPT_SIZE = 15.5
#: The width of a phase without its name, and the most that the ending may take.
_UNNAMED, _ENDING, _SMALL_ENDING = 13, 270, 215


def height(style: UiStyle) -> int:
    """In a tall window, the prompt has a row of its own."""
    return style.room(_HEIGHT) + style.room(_PROMPT_ROW) * style.is_tall


class Strip(QWidget):
    def __init__(self, style: UiStyle, tools: Sequence[QWidget]) -> None:
        super().__init__()
        self._style = style
        self._tools = tools
        self._seat: Seat | None = None
        self._progress = Progress((), None)
        self._round, self._is_last_round = 1, False
        self.prompt = ""
        self.ending = EndingGauge(style, self)
        self._flag = style.px(_SMALL_FLAG) if style.is_small else style.room(_FLAG)
        self._gap = style.px(2 if style.is_small else 5)
        self.setFixedHeight(height(style))
        self.setLayout(layout := row(style, None, *tools))
        layout.setSpacing(self._gap)
        layout.setContentsMargins(0, 0, style.px(7), height(style) - style.room(_HEIGHT))

    def show_turn(
        self,
        seat: Seat | None,
        prompt: Message,
        progress: Progress,
        round_number: int,
        is_last_round: bool,
    ) -> None:
        """Show who acts and what they must do. Without a seat, the game itself is acting."""
        status = progress, round_number, is_last_round
        if status != (self._progress, self._round, self._is_last_round):
            self._progress, self._round, self._is_last_round = status
            self.ending.show_ending(progress.ending, is_last_round)
            self._place_ending()
            self.update()
        if seat != self._seat:
            self._seat = seat
            self.update()
        if (text := self._style.tr(prompt)) != self.prompt:
            named_all = self._names_all_phases()
            self.prompt = text
            self.setAccessibleName(text)
            is_same_room = self._names_all_phases() == named_all
            self.update(self.prompt_room().toAlignedRect() if is_same_room else self.rect())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_ending()

    def _place_ending(self) -> None:
        room = self._style.room
        most = self._style.px(_SMALL_ENDING) if self._style.is_small else room(_ENDING)
        width = min(self.ending.wanted_width(), most)
        self.ending.setGeometry(self._right() - width + room(5), room(28), width, room(19))

    def _right(self) -> int:
        """Where the phases end, short of the tools."""
        px = self._style.px
        return self.width() - sum(tool.width() + self._gap for tool in self._tools) - px(14)

    def prompt_room(self) -> QRectF:
        return self._room_beside(self._names_all_phases())

    def _names_all_phases(self) -> bool:
        """Whether the prompt leaves room to name the unlit phases."""
        if self._style.is_small:
            return False
        room = self._room_beside(names_all=True)
        taken = wrapped(self.prompt, font(self._style.px(_PROMPT_SIZE)), room.width())
        return self._style.text == 1 and taken.height() <= room.height()

    def _room_beside(self, names_all: bool) -> QRectF:
        px, room = self._style.px, self._style.room
        if self._style.is_tall:
            return QRectF(px(10), room(_HEIGHT) + 1, self.width() - px(20), room(_PROMPT_ROW) - 2)
        phases = sum(width + room(2) for _, width in self._phases(names_all))
        right = self._right() - phases - self._round_width() - room(14)
        right = min(right, self.ending.x()) if self.ending.text else right
        left, inset = self._flag + px(_POINT + 14), px(4)
        if self._style.is_small:
            left, inset = left - px(8), 1
        return QRectF(left, inset, right - left - px(10), self.height() - 2 * inset)

    def _phases(self, names_all: bool) -> list[tuple[str, float]]:
        """The text and the width of each phase."""
        px, progress, phases = self._style.room, self._progress, []
        for index, phase in enumerate(progress.phases):
            lit = index == progress.phase
            text = self._style.tr(phase) if lit or names_all else ""
            if self._style.is_small and not lit:
                continue
            phases.append((text, text_width(text, px(11), lit) + px(20 if text else _UNNAMED)))
        return phases

    def _round_texts(self) -> tuple[str, str]:
        """The round, and under it that it is the last, unless the ending says so."""
        progress, tr = self._progress, self._style.tr
        is_last = self._is_last_round and progress.phase is not None and not progress.ending
        return tr("round", number=self._round), tr("last-one") if is_last else ""

    def _round_width(self) -> float:
        px, (text, last) = self._style.room, self._round_texts()
        return max(text_width(text, px(13), True), text_width(last, px(10), True)) + 2

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ground = QLinearGradient(0, 0, 0, self.height())
            ground.setStops([(0, paint(STRIP_TOP)), (1, paint(STRIP_FOOT))])
            painter.fillRect(self.rect(), ground)
            names_all = self._names_all_phases()
            room = self._room_beside(names_all)
            if not room.toAlignedRect().contains(event.rect()):
                self._paint_flag(painter)
                self._paint_progress(painter, names_all)
            least = self._style.px(_PROMPT_SIZE - 2 * self._style.is_small)
            sizes = range(least, self._style.type_size(_PROMPT_SIZE) + 1)
            write(painter, room, self.prompt, largest(self.prompt, room, sizes), TEXT)

    def _paint_flag(self, painter: QPainter) -> None:
        px, tr, is_small = self._style.room, self._style.tr, self._style.is_small
        if self._seat is None:
            colour, emblem = "#8a6a3a", "app/logo"
            phase = self._progress.phase
            title = tr("game-ended") if phase is None else tr(self._progress.phases[phase])
            subtitle = tr("round", number=self._round)
        else:
            side = self._style.sides[self._seat]
            colour, emblem = side.colour, side.emblem
            who, subtitle = Who(self._seat), tr(side.label)
            title = tr("name", who=who) if is_small else tr("turn-of", who=who)
        # Dark enough for light text, whatever the colour.
        printed = palette.current().printed
        dark, light = printed.shade(BACKGROUND), printed.shade(TEXT)
        depth = 0.45 if QColor(colour).lightnessF() > 0.5 and QColor(colour).greenF() > 0.6 else 0.2
        fill = QLinearGradient(0, 0, self._flag, 0)
        fill.setStops(
            [
                (0, QColor(mixed(colour, dark, 0.6))),
                (1, QColor(mixed(colour, dark, depth))),
            ]
        )
        painter.setBrush(fill)
        painter.setPen(QPen(QColor(mixed(colour, light, 0.35)), 1.2))
        painter.drawPolygon(
            _arrow(QRectF(-2, -2, self._flag + 2, px(_HEIGHT) + 4), px(_POINT), notched=False)
        )
        badge = (
            QRectF(px(5), px(10), px(30), px(30))
            if is_small
            else QRectF(px(11), px(7), px(36), px(36))
        )
        art.draw(painter, emblem, badge)
        left = px(40 if is_small else 56)
        room = QRectF(left, px(5), self._flag - left, px(22))
        size = largest(title, room, range(px(13), px(16) + 1), bold=True)
        write(painter, room, title, size, "#ffffff", bold=True)
        write(
            painter,
            QRectF(left, px(27), room.width() + px(6) * is_small, px(16)),
            subtitle,
            px(12),
            "#ffffff",
        )

    def _paint_progress(self, painter: QPainter, names_all: bool) -> None:
        """Paint the phases and the round from the right, above the ending if there is one."""
        px, right = self._style.room, float(self._right())
        top, height = (px(6), px(20)) if self.ending.text else (px(13), px(24))
        point = px(7)
        for index, (text, width) in reversed(list(enumerate(self._phases(names_all)))):
            lit = index == self._progress.phase or self._style.is_small
            rect = QRectF(right - width - point, top, width, height)
            painter.setPen(QPen(paint(PANEL), 1))
            painter.setBrush(paint(GOLD if lit else RAISED))
            painter.drawPolygon(_arrow(rect, point, notched=True))
            label = rect.translated(point * 0.8, 0)
            write(painter, label, text, px(11), INK if lit else MUTED, lit, Align.CENTRE)
            right -= width + px(2)
        (text, last), width = self._round_texts(), self._round_width()
        rect = QRectF(right - width - px(14), top - (px(6) if last else 0), width, height)
        write(painter, rect, text, px(13), ACCENT, True, Align.CENTRE)
        under = rect.translated(0, px(14))
        write(painter, under, last, px(10), WARNING, True, Align.CENTRE)


def _arrow(rect: QRectF, point: float, notched: bool) -> QPolygonF:
    middle = rect.center().y()
    corners = [rect.topLeft(), rect.topRight(), QPointF(rect.right() + point, middle)]
    corners += [
        rect.bottomRight(),
        rect.bottomLeft(),
        QPointF(rect.left() + point * notched, middle),
    ]
    return QPolygonF(corners)

"""Small widgets over the board: the zoom buttons, the next player's name, the legend."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QWidget

from hoyuk_desktop.core.data.messages import Seat, Who
from hoyuk_desktop.core.display.colours import OUTLINE, POPUP, TEXT
from hoyuk_desktop.core.display.reports import Note
from hoyuk_desktop.ui.kit import art
from hoyuk_desktop.ui.kit.controls import column, framed, icon_button, row
from hoyuk_desktop.ui.kit.input_guard import REPEATABLE
from hoyuk_desktop.ui.kit.lettering import text_width, write
from hoyuk_desktop.ui.kit.palette import legible, paint
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.kit.theme import ZOOM_STEP
from hoyuk_desktop.ui.table.scene.arrangement import Arrangement
from hoyuk_desktop.ui.table.scene.board import Board
from hoyuk_desktop.ui.table.scene.obstacles import Obstacles, least_covering

_BANNER_MILLISECONDS = 1500


def zoom_card(style: UiStyle, board: Board) -> QFrame:
    tr, size = style.tr, 23 if style.is_small else 26
    zooms = (
        ("plus", tr("zoom-in"), ZOOM_STEP),
        ("minus", tr("zoom-out"), 1 / ZOOM_STEP),
        ("fit", tr("zoom-fit"), 0),
    )
    buttons = [
        icon_button(style, f"app/{icon}", name, partial(board.zoom_by, factor), size, "flat")
        for icon, name, factor in zooms
    ]
    for each in buttons:
        each.setProperty(REPEATABLE, True)
    if style.has_pill_row:
        return framed(row(style, *buttons, gap=0))
    return framed(column(style, *buttons, gap=0, margin=2))


class _Pill(QWidget):
    def __init__(self, style: UiStyle, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._style = style
        self.hide()

    def _paint_pill(self, painter: QPainter, border: str, thickness: float) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(paint(POPUP))
        painter.setPen(QPen(paint(border), thickness))
        rect = QRectF(self.rect()).adjusted(thickness, thickness, -thickness, -thickness)
        painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2)


class Banner(_Pill):
    """Names who is next, and goes away by itself."""

    def __init__(self, style: UiStyle, parent: QWidget) -> None:
        super().__init__(style, parent)
        self.text = ""
        self._seat = 0
        self._timer = QTimer(self, singleShot=True, interval=_BANNER_MILLISECONDS)
        self._timer.timeout.connect(self.hide)

    def announce(self, seat: Seat, board: QRect, obstacles: Obstacles) -> None:
        px = self._style.px
        self._seat, self.text = seat, self._style.tr("turn-of", who=Who(seat))
        width = min(board.width(), round(text_width(self.text, px(22), bold=True)) + px(92))
        spare = board.width() - width
        places = (
            QRect(board.left() + round(spare * share), board.bottom() - px(110), width, px(58))
            for share in (0.5, 0.25, 0.75, 0.03, 0.97)
        )
        self.setGeometry(least_covering(places, obstacles))
        self.raise_()
        self.show()
        self.update()
        self._timer.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        px, side = self._style.px, self._style.sides[self._seat]
        with QPainter(self) as painter:
            self._paint_pill(painter, legible(side.colour), px(3))
            art.draw(painter, side.emblem, QRectF(px(10), px(9), px(40), px(40)))
            room = QRectF(px(62), px(14), self.width() - px(80), px(30))
            write(painter, room, self.text, px(22), TEXT, bold=True)


class Legend(_Pill):
    """What each kind of highlight means, along the foot of the board."""

    def __init__(self, style: UiStyle, parent: QWidget) -> None:
        super().__init__(style, parent)
        self.entries: list[tuple[str, str]] = []

    def explain(self, notes: Sequence[Note], where: Arrangement, right: int) -> None:
        """Show the entries under the middle of the board, or as near as ends at `right`."""
        px, board = self._style.px, where.board.toRect()
        self.entries = [(note.icon, self._style.tr(note.message)) for note in notes]
        width = round(sum(self._width(text) for _, text in self.entries)) + px(12)
        left = max(0, min(board.center().x() - width // 2, right - width))
        self.setGeometry(left, where.pill_top(px(24)), width, px(24))
        self.setVisible(len(notes) > 1)
        self.update()

    def _width(self, text: str) -> float:
        return text_width(text, self._style.room(11)) + self._style.px(34)

    def paintEvent(self, event: QPaintEvent) -> None:
        px, x = self._style.px, float(self._style.px(12))
        with QPainter(self) as painter:
            self._paint_pill(painter, OUTLINE, 1)
            for icon, text in self.entries:
                swatch = QRectF(round(x), px(4), px(16), px(16))
                painter.fillRect(swatch, QColor("#b8853f"))
                art.draw(painter, icon, swatch)
                write(
                    painter,
                    QRectF(x + px(21), 0, self._width(text), self.height()),
                    text,
                    self._style.room(11),
                    TEXT,
                )
                x += self._width(text)

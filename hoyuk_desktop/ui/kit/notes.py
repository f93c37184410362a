"""Notes and info cards as widgets paint them: in the log, in bubbles and over the board."""

from math import ceil

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from hoyuk_desktop.core.display.colours import ACCENT
from hoyuk_desktop.core.display.reports import InfoCard, Note

from . import art
from .lettering import bind_numbers, wrapped, write
from .style import UiStyle
from .theme import TONES, font


class NoteLayout:
    """A sentence beside its icon, measured for a width."""

    def __init__(self, style: UiStyle, note: Note, width: float, size: float, icon: float) -> None:
        self.text = style.tr(note.message)
        self._note, self._printed = note, bind_numbers(self.text)
        self._emblem = "" if note.seat is None else style.sides[note.seat].emblem
        self._size = style.type_size(size)
        self._icon = style.px(icon) if note.icon else 0
        self._indent = self._icon + style.px(9) if note.icon else 0
        room = wrapped(self._printed, font(self._size), width - self._indent)
        self.width = min(width, self._indent + ceil(room.width()) + 1)
        self.height = max(ceil(room.height()), self._icon)

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        if icon := self._icon:
            top = y + (self.height - icon) // 2
            art.draw(painter, self._note.icon, QRectF(x, top, icon, icon))
            if self._emblem:
                size = round(icon * 0.56)
                corner = QRectF(x + round(icon * 0.62), top + round(icon * 0.52), size, size)
                art.draw(painter, self._emblem, corner)
        text = QRectF(x + self._indent, y, self.width - self._indent, self.height)
        write(painter, text, self._printed, self._size, TONES[self._note.tone])


class InfoCardLayout:
    """A title over some notes, with a picture on their left."""

    def __init__(
        self, style: UiStyle, info_card: InfoCard, width: float, picture: float, size: float = 12
    ) -> None:
        self._info_card = info_card
        self._gap = style.px(5)
        self._picture = QSize()
        if info_card.picture:
            across, down = art.nominal_size(info_card.picture)
            self._picture = QSize(style.px(picture), round(style.px(picture) * down / across))
        self._left = self._picture.width() + style.px(12) if info_card.picture else 0
        self._title = style.tr(info_card.title) if info_card.title else ""
        self._title_size = style.type_size(size + 2)
        title = wrapped(self._title, font(self._title_size, bold=True), style.room(width))
        self._title_height = ceil(title.height()) + self._gap if self._title else 0
        self._notes = [
            NoteLayout(style, note, style.room(width), size, 22) for note in info_card.notes
        ]
        widths = [min(ceil(title.width()) + 1, style.room(width)), *(n.width for n in self._notes)]
        self._text_width = max(widths)
        self._text_height = self._title_height + sum(n.height + self._gap for n in self._notes)
        self._text_height -= self._gap

    @property
    def size(self) -> QSize:
        height = max(self._text_height, self._picture.height())
        return QSize(ceil(self._left + self._text_width), height)

    @property
    def text(self) -> str:
        return "\n".join(filter(None, (self._title, *(note.text for note in self._notes))))

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        if self._info_card.picture:
            size = self._picture
            art.draw(painter, self._info_card.picture, QRectF(x, y, size.width(), size.height()))
        x += self._left
        y += (self.size.height() - self._text_height) // 2
        if self._title:
            rect = QRectF(x, y, self._text_width, self._title_height - self._gap)
            write(painter, rect, self._title, self._title_size, ACCENT, bold=True)
        y += self._title_height
        for note in self._notes:
            note.paint(painter, x, y)
            y += note.height + self._gap


def card_layout_within(
    height: float, style: UiStyle, info_card: InfoCard, width: float, picture: float, size: float
) -> InfoCardLayout:
    """Lay out a card within a height. In large text it is widened first, and then made smaller."""
    layout = InfoCardLayout(style, info_card, width, picture, size)
    while layout.size.height() > height and style.text > 1:
        layout = InfoCardLayout(style, info_card, width * 1.6, picture, size)
        style = style._replace(text=style.text - 0.125)
    return layout


class InfoCardText(QWidget):
    """A widget that paints an `InfoCardLayout`."""

    def __init__(self, layout: InfoCardLayout, margin: int) -> None:
        super().__init__()
        self._layout, self._margin = layout, margin
        self.setFixedSize(layout.size.width() + 2 * margin, layout.size.height() + 2 * margin)
        self.setAccessibleName(layout.text)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._layout.paint(painter, self._margin, self._margin)

"""Notes and stories as widgets paint them: in the log, in bubbles and over the board."""

from math import ceil

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from hoyuk_desktop.core.display.reports import Note, Story
from hoyuk_desktop.core.display.sprites import ACCENT

from . import art
from .lettering import bound, wrapped, write
from .style import Skin
from .theme import TONES, font


class NoteBox:
    """A sentence beside its icon, measured for a width."""

    def __init__(self, skin: Skin, note: Note, width: float, size: float, icon: float) -> None:
        self.text = skin.words(note.message)
        self._note, self._printed = note, bound(self.text)
        self._emblem = "" if note.seat is None else skin.sides[note.seat].emblem
        self._size = skin.type_size(size)
        self._icon = skin.px(icon) if note.icon else 0
        self._indent = self._icon + skin.px(9) if note.icon else 0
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


class StoryBox:
    """A title over some notes, with a picture on their left."""

    def __init__(
        self, skin: Skin, story: Story, width: float, picture: float, size: float = 12
    ) -> None:
        self._story = story
        self._gap = skin.px(5)
        self._picture = QSize()
        if story.picture:
            across, down = art.nominal_size(story.picture)
            self._picture = QSize(skin.px(picture), round(skin.px(picture) * down / across))
        self._left = self._picture.width() + skin.px(12) if story.picture else 0
        self._title = skin.words(story.title) if story.title else ""
        self._title_size = skin.type_size(size + 2)
        title = wrapped(self._title, font(self._title_size, bold=True), skin.room(width))
        self._title_height = ceil(title.height()) + self._gap if self._title else 0
        self._notes = [NoteBox(skin, note, skin.room(width), size, 22) for note in story.notes]
        widths = [min(ceil(title.width()) + 1, skin.room(width)), *(n.width for n in self._notes)]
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
        if self._story.picture:
            size = self._picture
            art.draw(painter, self._story.picture, QRectF(x, y, size.width(), size.height()))
        x += self._left
        y += (self.size.height() - self._text_height) // 2
        if self._title:
            rect = QRectF(x, y, self._text_width, self._title_height - self._gap)
            write(painter, rect, self._title, self._title_size, ACCENT, bold=True)
        y += self._title_height
        for note in self._notes:
            note.paint(painter, x, y)
            y += note.height + self._gap


def story_within(
    height: float, skin: Skin, story: Story, width: float, picture: float, size: float
) -> StoryBox:
    """In large text, a long story is made wider, and only then smaller, to keep within a height."""
    box = StoryBox(skin, story, width, picture, size)
    while box.size.height() > height and skin.text > 1:
        box = StoryBox(skin, story, width * 1.6, picture, size)
        skin = skin._replace(text=skin.text - 0.125)
    return box

"""A side page of sentences, between a title and some buttons."""

from collections.abc import Sequence
from typing import TypeAlias

from PySide6.QtWidgets import QWidget

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.reports import Note
from hoyuk_desktop.ui.kit.controls import Item, Picture, column, label, row, scrolled
from hoyuk_desktop.ui.kit.palette import shade
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.kit.theme import TONES

from .side_panel import SidePage

#: Some notes, under a heading if they have one. The heading's icon is its legend.
Section: TypeAlias = tuple[Note | None, Sequence[Note]]


class NotesPage(SidePage):
    takes_cards = True

    def __init__(self, style: UiStyle, tab: str, *footer: Item) -> None:
        super().__init__(tab)
        self._style = style
        self._shown: tuple[Message, Sequence[Section]] | None = None
        self._title = label("", "strong", wrap=True)
        self._scroll = scrolled(QWidget())
        self.setLayout(column(style, self._title, self._scroll, *footer, gap=4, margin=3))

    def show_sections(self, title: Message, sections: Sequence[Section]) -> None:
        if (title, sections) == self._shown:
            return
        style, self._shown = self._style, (title, sections)
        self._title.setText(style.tr(title))
        notes = [note for heading, body in sections for note in (heading, *body) if note]
        self.text = "\n".join(map(style.tr, (title, *(note.message for note in notes))))
        self._scroll.setAccessibleName(self.text)
        parts = (
            column(style, *([self._line(top, True)] if top else []), *map(self._line, body), gap=3)
            for top, body in sections
        )
        page = QWidget()
        page.setProperty("kind", "plain")
        page.setLayout(column(style, *parts, None, gap=8))
        self._scroll.setWidget(page)

    def _line(self, note: Note, is_heading: bool = False) -> Item:
        style = self._style
        text = label(style.tr(note.message), "heading" if is_heading else "muted", wrap=True)
        if not is_heading:
            text.setStyleSheet(f"color: {shade(TONES[note.tone])}")
        if not note.icon:
            return text
        line = row(style, column(style, Picture(style, note.icon, 17), None), text, gap=5)
        line.setStretch(1, 1)
        return line

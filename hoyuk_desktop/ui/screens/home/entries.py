"""A saved game as lists show it: thumbnail, names, round, date and whose turn it is."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDate, QFileInfo, QLocale
from PySide6.QtWidgets import QLayout, QPushButton, QSizePolicy

from hoyuk_desktop.core.data.messages import Message, Who
from hoyuk_desktop.storage.disk.files import BadFile, shown
from hoyuk_desktop.storage.saves import Summary, load_summary
from hoyuk_desktop.ui.kit.controls import Item, Picture, ShortLabel, button, column, row
from hoyuk_desktop.ui.kit.style import Skin

from .thumbnail import Thumbnail


class Entry:
    def __init__(self, skin: Skin, path: Path) -> None:
        self.path, self.skin = path, skin
        self.summary: Summary | None = None
        #: The main options, unless the players have named the game.
        self.options = ""
        try:
            self.summary = summary = load_summary(path)
        except BadFile:
            self.name = self.title = shown(Path(path.name))
            self.names = skin.words("save-unreadable")
            self.state = self._date()
            return
        self.skin = skin.seating(summary.box, summary.options, summary.players)
        words, seat = self.skin.words, summary.to_act
        self.name = self.title = summary.title or words(summary.box.title)
        if not summary.title and (chosen := summary.box.chosen(summary.options)):
            self.options = ", ".join(map(words, chosen))
            self.title = words("save-title", game=self.name, options=self.options)
        self.names = words("name", who=tuple(map(Who, range(len(summary.players)))))
        turn = Message("game-is-over") if seat is None else Message("to-play", who=Who(seat))
        self.state = words("save-state", round=summary.round, turn=turn, date=self._date())

    @property
    def is_finished(self) -> bool:
        """A damaged save is not: its previous copy may still open."""
        return self.summary is not None and self.summary.to_act is None

    def _date(self) -> str:
        words, when = self.skin.words, QFileInfo(self.path).lastModified()
        locale = QLocale("en_GB" if words.language == "en" else words.language)
        time = locale.toString(when.time(), "HH:mm")
        days = when.date().daysTo(QDate.currentDate())
        if days == 0:
            return words("today", time=time)
        return (
            words("yesterday", time=time)
            if days == 1
            else locale.toString(when.date(), "d MMM yyyy")
        )

    def layout(self, height: int, *after: Item) -> QLayout:
        """The thumbnail and three lines of text, then any other items."""
        skin = self.skin
        lines: tuple[Item, ...] = (
            row(skin, ShortLabel(self.name, "strong"), ShortLabel(self.options, "muted"), None),
            ShortLabel(self.names),
            ShortLabel(self.state, "muted"),
        )
        picture = Thumbnail(skin, self.path, height - 10)
        layout = row(
            skin, picture, column(skin, None, *lines, None, gap=0), *after, gap=10, margin=5
        )
        layout.setStretch(1, 1)
        return layout

    def button(self, height: int, open_game: Callable[[Path], object]) -> QPushButton:
        skin = self.skin
        widget = button(skin, "", lambda: open_game(self.path), "row")
        widget.setAccessibleName(f"{self.title}. {self.names}. {self.state}")
        widget.setLayout(self.layout(height, Picture(skin, "app/chevron-right", 18)))
        widget.setFixedHeight(skin.px(height * skin.text))
        widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        return widget

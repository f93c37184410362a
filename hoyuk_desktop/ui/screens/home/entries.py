"""A saved game as lists show it: thumbnail, names, round, date and whose turn it is."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDate, QFileInfo
from PySide6.QtWidgets import QLayout, QPushButton, QSizePolicy

from hoyuk_desktop.core.data.messages import Message, Who
from hoyuk_desktop.core.kit.standings import best
from hoyuk_desktop.storage.disk.files import BadFile, printable_path
from hoyuk_desktop.storage.saves import Summary, load_last_position, load_summary
from hoyuk_desktop.ui.kit.controls import ElidedLabel, Item, Picture, button, column, row
from hoyuk_desktop.ui.kit.dates import day_text
from hoyuk_desktop.ui.kit.style import UiStyle

from .thumbnail import Thumbnail


class Entry:
    """A save's summary, with the texts and widgets that list it."""

    def __init__(self, style: UiStyle, path: Path) -> None:
        self.path, self.style = path, style
        self.summary: Summary | None = None
        #: The main options, unless the players have named the game.
        self.options = ""
        try:
            self.summary = summary = load_summary(path)
        except BadFile:
            self.name = self.title = printable_path(Path(path.name))
            self.names = style.tr("save-unreadable")
            self.state = self._date()
            return
        self.style = style.seating(summary.box, summary.options, summary.players)
        tr, seat = self.style.tr, summary.to_act
        self.name = self.title = summary.title or tr(summary.box.title)
        if not summary.title and (chosen := summary.box.chosen(summary.options)):
            self.options = ", ".join(map(tr, chosen))
            self.title = tr("save-title", game=self.name, options=self.options)
        self.names = tr("name", who=tuple(map(Who, range(len(summary.players)))))
        turn = self._verdict(summary) if seat is None else Message("to-play", who=Who(seat))
        self.state = tr("save-state", round=summary.round, turn=turn, date=self._date())
        if summary.is_branch:
            self.state = tr("save-branch", state=self.state)

    def _verdict(self, summary: Summary) -> Message:
        """Who has won. An older save does not say, and its rules must then break a tie."""
        winners = best(summary.scores) if summary.winners is None else summary.winners
        if summary.winners is None and len(winners) > 1:
            try:
                match = load_last_position(self.path)
            except BadFile:
                return Message("game-is-over")
            winners = match.game.rules.winners(match.state)
        if not winners:
            return Message("game-is-over")
        return Message("won-by", who=tuple(map(Who, winners)), count=len(winners))

    @property
    def is_finished(self) -> bool:
        """Whether the game is over. False for a damaged save, whose previous copy may open."""
        return self.summary is not None and self.summary.to_act is None

    def _date(self) -> str:
        tr, when = self.style.tr, QFileInfo(self.path).lastModified()
        time = when.time().toString("HH:mm")
        days = when.date().daysTo(QDate.currentDate())
        if days == 0:
            return tr("today", time=time)
        return tr("yesterday", time=time) if days == 1 else day_text(tr, when.toSecsSinceEpoch())

    def layout(self, height: int, *after: Item) -> QLayout:
        """The thumbnail and three lines of text, then any other items."""
        style = self.style
        lines: tuple[Item, ...] = (
            row(style, ElidedLabel(self.name, "strong"), ElidedLabel(self.options, "muted"), None),
            ElidedLabel(self.names),
            ElidedLabel(self.state, "muted"),
        )
        picture = Thumbnail(style, self.path, height - 10)
        layout = row(
            style, picture, column(style, None, *lines, None, gap=0), *after, gap=10, margin=5
        )
        layout.setStretch(1, 1)
        return layout

    def button(self, height: int, open_game: Callable[[Path], object]) -> QPushButton:
        style = self.style
        widget = button(style, "", lambda: open_game(self.path), "row")
        widget.setAccessibleName(f"{self.title}. {self.names}. {self.state}")
        widget.setLayout(self.layout(height, Picture(style, "app/chevron-right", 18)))
        widget.setFixedHeight(style.px(height * style.text))
        widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        return widget

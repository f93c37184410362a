"""The home screen: a tile a game, Continue, and the latest saved games."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLayout, QSizePolicy, QWidget

from hoyuk_desktop.core.display.colours import ACCENT
from hoyuk_desktop.core.engine.box import Box
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.text import LANGUAGES
from hoyuk_desktop.ui.kit.controls import (
    ElidedLabel,
    Item,
    Picture,
    button,
    choices,
    column,
    focus_following_scroll,
    framed,
    grid,
    label,
    row,
)
from hoyuk_desktop.ui.kit.palette import shade
from hoyuk_desktop.ui.services.context import AppContext

from .entries import Entry
from .thumbnail import Thumbnail
from .tile import Tile

_LATEST = 2
#: How far back to look for a game to continue.
_MOST_READ = 12


class HomeActions(NamedTuple):
    new_game: Callable[[Box], object]
    learn: Callable[[Box], object]
    open_game: Callable[[Path], object]
    open_file: Callable[[], object]
    all_games: Callable[[], object]
    players: Callable[[], object]
    settings: Callable[[], object]
    puzzle: Callable[[], object]


class HomeScreen(QWidget):
    def __init__(self, context: AppContext, actions: HomeActions) -> None:
        super().__init__()
        self._style = style = context.style
        self._actions = actions
        #: The game that Continue opens.
        self.current: Entry | None = None
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        paths = context.library.paths()
        gap = 10 if style.is_small else 18
        covers = [Tile(style, box, actions.new_game, actions.learn) for box in BOXES.values()]
        tiles = grid(style, covers, 2 if style.is_tall else len(covers), gap)
        layout = column(style, self._header(context, with_open=not paths), tiles, gap=gap - 2)
        layout.setStretch(1, 1)
        if paths:
            layout.addLayout(self._saves(paths))
        elif links := list(self._links(context)):
            layout.addLayout(row(style, None, *links))
        margins = (14, 6, 14, 10) if style.is_small else (44, 14, 44, 24)
        layout.setContentsMargins(*map(style.px, margins))
        may_scroll = style.text > 1 or style.is_small
        self.setLayout(column(style, focus_following_scroll(layout)) if may_scroll else layout)

    def _links(self, context: AppContext) -> Iterator[QWidget]:
        """The ways to what remains when there is no saved game."""
        style, actions = self._style, self._actions
        if context.has_records:
            yield button(style, style.tr("records"), actions.players, "flat", "app/trophy")
        if deleted := context.library.trash.games():
            text = style.tr("deleted-games", count=len(deleted))
            yield button(style, text, actions.all_games, "flat", "app/trash")

    def _header(self, context: AppContext, with_open: bool) -> QLayout:
        style, tr, actions = self._style, self._style.tr, self._actions
        size = "title" if style.is_small else "huge"
        second = label("Desktop", size)
        second.setStyleSheet(f"color: {shade(ACCENT)}; font-weight: 400")
        name = row(style, label("Höyük", size), second, None, gap=9)
        tools: list[Item] = [choices(style, LANGUAGES, context.language, context.set_language)]
        tools.append(button(style, tr("puzzle-today"), actions.puzzle, icon="app/puzzle"))
        if with_open:
            tools.append(button(style, tr("open"), actions.open_file, icon="app/folder"))
        tools.append(button(style, tr("settings"), actions.settings, icon="app/settings"))
        title = column(style, name, label(tr("home-tagline"), "muted", wrap=True), gap=0)
        header = row(style, Picture(style, "app/logo", 44 if style.is_small else 54), title, gap=12)
        header.setStretch(1, 1)
        if style.is_tall or style.is_cramped:
            header.addLayout(row(style, tools[0]))
            return column(style, header, row(style, *tools[1:]))
        header.addLayout(row(style, *tools, gap=6 if style.is_small else 12))
        return header

    def _saves(self, paths: list[Path]) -> QLayout:
        style, tr, actions = self._style, self._style.tr, self._actions
        entries: list[Entry] = []
        current = None
        for path in paths[:_MOST_READ]:
            entries.append(entry := Entry(style, path))
            if current is None and not entry.is_finished:
                self.current = current = entry
            if current and len(entries) > _LATEST:
                break
        others = [entry for entry in entries if entry is not current] or entries
        heading = row(
            style,
            label(tr("saved-games"), "heading"),
            None,
            button(style, tr("records"), actions.players, "flat"),
            button(style, tr("all-games", count=len(paths)), actions.all_games, "flat"),
            button(style, tr("open"), actions.open_file, "flat"),
        )
        if style.is_compact:  # the tiles need the height
            one = (
                current.layout(64, self._go(current))
                if current
                else others[0].button(64, actions.open_game)
            )
            return column(style, framed(column(style, heading, one, gap=0, margin=7)))
        latest = others[: 1 if style.is_tall and current else _LATEST]
        rows = (entry.button(64, actions.open_game) for entry in latest)
        cards = [framed(column(style, heading, *rows, None, gap=5, margin=11))]
        if current:
            cards.insert(0, self._continue(current))
        for card in cards:
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        if style.is_narrow:
            return column(style, *cards, gap=8 if style.is_small else 18)
        line = row(style, *cards, gap=18)
        line.setStretch(0, 4)
        line.setStretch(len(cards) - 1, 3)
        return line

    def _go(self, entry: Entry) -> QWidget:
        style, action = self._style, partial(self._actions.open_game, entry.path)
        go = button(style, style.tr("continue"), action, "primary", "app/play")
        go.setMinimumWidth(style.px(160))
        return go

    def _continue(self, entry: Entry) -> QFrame:
        style, tr = entry.style, entry.style.tr
        standings: list[Item] = []
        for seat, score in enumerate(entry.summary.scores if entry.summary else ()):
            points = label(str(score), "score")
            emblem = Picture(style, style.sides[seat].emblem, 22)
            standings.append(row(style, emblem, ElidedLabel(tr.name(seat)), points, gap=4))
        go, names = self._go(entry), (ElidedLabel(entry.name, "title"), ElidedLabel(entry.options))
        text = column(
            style,
            label(tr("pick-up"), "heading"),
            *(names if style.is_tall else [row(style, *names, None, gap=12)]),
            ElidedLabel(entry.state, "muted"),
            None,
            *(
                row(style, *standings[at : at + 3], None, gap=14)
                for at in range(0, len(standings), 3)
            ),
            None,
            gap=3,
        )
        card = row(
            style,
            Thumbnail(style, entry.path, 110 if style.is_tall else 156),
            text,
            gap=18,
            margin=13,
        )
        card.setStretch(1, 1)
        # In large text the card is as wide as the window, and its foot may be out of sight.
        (card if style.text > 1 and not style.is_tall else text).addLayout(row(style, go, None))
        return framed(card)

"""The sheet of players and records: a list, and beside or under it the page chosen."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import QSignalBlocker, QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QBoxLayout, QListWidgetItem, QWidget

from hoyuk_desktop.storage.records.profiles import COLOURS, Profile
from hoyuk_desktop.storage.records.record import Record
from hoyuk_desktop.ui.kit import art
from hoyuk_desktop.ui.kit.contents_list import ContentsList
from hoyuk_desktop.ui.kit.controls import (
    button,
    column,
    discard,
    focus_following_scroll,
    label,
    row,
    row_or_column,
)
from hoyuk_desktop.ui.kit.sheet import Sheet
from hoyuk_desktop.ui.services.context import AppContext
from hoyuk_desktop.ui.services.household import Household

from .career_page import CareerPage
from .heading import ProfileHeading
from .records_page import RecordFilter, RecordsPage

_PAGE_HEIGHT, _TALL_LIST = 548, 132


@dataclass
class Bookmark:
    """What the sheet shows, which outlasts its being rebuilt."""

    #: The id of the player whose page is open; None for the list of games.
    player: int | None = None
    wanted: RecordFilter = field(default_factory=RecordFilter)


class PlayersSheet(Sheet):
    def __init__(
        self,
        context: AppContext,
        bookmark: Bookmark,
        export: Callable[[list[Record]], object],
        close: Callable[[], object],
    ) -> None:
        self._context, self._bookmark, self._household = context, bookmark, Household(context)
        self._style = style = context.style
        self._page: QWidget | None = None
        self._list = ContentsList()
        self._list.setAccessibleName(style.tr("players-and-records"))
        self._list.setIconSize(QSize(style.px(22), style.px(22)))
        self._list.currentRowChanged.connect(self._open)
        self._hint = label(style.tr("no-players"), "muted", wrap=True)
        self._export = button(style, style.tr("export-csv"), lambda: export(self._records))
        if style.is_tall:
            self._list.setFixedHeight(style.room(_TALL_LIST))
            side: QBoxLayout = row(style, self._list, column(style, self._export, self._hint, None))
            for index in (0, 1):
                side.setStretch(index, 1)
        else:
            for widget in (self._list, self._hint):
                widget.setFixedWidth(style.room(160 if style.is_compact else 190))
            side = column(style, self._list, self._hint, self._export)
        self._body, title = row_or_column(style, side, gap=16), style.tr("players-and-records")
        height = 980 if style.is_tall else _PAGE_HEIGHT * style.text
        super().__init__(style, title, self._body, 1220, close, height=height)
        self._load()
        self.setFocusProxy(self._list)

    def _load(self) -> None:
        """Read everything anew, and show the bookmarked page."""
        style = self._style
        self._records, self._profiles = self._household.records(), self._household.profiles()
        self._export.setEnabled(bool(self._records))
        self._hint.setHidden(bool(self._profiles))
        with QSignalBlocker(self._list):  # clearing can pass through a row, and open its page
            self._list.clear()
        QListWidgetItem(art.icon("app/trophy", style.px(22)), style.tr("all-records"), self._list)
        for profile in self._profiles:
            QListWidgetItem(self._icon(profile), profile.name, self._list)
        ids = [None, *(profile.id for profile in self._profiles)]
        wanted = self._bookmark.player
        self._list.setCurrentRow(ids.index(wanted) if wanted in ids else 0)

    def _icon(self, profile: Profile) -> QIcon:
        size = self._style.px(22)
        colour = COLOURS.get(profile.colour)
        return art.disc(colour, size) if colour else art.icon("app/person", size)

    def _open(self, index: int) -> None:
        if index < 0:
            return
        profile = self._profiles[index - 1] if index else None
        self._bookmark.player = profile.id if profile else None
        discard(self._page)
        self._page = self._player_page(profile) if profile else self._records_page()
        self._body.addWidget(self._page, 1)
        if self.isVisible():
            self._page.show()

    def _records_page(self) -> QWidget:
        wanted, strike = self._bookmark.wanted, self._household.strike
        return RecordsPage(self._style, self._records, self._profiles, wanted, strike)

    def _player_page(self, profile: Profile) -> QWidget:
        heading = ProfileHeading(self._context, profile, self._profiles, self._show_player)
        heading.preferences_changed.connect(self._keep)
        lessons = self._context.progress.finished.get(profile.name, set())
        career = CareerPage(
            self._style, profile, self._profiles, self._records, lessons, self._bookmark.wanted
        )
        career.games_asked.connect(self._show_games)
        page, scroll = QWidget(), focus_following_scroll(column(self._style, career))
        page.setLayout(layout := column(self._style, heading, scroll, gap=10))
        layout.setStretch(1, 1)
        return page

    def _keep(self, profile: Profile) -> None:
        index = self._list.currentRow()
        self._profiles[index - 1] = profile
        self._list.item(index).setIcon(self._icon(profile))

    def _show_player(self, player: int | None) -> None:
        self._bookmark.player = player
        self._list.setFocus()
        self._load()

    def _show_games(self, game: str) -> None:
        self._bookmark.wanted.game, self._bookmark.wanted.player = game, self._bookmark.player
        self._list.setFocus()
        self._list.setCurrentRow(0)

"""The one window: the home screen or a table, with perhaps a sheet and a notice over it."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QFileDialog, QMainWindow, QWidget

from ..core.box import Box
from ..core.match import Match, Player
from ..core.messages import Message
from ..games import BOXES
from ..storage.files import BadFile
from ..storage.settings import Table
from . import theme
from .controls import discard
from .desk import Desk
from .keeper import Keeper
from .menus import Menus
from .notice import Notice
from .screens.home import HomeActions, HomeScreen

# The table and the sheets are imported when first shown, so that the home screen comes up sooner.
if TYPE_CHECKING:
    from .learn.school import School
    from .screens.sheet import Sheet
    from .table.director import Director
    from .table.screen import TableScreen

_RESIZE_MILLISECONDS = 60
_NOTICE_MILLISECONDS = 3000


class Window(QMainWindow):
    """Screens and sheets hold no state of their own: a new language or scale builds them again."""

    screen_changed = Signal()

    def __init__(self, desk: Desk, width: int, height: int) -> None:
        super().__init__()
        self.desk = desk
        self.director: Director | None = None
        self.keeper: Keeper | None = None
        self.table: TableScreen | None = None
        self.sheet: Sheet | None = None
        self.notice: Notice | None = None
        self._screen: QWidget | None = None
        self._build_sheet: Callable[[], Sheet] | None = None
        self._trouble: Message | BadFile | None = None
        self._stage = QWidget()
        self._resized = QTimer(self, singleShot=True, interval=_RESIZE_MILLISECONDS)
        self._resized.timeout.connect(self._fit)
        self.setCentralWidget(self._stage)
        self.setWindowTitle("Höyük Desktop")
        self.setMinimumSize(
            *(round(side * theme.SMALLEST_SCALE) for side in (theme.BASE_WIDTH, theme.BASE_HEIGHT))
        )
        self.resize(width, height)
        desk.set_scale(theme.scale_for(self.width(), self.height()))
        desk.restyled.connect(self._restyle)
        desk.troubled.connect(self.warn)
        desk.told.connect(self._tell)
        self._restyle()
        if desk.bad_settings:
            self.warn(desk.bad_settings)

    # Games.

    def new_game(self, box: Box | None = None) -> None:
        from .screens.draft import Draft
        from .screens.new_game import NewGameSheet

        box = box or self._box()
        draft = Draft.begin(box, self.desk.settings.tables.get(box.id))
        start = partial(self.start_game, box)
        self.show_sheet(lambda: NewGameSheet(self.desk.skin, draft, start, self.close_sheet))

    def start_game(self, box: Box, table: Table) -> None:
        from .dealer import deal

        deal(self, box, table)

    def choose_file(self) -> None:
        words = self.desk.skin.words
        filters = f"{words('save-filter')};;{words('any-filter')}"
        name, _ = QFileDialog.getOpenFileName(self, words("open-title"), str(Path.home()), filters)
        if name:
            self.open_game(Path(name))

    def open_game(self, path: Path) -> None:
        """A file is checked whole before it replaces the game on the table."""
        try:
            (match, rules_changed), damage = self.desk.library.open(path)
        except BadFile as bad:
            self.warn(bad)
            return
        if not self.sit_down(match, opened=path):
            return
        if damage:
            self.warn(Message("previous-copy-opened", problem=damage.text(self.desk.language)))
        elif rules_changed:
            self.warn(Message("rules-changed"))

    def sit_down(self, match: Match, opened: Path | None = None) -> bool:
        """Put a match on the table, unless the players keep the one that is there."""
        from .table.director import Director

        director = Director(match, self.desk, resumed=opened is not None)
        keeper = Keeper(self.desk, match, opened, self)
        director.moved.connect(keeper.autosave)
        director.finished.connect(self.show_results)
        return self.hand_table_to(director, keeper)

    def hand_table_to(self, director: Director, keeper: Keeper | None = None) -> bool:
        """Without a keeper, the game is not saved."""
        if not self._leave():
            return False
        self.director, self.keeper = director, keeper
        director.shown.connect(self._refresh_menus, Qt.ConnectionType.UniqueConnection)
        self._show_screen()
        director.start()
        return True

    def go_home(self) -> None:
        if self._leave():
            self._show_screen()

    def _leave(self) -> bool:
        if self.director:
            self.director.stop()
            if self.keeper and not self.keeper.may_leave():
                self.director.start()
                return False
        self.director = self.keeper = None
        self._set_sheet(None)
        self.warn(None)
        return True

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._leave())

    # Learning.

    @cached_property
    def school(self) -> School:
        from .learn.school import School

        return School(self)

    def show_course(self, box: Box | None = None) -> None:
        self.school.show_course((box or self._box()).id)

    def show_rules(self) -> None:
        self.school.show_rules()

    def review(self) -> None:
        self.school.review()

    def seat(self, seat: int, player: Player) -> None:
        """A computer's name differs from a person's, so the table is built again."""
        if self.director:
            self.director.seat(seat, player)
            self._show_screen()

    def _box(self) -> Box:
        return self.director.match.game.box if self.director else next(iter(BOXES.values()))

    # Sheets.

    def show_results(self) -> None:
        from .screens.results import ResultsActions, ResultsSheet

        if self.director:
            match = self.director.match
            again = partial(
                self.start_game, match.game.box, Table(match.players, match.setup.options)
            )
            actions = ResultsActions(again, self.review, self.go_home, self.close_sheet)
            self.show_sheet(lambda: ResultsSheet(self.desk.skin, match, actions))

    def show_settings(self) -> None:
        from .screens.settings import settings_sheet

        self.show_sheet(lambda: settings_sheet(self.desk, self.close_sheet))

    def show_help(self) -> None:
        from .screens.shortcuts import help_sheet

        self.show_sheet(lambda: help_sheet(self.desk.skin, self.menuBar(), self.close_sheet))

    def show_about(self) -> None:
        from .screens.about import about_sheet

        self.show_sheet(lambda: about_sheet(self.desk.skin, self.close_sheet))

    def show_saved_games(self) -> None:
        from .screens.saved_games import SavedGamesSheet

        # A game on the table would write its save again after it was renamed or deleted.
        if self.director:
            self.go_home()
        if self.director is None:
            self.show_sheet(lambda: SavedGamesSheet(self.desk, self.open_game, self.go_home))

    def show_sheet(self, build: Callable[[], Sheet]) -> None:
        if self.table:
            self.table.hand.put_back()
        self._set_sheet(build)

    def close_sheet(self) -> None:
        self._set_sheet(None)

    def _set_sheet(self, build: Callable[[], Sheet] | None) -> None:
        discard(self.sheet)
        self._build_sheet, self.sheet = build, build() if build else None
        if self.sheet:
            self._lay(self.sheet)
        elif self._screen:
            self._screen.setFocus()
        self._refresh_menus()

    # Notices.

    def warn(self, trouble: Message | BadFile | None) -> None:
        """Show a notice until it is closed; or, with None, close it."""
        discard(self.notice)
        self._trouble, self.notice = trouble, None
        if trouble is not None:
            skin = self.desk.skin
            text = (
                trouble.text(self.desk.language)
                if isinstance(trouble, BadFile)
                else skin.words(trouble)
            )
            self.notice = Notice(skin, text, "app/warning", partial(self.warn, None), self._stage)
            self.notice.place(self.width())

    def _tell(self, news: Message) -> None:
        self.warn(None)
        close = partial(self.warn, None)
        self.notice = Notice(
            self.desk.skin, self.desk.skin.words(news), "app/check", close, self._stage
        )
        self.notice.place(self.width())
        QTimer.singleShot(_NOTICE_MILLISECONDS, self.notice, self.notice.hide)

    # Building and sizing.

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.isVisible():
            self._resized.start()

    def _fit(self) -> None:
        self.desk.set_scale(theme.scale_for(self.width(), self.height()))
        for widget in filter(None, (self._screen, self.sheet)):
            widget.resize(self._stage_size())
        if self.notice and not self.notice.isHidden():
            self.notice.place(self.width())

    def _stage_size(self) -> QSize:
        bar = self.menuBar()
        return self.size() - QSize(0, 0 if bar.isNativeMenuBar() else bar.sizeHint().height())

    def _restyle(self) -> None:
        before = self.table
        self.setStyleSheet(theme.style_sheet(self.desk.skin))
        self._show_screen()
        if before and self.table:
            self.table.scene.board.look_like(before.scene.board)
        self._set_sheet(self._build_sheet)
        self.warn(self._trouble)

    def _show_screen(self) -> None:
        discard(self._screen)
        if self.director:
            from .table.screen import TableScreen

            self._screen = self.table = TableScreen(
                self.desk, self.director, self.go_home, self.show_results
            )
        else:
            actions = HomeActions(
                self.new_game,
                self.show_course,
                self.open_game,
                self.choose_file,
                self.show_saved_games,
                self.show_settings,
            )
            self._screen, self.table = HomeScreen(self.desk, actions), None
        self._menus = Menus(self)
        self._menus.refresh()
        self._lay(self._screen)
        self.screen_changed.emit()

    def _lay(self, widget: QWidget) -> None:
        widget.setParent(self._stage)
        widget.resize(self._stage_size())
        widget.show()
        widget.setFocus()
        if self.notice:
            self.notice.raise_()
        # Each child has posted a request to be painted. Left waiting, they cost a second painting.
        QCoreApplication.sendPostedEvents(None, QEvent.Type.UpdateLater)

    def _refresh_menus(self) -> None:
        self._menus.refresh()

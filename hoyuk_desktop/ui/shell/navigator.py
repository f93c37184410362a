"""Decides what the window shows: the home screen or a session's table, and the sheets over them."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Qt, QUrl
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QToolTip, QWidget

from hoyuk_desktop.core.data.messages import Message, Seat
from hoyuk_desktop.core.engine.box import Box
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage.disk.files import BadFile
from hoyuk_desktop.storage.links import link_to
from hoyuk_desktop.storage.saves import load_last_position
from hoyuk_desktop.ui.kit.focus import keeping_focus
from hoyuk_desktop.ui.kit.idle import when_idle
from hoyuk_desktop.ui.screens.home.screen import HomeActions, HomeScreen

from .menus import GameActions, MenuActions, Menus, TableActions
from .scheme_follower import SchemeFollower
from .window import Window

# All that the home screen does not show is imported on first use, or by `_preload` before that.
if TYPE_CHECKING:
    from hoyuk_desktop.ui.services.household import Household
    from hoyuk_desktop.ui.session.autosaver import Autosaver
    from hoyuk_desktop.ui.session.base import Session
    from hoyuk_desktop.ui.session.game import GameSession
    from hoyuk_desktop.ui.table.screen import TableScreen

    from .lesson_navigator import LessonNavigator
    from .puzzle_navigator import PuzzleNavigator
    from .review_navigator import ReviewNavigator
    from .saving import SaveCommands
    from .setup_navigator import SetupNavigator
    from .sharing import ShareCommands


class OpenGame(NamedTuple):
    """The game in play, with what saves it."""

    session: GameSession
    autosaver: Autosaver
    save_commands: SaveCommands
    share_commands: ShareCommands


class Navigator(QObject):
    """Switches between screens, and owns the sessions.

    With its `ReviewNavigator`, it alone suspends, resumes and closes sessions.
    Only the one on the table is running.
    """

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.window, self.context = window, window.context
        #: What is on the table: a game, a lesson, a review or a challenge.
        self.session: Session | None = None
        #: The game in play, which is suspended while it is being reviewed.
        self.game: OpenGame | None = None
        self._review: ReviewNavigator | None = None
        self.table: TableScreen | None = None
        window.may_close = self._leave
        window.input.dropped.connect(self._open_dropped)
        window.input.touched.connect(self._suit_fingers, Qt.ConnectionType.QueuedConnection)
        window.sheet_changed.connect(self._refresh_menus)
        window.sheet_changed.connect(self._close_secrets)
        self.context.restyled.connect(self._restyle)
        SchemeFollower(window, lambda: bool(self.table and self.table.hand.is_busy))
        self._show_screen()
        if self.context.bad_settings:
            window.warn(self.context.bad_settings)

    # Games.

    @cached_property
    def setup(self) -> SetupNavigator:
        from .setup_navigator import SetupNavigator, SetupRoutes

        routes = SetupRoutes(
            self.show_sheet,
            self._begin,
            self._box,
            lambda: self._household.profiles(),
            self._preload,
        )
        return SetupNavigator(self.window, routes)

    def _begin(self, match: Match) -> bool:
        """Open a match that is in no file yet, and save it."""
        match.id = secrets.token_hex(8)
        if not (self.open_match(match) and self.game):
            return False
        self.game.autosaver.autosave()
        self._household.seat(match)
        return True

    def choose_file(self) -> None:
        tr = self.context.style.tr
        filters = f"{tr('save-filter')};;{tr('any-filter')}"
        title, home = tr("open-title"), str(Path.home())
        name, _ = QFileDialog.getOpenFileName(self.window, title, home, filters)
        if name:
            self.open_game(Path(name))

    def _open_dropped(self, urls: list[QUrl]) -> None:
        from .drops import open_dropped

        open_dropped(self.context, urls, self.open_game, self.setup.edit_components)

    def open_game(self, path: Path) -> None:
        """Open a save; or, if its game has been played since, offer the later position too."""
        from hoyuk_desktop.ui.screens.home.later_position import later_position_sheet

        found = self.context.library.continuation(path)
        if found and found.is_later:
            choose = partial(self._open_save, path)
            close = self.window.close_sheet if self.session else self.go_home
            self.show_sheet(
                lambda: later_position_sheet(self.context.style, path, found.path, choose, close)
            )
        else:
            self._open_save(path, found.path if found else path)

    def _open_save(self, file: Path, path: Path) -> None:
        """Open a file, or an autosave of it. It is checked whole before the table changes."""
        library = self.context.library
        if library.holds(path):
            library.flush()
            self._household.record_saves([path])
        try:
            (match, rules_changed), damage = library.open(path)
        except BadFile as bad:
            self.window.warn(bad)
            return
        if not self.open_match(match, opened=path):
            return
        if path != file:
            library.set_link(path, match, link_to(file))
        trouble = Message("rules-changed") if rules_changed else None
        if damage:
            copy = Message("previous-copy-opened", problem=damage.text(self.context.language))
            trouble = Message("two-sentences", first=copy, second=trouble) if trouble else copy
        self.window.warn(trouble)

    def open_match(self, match: Match, opened: Path | None = None) -> bool:
        """Put a match on the table, unless the players keep the one that is there."""
        from hoyuk_desktop.ui.session.autosaver import Autosaver
        from hoyuk_desktop.ui.session.game import GameSession

        from .saving import SaveCommands
        from .sharing import ShareCommands

        if not self._leave():
            return False
        autosaver = Autosaver(self.context, match, opened)
        session = GameSession(match, self.context, autosaver.autosave, resumed=opened is not None)
        session.finished.connect(self._record)
        session.finished.connect(self.show_results)
        session.results_asked.connect(self.show_results)
        session.reseated.connect(self._remember_seats)
        session.reseated.connect(self._rebuild_screen)
        saving = SaveCommands(self.context, autosaver, self.window)
        self.game = OpenGame(
            session, autosaver, saving, ShareCommands(self.window, session.playback)
        )
        self._show_session(session)
        return True

    # Players and records.

    @cached_property
    def _household(self) -> Household:
        from hoyuk_desktop.ui.services.household import Household

        return Household(self.context)

    def _record(self) -> None:
        if self.game:
            self._household.record(self.game.session.match)

    def _remember_seats(self) -> None:
        if self.game:
            self._household.seat(self.game.session.match)

    def show_players(self) -> None:
        from .player_commands import players_sheet

        # A game on the table would bring a renamed player's old name back.
        if self.session:
            self.go_home()
        if self.session is None:
            self.show_sheet(players_sheet(self.window, self.go_home))

    def _rename_seat(self, seat: Seat) -> None:
        from .player_commands import rename_sheet

        if self.game:
            self.show_sheet(partial(rename_sheet, self.window, self.game.session, seat))

    # The review.

    def review(self) -> None:
        """Open a review of the game on the table, which is suspended meanwhile."""
        from .review_navigator import ReviewExits, ReviewNavigator

        if self.game and self.session is (game := self.game.session):
            game.suspend()
            exits = ReviewExits(
                self.show_sheet,
                self._show_session,
                self._begin,
                self._close_review,
                lambda match, review: self.puzzles.keep_mistakes(match, review),
            )
            self._review = ReviewNavigator(self.window, game.playback.shown_match(), exits)
            self._review.show()

    def _close_review(self) -> None:
        if self.game and self._review:
            self._review.close()
            self._review = None
            self._show_session(self.game.session)

    # Sessions.

    def set_session(self, session: Session) -> bool:
        """Show a session that is not saved. Returns False if the players keep their game."""
        if has_left := self._leave():
            self._show_session(session)
        return has_left

    def go_home(self) -> None:
        if self._leave():
            self._show_screen()

    def _close_secrets(self) -> None:
        if self.session:
            self.session.close_secrets()

    def _show_session(self, session: Session) -> None:
        self.session = session
        self.window.close_sheet()
        self._show_screen()
        session.resume()

    def _leave(self) -> bool:
        """Close what is on the table, unless its game cannot be saved and its players stay."""
        if session := self.session:
            session.suspend()
            if self.game and not self.game.save_commands.may_leave():
                session.resume()
                return False
            session.close()
        if self._review:
            self._review.close()
        if self.game:
            self.game.session.close()
        self.session = self.game = self._review = None
        self.window.close_sheet()
        self.window.warn(None)
        return True

    def _box(self) -> Box:
        return self.session.match.game.box if self.session else next(iter(BOXES.values()))

    # Learning.

    @cached_property
    def lessons(self) -> LessonNavigator:
        from .lesson_navigator import LessonNavigator, Routes

        routes = Routes(self.show_sheet, self.set_session, self.go_home, self.setup.start_game)
        return LessonNavigator(self.window, routes, self.show_rules)

    @cached_property
    def puzzles(self) -> PuzzleNavigator:
        from .puzzle_navigator import PuzzleNavigator, PuzzleRoutes

        routes = PuzzleRoutes(self.show_sheet, self.set_session, self.go_home)
        return PuzzleNavigator(self.window, routes)

    def show_puzzles(self) -> None:
        self.puzzles.show_list(self._box().id)

    def show_course(self, box: Box | None = None) -> None:
        self.lessons.show_course((box or self._box()).id)

    def show_rules(self, game: str = "") -> None:
        """Show the rules of the game on the table at its present phase, or of a new game."""
        from hoyuk_desktop.ui.screens.rules import RulesSheet

        context, session, close = self.context, self.session, self.window.close_sheet
        if session and self.table and game in ("", session.match.game.box.id):
            match, about, games = session.match, self.table.guidance.subjects(), {}
        else:
            match, about = self.setup.sample_match(BOXES[game or next(iter(BOXES))]), ()
            games = {each.id: context.style.tr(each.title) for each in BOXES.values()}
        self.show_sheet(
            lambda: RulesSheet(context.style, match, about, close, games, self.show_rules)
        )

    # Sheets.

    def show_results(self) -> None:
        from hoyuk_desktop.ui.screens.rematch import RematchChoice
        from hoyuk_desktop.ui.screens.results import ResultsActions, ResultsSheet

        if self.game:
            match, share, choice = (
                self.game.session.match,
                self.game.share_commands,
                RematchChoice(),
            )
            actions = ResultsActions(
                partial(self.setup.rematch, match),
                self.review,
                self.go_home,
                self.window.close_sheet,
                share.copy_code,
                share.copy_log,
                share.save_log,
                share.save_picture,
                partial(self.setup.play_level, match),
            )
            self.show_sheet(lambda: ResultsSheet(self.context.style, match, choice, actions))

    def show_settings(self) -> None:
        from hoyuk_desktop.ui.screens.settings import settings_sheet

        close = self.window.close_sheet
        self.show_sheet(lambda: settings_sheet(self.context, close, self.setup.edit_components))

    def show_help(self) -> None:
        from hoyuk_desktop.ui.screens.shortcuts import help_sheet

        window = self.window
        self.show_sheet(
            lambda: help_sheet(self.context.style, window.menuBar(), window.close_sheet)
        )

    def show_about(self) -> None:
        from hoyuk_desktop.ui.screens.about import about_sheet

        self.show_sheet(lambda: about_sheet(self.context.style, self.window.close_sheet))

    def show_saved_games(self) -> None:
        from hoyuk_desktop.ui.screens.home.saved_games import SaveActions, SavedGamesSheet

        # A game on the table would write its save again after it was renamed or deleted.
        if self.session:
            self.go_home()
        if self.session is None:
            actions = SaveActions(self.open_game, lambda p: self._household.record_saves([p]))
            self.show_sheet(lambda: SavedGamesSheet(self.context, actions, self.go_home))

    def show_sheet(self, build: Callable[[], QWidget]) -> None:
        if self.table:
            self.table.hand.put_back()
        self.window.show_sheet(build)

    # Building the screen and its menus.

    def _suit_fingers(self) -> None:
        """Enlarge the controls after a touch, once building them again would lose nothing."""
        table, context = self.table, self.context
        if context.is_touched or QApplication.activePopupWidget():
            return
        if table and (table.hand.is_busy or table.hand.aimed or table.hand.pointed):
            return
        if table and table.feedback.close_up.takes_taps:
            return
        rules = table.side.rules if table else None
        is_reading = self.window.sheet or QToolTip.isVisible() or (rules and rules.isVisible())
        if is_reading and not self.window.guard.is_blocking:  # or else it has only just come up
            return
        if not isinstance(QApplication.focusWidget(), QLineEdit):
            context.set_touched()
            if not self.window.notice:
                context.info_raised.emit(Message("touch-welcome"))

    def _restyle(self) -> None:
        with keeping_focus(lambda: self.window.sheet):
            self.window.apply_theme()
            self._rebuild_screen()
            self.window.rebuild_overlays()

    def _rebuild_screen(self) -> None:
        before = self.table
        self._show_screen()
        if before and self.table:
            self.table.take_over(before)

    def _show_screen(self) -> None:
        if self.table:
            self.table.detach()
        self.table = self._build_table(self.session) if self.session else None
        self._menus = Menus(self.window, self._menu_actions())
        self._refresh_menus()
        self.window.show_screen(self.table or self._build_home())

    def _build_table(self, session: Session) -> TableScreen:
        from hoyuk_desktop.ui.table.screen import TableScreen

        table = TableScreen(self.context, session, self.go_home)
        table.state_drawn.connect(self._refresh_menus)
        table.asked_anew.connect(self.window.guard.notify_new_content)
        return table

    def _build_home(self) -> HomeScreen:
        actions = HomeActions(
            lambda box: self.setup.new_game(box),
            self.show_course,
            self.open_game,
            self.choose_file,
            self.show_saved_games,
            self.show_players,
            self.show_settings,
            lambda: self.puzzles.solve_todays(),
        )
        home = HomeScreen(self.context, actions)
        if (entry := home.current) and entry.summary:
            when_idle(home, self._preload(home, entry.summary.box, entry.path))
        else:
            when_idle(home, self._preload(home))
        when_idle(home, self._catch_up())
        return home

    def _catch_up(self) -> Iterator[object]:
        """Record the finished saves that have no record, and get ready to show the records."""
        yield from self._household.catch_up()
        if self.context.has_records:
            yield import_module("hoyuk_desktop.ui.shell.player_commands")

    def _preload(
        self, screen: QWidget, box: Box | None = None, save: Path | None = None
    ) -> Iterator[object]:
        """Import the table, then load the game and the save that are likely to be opened next."""
        yield self.setup
        yield import_module("hoyuk_desktop.ui.shell.sharing")
        yield import_module("hoyuk_desktop.ui.session.game")
        yield import_module("hoyuk_desktop.ui.table.screen")
        from hoyuk_desktop.ui.table.preloading import preload_game, preload_table, prerender_table

        yield from preload_table(self.context.style)
        if box:
            yield from preload_game(self.context.style, box.id)
        if save:
            yield from prerender_table(self.context, screen, partial(load_last_position, save))

    def _menu_actions(self) -> MenuActions:
        table, game = self.table, self.game
        return MenuActions(
            new_game=lambda: self.setup.new_game(),
            open=self.choose_file,
            saved_games=self.show_saved_games,
            players=self.show_players,
            save=game.save_commands.save if game else None,
            save_as=game.save_commands.save_as if game else None,
            settings=self.show_settings,
            components=lambda: self.setup.edit_components(),
            rules=self.show_rules,
            learn=self.show_course,
            puzzles=self.show_puzzles,
            shortcuts=self.show_help,
            about=self.show_about,
            table=TableActions(
                home=self.go_home,
                undo=table.undo,
                redo=table.redo,
                hint=table.hint,
                what_about=table.what_about,
                aims=table.show_aims,
                look_up=table.look_up,
                replay=table.recap.replay,
                say_again=table.narrator.repeat,
                zoom=table.scene.board.zoom_by,
                toggle_log=table.toggle_log,
                toggle_market=table.market_tab.switch if table.state.layout.market else None,
                next_lens=table.next_lens,
                read_lens=table.read_lens,
            )
            if table
            else None,
            game=GameActions(
                self.review,
                game.session.match.players,
                game.session.change_seat,
                self._rename_seat,
                game.session.resign,
                game.session.stop,
                game.share_commands,
            )
            if game and game.session is self.session
            else None,
        )

    def _refresh_menus(self) -> None:
        self._menus.refresh(self.session.state if self.session and not self.window.sheet else None)

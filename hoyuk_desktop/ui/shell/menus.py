"""The menu bar, with the platform's standard shortcuts."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.match import BOT_LEVELS, Help, Player, names_of
from hoyuk_desktop.text import LANGUAGES
from hoyuk_desktop.ui.kit.theme import ZOOM_STEP

from .window import Window

if TYPE_CHECKING:
    from hoyuk_desktop.ui.session.state import TableState

    from .sharing import ShareCommands


Command: TypeAlias = Callable[[], object]


class TableActions(NamedTuple):
    home: Command
    undo: Command
    redo: Command
    hint: Command
    what_about: Command
    aims: Command
    look_up: Command
    say_again: Command
    replay: Command
    zoom: Callable[[float], object]
    toggle_log: Command
    #: None in a game without a market.
    toggle_market: Command | None
    next_lens: Command
    read_lens: Command


class GameActions(NamedTuple):
    review: Command
    players: tuple[Player, ...]
    change_seat: Callable[[Seat, Player], object]
    rename: Callable[[Seat], object]
    resign: Callable[[Seat], object]
    stop: Command
    share: "ShareCommands"


class MenuActions(NamedTuple):
    """What the entries do. Those that have None are greyed."""

    new_game: Command
    open: Command
    saved_games: Command
    players: Command
    save: Command | None
    save_as: Command | None
    settings: Command
    components: Command
    rules: Command
    learn: Command
    puzzles: Command
    shortcuts: Command
    about: Command
    table: TableActions | None
    #: Only while a real game is on the table.
    game: GameActions | None


_Key = QKeySequence.StandardKey
_Role = QAction.MenuRole
_APPLICATION_ROLES = (_Role.QuitRole, _Role.AboutRole, _Role.PreferencesRole)


def _add(
    menu: QMenu, text: str, run: Command | None, *keys: QKeySequence.StandardKey | str
) -> QAction:
    """Add an entry with its shortcuts. Without anything to run, it is disabled."""
    action = QAction(text, menu)
    shortcuts: list[QKeySequence] = []
    for key in keys:
        found = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        shortcuts += [each for each in found if each not in shortcuts]
    # The first is the one shown, and few keyboards have an "Open" or an "Undo" key.
    action.setShortcuts(sorted(shortcuts, key=lambda key: key.toString()[1:].isalpha()))
    action.setMenuRole(_Role.NoRole)
    action.setEnabled(run is not None)
    action.triggered.connect(lambda: run and run())
    menu.addAction(action)
    return action


def _tick(action: QAction, is_ticked: bool, _: bool = False) -> None:
    action.setChecked(is_ticked)


class Menus:
    """Fills the window's menu bar. It is built anew for each screen and language."""

    def __init__(self, window: Window, actions: MenuActions) -> None:
        self._window, self._actions = window, actions
        self._tr = tr = window.context.style.tr
        bar = window.menuBar()
        for old in bar.findChildren(QMenu):
            # On macOS, Quit, About and Settings are lent items of the application's menu, which
            # an entry hides as it dies. The old ones must therefore go before the new ones come.
            for action in old.actions():
                if action.menuRole() in _APPLICATION_ROLES:
                    old.removeAction(action)
            old.deleteLater()
        bar.clear()
        for title, fill in (
            (tr("menu-file"), self._file),
            (tr("menu-edit"), self._edit),
            (tr("menu-game"), self._game),
            (tr("menu-view"), self._view),
            (tr("menu-help"), self._help),
        ):
            fill(menu := bar.addMenu(title))
            menu.aboutToHide.connect(window.guard.notify_new_content)

    def refresh(self, state: "TableState | None") -> None:
        """Enable the entries that the state allows. None means that no table is in reach."""
        self._undo.setEnabled(bool(state and state.can_undo))
        self._redo.setEnabled(bool(state and state.can_redo))
        for action in self._hints:
            action.setEnabled(bool(state and state.can_hint))
        game = self._actions.game
        self._resign.setEnabled(bool(state and state.can_resign and self._people))
        self._stop.setEnabled(bool(state and state.can_stop))
        self._deal_code.setEnabled(bool(game and state))
        self._picture.setEnabled(bool(game and game.share.has_result))
        for action in self._on_lens:
            action.setEnabled(bool(state and state.has_lenses))
        for action in self._on_table:
            action.setEnabled(state is not None)

    def _file(self, menu: QMenu) -> None:
        tr, actions, table = self._tr, self._actions, self._actions.table
        _add(menu, tr("menu-new"), actions.new_game, _Key.New)
        _add(menu, tr("open"), actions.open, _Key.Open)
        _add(menu, tr("menu-saved-games"), actions.saved_games)
        _add(menu, tr("menu-players"), actions.players)
        menu.addSeparator()
        _add(menu, tr("save"), actions.save, _Key.Save)
        _add(menu, tr("save-as"), actions.save_as, _Key.SaveAs, "Ctrl+Shift+S")
        menu.addSeparator()
        share = actions.game.share if actions.game else None
        _add(menu, tr("copy-log"), share.copy_log if share else None)
        _add(menu, tr("save-log"), share.save_log if share else None)
        self._picture = _add(menu, tr("save-picture"), share.save_picture if share else None)
        menu.addSeparator()
        _add(menu, tr("home"), table.home if table else None, "Ctrl+W")
        menu.addSeparator()
        leave = _add(menu, tr("quit"), self._window.close, _Key.Quit, "Ctrl+Q")
        leave.setMenuRole(_Role.QuitRole)

    def _edit(self, menu: QMenu) -> None:
        tr, table = self._tr, self._actions.table
        self._undo = _add(menu, tr("undo"), table.undo if table else None, _Key.Undo)
        self._redo = _add(menu, tr("redo"), table.redo if table else None, _Key.Redo, "Ctrl+Y")
        menu.addSeparator()
        _add(menu, tr("menu-components"), self._actions.components)
        settings = _add(menu, tr("settings"), self._actions.settings, "Ctrl+,")
        settings.setMenuRole(_Role.PreferencesRole)

    def _help(self, menu: QMenu) -> None:
        tr, actions, table = self._tr, self._actions, self._actions.table
        _add(menu, tr("how-to-win"), table.aims if table else None)
        _add(menu, tr("rules"), actions.rules, _Key.HelpContents, "F1")
        self._on_table += (_add(menu, tr("look-up"), table.look_up if table else None, "D"),)
        _add(menu, tr("learn"), actions.learn)
        _add(menu, tr("puzzles"), actions.puzzles)
        _add(menu, tr("help"), actions.shortcuts, "F2")
        _add(menu, tr("about"), actions.about).setMenuRole(_Role.AboutRole)

    def _game(self, menu: QMenu) -> None:
        tr, table, game = self._tr, self._actions.table, self._actions.game
        self._hints = (
            _add(menu, tr("hint"), table.hint if table else None, "H"),
            _add(menu, tr("what-about"), table.what_about if table else None, "Shift+H"),
        )
        _add(menu, tr("review-game"), game.review if game else None, "Ctrl+R")
        _add(menu, tr("replay"), table.replay if table else None, "R")
        _add(menu, tr("say-again"), table.say_again if table else None, "W")
        menu.addSeparator()
        self._deal_code = _add(menu, tr("menu-deal-code"), game.share.show_code if game else None)
        self._resign = self._resign_entry(menu, game)
        self._stop = _add(menu, tr("menu-stop"), game.stop if game else None)
        if game:
            menu.addSeparator()
            self._seats(menu, game)

    def _resign_entry(self, menu: QMenu, game: GameActions | None) -> QAction:
        """Add one entry for a lone person, or a list of the people."""
        tr, players = self._tr, game.players if game else ()
        self._people = people = [seat for seat, player in enumerate(players) if not player.bot]
        if not game or len(people) < 2:
            return _add(menu, tr("menu-resign"), partial(game.resign, *people) if game else None)
        entries, names = menu.addMenu(tr("resign")), names_of(players)
        for seat in people:
            _add(entries, tr(names[seat]).replace("&", "&&"), partial(game.resign, seat))
        return entries.menuAction()

    def _seats(self, menu: QMenu, game: GameActions) -> None:
        tr, players = self._tr, game.players
        for seat, (player, name) in enumerate(zip(players, names_of(players), strict=True)):
            kinds = {
                tr("seat-kind", kind=bot or "person"): player._replace(bot=bot)
                for bot in ("", *reversed(BOT_LEVELS))
            }
            helps = {
                tr("help-chosen", level=tr("help-level", level=level)): player._replace(help=level)
                for level in (() if player.bot else Help)
            }
            entries = menu.addMenu(tr(name).replace("&", "&&"))
            for choices in (kinds, helps):
                entries.addSeparator()
                for text, changed in choices.items():
                    action = _add(entries, text, partial(game.change_seat, seat, changed))
                    action.setCheckable(True)
                    action.setChecked(changed == player)
                    # Qt ticks it at once, though the table may yet ask and be told no.
                    action.triggered.connect(partial(_tick, action, changed == player))
            entries.addSeparator()
            _add(entries, tr("menu-rename"), partial(game.rename, seat))

    def _view(self, menu: QMenu) -> None:
        context, table = self._window.context, self._actions.table
        tr = self._tr

        def zoom(factor: float) -> Command | None:
            return partial(table.zoom, factor) if table else None

        self._on_table: tuple[QAction, ...] = (
            _add(menu, tr("zoom-in"), zoom(ZOOM_STEP), _Key.ZoomIn, "+", "Ctrl+="),
            _add(menu, tr("zoom-out"), zoom(1 / ZOOM_STEP), _Key.ZoomOut, "-"),
            _add(menu, tr("zoom-fit"), zoom(0), "F", "Ctrl+0"),
            _add(menu, tr("log"), table.toggle_log if table else None, "L"),
        )
        market = _add(menu, tr("menu-market"), table.toggle_market if table else None, "M")
        if market.isEnabled():
            self._on_table += (market,)
        self._on_lens = (
            _add(menu, tr("next-lens"), table.next_lens if table else None, "V"),
            _add(menu, tr("read-lens"), table.read_lens if table else None, "Shift+V"),
        )
        menu.addSeparator()
        for language, name in LANGUAGES.items():
            action = _add(menu, name, partial(context.set_language, language))
            action.setCheckable(True)
            action.setChecked(language == context.language)
        menu.addSeparator()
        _add(menu, tr("full-screen"), self._toggle_full_screen, _Key.FullScreen, "F11")

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

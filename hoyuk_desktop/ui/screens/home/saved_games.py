"""The list of all saved games, to open, rename or delete; and of deleted ones, to restore."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from hoyuk_desktop.storage.disk.files import BadFile
from hoyuk_desktop.storage.trash import DAYS_KEPT, DeletedGame
from hoyuk_desktop.ui.kit.controls import (
    ElidedLabel,
    Picture,
    button,
    choices,
    column,
    discard,
    icon_button,
    label,
    row,
)
from hoyuk_desktop.ui.kit.input_guard import notify_new_content
from hoyuk_desktop.ui.kit.name_field import name_field
from hoyuk_desktop.ui.kit.sheet import Sheet
from hoyuk_desktop.ui.services.context import AppContext, cannot_write

from .entries import Entry
from .filters import SaveFilters

T = TypeVar("T")

_BATCH = 12
_HEIGHT, _ABOVE_ROWS = 74, 88


class SaveActions(NamedTuple):
    open: Callable[[Path], object]
    #: Called before a save is renamed or deleted.
    before_change: Callable[[Path], object]


class SavedGamesSheet(Sheet):
    def __init__(
        self, context: AppContext, actions: SaveActions, close: Callable[[], object]
    ) -> None:
        self._context, self._actions = context, actions
        style, tr = context.style, context.style.tr
        saved, deleted = context.library.paths(), context.library.trash.games()
        self._scroller = QScrollArea()
        self._scroller.setWidgetResizable(True)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        rows = min(10 if style.is_tall else 6, max(2, len(saved) + len(deleted)))
        height = (_HEIGHT * style.text + 6) * rows + _ABOVE_ROWS * style.text
        only_deleted = bool(deleted) and not saved
        views = {False: tr("saved-view"), True: tr("deleted-view")}
        about = label(tr("deleted-about", days=DAYS_KEPT), "muted", wrap=style.is_tall)
        top = row(style, choices(style, views, only_deleted, self._show_view), None, about)
        self._filters = SaveFilters(style)
        self._filters.changed.connect(lambda: self._show_view(self._shows_deleted))
        body = column(style, top, self._filters, self._scroller)
        body.setStretch(2, 1)
        super().__init__(style, tr("saved-games"), body, 720, close, height=height)
        self._show_view(only_deleted)
        self._scroller.verticalScrollBar().valueChanged.connect(self._list_near_end)

    def _show_view(self, deleted: bool) -> None:
        style, library = self._context.style, self._context.library
        self._shows_deleted, filters = deleted, self._filters
        self._rows = column(style, None, gap=6)
        rows = QWidget()
        rows.setProperty("kind", "plain")
        rows.setLayout(self._rows)
        self._scroller.setWidget(rows)
        games = library.trash.games() if deleted else library.paths()
        self._unlisted: Iterator[Path | DeletedGame] = (
            game for game in games if filters.accepts(_path_of(game))
        )
        self._list_more()
        if self._rows.count() == 1:
            text = style.tr("no-deleted-games") if deleted else style.tr("no-saved-games")
            self._rows.insertWidget(0, label(style.tr("no-match") if games else text, "muted"))

    def _list_near_end(self) -> None:
        """Add rows when the list is scrolled near its end, so that files are read on demand."""
        bar = self._scroller.verticalScrollBar()
        if bar.maximum() - bar.value() < bar.pageStep():
            self._list_more()

    def _list_more(self) -> None:
        actions = self._actions._replace(before_change=self._before_change)
        for game in islice(self._unlisted, _BATCH):
            self._rows.insertWidget(self._rows.count() - 1, _Row(self._context, game, actions))

    def _before_change(self, path: Path) -> None:
        self._filters.forget(path)
        self._actions.before_change(path)


def _path_of(game: Path | DeletedGame) -> Path:
    return game if isinstance(game, Path) else game.path


class _Row(QWidget):
    """One game. Deleted or restored, it keeps its place, so none slides under the pointer."""

    def __init__(self, context: AppContext, game: Path | DeletedGame, actions: SaveActions) -> None:
        super().__init__()
        self._context, self._style, self._actions = context, context.style, actions
        self._path = _path_of(game)
        self._content: QWidget | None = None
        self._layout = column(self._style)
        self.setLayout(self._layout)
        self.setFixedHeight(self._style.px(_HEIGHT * self._style.text))
        if isinstance(game, Path):
            self._show_entry()
        else:
            self._show_deleted(game)

    def _show(self, layout: QLayout, focus: QWidget | None = None) -> None:
        discard(self._content)
        self._content = QWidget()
        self._content.setLayout(layout)
        self._layout.addWidget(self._content)
        self._content.show()
        if focus:
            focus.setFocus()
            notify_new_content(self)

    def _show_entry(self) -> None:
        style, tr = self._style, self._style.tr
        entry = Entry(style, self._path)
        rename = icon_button(style, "app/pencil", tr("rename"), partial(self._ask_name, entry))
        rename.setEnabled(entry.summary is not None)
        delete = icon_button(style, "app/trash", tr("delete"), partial(self._ask_delete, entry))
        layout = row(style, entry.button(_HEIGHT, self._actions.open), rename, delete, gap=6)
        layout.setStretch(0, 1)
        self._show(layout)

    def _ask_name(self, entry: Entry) -> None:
        style, tr = self._style, self._style.tr
        field = name_field(entry.summary.title if entry.summary else "", entry.title)
        field.setAccessibleName(tr("rename"))
        field.selectAll()

        def rename() -> None:
            self._actions.before_change(self._path)
            self._try(partial(self._context.library.rename, self._path, field.text().strip()))
            self._show_entry()

        field.returnPressed.connect(rename)
        cancel = button(style, tr("cancel"), self._show_entry)
        self._show(row(style, field, cancel, button(style, tr("rename"), rename, "primary")), field)

    def _ask_delete(self, entry: Entry) -> None:
        """Ask for confirmation in the row, with Cancel where the bin was."""
        style, tr = self._style, self._style.tr
        question = ElidedLabel(tr("delete-question", title=entry.title), "strong")
        cancel = button(style, tr("cancel"), self._show_entry)
        confirm = button(style, tr("delete"), partial(self._delete, entry), icon="app/trash")
        self._show(row(style, question, None, confirm, cancel, gap=24), cancel)

    def _delete(self, entry: Entry) -> None:
        style, tr = self._style, self._style.tr
        self._actions.before_change(self._path)
        if not (game := self._try(partial(self._context.library.delete, self._path))):
            return

        def restore() -> None:
            if self._restore(game):
                self._show_entry()

        news = ElidedLabel(tr("game-deleted", title=entry.title), "muted")
        undo = button(style, tr("restore"), restore)
        self._show(row(style, news, None, undo), undo)

    def _show_deleted(self, game: DeletedGame) -> None:
        style, tr = self._style, self._style.tr
        entry = Entry(style, game.path)

        def restore() -> None:
            if self._restore(game):
                news = ElidedLabel(tr("game-restored", title=entry.title), "strong")
                self._show(row(style, Picture(style, "app/check", 24), news, None, margin=5))

        left = label(tr("days-left", days=game.days_left), "muted")
        action = button(style, tr("restore"), restore, icon="app/undo")
        action.setAccessibleDescription(f"{entry.title}. {entry.names}. {left.text()}")
        self._show(entry.layout(_HEIGHT, left, action))

    def _restore(self, game: DeletedGame) -> bool:
        path = self._try(partial(self._context.library.trash.restore, game))
        self._path = path or self._path
        return path is not None

    def _try(self, change: Callable[[], T]) -> T | None:
        """Returns the result of a change to the files, or None after warning that it failed."""
        try:
            return change()
        except OSError as error:
            self._context.warning_raised.emit(cannot_write(self._path, error))
        except BadFile as bad:
            self._context.warning_raised.emit(bad)
        return None

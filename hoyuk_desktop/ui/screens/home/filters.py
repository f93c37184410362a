"""The row that narrows the list of saved games."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from hoyuk_desktop.games import BOXES
from hoyuk_desktop.learn.prose import folded
from hoyuk_desktop.ui.kit.controls import drop_down, row
from hoyuk_desktop.ui.kit.name_field import name_field
from hoyuk_desktop.ui.kit.style import UiStyle

from .entries import Entry


class SaveFilters(QWidget):
    """Some words of a title or a name, a game, and whether it is finished."""

    changed = Signal()

    def __init__(self, style: UiStyle) -> None:
        super().__init__()
        self._style, tr = style, style.tr
        self._game = ""
        self._is_finished: bool | None = None
        self._entries: dict[Path, Entry] = {}
        self._words = name_field("", tr("filter-words"))
        self._words.setAccessibleName(tr("filter-words"))
        self._words.textChanged.connect(self.changed)
        games = {"": tr("every-game")} | {box.id: tr(box.title) for box in BOXES.values()}
        states = {None: tr("every-state"), False: tr("in-progress"), True: tr("only-finished")}
        game = drop_down(style, games, "", self._want_game, tr("filter-game"))
        state = drop_down(style, states, None, self._want_state, tr("filter-state"))
        self.setLayout(row(style, self._words, game, state))

    @property
    def is_set(self) -> bool:
        return bool(self._words.text().strip() or self._game or self._is_finished is not None)

    def accepts(self, path: Path) -> bool:
        """Whether a save is wanted. It is read only if a filter is set, and then only once."""
        if not self.is_set:
            return True
        if path not in self._entries:
            self._entries[path] = Entry(self._style, path)
        entry = self._entries[path]
        game = entry.summary.box.id if entry.summary else ""
        text = folded(f"{entry.title} {entry.names}")
        return (
            self._game in ("", game)
            and self._is_finished in (None, entry.is_finished)
            and all(word in text for word in folded(self._words.text()).split())
        )

    def forget(self, path: Path) -> None:
        """Read this save again when it is next asked about."""
        self._entries.pop(path, None)

    def _want_game(self, game: str) -> None:
        self._game = game
        self.changed.emit()

    def _want_state(self, is_finished: bool | None) -> None:
        self._is_finished = is_finished
        self.changed.emit()

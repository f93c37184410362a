"""Keeps the game on the table safe: an autosave after every move, and Save as."""

from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.storage import saves
from hoyuk_desktop.storage.conflicts import find_conflict
from hoyuk_desktop.storage.disk.files import free_name, is_read_only, printable_path, real_path
from hoyuk_desktop.storage.links import link_to
from hoyuk_desktop.ui.services.context import AppContext, cannot_write

from .save_questions import Answer, ask_about_conflict, ask_about_unsaved


class Autosaver(QObject):
    _failed = Signal(object)
    _recovered = Signal()
    _forked = Signal(object)

    def __init__(
        self, context: AppContext, match: Match, opened: Path | None, window: QWidget
    ) -> None:
        super().__init__()
        self._context, self._match, self._window = context, match, window
        in_library = opened is not None and context.library.holds(opened)
        #: Where every move is written. A file from elsewhere changes only with Save.
        self.path = opened if opened and in_library else context.library.new_path(match)
        self._written_to = self.path
        if opened and not in_library:
            context.library.set_link(self.path, match, link_to(opened))
        self._is_safe = True
        self._has_warned = False
        self._warning: Message | None = None
        self._failed.connect(self._warn, Qt.ConnectionType.QueuedConnection)
        self._recovered.connect(self._withdraw_warning, Qt.ConnectionType.QueuedConnection)
        self._forked.connect(self._tell_of_fork, Qt.ConnectionType.QueuedConnection)

    def autosave(self) -> None:
        self._context.library.autosave(self.path, self._match, self._written)

    def _written(self, error: OSError | None) -> None:
        """Called from the writing thread."""
        self._is_safe = error is None
        if error is None:
            if self._has_warned:
                self._has_warned = False
                self._recovered.emit()
            if (path := self._context.library.path_of(self._match)) != self._written_to:
                left, self._written_to = self._written_to, path
                self._forked.emit(left)
        elif not self._has_warned:
            self._has_warned = True
            self._failed.emit(error)

    def _warn(self, error: OSError) -> None:
        self._warning = Message("autosave-failed", problem=cannot_write(self.path.parent, error))
        self._context.troubled.emit(self._warning)

    def _withdraw_warning(self) -> None:
        self._context.trouble_ended.emit(self._warning)

    def _tell_of_fork(self, left: Path) -> None:
        why = Message("autosave-read-only") if is_read_only(left) else Message("autosave-forked")
        self._context.troubled.emit(why)

    def save(self) -> bool:
        """Save to the game's own file, or ask for one. Whether the game was saved."""
        link = self._context.library.link_of(self._match)
        return self.save_to(link.file) if link else self.save_as()

    def save_as(self) -> bool:
        tr, link = self._context.style.tr, self._context.library.link_of(self._match)
        proposed = link.file if link else Path.home() / f"{self._match.game.box.id}{saves.SUFFIX}"
        dialog = QFileDialog(self._window, tr("save-as-title"), str(proposed), tr("save-filter"))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        # `save_to` asks instead, about the final name, and can keep both files.
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        dialog.setDefaultSuffix(saves.SUFFIX)
        chosen = dialog.exec() and dialog.selectedFiles()
        dialog.deleteLater()
        if not chosen:
            return False
        # Qt adds no suffix to a name that has a dot anywhere.
        has_suffix = chosen[0].lower().endswith(saves.SUFFIX)
        return self.save_to(Path(chosen[0] if has_suffix else chosen[0] + saves.SUFFIX))

    def save_to(self, path: Path) -> bool:
        """Save under this name, after asking if that would destroy anything."""
        library = self._context.library
        library.flush()
        if real_path(path) == real_path(self._written_to):
            return self._save_in_library()
        if not (conflict := find_conflict(path, self._match, library.link_of(self._match))):
            return self._write(path)
        answer = ask_about_conflict(self._context.style, self._window, conflict, path)
        if answer is Answer.SAVE:
            return self._write(free_name(path))
        return answer is Answer.DISCARD and self._write(path, delete_first=library.holds(path))

    def _save_in_library(self) -> bool:
        self._has_warned, written_to = False, self._written_to  # so that a failure is told again
        self.autosave()
        self._context.library.flush()
        if self._is_safe and self._written_to == written_to:
            self._context.told.emit(Message("saved-to", file=printable_path(written_to)))
        return self._is_safe

    def _write(self, path: Path, delete_first: bool = False) -> bool:
        library = self._context.library
        try:
            if delete_first:  # a saved game that is replaced can then be restored
                library.delete(real_path(path))
            saves.save(path, self._match)
        except OSError as error:
            self._context.troubled.emit(cannot_write(path, error))
            return False
        library.set_link(self.path, self._match, link_to(path))
        self._is_safe = True
        self._context.told.emit(Message("saved-to", file=printable_path(path)))
        return True

    def may_leave(self) -> bool:
        """Whether the game is on disk, or its players agree to lose it."""
        library = self._context.library
        library.flush()
        if not self._is_safe:
            self.autosave()
            library.flush()
        if self._is_safe:
            return True
        answer = ask_about_unsaved(self._context.style, self._window)
        return self.save_as() if answer is Answer.SAVE else answer is Answer.DISCARD

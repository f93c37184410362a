"""The autosave that follows every move."""

from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.storage.disk.files import is_read_only, printable_path, real_path
from hoyuk_desktop.storage.links import link_to
from hoyuk_desktop.ui.services.context import AppContext, cannot_write


class Autosaver(QObject):
    """Writes a match to the library in the background, and warns when that fails."""

    _failed = Signal(object)
    _recovered = Signal()
    _forked = Signal(object)

    def __init__(self, context: AppContext, match: Match, opened: Path | None) -> None:
        super().__init__()
        self._context, self.match = context, match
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
        self._forked.connect(self._warn_of_fork, Qt.ConnectionType.QueuedConnection)

    def autosave(self) -> None:
        self._context.library.autosave(self.path, self.match, self._on_written)

    def flush(self) -> bool:
        """Wait for pending writes, and retry a failed one. Returns whether the game is on disk."""
        self._context.library.flush()
        if not self._is_safe:
            self.autosave()
            self._context.library.flush()
        return self._is_safe

    def writes_to(self, path: Path) -> bool:
        """Returns whether this is the autosave's own file, once pending writes have ended."""
        self._context.library.flush()
        return real_path(path) == real_path(self._written_to)

    def save_now(self) -> bool:
        """Write the autosave, wait, and report the result. Returns whether it was written."""
        self._has_warned, written_to = False, self._written_to  # so that a failure is shown again
        self.autosave()
        self._context.library.flush()
        if self._is_safe and self._written_to == written_to:
            self._context.info_raised.emit(Message("saved-to", file=printable_path(written_to)))
        return self._is_safe

    def link_file(self, path: Path) -> None:
        """Record that the game has just been saved to a file of the player's."""
        self._context.library.set_link(self.path, self.match, link_to(path))
        self._is_safe = True

    def _on_written(self, error: OSError | None) -> None:
        """Record the result of a write. It is called on the writing thread."""
        self._is_safe = error is None
        if error is None:
            if self._has_warned:
                self._has_warned = False
                self._recovered.emit()
            if (path := self._context.library.path_of(self.match)) != self._written_to:
                left, self._written_to = self._written_to, path
                self._forked.emit(left)
        elif not self._has_warned:
            self._has_warned = True
            self._failed.emit(error)

    def _warn(self, error: OSError) -> None:
        self._warning = Message("autosave-failed", problem=cannot_write(self.path.parent, error))
        self._context.warning_raised.emit(self._warning)

    def _withdraw_warning(self) -> None:
        self._context.warning_withdrawn.emit(self._warning)

    def _warn_of_fork(self, left: Path) -> None:
        why = Message("autosave-read-only") if is_read_only(left) else Message("autosave-forked")
        self._context.warning_raised.emit(why)

"""The Save and Save as commands, with their dialogs."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.storage import saves
from hoyuk_desktop.storage.conflicts import find_conflict
from hoyuk_desktop.storage.disk.files import free_name, printable_path, real_path
from hoyuk_desktop.ui.services.context import AppContext, cannot_write
from hoyuk_desktop.ui.services.exporting import ask_file_name
from hoyuk_desktop.ui.session.autosaver import Autosaver

from .save_questions import Answer, ask_about_conflict, ask_about_unsaved


class SaveCommands:
    """Saves the game in play to a file that its players choose."""

    def __init__(self, context: AppContext, autosaver: Autosaver, window: QWidget) -> None:
        self._context, self._autosaver, self._window = context, autosaver, window
        self._match = autosaver.match

    def save(self) -> bool:
        """Save to the game's own file, or ask for one. Returns whether it was saved."""
        link = self._context.library.link_of(self._match)
        return self.save_to(link.file) if link else self.save_as()

    def save_as(self) -> bool:
        tr, link = self._context.style.tr, self._context.library.link_of(self._match)
        proposed = link.file if link else Path.home() / f"{self._match.game.box.id}{saves.SUFFIX}"
        title, kinds = tr("save-as-title"), tr("save-filter")
        # `save_to` asks before replacing a file, about the final name, and can keep both.
        path = ask_file_name(self._window, title, proposed, kinds, saves.SUFFIX, confirms=False)
        return path is not None and self.save_to(path)

    def save_to(self, path: Path) -> bool:
        """Save under this name, after asking if that would destroy anything."""
        library = self._context.library
        if self._autosaver.writes_to(path):
            return self._autosaver.save_now()
        if not (conflict := find_conflict(path, self._match, library.link_of(self._match))):
            return self._write(path)
        answer = ask_about_conflict(self._context.style, self._window, conflict, path)
        if answer is Answer.SAVE:
            return self._write(free_name(path))
        return answer is Answer.DISCARD and self._write(path, delete_first=library.holds(path))

    def _write(self, path: Path, delete_first: bool = False) -> bool:
        library = self._context.library
        try:
            if delete_first:  # a saved game that is replaced can then be restored
                library.delete(real_path(path))
            saves.save(path, self._match)
        except OSError as error:
            self._context.warning_raised.emit(cannot_write(path, error))
            return False
        self._autosaver.link_file(path)
        self._context.info_raised.emit(Message("saved-to", file=printable_path(path)))
        return True

    def may_leave(self) -> bool:
        """Returns whether the game is on disk, or its players agree to lose it."""
        if self._autosaver.flush():
            return True
        answer = ask_about_unsaved(self._context.style, self._window)
        return self.save_as() if answer is Answer.SAVE else answer is Answer.DISCARD

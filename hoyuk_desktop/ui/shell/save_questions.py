"""The questions asked before a game or a file is lost. Enter and Escape never lose anything."""

from enum import Enum, auto
from pathlib import Path

from PySide6.QtWidgets import QDialog, QWidget

from hoyuk_desktop.storage.conflicts import Conflict
from hoyuk_desktop.storage.disk.files import free_name, shown
from hoyuk_desktop.ui.kit.controls import Picture, button, column, label, row
from hoyuk_desktop.ui.kit.style import Skin

_WIDTH = 600


class Answer(Enum):
    CANCEL = auto()
    #: Save where nothing is lost.
    SAVE = auto()
    #: Give up the file or the game in question.
    DISCARD = auto()


class SaveQuestion(QDialog):
    """A dialog and not a sheet, since closing the window has to wait for the answer."""

    def __init__(
        self, skin: Skin, parent: QWidget, title: str, text: str, save: str, discard: str
    ) -> None:
        """Without a text for it, there is no button that discards."""
        super().__init__(parent)
        self._answer = Answer.CANCEL
        self.setWindowTitle(title)
        safe = button(skin, save, lambda: self._give(Answer.SAVE), "primary")
        risky = [button(skin, discard, lambda: self._give(Answer.DISCARD))] if discard else []
        self.setLayout(
            column(
                skin,
                row(skin, Picture(skin, "app/warning", 34), label(title, "title")),
                label(text, wrap=True),
                row(skin, *risky, None, button(skin, skin.words("cancel"), self.reject), safe),
                gap=14,
                margin=22,
            )
        )
        self.ensurePolished()
        width = max(skin.room(_WIDTH), self.minimumSizeHint().width())
        self.setFixedSize(width, self.heightForWidth(width))
        safe.setDefault(True)
        safe.setFocus()

    def ask(self) -> Answer:
        self.exec()
        self.deleteLater()
        return self._answer

    def _give(self, answer: Answer) -> None:
        self._answer = answer
        self.accept()


def ask_about_conflict(skin: Skin, parent: QWidget, conflict: Conflict, path: Path) -> Answer:
    """`SAVE` is to keep both, under `free_name(path)`; `DISCARD` is to replace the file."""
    words, kind = skin.words, conflict.value
    file, copy = (shown(Path(each.name)) for each in (path, free_name(path)))
    title = words("conflict-title", conflict=kind)
    text = words("conflict-text", conflict=kind, file=file, copy=copy)
    replace = "" if conflict is Conflict.READ_ONLY else words("conflict-replace")
    return SaveQuestion(skin, parent, title, text, words("conflict-keep-both"), replace).ask()


def ask_about_unsaved(skin: Skin, parent: QWidget) -> Answer:
    """`SAVE` is to choose another place; `DISCARD` is to leave without saving."""
    words = skin.words
    title, text = words("unsaved-title"), words("unsaved-text")
    return SaveQuestion(skin, parent, title, text, words("save-as"), words("unsaved-leave")).ask()

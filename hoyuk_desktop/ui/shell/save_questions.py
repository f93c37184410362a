"""The questions asked before a game or a file is lost. Enter and Escape never lose anything."""

from enum import Enum, auto
from pathlib import Path

from PySide6.QtWidgets import QDialog, QWidget

from hoyuk_desktop.storage.conflicts import Conflict
from hoyuk_desktop.storage.disk.files import free_name, printable_path
from hoyuk_desktop.ui.kit.controls import Picture, button, column, label, row
from hoyuk_desktop.ui.kit.style import UiStyle

_WIDTH = 600


class Answer(Enum):
    CANCEL = auto()
    #: Save where nothing is lost.
    SAVE = auto()
    #: Give up the file or the game in question.
    DISCARD = auto()


class SaveQuestion(QDialog):
    """A modal question. It is not a sheet, since closing the window must wait for the answer."""

    def __init__(
        self, style: UiStyle, parent: QWidget, title: str, text: str, save: str, discard: str
    ) -> None:
        """Build the dialog. An empty `discard` leaves out that button."""
        super().__init__(parent)
        self._answer = Answer.CANCEL
        self.setWindowTitle(title)
        safe = button(style, save, lambda: self._give(Answer.SAVE), "primary")
        risky = [button(style, discard, lambda: self._give(Answer.DISCARD))] if discard else []
        self.setLayout(
            column(
                style,
                row(style, Picture(style, "app/warning", 34), label(title, "title")),
                label(text, wrap=True),
                row(style, *risky, None, button(style, style.tr("cancel"), self.reject), safe),
                gap=14,
                margin=22,
            )
        )
        self.ensurePolished()
        width = max(min(style.room(_WIDTH), parent.width()), self.minimumSizeHint().width())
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


def ask_about_conflict(style: UiStyle, parent: QWidget, conflict: Conflict, path: Path) -> Answer:
    """Ask before overwriting: `SAVE` keeps both files, and `DISCARD` replaces the old one."""
    tr, kind = style.tr, conflict.value
    file, copy = (printable_path(Path(each.name)) for each in (path, free_name(path)))
    title = tr("conflict-title", conflict=kind)
    text = tr("conflict-text", conflict=kind, file=file, copy=copy)
    replace = "" if conflict is Conflict.READ_ONLY else tr("conflict-replace")
    return SaveQuestion(style, parent, title, text, tr("conflict-keep-both"), replace).ask()


def ask_about_unsaved(style: UiStyle, parent: QWidget) -> Answer:
    """Ask before leaving an unsaved game: `SAVE` is Save as, and `DISCARD` leaves anyway."""
    tr = style.tr
    title, text = tr("unsaved-title"), tr("unsaved-text")
    return SaveQuestion(style, parent, title, text, tr("save-as"), tr("unsaved-leave")).ask()

"""Asking where to write a file, and writing it."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.storage.disk.files import free_name, printable_path, write_atomically

from .context import AppContext, cannot_write


def ask_file_name(
    parent: QWidget, title: str, proposed: Path, kinds: str, suffix: str, confirms: bool = True
) -> Path | None:
    """Ask where to write, and return a name that ends in the suffix.

    If it `confirms`, the name is free, or the user has agreed to replace its file.
    """
    dialog = QFileDialog(parent, title, str(proposed), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not confirms)
    chosen = dialog.exec() and dialog.selectedFiles()
    dialog.deleteLater()
    if not chosen:
        return None
    if chosen[0].lower().endswith(suffix):
        return Path(chosen[0])
    # The dialog asked about another file. So would a desktop's own, with `setDefaultSuffix`.
    path = Path(chosen[0] + suffix)
    return free_name(path) if confirms else path


def export_file(
    parent: QWidget, context: AppContext, content: bytes, proposed: Path, title: str, kinds: str
) -> None:
    """Ask where to write something, write it, and say how that went."""
    if not (path := ask_file_name(parent, title, proposed, kinds, proposed.suffix)):
        return
    try:
        write_atomically(path, content)
    except OSError as error:
        context.warning_raised.emit(cannot_write(path, error))
    else:
        context.info_raised.emit(Message("exported-to", file=printable_path(path)))

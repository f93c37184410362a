"""An owner's own components: their section of the settings, and the sheet for a mistake."""

from collections.abc import Callable

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QComboBox, QLayout

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.engine.box import Box
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage.components import copy_shipped, own_file
from hoyuk_desktop.storage.disk.files import BadFile, printable_path
from hoyuk_desktop.ui.kit.controls import breakable, button, column, label, row
from hoyuk_desktop.ui.kit.sheet import Sheet
from hoyuk_desktop.ui.services.context import AppContext, cannot_write


def components_section(context: AppContext) -> QLayout:
    style, tr, boxes = context.style, context.style.tr, list(BOXES.values())
    games = QComboBox()
    games.setObjectName("components-game")
    games.setAccessibleName(tr("components"))
    games.addItems([tr(box.title) for box in boxes])
    edit = button(
        style,
        tr("components-edit"),
        lambda: _copy_and_show(context, boxes[games.currentIndex()]),
        icon="app/folder",
    )
    return column(
        style,
        label(tr("components"), "heading"),
        label(tr("components-about"), "muted", wrap=True),
        row(style, games, edit, None),
    )


def _copy_and_show(context: AppContext, box: Box) -> None:
    path = own_file(context.components_folder, box)
    try:
        is_new = copy_shipped(path.parent, box)
    except OSError as error:
        context.troubled.emit(cannot_write(path, error))
        return
    context.told.emit(
        Message("components-copy", copy="new" if is_new else "kept", file=printable_path(path))
    )
    _show_folder(context)


def _show_folder(context: AppContext) -> None:
    folder = context.components_folder
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
        context.troubled.emit(Message("components-folder-is", folder=printable_path(folder)))


def mistake_sheet(
    context: AppContext,
    mistake: BadFile,
    start: Callable[[bool], object],
    close: Callable[[], object],
) -> Sheet:
    """`start` is told whether to take the shipped set."""
    style, tr = context.style, context.style.tr
    shipped = button(style, tr("components-use-shipped"), lambda: start(True), "primary")
    answers = row(
        style,
        button(style, tr("components-folder"), lambda: _show_folder(context), icon="app/folder"),
        button(style, tr("components-again"), lambda: start(False)),
        None,
        shipped,
    )
    body = column(
        style,
        label(breakable(mistake.text(context.language)), wrap=True),
        label(tr("components-mend"), "muted", wrap=True),
        answers,
        gap=14,
    )
    sheet = Sheet(style, tr("components-mistake"), body, 760, close)
    sheet.setFocusProxy(shipped)
    return sheet

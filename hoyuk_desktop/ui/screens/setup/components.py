"""The section of the settings for an owner's own components."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QComboBox, QLayout

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.engine.box import Box
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage.components import copy_shipped, own_file
from hoyuk_desktop.storage.disk.files import printable_path
from hoyuk_desktop.ui.kit.controls import button, column, label, row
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
        context.warning_raised.emit(cannot_write(path, error))
        return
    context.info_raised.emit(
        Message("components-copy", copy="new" if is_new else "kept", file=printable_path(path))
    )
    show_components_folder(context)


def show_components_folder(context: AppContext) -> None:
    folder = context.components_folder
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
        context.warning_raised.emit(Message("components-folder-is", folder=printable_path(folder)))

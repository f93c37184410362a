"""An owner's own components: their section of the settings, and the sheet for a mistake."""

from collections.abc import Callable

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QComboBox, QLayout

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.engine.box import Box
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage.components import copy_shipped, own_file
from hoyuk_desktop.storage.disk.files import BadFile, shown
from hoyuk_desktop.ui.kit.controls import breakable, button, column, label, row
from hoyuk_desktop.ui.kit.sheet import Sheet
from hoyuk_desktop.ui.services.context import Desk, cannot_write


def components_section(desk: Desk) -> QLayout:
    skin, words, boxes = desk.skin, desk.skin.words, list(BOXES.values())
    games = QComboBox()
    games.setObjectName("components-game")
    games.setAccessibleName(words("components"))
    games.addItems([words(box.title) for box in boxes])
    edit = button(
        skin,
        words("components-edit"),
        lambda: _copy_and_show(desk, boxes[games.currentIndex()]),
        icon="app/folder",
    )
    return column(
        skin,
        label(words("components"), "heading"),
        label(words("components-about"), "muted", wrap=True),
        row(skin, games, edit, None),
    )


def _copy_and_show(desk: Desk, box: Box) -> None:
    path = own_file(desk.components_folder, box)
    try:
        is_new = copy_shipped(path.parent, box)
    except OSError as error:
        desk.troubled.emit(cannot_write(path, error))
        return
    desk.told.emit(Message("components-copy", copy="new" if is_new else "kept", file=shown(path)))
    _show_folder(desk)


def _show_folder(desk: Desk) -> None:
    folder = desk.components_folder
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
        desk.troubled.emit(Message("components-folder-is", folder=shown(folder)))


def mistake_sheet(
    desk: Desk, mistake: BadFile, start: Callable[[bool], object], close: Callable[[], object]
) -> Sheet:
    """`start` is told whether to take the shipped set."""
    skin, words = desk.skin, desk.skin.words
    shipped = button(skin, words("components-use-shipped"), lambda: start(True), "primary")
    answers = row(
        skin,
        button(skin, words("components-folder"), lambda: _show_folder(desk), icon="app/folder"),
        button(skin, words("components-again"), lambda: start(False)),
        None,
        shipped,
    )
    body = column(
        skin,
        label(breakable(mistake.text(desk.language)), wrap=True),
        label(words("components-mend"), "muted", wrap=True),
        answers,
        gap=14,
    )
    sheet = Sheet(skin, words("components-mistake"), body, 760, close)
    sheet.setFocusProxy(shipped)
    return sheet

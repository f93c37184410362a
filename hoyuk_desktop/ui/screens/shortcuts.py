"""The sheet of gestures and of all the keyboard's shortcuts."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QGridLayout, QLayout, QMenu, QMenuBar, QStackedWidget, QWidget

from hoyuk_desktop.ui.kit.controls import Picture, choices, column, framed, label, row
from hoyuk_desktop.ui.kit.sheet import Sheet
from hoyuk_desktop.ui.kit.style import UiStyle

#: Each with its picture.
_TOPICS = {
    "move": "app/pointer",
    "back": "app/undo",
    "look": "app/info",
    "turn": "app/check",
    "zoom": "app/fit",
    "save": "app/folder",
}
_KEYS = ("tab", "arrows", "enter", "space", "pass", "escape")


def help_sheet(style: UiStyle, menus: QMenuBar, close: Callable[[], object]) -> Sheet:
    tr = style.tr
    is_mac = QGuiApplication.platformName() == "cocoa"
    names = (*_KEYS, *(("mac-review", "mac-menus") if is_mac else ("review", "menus")))
    keys = [(tr("key-name", key=key), tr("key-use", key=key)) for key in names]
    commands = _menu_shortcuts(menus)
    length = -(-len(commands) // (2 if style.is_tall else 3))
    columns = (
        _key_grid(style, commands[at : at + length]) for at in range(0, len(commands), length)
    )
    shortcuts = column(style, _key_grid(style, keys), row(style, *columns, gap=24), gap=20)
    pages = QStackedWidget()
    mouse = _gestures(style, lambda topic: tr("help-text", topic=topic))
    touch = _gestures(style, lambda topic: tr("help-touch", topic=topic))
    for layout in (shortcuts, mouse, touch):
        page = QWidget()
        page.setLayout(layout)
        pages.addWidget(page)
    titles = {0: tr("keyboard"), 1: tr("mouse"), 2: tr("touch")}
    pages.setCurrentIndex(2 if style.is_touched else 0)
    tabs = choices(style, titles, pages.currentIndex(), pages.setCurrentIndex)
    return Sheet(style, tr("help"), column(style, tabs, pages, gap=12), 1040, close)


def _gestures(style: UiStyle, text_of: Callable[[str], str]) -> QLayout:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(style.px(10))
    for index, (topic, picture) in enumerate(_TOPICS.items()):
        title = label(style.tr("help-topic", topic=topic), "strong")
        text = label(text_of(topic), wrap=True)
        texts = column(style, None, title, text, None, gap=4)
        card = framed(row(style, Picture(style, picture, 40), texts, gap=16, margin=16), "well")
        grid.addWidget(card, *divmod(index, 2))
        grid.setColumnStretch(index % 2, 1)
    return grid


def _menu_shortcuts(menus: QMenuBar) -> list[tuple[str, str]]:
    """Returns each shortcut and its label, read from the menus so that none is missed."""
    native = QKeySequence.SequenceFormat.NativeText
    current = (menu for menu in menus.findChildren(QMenu) if menu.menuAction() in menus.actions())
    entries = (action for menu in current for action in menu.actions())
    return [
        (action.shortcut().toString(native), action.text().replace("&", "").rstrip("…"))
        for action in entries
        if not action.shortcut().isEmpty()
    ]


def _key_grid(style: UiStyle, lines: list[tuple[str, str]]) -> QLayout:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(style.px(14))
    grid.setVerticalSpacing(style.px(7))
    grid.setColumnStretch(1, 1)
    middle = Qt.AlignmentFlag.AlignVCenter
    for line, (name, text) in enumerate(lines):
        grid.addWidget(label(name, "key"), line, 0, Qt.AlignmentFlag.AlignLeft | middle)
        grid.addWidget(label(text, wrap=True), line, 1)
    grid.setRowStretch(len(lines), 1)
    return grid

"""The sheet of shortcuts."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel


def test_the_sheet_of_shortcuts_has_those_of_the_menus(launch):
    player = launch()
    player.key(Qt.Key.Key_F2)
    texts = [label.text() for label in player.window.sheet.findChildren(QLabel)]
    assert all(texts.count(key) == 1 for key in ("H", "W", "F2", "Ctrl+R", "Space"))

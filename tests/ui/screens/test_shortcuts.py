"""The sheet of shortcuts."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QLabel


def test_the_sheet_of_shortcuts_has_those_of_the_menus(launch):
    player = launch()
    player.key(Qt.Key.Key_F2)
    texts = [label.text() for label in player.window.sheet.findChildren(QLabel)]
    review = QKeySequence("Ctrl+R").toString(QKeySequence.SequenceFormat.NativeText)
    assert all(texts.count(key) == 1 for key in ("H", "W", "F2", review, "Space"))


@pytest.mark.parametrize(("platform", "menus"), [("xcb", "Alt"), ("cocoa", "⌃F2")])
def test_it_names_the_key_that_leads_to_the_menus(launch, platform, menus, pretend):
    player = launch()
    pretend(platform)
    player.key(Qt.Key.Key_F2)
    texts = {label.text() for label in player.window.sheet.findChildren(QLabel)}
    assert texts & {"Alt", "⌃F2"} == {menus}

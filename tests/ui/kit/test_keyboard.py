"""The keyboard in sheets and rows of choices."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QApplication,
)


def test_tab_stays_within_a_sheet_and_escape_closes_it(launch):
    player = launch()
    player.new_game()
    visited = set()
    for _ in range(40):
        player.key(Qt.Key.Key_Tab)
        assert player.window.sheet.isAncestorOf(QApplication.focusWidget())
        visited.add(QApplication.focusWidget())
    stops = {b for b in player.buttons().values() if b.isChecked() or not b.isCheckable()}
    assert [b.text() or b.accessibleName() for b in stops - visited] == []
    player.key(Qt.Key.Key_Escape)
    assert player.window.sheet is None


def test_the_arrows_choose_within_a_row_of_choices(launch):
    player = launch()
    player.new_game()
    player.buttons()["Basic"].setFocus()
    player.key(Qt.Key.Key_Right)
    player.push("Start the game")
    assert player.match.setup.options["mode"] == "medium"

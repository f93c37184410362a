"""The keyboard in sheets and rows of choices."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QListWidget

from hoyuk_desktop.ui.kit.contents_list import ContentsList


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


def test_enter_activates_a_row_where_qt_would_not_as_on_macos(qtbot, monkeypatch):
    monkeypatch.setattr(QListWidget, "keyPressEvent", lambda _, event: event.ignore())
    qtbot.addWidget(rows := ContentsList())
    rows.addItems(["Summary", "Scoring"])
    activated = []
    rows.itemActivated.connect(lambda item: activated.append(item.text()))
    qtbot.keyClick(rows, Qt.Key.Key_Return)
    rows.setCurrentRow(1)
    qtbot.keyClick(rows, Qt.Key.Key_Return)
    assert activated == ["Scoring"]

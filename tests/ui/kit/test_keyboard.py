"""The keyboard in sheets and rows of choices."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QListWidget

from hoyuk_desktop.games import BOXES
from hoyuk_desktop.ui.kit.contents_list import ContentsList
from tests.ui.support.geometry import resize
from tests.ui.support.reading import shown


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


@pytest.mark.parametrize("size", [(1600, 900), (720, 420), (720, 1280)])
@pytest.mark.parametrize("sheet", ["new_game", "edit_components"])
def test_typing_goes_on_where_it_was_after_a_resize(launch, sheet, size):
    player = launch()
    getattr(player.navigator.setup, sheet)(BOXES["hyperborea"])
    field = shown(player, QLineEdit)[0]
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, "Nv")
    player.key(Qt.Key.Key_Left)
    resize(player, size)
    QTest.keyClicks(QApplication.focusWidget(), "a")
    assert field not in (now := shown(player, QLineEdit))
    assert now[0].text() == "Nav"

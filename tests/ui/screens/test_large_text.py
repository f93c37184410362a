"""The home screen and the sheets in large text."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QScrollArea

import hoyuk_desktop as hd
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage.disk import folders
from hoyuk_desktop.storage.settings import load_settings
from hoyuk_desktop.ui.kit.controls import ElidedLabel
from tests.ui.support.tables import fullest


def test_the_keyboard_enlarges_the_text_and_keeps_its_place(launch):
    player = launch()
    player.navigator.show_settings()
    player.buttons()["100%"].setFocus()
    for _ in range(2):
        player.key(Qt.Key.Key_Right)
    focused = player.window.focusWidget()
    assert (focused.text(), focused.font().pixelSize()) == ("150%", 20)
    assert load_settings(folders.settings_file()).text_size == 150


def test_no_sheet_is_wider_than_the_window_in_the_largest_text(launch):
    player = launch("fr")
    window = player.window
    window.context.set_look(text_size=150)
    for show in (
        player.navigator.show_settings,
        player.navigator.show_help,
        player.navigator.setup.new_game,
        player.navigator.show_about,
    ):
        show()
        QApplication.processEvents()
        area = window.sheet.findChild(QScrollArea)
        assert area.horizontalScrollBar().maximum() == 0
        for text in filter(QLabel.isVisible, area.findChildren(QLabel)):
            assert text.wordWrap() or text.width() >= text.sizeHint().width(), text.text()


@pytest.mark.parametrize("game", BOXES)
def test_a_new_games_sheet_opens_at_its_full_height_in_the_largest_text(launch, game):
    player = launch("fr")
    window = player.window
    window.context.set_look(text_size=150)
    player.navigator.setup.new_game(BOXES[game])
    QApplication.processEvents()
    for button in window.sheet.findChildren(QAbstractButton):
        assert not button.text() or button.height() >= button.sizeHint().height(), button.text()


def test_the_home_screen_is_no_wider_than_the_window_in_the_largest_text(launch):
    player = launch("fr")
    window = player.window
    window.context.set_look(text_size=150)
    QApplication.processEvents()
    areas = filter(QScrollArea.isVisible, window.findChildren(QScrollArea))
    assert [area.horizontalScrollBar().maximum() for area in areas] == [0]


@pytest.mark.parametrize("text_size", [100, 150])
def test_the_game_to_continue_is_named_in_full(launch, text_size):
    folders.saves_folder().mkdir(parents=True)
    match = hd.new_match("hyperborea", seed=1, **fullest(BOXES["hyperborea"]))
    match.save(folders.saves_folder() / "long.hoyuk")
    player = launch("fr")
    window = player.window
    window.context.set_look(text_size=text_size)
    QApplication.processEvents()
    shown = [each for each in window.findChildren(ElidedLabel) if each.isVisible()][:2]
    assert shown[0].text() == "Hyperborea"
    assert all(each.sizeHint().width() <= each.width() for each in shown)

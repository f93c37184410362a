"""Large text, high contrast, sounds, the window's place and the sheet of shortcuts."""

import sys
import wave
from array import array

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QScrollArea

import hoyuk_desktop as hd
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage.disk import folders
from hoyuk_desktop.storage.settings import Placement, WindowState, load_settings
from hoyuk_desktop.ui.kit import contrast
from hoyuk_desktop.ui.kit.controls import ShortLabel
from hoyuk_desktop.ui.services import sounds, speaker
from hoyuk_desktop.ui.shell.placement import GeometryKeeper, on_screen
from tests.playing import played
from tests.ui.test_fit import fullest

LAPTOP, MONITOR = QRect(0, 0, 1440, 900), QRect(1440, 0, 1920, 1080)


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
        player.navigator.new_game,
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
    player.navigator.new_game(BOXES[game])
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
    shown = [each for each in window.findChildren(ShortLabel) if each.isVisible()][:2]
    assert shown[0].text() == "Hyperborea"
    assert all(each.sizeHint().width() <= each.width() for each in shown)


def test_high_contrast_blackens_the_frame_until_it_is_turned_off(launch):
    player = launch()
    player.navigator.show_settings()
    for expected in ("#000000", "#17161b"):
        player.push("High contrast")
        assert player.window.menuBar().grab().toImage().pixelColor(900, 2).name() == expected
    assert not contrast.is_high()


def test_the_sheet_of_shortcuts_has_those_of_the_menus(launch):
    player = launch()
    player.key(Qt.Key.Key_F2)
    texts = [label.text() for label in player.window.sheet.findChildren(QLabel)]
    assert all(texts.count(key) == 1 for key in ("H", "W", "F2", "Ctrl+R", "Space"))


@pytest.mark.parametrize(
    ("wanted", "screens", "given"),
    [
        (QRect(1500, 90, 1280, 720), [LAPTOP, MONITOR], QRect(1500, 90, 1280, 720)),
        (QRect(1500, 90, 1280, 720), [LAPTOP], QRect(152, 90, 1280, 720)),
        (QRect(-9000, -9000, 4000, 3000), [LAPTOP, MONITOR], QRect(8, 40, 1424, 852)),
    ],
)
def test_the_window_is_never_put_off_screen(wanted, screens, given):
    assert on_screen(wanted, screens) == given


def test_full_screen_and_the_size_beneath_it_are_remembered(launch):
    player = launch(size=(1000, 600))
    window = player.window
    GeometryKeeper(window, window.context)
    place = window.geometry().getRect()
    window.showFullScreen()
    window.close()
    again = launch().window
    assert again.context.settings.window == Placement(*place, WindowState.FULL_SCREEN)
    GeometryKeeper(again, again.context).show(fits=True)
    assert again.isFullScreen()


def test_placing_refusing_a_new_turn_and_the_end_each_sound_unless_muted(sit, monkeypatch):
    rung = []
    monkeypatch.setattr(sounds, "has_listener", lambda: True)
    monkeypatch.setattr(speaker, "play", lambda sound, volume: rung.append(sound))
    player = sit(hd.new_match("hoyuk", seed=1))
    player.drag("house", "g7")
    player.drag("shrine", "a1")
    player.drag("house", "g7")
    player.go_on()
    assert list(dict.fromkeys(rung)) == ["place", "refuse", "turn"]
    for mute, expected in ((False, ["end"]), (True, [])):
        match = played(9999, "hoyuk")
        match.undo()
        player = sit(match)
        player.window.context.change(mute=mute)
        rung.clear()
        player.session.redo()
        player.go_on()
        assert rung[-1:] == expected


@pytest.mark.skipif(sys.platform == "win32", reason="Windows plays a sound without a program")
def test_the_first_player_that_works_gets_the_sound_at_its_volume(monkeypatch, tmp_path):
    failing = [(str(tmp_path / "missing"),), ("false",)]
    monkeypatch.setattr(speaker, "PLAYERS", failing)
    assert not speaker.play_through(speaker.Sound.PLACE, 50)
    copy = ("sh", "-c", 'cp "$1" "$0"', str(tmp_path / "heard.wav"))
    monkeypatch.setattr(speaker, "PLAYERS", [*failing, copy])
    assert speaker.play_through(speaker.Sound.PLACE, 50)
    with wave.open(copy[-1]) as heard:
        peak = max(map(abs, array("h", heard.readframes(heard.getnframes()))))
    assert peak / 32767 == pytest.approx(0.1, abs=0.001)

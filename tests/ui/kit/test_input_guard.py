"""One gesture does one thing, through the events that the system really sends."""

import gc

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.learn.lessons import lesson_files
from hoyuk_desktop.storage.disk import folders
from tests.games.hoyuk.diagram import BLUE, GREEN, village, window
from tests.ui.support.devices import Devices
from tests.ui.support.tables import TABLES

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier


def on(player, word):
    return Devices(player.window).at(player.viewport, player.point(word))


def first_choice(player):
    table = player.table
    player.session.dismiss()
    return next(spot.word for spot in table.scene.spots() if table.hand.accepts(spot))


@pytest.fixture
def listing(launch):
    folders.saves_folder().mkdir(parents=True)
    save = folders.saves_folder() / "offer.hoyuk"
    save.write_bytes((TABLES / "sparks-offer.hoyuk").read_bytes())
    player = launch(size=(1366, 768))
    player.navigator.show_saved_games()
    Devices(player.window).pause()
    return player, save


@pytest.mark.parametrize("clicks", [2, 3])
def test_a_double_click_on_the_bin_deletes_nothing(listing, clicks):
    player, save = listing
    devices = Devices(player.window)
    devices.double_click(devices.at(player.buttons()["Delete"]), clicks)
    assert save.exists()


def test_a_double_click_on_a_saved_game_opens_it_and_no_more(listing):
    player, _ = listing
    devices = Devices(player.window)
    (row,) = (b for b in player.buttons().values() if b.property("kind") == "row")
    devices.double_click(devices.at(row))
    assert (player.table.hand.is_busy, player.session.match.undone) == (False, [])


@pytest.mark.parametrize("table", ["sparks-take", "hyper-start"])
@pytest.mark.parametrize("clicks", [2, 3])
def test_a_double_click_makes_one_choice(reopen, table, clicks):
    player = reopen(table)
    player.window.context.change(confirm_turns=False)
    before = len(player.moves)
    Devices(player.window).double_click(on(player, first_choice(player)), clicks)
    assert len(player.moves) == before + 1


def test_a_double_click_on_a_piece_picks_it_up(sit):
    player = sit(village())
    Devices(player.window).double_click(on(player, "house"))
    assert player.table.hand.words == ("house",)


def test_a_double_click_on_pass_passes_for_one_person(sit):
    player = sit(window("R B G", "oven", hands={BLUE: "pen", GREEN: "pen"}))
    player.window.context.change(confirm_turns=False)
    devices = Devices(player.window)
    devices.double_click(devices.at(player.table.buttons.give_up))
    assert player.moves == ["pass"]


def test_hasty_taps_never_lift_the_next_players_curtain(reopen):
    player = reopen("garden-start")
    devices = Devices(player.window)
    player.go_on()
    for _ in range(2):
        player.click(first_choice(player))
    assert player.status is Status.END_TURN
    for after in (2000, 250, 250, 250):
        devices.pause()
        devices.tap(Key.Key_Space, after)
    assert player.status is Status.CURTAIN
    devices.tap(Key.Key_Space)
    assert player.status is Status.PERSON


def test_two_taps_pass_for_one_person(reopen):
    player = reopen("sparks-offer")
    player.window.context.change(confirm_turns=False)
    devices, before = Devices(player.window), len(player.moves)
    for after in (2000, 250):
        devices.pause()
        devices.tap(Key.Key_P, after)
        player.wait()
    assert len(player.moves) == before + 1


def test_a_held_undo_key_takes_back_one_choice(reopen):
    player = reopen("hoyuk-mid")
    player.play(player.match.legal_moves[0])
    player.play(player.match.legal_moves[0])
    before = len(player.moves)
    Devices(player.window).hold(Key.Key_Z, CONTROL)
    assert len(player.moves) == before - 1


@pytest.mark.parametrize("key", [Key.Key_Space, Key.Key_Return])
def test_a_held_key_turns_one_page_of_a_lesson(launch, key):
    player = launch()
    player.navigator.lessons.take_lesson(lesson_files("hoyuk")[0])
    Devices(player.window).hold(key)
    assert (player.session.run.index, player.moves) == (1, [])


def test_a_press_just_after_a_new_persons_turn_begins_is_dropped(sit):
    player = sit(village(to_build="house"))
    devices = Devices(player.window)
    player.window.guard._moment.setInterval(10**6)
    player.drag("house", "c3")
    devices.pause()
    player.session.go_on()
    devices.click(on(player, "house"))
    assert not player.table.hand.is_busy
    devices.pause()
    devices.click(on(player, "house"))
    assert player.table.hand.is_busy


def test_a_press_from_before_a_new_turn_is_not_released_into_it(sit):
    player = sit(window("R B G", "oven", hands={BLUE: "pen", GREEN: "pen"}))
    player.window.context.change(confirm_turns=False)
    devices = Devices(player.window)
    devices.pause()
    devices.press(point := devices.at(player.table.buttons.give_up))
    player.session.play("pass")
    player.wait()
    devices.pause()
    devices.release(point)
    assert (player.moves, player.table.buttons.give_up.isDown()) == (["pass"], False)


def test_a_quick_player_is_not_slowed_within_their_turn(sit):
    player = sit(village(to_build="house house house"))
    devices = Devices(player.window)
    player.session.dismiss()
    player.window.guard._moment.setInterval(10**6)
    devices.pause()
    for word in ("house", "c3", "house", "k9"):
        devices.click(on(player, word), after=60)
    for _ in range(5):
        devices.tap(Key.Key_Return, after=80)
    assert (len(player.moves), player.status) == (3, Status.END_TURN)


def test_a_virtual_keyboard_that_gives_its_keys_no_time_can_play(sit):
    player = sit(village(to_build="house house"))
    devices = Devices(player.window)
    player.session.dismiss()
    for _ in range(3):
        devices.pause()
        devices.tap(Key.Key_Return, after=0)
    assert len(player.moves) == 1


def test_zoom_takes_every_click_and_a_name_can_be_double_clicked(sit):
    player = sit(village())
    devices = Devices(player.window)
    plus = next(b for b in player.window.findChildren(QAbstractButton) if b.toolTip() == "Zoom in")
    devices.click(devices.at(plus))
    once = player.table.scene.board.zoom
    devices.click(devices.at(plus), after=100)
    assert player.table.scene.board.zoom > once > 1

    player.navigator.setup.new_game()
    devices.pause()
    field = player.window.sheet.findChild(QLineEdit)
    field.setText("Maya")
    devices.double_click(devices.at(field, field.cursorRect().center()) - field.rect().topLeft())
    assert field.selectedText() == "Maya"


def test_a_held_key_is_one_press_even_if_qt_takes_its_repeats_for_presses(reopen):
    player = reopen("garden-start")
    player.go_on()
    for _ in range(2):
        player.click(first_choice(player))
    Devices(player.window).hold_unpaired(Key.Key_Space)
    assert player.status is Status.CURTAIN


def test_steady_clicks_on_one_place_go_on_after_a_double_click(sit):
    player = sit(village())
    devices, point, held = Devices(player.window), on(player, "house"), []
    devices.pause()
    for after in (2000, 300, 300):
        devices.click(point, after)
        held.append(player.table.hand.is_busy)
    assert held == [True, True, False]


def test_nothing_that_gives_up_comes_where_undo_or_put_back_stood(sit):
    player = sit(window("R B G", "oven", hands={BLUE: "pen", GREEN: "pen"}))
    buttons = player.table.buttons
    risky = buttons.other.geometry().united(buttons.give_up.geometry())
    assert (buttons.other.text(), buttons.give_up.text()) == ("Everyone passes", "Pass")
    for word, name in (("card-oven", "Put back"), ("a1", "Undo")):
        player.click(word)
        Devices(player.window).pause()
        assert (buttons.back.accessibleName(), buttons.back.isVisible()) == (name, True)
        assert not buttons.back.geometry().intersects(risky)


@pytest.mark.parametrize("arrow", [Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down])
def test_an_arrow_leads_back_to_the_table_from_where_space_led(sit, arrow):
    player = sit(window("R B G", "oven", hands={BLUE: "pen", GREEN: "pen"}))
    player.key(Key.Key_Space)
    assert player.table.buttons.give_up.hasFocus()
    player.key(arrow)
    assert player.table.view.hasFocus()


def test_qts_own_file_dialog_outlives_keys_and_clicks(launch):
    player, closed = launch(), []

    def use():
        handle = QGuiApplication.modalWindow()
        QTest.mouseClick(handle, Qt.MouseButton.LeftButton, pos=QPoint(300, 150))
        QTest.keyClick(handle, Key.Key_Down)
        gc.collect()
        QTest.keyClick(handle, Key.Key_Escape)
        closed.append(QGuiApplication.modalWindow() is None)

    QTimer.singleShot(50, use)
    player.navigator.choose_file()
    assert (closed, player.session) == ([True], None)

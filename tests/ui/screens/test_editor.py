"""An owner enters their own box in the editor, with a mouse and a keyboard."""

import random
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QFileDialog, QLineEdit, QPushButton

from hoyuk_desktop.core.data.pictures import embedded_png
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage.sets import sets_of
from hoyuk_desktop.ui.screens.editor import trial
from tests.storage.test_components import edited
from tests.ui.support.dialogs import name_file
from tests.ui.support.reading import notice, shown, texts

CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def edit(launch):
    def edit(game):
        player = launch()
        player.navigator.setup.edit_components(BOXES[game])
        return player

    return edit


def field(player, name):
    QApplication.processEvents()
    widgets = (*shown(player, QLineEdit), *shown(player, QComboBox))
    return next(widget for widget in widgets if widget.accessibleName() == name)


def enter(player, name, text):
    """Type over a field's text, or type the start of a list's choice."""
    widget = field(player, name)
    widget.setFocus(Qt.FocusReason.TabFocusReason)
    usual = QApplication.keyboardInputInterval()
    QApplication.setKeyboardInputInterval(60_000)  # a slow machine must not split the word
    QTest.keyClicks(widget, text)
    QApplication.setKeyboardInputInterval(usual)


def stored(player, game):
    (found,) = sets_of(player.window.context.components_folder, game)
    return found.read()


def test_a_hyperborea_card_is_entered_and_met_in_a_game(edit):
    player = edit("hyperborea")
    for name, text in (("Name", "<b>A"), ("Points", "1"), ("Slots 2", "Bl")):
        enter(player, name, text)
    enter(player, "Gives", "Fl")
    enter(player, "How many", "2")
    player.push("And…")
    enter(player, "And", "Gem")
    assert "1 of 64 entered" in texts(player)
    assert stored(player, "hyperborea")["cards"]["1"]["scouts"] == {
        "name": "<b>A",
        "gems": 1,
        "slots": ["green", "blue"],
        "gain": {"flight": 2, "gem": 1},
    }
    player.push("Meet it in a game")
    match = player.match
    while not match.state.offer[0]:
        match.play(match.legal_moves[0])
    assert "<b>A" in [card.face.name.params.get("en") for card in match.state.offer[0]]


def test_the_choices_that_arrow_keys_pass_in_a_list_drop_nothing_and_are_undone_as_one(edit):
    def press(key, times=1, *modifiers):
        for _ in range(times):
            QTest.keyClick(field(player, "Works"), key, *modifiers)
        return stored(player, "hyperborea")["cards"]["1"]["scouts"]

    player = edit("hyperborea")
    enter(player, "Price to pay first", field(player, "Price to pay first").itemText(1)[:1])
    before = press(Qt.Key.Key_Down, 0)
    assert "bonus" in press(Qt.Key.Key_Down, 3)
    assert press(Qt.Key.Key_Up, 2)["dawn"] == before["gain"] != {"move": 3}
    assert press(Qt.Key.Key_Z, 1, CONTROL) == before


def test_a_card_is_met_by_the_players_typed_on_the_new_game_sheet(launch):
    player = launch()
    player.navigator.setup.new_game(BOXES["hyperborea"])
    for name in ("Zoë", "Zoë"), ("Zoë", "Yann"):
        for widget, text in zip(shown(player, QLineEdit), name, strict=False):
            widget.setText(text)
        player.push("Open the editor")
        player.push("Meet it in a game")
        assert any("Two seats are called" in text for text in texts(player)) == (name[1] == "Zoë")
    assert [each.name for each in player.match.players] == ["Zoë", "Yann"]


def test_a_fault_shows_at_its_field_and_is_kept_until_it_is_undone(edit):
    player = edit("hoyuk")
    enter(player, "Copies", "77")
    fault = "⚠ A whole number from 0 to 20 was expected, not “77”."
    assert field(player, "Copies").accessibleDescription() == fault
    assert fault in texts(player)
    assert {"Try it", "Play with this set"}.isdisjoint(player.buttons())
    assert field(edit("hoyuk"), "Copies").text() == "77"
    QTest.keyClick(field(player, "Copies"), Qt.Key.Key_Z, CONTROL)
    assert (field(player, "Copies").text(), fault in texts(player)) == ("3", False)


def test_a_tile_is_changed_by_clicking_on_it_or_by_keys(edit):
    player = edit("first-sparks")
    player.push("Landscape tiles")
    view, bench = player.window.sheet.view, player.window.sheet.view._bench
    north_west = bench.section.preview(bench.entry).spots[0]
    point = view.canvas.centre_of(north_west).toPoint()
    QTest.mouseClick(view.canvas, Qt.MouseButton.LeftButton, pos=point)
    view.canvas.setFocus()
    player.key(Qt.Key.Key_Right)
    player.key(Qt.Key.Key_Space)
    assert stored(player, "first-sparks")["tiles"]["1"]["west"]["mountains"] == ["sw", "nw", "ne"]


def test_an_owners_picture_is_made_small_and_carried_in_the_set(edit, tmp_path, monkeypatch):
    player, photo = edit("hoyuk"), tmp_path / "photo.png"
    noise = random.Random(0).randbytes(600 * 400 * 4)
    image = QImage(noise, 600, 400, QImage.Format.Format_ARGB32)
    image.setText("Place", "My home")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(photo), ""))
    player.push("Catastrophes")
    player.push("Choose…")
    photo.write_text("no picture")
    player.push("From a file of mine…")
    assert "is not a whole picture" in notice(player)
    image.save(str(photo))
    player.push("From a file of mine…")
    png = embedded_png(stored(player, "hoyuk")["catastrophes"][0]["picture"])
    assert (len(png) < 40_000, b"My home" in png) == (True, False)
    assert "Play with this set" in player.buttons()


def test_the_new_game_sheet_waits_while_its_set_is_edited(launch):
    player = launch()
    player.new_game()
    player.push("Add a player")
    player.push("Open the editor")
    player.push("Playing area")
    enter(player, "Columns", "9")
    player.key(Qt.Key.Key_Escape)
    player.push("Start the game")
    setup = player.match.setup
    assert (setup.players, setup.components["grid"]["columns"].value) == (3, 9)
    assert notice(player) == "This game uses your set “My box”."


def test_a_set_is_exported_deleted_and_imported_from_another_games_page(
    edit, tmp_path, monkeypatch
):
    def choose(text):
        menu = player.window.sheet.findChild(QPushButton, "set-menu").menu()
        next(action for action in menu.actions() if action.text() == text).trigger()

    player, sent = edit("hoyuk"), tmp_path / "From Inès.yaml"
    name_file(monkeypatch, tmp_path / "From Inès")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(sent), ""))
    enter(player, "Copies", "4")
    choose("Export…")
    choose("Delete this set")
    assert field(player, "Copies").text() == "3"
    player.navigator.setup.edit_components(BOXES["garden-nation"])
    choose("Import…")
    assert field(player, "Set of components").currentText() == "From Inès"
    assert field(player, "Copies").text() == "4"


def test_a_file_that_is_not_yaml_is_explained_and_left_alone(launch):
    player = launch()
    path, line = edited(player.window.context.components_folder, "grid: {", "\tgrid: {")
    before = path.read_bytes()
    player.navigator.setup.edit_components()
    assert f"line {line} has a tab" in " ".join(texts(player))
    assert path.read_bytes() == before


def test_a_trial_reports_from_the_worker_and_ends_with_its_sheet(edit, qtbot, monkeypatch):
    monkeypatch.setattr(trial, "GAME_COUNTS", (1, 100))
    player = edit("garden-nation")
    player.push("Try it")
    running = player.window.findChild(trial.Trial)
    qtbot.waitUntil(lambda: not running.is_running, timeout=60_000)
    QApplication.processEvents()
    report = " ".join(texts(player))
    assert all(part in report for part in ("1 game of 1", "A game lasts", "Seat 2: ", "NEVER USED"))
    player.push("100")
    worker = running._worker
    player.push("Back to the editor")
    qtbot.waitUntil(lambda: worker.process is None)


def test_nothing_of_the_editor_is_imported_at_start():
    code = "import sys, hoyuk_desktop.ui.shell.navigator; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    ours = [name for name in modules if name.startswith("hoyuk_desktop.")]
    assert [name for name in ours if "edit" in name or name.endswith((".sets", ".trial"))] == []

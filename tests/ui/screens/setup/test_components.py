"""An owner enters their own box, and plays with it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

import hoyuk_desktop as hd
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.ui.kit.sheet import Sheet
from tests.playing import played
from tests.storage.test_components import edited
from tests.ui.support.reading import notice, texts


def columns(position):
    return position["components"]["grid"]["columns"]


def test_new_games_use_a_copy_from_an_earlier_release_and_their_saves_carry_it(launch):
    player = launch()
    path, _ = edited(player.window.context.components_folder, "columns: 16", "columns: 9")
    before = path.read_bytes()
    player.navigator.setup.new_game()
    player.push("Start the game")
    assert notice(player) == "This game uses your set “My components”."
    assert path.read_bytes() == before
    assert columns(hd.new_match("hoyuk").position()) == 16
    path.unlink()
    assert columns(hd.load_match(player.window.context.library.paths()[0]).position()) == 9


def test_a_mistake_is_named_and_the_shipped_set_is_offered(launch):
    player = launch()
    _, line = edited(player.window.context.components_folder, "columns: 16", "columns: many")
    player.new_game()
    player.push("Start the game")
    player.push("Try again")
    assert player.session is None
    assert f"on line {line}, at grid.columns" in " ".join(texts(player))
    player.push("Use the shipped set")
    assert (columns(hd.Match(player.match).position()), notice(player)) == (16, None)


def test_a_long_list_of_mistakes_leaves_the_answers_in_sight(launch):
    player = launch()
    path, _ = edited(player.window.context.components_folder, "columns: 16", "columns: many")
    text = path.read_text("utf-8")
    path.write_text(text.replace("strikes", "hits").replace("modes", "levels"), "utf-8")
    player.new_game()
    player.push("Start the game")
    assert " ".join(texts(player)).count("on line") > 50
    assert player.window.findChild(Sheet).sizeHint().height() < player.window.height()


def test_the_set_chosen_on_the_sheet_is_remembered(launch):
    player = launch()
    edited(player.window.context.components_folder, "columns: 16", "columns: 9")
    player.new_game()
    player.window.sheet.findChild(QComboBox, "set").setFocus()
    player.key(Qt.Key.Key_Up)
    player = launch()
    player.new_game()
    assert player.window.sheet.findChild(QComboBox, "set").currentText() == "The shipped set"
    player.push("Start the game")
    assert columns(hd.Match(player.match).position()) == 16


def test_a_rematch_keeps_the_components_of_the_finished_game(sit):
    player = sit(played(12))
    edited(player.window.context.components_folder, "columns: 16", "columns: 9")
    player.session.stop()
    player.push("Stop and count")
    player.go_on()
    player.push("Rematch")
    assert (player.match.tally.games, columns(hd.Match(player.match).position())) == (1, 16)


def test_the_rules_away_from_a_table_follow_the_chosen_set_unless_it_is_faulty(launch):
    player = launch()
    path, _ = edited(player.window.context.components_folder, "columns: 16", "columns: 9")
    sample = player.navigator.setup.sample_match
    assert columns(hd.Match(sample(BOXES["hoyuk"])).position()) == 9
    path.write_text("grid: many", "utf-8")
    assert columns(hd.Match(sample(BOXES["hoyuk"])).position()) == 16

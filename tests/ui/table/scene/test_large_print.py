"""The text size setting on the table, and where lines may break."""

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.core.display.sprites import Label, Sprite, Zone
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.text import Translator
from hoyuk_desktop.ui.kit.lettering import bind_numbers
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.shell.app import application
from hoyuk_desktop.ui.table.scene.large_print import enlarged
from hoyuk_desktop.ui.table.scene.scores import SCORE


def sizes(growth, *texts, width=60, height=30):
    application()
    sprites = tuple(Sprite(text, Rect(0, 0, width, height), Label(text, 12)) for text in texts)
    zone = enlarged(Zone("", 0, 0, sprites), UiStyle(Translator("en"), 1, text=growth))
    return [sprite.look.size for sprite in zone.sprites]


@pytest.mark.parametrize(("growth", "size"), [(1, 12), (1.25, 15), (1.5, 18)])
def test_a_label_with_room_follows_the_setting(growth, size):
    assert sizes(growth, "Oven") == [size]


def test_a_label_grows_no_taller_than_its_rectangle():
    assert sizes(1.5, "Oven", height=18) == [pytest.approx(14.5, abs=0.5)]


def test_alike_labels_keep_the_size_of_the_longest():
    assert sizes(1.5, "Oven", "Observatories") == [12, 12]


def test_a_seats_name_and_score_grow(sit):
    player = sit(hd.new_match("hoyuk", seed=1))
    player.window.context.set_look(text_size=125)
    name, score = player.spot("seat-0").sprite.children[2], player.spot(SCORE).sprite.children[1]
    assert (name.look.size, score.look.size) == (16.5, 16.5)


def test_the_tray_grows_and_the_player_aid_stays_in_the_largest_text(sit):
    player = sit(hd.new_match("hoyuk", seed=1))
    player.window.context.set_look(text_size=150)
    assert player.spot("supply-oven").sprite.children[1].look.size == pytest.approx(19.5, abs=0.5)
    assert player.spot("hand-title").sprite.look.size == pytest.approx(14.5, abs=0.5)
    assert player.spot("aid-title")


def test_a_number_stays_on_the_line_of_its_word():
    said = bind_numbers("Maya builds 2 floors in territory 4, for 11.")
    assert said.replace("\xa0", "~") == "Maya builds 2~floors in territory~4, for~11."
    assert bind_numbers("Maya inspects block D.") == "Maya inspects block\xa0D."


@pytest.mark.parametrize("game", BOXES)
def test_how_to_win_leaves_the_board_in_sight_in_the_largest_text(sit, game):
    player = sit(hd.new_match(game, players=2, seed=1), bots=[1], language="fr")
    player.window.context.set_look(text_size=150)
    table = player.table
    assert table.info_card.text.startswith("Comment gagner")
    assert not table.info_card.geometry().intersects(table.scene.arrangement.board.toRect())
    table.show_rule()
    assert table.info_card is None

"""The table's question before a ruinous move."""

import pytest
from PySide6.QtCore import Qt

from hoyuk_desktop.core.engine.match import Help
from tests.games.first_sparks.tundra import BIG_FIELD, clan, spreading
from tests.games.hoyuk.diagram import window


def hungry_clan():
    return spreading(clan(3), food=[3, 7, 7], cards=[[3], [2], [1]], market=[BIG_FIELD])


def short_set():
    keys = {"stage": "cards-before-round-end", "last_round": True, "set": "pen pen"}
    return window("R . R . R . B", "pen", **keys)


def test_the_gold_button_goes_back_and_the_warning_comes_once_a_turn(sit):
    player = sit(hungry_clan())
    player.session.play("member j9nw")
    assert "for 4 mouths: 1 member would starve" in player.table.info_card.text
    assert player.gold() == {"Go back"}
    player.key(Qt.Key.Key_Space)
    assert (player.moves, player.session.state.has_question) == ([], False)
    player.session.play("member j9nw")
    player.push("Make this move anyway")
    view = player.session.state.view
    assert player.match.game.presenter.caution(view, "member j9s").code == "caution-famine"
    player.session.play("member j9s")
    assert player.moves == ["member j9nw", "member j9s"]


@pytest.mark.parametrize("level", [Help.TABLE, Help.STANDARD])
def test_only_a_guided_player_is_warned(sit, level):
    player = sit(hungry_clan())
    player.session.change_seat(0, player.match.players[0]._replace(help=level))
    player.session.play("member j9nw")
    assert player.moves == ["member j9nw"]


def test_a_button_that_draws_a_warning_is_not_gold(sit):
    player = sit(short_set())
    label = player.table.buttons.back.text()
    assert (player.gold(), "3" in label) == (set(), True)
    player.key(Qt.Key.Key_Space)
    assert (player.moves, player.window.focusWidget()) == ([], player.table.buttons.back)
    player.push(label)
    assert (player.moves, player.gold()) == ([], {"Go back"})
    player.push(f"{label} anyway")
    assert player.moves[0] == "score"

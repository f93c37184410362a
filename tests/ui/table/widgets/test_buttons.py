"""The tray's buttons: one goes on, and another gives something up."""

import pytest
from PySide6.QtCore import Qt

from tests.games.hoyuk.diagram import BLUE, window


def last_window(**hands):
    return window(
        "R . R . B . B . G", "oven", stage="cards-before-round-end", last_round=True, **hands
    )


@pytest.mark.parametrize(
    ("language", "passing", "anyway", "back"),
    [("en", "Pass", "Pass anyway", "Go back"), ("fr", "Passer", "Passer quand même", "Revenir")],
)
def test_the_gold_button_never_gives_up_and_labels_say_what_they_do(
    sit, language, passing, anyway, back
):
    player = sit(last_window(hands={0: "oven oven"}), language=language)
    assert (player.gold(), player.table.buttons.give_up.text()) == (set(), passing)
    assert not player.table.buttons.give_up.geometry().intersects(
        player.table.buttons.main.geometry()
    )
    player.push(passing)
    assert (player.gold(), player.moves) == ({back}, [])
    player.push(anyway)
    assert player.moves[0] == "pass"


def test_space_only_goes_to_a_button_that_gives_up_and_p_presses_it(reopen):
    player = reopen("sparks-offer")
    moves = player.moves
    player.key(Qt.Key.Key_Space)
    assert (player.moves, player.window.focusWidget()) == (moves, player.table.buttons.give_up)
    player.key(Qt.Key.Key_Escape)
    player.key(Qt.Key.Key_P)
    assert player.moves[len(moves) :] == [player.match.played[-1].move]


def test_everyone_passes_warns_of_anothers_unscored_set(sit):
    player = sit(last_window(hands={BLUE: "pen pen"}))
    player.push("Everyone passes")
    assert ("Player 2" in player.table.info_card.text, player.moves) == (True, [])
    player.push("Everyone passes anyway")
    player.wait()
    assert player.moves[:2] == ["pass", "pass"]

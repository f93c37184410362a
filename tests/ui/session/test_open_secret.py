"""Among several people, one keeps a secret open while previewing a move."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from hoyuk_desktop.core.engine.playback import Status
from tests.games.garden_nation.garden import garden
from tests.ui.support.missions import ANNS, HANDS, named, shown

Key = Qt.Key


def opened(sit):
    player = sit(garden(missions=HANDS))
    player.click("secret-0")
    assert "Others, look away" in repr(shown(player))
    assert named(player) == set()
    player.click("secret-0")
    assert named(player) == ANNS
    return player


def is_closed(player):
    return named(player) == set() and not player.table.secret_sign.isVisible()


def test_it_stays_open_under_its_sign_through_a_preview_and_closes_with_the_move(sit):
    player = opened(sit)
    player.carry("floor", "t1e")
    assert (named(player), bool(player.table.feedback.bubble.text)) == (ANNS, True)
    assert player.table.secret_sign.text().startswith("Secret open: only Player 1 may look.")
    player.release(player.point("t1e"))
    assert (player.moves, is_closed(player)) == (["floor t1e"], True)


def test_it_closes_when_the_turn_stops_waiting_to_be_confirmed(sit):
    player = sit(garden(missions=HANDS))
    while player.status is not Status.END_TURN:
        player.session.play(player.match.legal_moves[0])
    player.session.peek()
    player.session.peek()
    assert named(player) == ANNS
    player.window.context.change(confirm_turns=False)
    assert is_closed(player)


def test_the_keyboard_opens_it_without_dropping_the_piece(sit):
    player = sit(garden(missions=HANDS))
    player.click("floor")
    lit, cursor = player.lit(), player.table.key_cursor
    for _ in range(4):
        if not (cursor.spot and cursor.spot.word == "secret-0"):
            player.key(Key.Key_Tab)
    player.key(Key.Key_Return)
    player.key(Key.Key_Return)
    assert (named(player), player.table.hand.is_carrying, player.lit()) == (ANNS, True, lit)
    for key in (Key.Key_Backtab, Key.Key_Return, Key.Key_Return):  # the area, then the colour
        player.key(key)
    assert (player.moves[0].split()[0], is_closed(player)) == ("floor", True)


@pytest.mark.parametrize(
    "leave",
    [
        lambda player: player.key(Key.Key_Escape),
        lambda player: player.navigator.review(),
        lambda player: player.key(Key.Key_F2),
    ],
    ids=["escape", "review", "sheet"],
)
def test_it_closes_when_its_owner_turns_to_something_else(sit, leave):
    player = opened(sit)
    session = player.session
    leave(player)
    assert (is_closed(player), session.state.exposed) == (True, None)


def test_it_closes_when_the_window_loses_the_focus_and_takes_its_hint_along(
    sit, qtbot, monkeypatch
):
    player = opened(sit)
    monkeypatch.setattr(player.session._bots, "run", lambda *_: None)
    player.key(Key.Key_H)
    assert player.table.info_card
    qtbot.addWidget(other := QWidget())
    with qtbot.waitActive(other):
        other.show()
        other.activateWindow()
    assert (is_closed(player), player.table.info_card) == (True, None)

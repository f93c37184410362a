"""A session outlives its screen: no question or hint is lost, and nothing hangs."""

import pytest
from PySide6.QtCore import Qt

from hoyuk_desktop.storage.settings import Motion
from hoyuk_desktop.ui.kit.shapes import Shape
from hoyuk_desktop.ui.session.base import RunState
from hoyuk_desktop.ui.session.bot_runner import BotRunner
from tests.games.hoyuk.diagram import BLUE, village
from tests.ui.support.opponents import PATIENCE

CONTROL = Qt.KeyboardModifier.ControlModifier

REBUILDS = {
    "resize": lambda player: player.window.context.set_shape(Shape.WIDE, 1.2),
    "language": lambda player: player.window.context.set_language("fr"),
    "text": lambda player: player.window.context.set_look(text_size=150),
    "setting": lambda player: player.window.context.change(confirm_turns=False),
    "review": lambda player: (player.navigator.review(), player.table.buttons.main.run()),
}


@pytest.mark.parametrize("rebuild", REBUILDS.values(), ids=REBUILDS)
def test_a_question_outlives_the_screen_and_then_the_computer_moves(reopen, qtbot, rebuild):
    player = reopen("computer-to-move", motion=Motion.FAST)
    player.key(Qt.Key.Key_Space)
    moves = player.moves
    player.key(Qt.Key.Key_Z, CONTROL)
    rebuild(player)
    title = player.table.scene.ui_style.tr("undo-title")
    assert (player.table.info_card.text.splitlines()[0], player.moves) == (title, moves)
    player.key(Qt.Key.Key_Escape)
    qtbot.waitUntil(lambda: len(player.moves) > len(moves), timeout=PATIENCE)


@pytest.mark.parametrize("detour", ["undo", "review"])
@pytest.mark.usefixtures("briskly")
def test_a_hint_that_was_interrupted_still_comes(reopen, qtbot, detour):
    player = reopen("hoyuk-mid")
    while not player.session.playback.undo_hides_something():
        player.session.undo()
    player.key(Qt.Key.Key_H)
    if detour == "undo":
        player.key(Qt.Key.Key_Z, CONTROL)
        player.push("Keep playing")
    else:
        player.navigator.review()
        player.push("Close the review")
    qtbot.waitUntil(lambda: "1 of 3" in player.table.info_card.text, timeout=PATIENCE)
    assert "thinking" not in player.table.info_card.text


def test_closing_the_card_of_a_hint_ends_its_thought(reopen):
    player = reopen("hoyuk-mid")
    player.key(Qt.Key.Key_H)
    assert player.session.is_working
    player.key(Qt.Key.Key_Escape)
    assert (player.session.is_working, player.table.info_card) == (False, None)


def test_a_game_that_was_left_never_moves_again(reopen):
    player = reopen("computer-to-move")
    game = player.session
    game.go_on()
    player.navigator.go_home()
    player.window.context.change(confirm_turns=False)
    game.resume()
    assert (game.run_state, game.is_working) == (RunState.CLOSED, False)


def test_if_every_level_fails_the_computer_still_moves(sit, qtbot, monkeypatch):
    monkeypatch.setattr(BotRunner, "_think", lambda *arguments: arguments[-1](None))
    player = sit(village(to_build="house", to_act=BLUE), bots=[BLUE])
    first = player.match.legal_moves[0]
    qtbot.waitUntil(lambda: bool(player.moves))
    assert player.moves[0] == first


def test_only_the_questions_own_button_agrees_to_an_undo(reopen):
    player = reopen("hoyuk-mid")
    moves = player.moves
    while not player.session.state.has_question:
        moves = player.moves
        player.table.undo()
    player.table.undo()
    player.key(Qt.Key.Key_Z, CONTROL)
    assert (player.moves, player.table.buttons.main.text()) == (moves, "Keep playing")
    player.push("Undo anyway")
    assert len(player.moves) < len(moves)

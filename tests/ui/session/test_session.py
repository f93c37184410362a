"""A game in play has one owner: no question is lost, nothing hangs, and a review is inert."""

import random

import pytest
from PySide6.QtCore import Qt

from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage.settings import Motion
from hoyuk_desktop.ui.session.base import Life
from hoyuk_desktop.ui.session.bot_runner import BotRunner
from tests.games.hoyuk.diagram import BLUE, village, window
from tests.playing import played

CONTROL = Qt.KeyboardModifier.ControlModifier
PATIENCE = 60_000

REBUILDS = {
    "resize": lambda player: player.window.context.set_scale(1.2),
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
    qtbot.waitUntil(lambda: bool(player.marks("pointed")), timeout=PATIENCE)
    assert "thinking" not in player.table.info_card.text


def test_closing_the_card_of_a_hint_ends_its_thought(reopen):
    player = reopen("hoyuk-mid")
    player.key(Qt.Key.Key_H)
    assert player.session.is_working
    player.key(Qt.Key.Key_Escape)
    assert (player.session.is_working, player.table.info_card) == (False, None)


def test_a_game_under_review_stays_still_whatever_is_asked_of_it(reopen, qtbot):
    player = reopen("computer-to-move")
    game, moves = player.session, player.moves
    game.go_on()
    player.navigator.review()
    player.window.context.change(confirm_turns=False)
    for ask in (game.go_on, game.undo, game.skip, game.toggle_pause, game.hint):
        ask()
    qtbot.wait(50)
    assert (game.life, game.is_working, len(game.match.played)) == (
        Life.SUSPENDED,
        False,
        len(moves),
    )
    player.push("Close the review")
    qtbot.waitUntil(lambda: len(player.moves) > len(moves), timeout=PATIENCE)


def test_a_game_that_was_left_never_moves_again(reopen):
    player = reopen("computer-to-move")
    game = player.session
    game.go_on()
    player.navigator.go_home()
    player.window.context.change(confirm_turns=False)
    game.resume()
    assert (game.life, game.is_working) == (Life.CLOSED, False)


@pytest.mark.parametrize("game", ["hoyuk", "garden-nation", "first-sparks"])
def test_a_review_shows_nothing_that_end_turn_has_yet_to_reveal(sit, game):
    player = sit(played(0, game))
    rng, playback = random.Random(1), player.session.playback
    while not (
        player.status is Status.END_TURN
        and any(event.reveals for beat in playback._coming for event in beat.events)
    ):
        player.go_on()
        player.session.play(rng.choice(player.match.legal_moves))
        player.insist()
        player.wait()
    real, events = player.match, len(player.table.state.history)
    player.navigator.review()
    assert player.match.state is real.state_before(len(real.played) - 1)
    assert len(player.table.state.history) <= events
    player.push("Close the review")
    assert (player.status, len(player.table.state.history)) == (Status.END_TURN, events)


@pytest.mark.parametrize("game", BOXES)
def test_a_review_during_the_final_count_does_not_give_away_the_end(sit, game):
    match = played(9999, game)
    match.undo()
    player = sit(match)
    player.session.redo()
    assert player.status is not Status.OVER
    player.navigator.review()
    assert (player.session.is_judged, player.match.to_act is None) == (False, False)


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
    for _ in range(3):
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

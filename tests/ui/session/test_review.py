"""Reviewing a game."""

import random

import pytest
from PySide6.QtCore import Qt

import hoyuk_desktop as hd
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage import saves
from hoyuk_desktop.ui.session.base import RunState
from tests.games.garden_nation.garden import garden
from tests.playing import played
from tests.ui.support.opponents import PATIENCE


def test_a_review_steps_through_a_copy_and_play_from_here_leaves_the_old_game(sit):
    player = sit(played(12, "garden-nation"))
    game, window = player.match, player.window
    player.navigator.game.autosaver.autosave()
    player.navigator.review()
    for _ in range(3):
        player.key(Qt.Key.Key_Left)
    assert (player.match.state, player.table.foot.slider.value()) == (game.played[8].state, 9)
    assert not any(any(kept) for kept in player.session.playback.view.missions)
    player.push("Close the review")
    assert (player.match is game, len(game.played)) == (True, 12)

    player.navigator.review()
    player.table.foot.slider.setValue(6)
    player.push("Play from here")
    lengths = [len(saves.load(path).match.played) for path in window.context.library.paths()]
    assert (player.match is not game, sorted(lengths)) == (True, [6, 12])


def test_a_finished_game_is_judged_and_its_blunder_shown(sit, qtbot):
    match = garden("t1e:A3 t3e:B", projects=["power-station"], last_round=True)
    match.play("abandon t1e")
    while not match.is_over:
        match.play(hd.suggest(match, seed=0))
    player = sit(match, bots=[1])
    player.navigator.review()
    reviewer, bar = player.session, player.table.page.bar
    qtbot.waitUntil(lambda: bar.value() == bar.maximum(), timeout=PATIENCE)
    assert reviewer.verdicts[-1].chances[match.winners()[0]] > 0
    player.push(next(text for text in player.buttons() if text.startswith("Move 1:")))
    assert (reviewer.index, reviewer.state.suggested) == (0, ("floor", "t1e"))
    assert player.table.info_card.text.startswith("A better move")
    assert not player.table.info_card.geometry().intersects(
        player.table.scene.arrangement.board.toRect()
    )
    player.push("Close")
    assert (player.table.info_card, reviewer.state.suggested) == (None, ("floor", "t1e"))


def test_a_reviews_timeline_takes_no_room_from_the_panels(sit):
    player = sit(played(12, "garden-nation"))
    seats = player.table.scene.arrangement.seats
    player.navigator.review()
    table = player.table
    assert table.scene.arrangement.seats == seats
    assert table.foot.geometry().top() > table.scene.arrangement.tray.bottom()


def test_a_game_under_review_stays_still_whatever_is_asked_of_it(reopen, qtbot):
    player = reopen("computer-to-move")
    game, moves = player.session, player.moves
    game.go_on()
    player.navigator.review()
    player.window.context.change(confirm_turns=False)
    for ask in (game.go_on, game.undo, game.skip, game.toggle_pause, game.hint):
        ask()
    qtbot.wait(50)
    assert (game.run_state, game.is_working, len(game.match.played)) == (
        RunState.SUSPENDED,
        False,
        len(moves),
    )
    player.push("Close the review")
    qtbot.waitUntil(lambda: len(player.moves) > len(moves), timeout=PATIENCE)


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
    real, events = player.match, len(player.session.playback.history())
    player.navigator.review()
    assert player.match.state is real.state_before(len(real.played) - 1)
    assert len(player.session.playback.history()) <= events
    player.push("Close the review")
    assert (player.status, len(player.session.playback.history())) == (Status.END_TURN, events)


@pytest.mark.parametrize("game", BOXES)
def test_a_review_during_the_final_count_does_not_give_away_the_end(sit, game):
    match = played(9999, game)
    match.undo()
    player = sit(match)
    player.session.redo()
    assert player.status is not Status.OVER
    player.navigator.review()
    assert (player.session.is_judged, player.match.to_act is None) == (False, False)

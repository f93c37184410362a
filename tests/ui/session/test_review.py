"""Reviewing a game."""

import random

import pytest
from PySide6.QtCore import Qt

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.learn.review.turns import moves_of
from hoyuk_desktop.learn.review.workers import Workers
from hoyuk_desktop.storage import saves
from hoyuk_desktop.ui.session.base import RunState
from hoyuk_desktop.ui.session.state import PlanKind
from tests.learn.review.blunders import thrown_away
from tests.playing import played
from tests.ui.support.opponents import PATIENCE


def test_a_review_steps_through_a_copy_and_play_from_here_leaves_the_old_game(sit):
    player = sit(played(12, "garden-nation"))
    game, window = player.match, player.window
    player.navigator.game.autosaver.autosave()
    player.navigator.review()
    turns = player.session.review.turns
    for _ in range(2):
        player.key(Qt.Key.Key_Left)
    assert player.match.state is game.state_before(turns[-2].moves.start)
    assert player.table.foot.slider.value() == len(turns) - 2
    player.key(Qt.Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    assert player.session.index == turns[-2].moves.start + 1
    player.key(Qt.Key.Key_PageUp)
    assert player.session.index == 0
    assert player.session.state.plans == ()
    assert not any(any(kept) for kept in player.session.playback.view.missions)
    player.push("Close the review")
    assert (player.match is game, len(game.played)) == (True, 12)

    player.navigator.review()
    player.table.foot.slider.setValue(3)
    player.push("Play from here")
    lengths = [len(saves.load(path).match.played) for path in window.context.library.paths()]
    assert (player.match is not game, sorted(lengths)) == (True, [turns[3].moves.start, 12])


@pytest.fixture
def reviewing(sit, qtbot):
    """The overview of a finished game, whose first turn threw a project away."""
    player = sit(thrown_away(), bots=[1])
    player.navigator.review()
    qtbot.waitUntil(lambda: player.session.review.is_complete, timeout=PATIENCE)
    return player


def test_a_mistake_is_listed_drawn_and_explained_and_the_review_is_kept(reviewing, qtbot):
    player = reviewing
    entry = player.window.sheet.rows[0].costliest[0]
    assert "abandons a building" in entry.accessibleDescription()
    height, text = entry.height(), entry._text
    entry.offer(0, Message("review"), [Message("typed", text="a sentence too long for it " * 6)])
    qtbot.waitUntil(lambda: entry.height() > height, timeout=PATIENCE)
    assert text.height() >= text.heightForWidth(text.width())
    player.push_button(entry)
    played, better = player.session.state.plans
    assert (played.moves[0], played.kind) == ("abandon t1e", PlanKind.PLAYED)
    assert (better.moves[0], better.kind) == ("floor t1e", PlanKind.BETTER)
    assert (player.window.sheet, player.session.index) == (None, 0)
    assert all(words in player.table.page.text for words in ("cost about", "Power Station", "Why"))
    first = player.session.review
    player.push("Close the review")
    player.navigator.review()
    assert player.session.review == first


def test_a_mistake_is_tried_again_until_a_good_turn_is_found(reviewing, qtbot):
    player, review = reviewing, reviewing.session

    def attempt(moves):
        for move in moves:
            qtbot.waitUntil(lambda: player.status is not Status.FORCED)
            player.session.play(move)
        qtbot.waitUntil(lambda: player.session.answer is not None, timeout=PATIENCE)
        return player.session.answer.is_solved

    player.push_button(player.window.sheet.rows[0].retry)
    assert (player.session.state.plans, review.run_state) == ((), RunState.SUSPENDED)
    assert not attempt(moves_of(review.game, review.review.turns[0].moves))
    assert "very turn" in player.table.page.text
    player.push("Show the answer")
    (drawn,) = player.session.state.plans
    assert (player.session.attempt, attempt(drawn.moves)) == ((), True)
    player.session.undo()
    assert (player.session.answer, player.status) == (None, Status.PERSON)
    player.push("Back to the review")
    assert (player.session, review.index) == (review, 0)
    player.push("Try again")
    player.navigator.go_home()
    assert review.run_state is RunState.CLOSED


def test_a_review_that_fails_says_so(sit, qtbot, monkeypatch):
    def die(*_):
        raise EOFError

    monkeypatch.setattr(Workers, "map", die)
    player = sit(thrown_away())
    player.navigator.review()
    qtbot.waitUntil(lambda: player.session.reviewer.has_failed)
    assert "could not be finished" in player.window.sheet._status.text()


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

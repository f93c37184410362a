"""Puzzles in the window: the list, attempts, hints, and a player's own mistakes."""

import json

from PySide6.QtCore import Qt

from hoyuk_desktop.core.engine.match import Player as Seat
from hoyuk_desktop.learn.puzzles.mistakes import MistakeBook
from hoyuk_desktop.learn.puzzles.shipped import puzzles_of
from hoyuk_desktop.learn.review.analysis import analyse
from hoyuk_desktop.ui.services.household import Household
from hoyuk_desktop.ui.session import reviewer
from hoyuk_desktop.ui.session.bot_runner import BotRunner
from hoyuk_desktop.ui.table.widgets.challenge_panel import ChallengePanel
from tests.learn.review.blunders import thrown_away


def said(player):
    return player.table.findChild(ChallengePanel).text


def play(player, moves):
    for move in moves:
        player.session.play(move)


def test_a_puzzle_is_failed_hinted_solved_and_remembered(launch):
    player, puzzle = launch(), puzzles_of("first-sparks")[0]
    player.navigator.puzzles.show_list(puzzle.game)
    player.key(Qt.Key.Key_Return)
    session, progress = player.session, player.window.context.progress
    assert "Puzzle 1 · Gentle" in said(player)
    player.play("done")
    assert ("Not solved." in said(player), player.gold()) == (True, {"Try again"})

    for hint in session.challenge.hints:
        player.table.hint()
        assert player.table.scene.ui_style.tr(hint) in said(player)
    assert (session.attempt, session.state.plans) == ((), ())
    player.push("Hint")
    assert session.state.plans[0].moves == puzzle.solution[:1]
    assert said(player).splitlines()[-1].startswith("1. ")

    play(player, puzzle.solution)
    assert "The idea:" in said(player)
    assert "Hint" not in player.buttons()
    assert session.state.buttons.main.label.code == "puzzle-next"
    assert progress.has_finished(puzzle.key)
    assert launch().window.context.progress.has_finished(puzzle.key)
    player.push("All puzzles")
    assert "Gentle · 1 of 12" in player.buttons()
    player.window.sheet.name.setEditText("Maya")
    assert player.window.context.progress.has_finished(puzzle.key) is False


def test_tab_goes_down_the_list_and_past_the_name(launch):
    player = launch()
    player.navigator.show_puzzles()
    stops = []
    for _ in range(16):
        player.key(Qt.Key.Key_Tab)
        stops.append((at := player.window.focusWidget()).accessibleName() or at.text().strip())
    assert stops[0].startswith("Puzzle 2 · Gentle. ")
    assert stops[11:] == ["Learner", "Today’s puzzle", "Close", "Höyük", "Gentle · 0 of 12"]


def test_the_days_puzzle_does_not_count_once_its_answer_is_shown(launch):
    player = launch()
    player.push("Today’s puzzle")
    player.session.show_solution()
    play(player, player.session.challenge.solution)
    assert player.session.answer.is_solved
    assert not player.window.context.progress.finished


def test_a_mistake_from_a_review_is_a_puzzle_without_its_game(launch, monkeypatch, qtbot):
    match = thrown_away()._match
    match.players = Seat("Maya"), Seat("", "easy")
    *_, review = analyse(match)
    monkeypatch.setattr(reviewer, "kept_review", lambda *_: review)
    monkeypatch.setattr(BotRunner, "run", BotRunner._run_here)
    player = launch()
    player.navigator.open_match(match)
    player.navigator.review()
    player.navigator.go_home()

    book = MistakeBook(player.window.context.library.folder.with_name("mistakes"))
    (book.folder / "garden-nation-cut.json").write_text('{"version": 1, "ga')
    mistake, *_ = book.of("garden-nation")
    assert {each.seat for each in book.of("garden-nation")} == {0}
    player.navigator.puzzles.show_list("garden-nation", 0)
    player.push(next(name for name in player.buttons() if name.startswith("Maya · round 1")))
    play(player, player.session.challenge.solution)
    qtbot.waitUntil(lambda: player.session.answer is not None)
    assert book.of("garden-nation")[0].is_solved

    broken = mistake._replace(better=("floor nowhere",))
    book.path(mistake).write_text(json.dumps({"version": 1, **broken._asdict()}))
    session = player.session
    player.navigator.puzzles.retry(book.of("garden-nation")[0])
    assert player.session is session

    household = Household(player.window.context)
    household.add_player("Maya")
    household.rename(*household.profiles(), "Inès")
    assert {each.player for each in book.of("garden-nation")} == {"Inès"}
    household.remove(*household.profiles())
    assert book.of("garden-nation") == []

"""Computers that think in another process, hints, changing seats, and the review."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

import hoyuk_desktop as hd
from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.storage import saves
from hoyuk_desktop.ui.session.bot_runner import BotRunner, worker
from tests.games.garden_nation.garden import garden, last_action
from tests.games.hoyuk.diagram import village
from tests.playing import played

PATIENCE = 60_000


def hand_over(player, seat, level):
    player.session.change_seat(seat, Player(bot=level))


def log_text(player):
    log = player.table.log
    return " ".join(log.item(row).text() for row in range(log.count()))


def test_a_seat_is_handed_to_the_computer_from_the_menu_and_taken_back(sit):
    player = sit(village("R . R B"))

    def choose(name, kind):
        menu = next(m for m in reversed(player.window.findChildren(QMenu)) if m.title() == name)
        next(action for action in menu.actions() if action.text() == kind).trigger()

    choose("Player 1", "Computer, normal")
    player.wait()
    assert [step.seat for step in player.match.played][:3] == [0, 0, 0]
    choose("Computer 1", "Person")
    (path,) = player.window.context.library.paths()
    assert saves.load(path).match.players == (Player(), Player())


def test_if_the_worker_dies_easy_moves_and_the_log_says_so(sit, qtbot):
    player = sit(village("R . R B"))
    hand_over(player, 0, "expert")
    qtbot.waitUntil(lambda: worker()._is_busy, timeout=PATIENCE)
    worker().process.kill()
    qtbot.waitUntil(lambda: bool(player.moves), timeout=PATIENCE)
    assert "Computer 1 could not work out a move, so the easy computer made this one." in log_text(
        player
    )


def test_an_illegal_answer_is_replaced_by_easy_s_move(sit, qtbot, monkeypatch):
    monkeypatch.setattr(BotRunner, "run", lambda _, __, ___, answer: answer(("house z99",)))
    player = sit(village("R . R B", to_build="oven"))
    hand_over(player, 0, "expert")
    qtbot.waitUntil(lambda: bool(player.moves), timeout=PATIENCE)
    assert (player.moves[0], "could not work out" in log_text(player)) == ("oven c1", True)


def test_undo_cancels_a_thought(sit, qtbot):
    player = sit(village("R . R B", to_build="oven"))
    hand_over(player, 1, "expert")
    player.play("oven c1")
    player.push("End turn")
    qtbot.waitUntil(lambda: worker()._is_busy, timeout=PATIENCE)
    process = worker().process
    player.session.undo()
    qtbot.waitUntil(lambda: worker().process is not process, timeout=PATIENCE)
    assert (player.moves, player.status) == ([], Status.PERSON)


def test_a_table_of_computers_is_paused_stepped_and_resumed(sit, qtbot):
    player = sit(hd.new_match("hoyuk", seed=1), bots=[0, 1])
    player.table.buttons.main.run()
    before = len(player.moves)
    qtbot.wait(50)
    assert (player.status, len(player.moves)) == (Status.HELD, before)
    player.push("One step")
    qtbot.waitUntil(lambda: len(player.moves) > before)
    qtbot.wait(50)
    assert len(player.moves) == before + 1
    player.push("Resume")
    qtbot.waitUntil(lambda: len(player.moves) > before + 3, timeout=PATIENCE)


def test_a_hint_points_at_the_move_with_a_ghost_and_a_reason_and_plays_nothing(sit, qtbot):
    player = sit(last_action("t1e:A3", projects=["power-station"], last_round=True), bots=[1])
    player.key(Qt.Key.Key_H)
    qtbot.waitUntil(lambda: bool(player.session.state.suggested), timeout=PATIENCE)
    assert (player.session.state.suggested, player.moves) == (("floor", "t1e"), [])
    assert "Power Station" in player.table.info_card.text
    assert player.marks("pointed")
    assert player.marks("suggested")
    player.play("floor t1e")
    assert player.marks("pointed") == player.marks("suggested") == []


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
    assert not player.table.info_card.geometry().intersects(player.table.scene.where.board.toRect())
    player.push("Close")
    assert (player.table.info_card, reviewer.state.suggested) == (None, ("floor", "t1e"))


def test_a_reviews_timeline_takes_no_room_from_the_panels(sit):
    player = sit(played(12, "garden-nation"))
    seats = player.table.scene.where.seats
    player.navigator.review()
    table = player.table
    assert table.scene.where.seats == seats
    assert table.foot.geometry().top() > table.scene.where.tray.bottom()

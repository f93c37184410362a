"""Computer players, and handing a seat to one."""

from PySide6.QtWidgets import QMenu

import hoyuk_desktop as hd
from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.storage import saves
from hoyuk_desktop.ui.session.bot_runner import BotRunner, worker
from tests.games.hoyuk.diagram import village
from tests.ui.support.opponents import PATIENCE, hand_over
from tests.ui.support.reading import log_text


def test_a_seat_is_handed_to_the_computer_from_the_menu_and_taken_back(sit):
    player = sit(village("R . R B"))

    def choose(name, kind):
        menu = next(m for m in reversed(player.window.findChildren(QMenu)) if m.title() == name)
        next(action for action in menu.actions() if action.text() == kind).trigger()

    choose("Player 1", "Computer, normal")
    player.wait()
    assert [step.seat for step in player.match.played][:3] == [0, 0, 0]
    choose("Basil", "Person")
    (path,) = player.window.context.library.paths()
    assert saves.load(path).match.players == (Player(), Player())


def test_if_the_worker_dies_easy_moves_and_the_log_says_so(sit, qtbot):
    player = sit(village("R . R B"))
    hand_over(player, 0, "expert")
    qtbot.waitUntil(lambda: worker()._is_busy, timeout=PATIENCE)
    worker().process.kill()
    qtbot.waitUntil(lambda: bool(player.moves), timeout=PATIENCE)
    assert "Minerva could not work out a move, so the easy computer made this one." in log_text(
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

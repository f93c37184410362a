"""The log beside the board."""

import pytest
from PySide6.QtTest import QTest

from hoyuk_desktop.games import BOXES
from hoyuk_desktop.ui.table.widgets import log as logs
from tests.games.hoyuk.diagram import village
from tests.playing import played
from tests.ui.support.reading import log_lines


def test_the_log_joins_repeated_lines_and_a_hover_lights_their_places(sit):
    player = sit(village("R"))
    player.drag("house", "b1")
    player.drag("house", "a2")
    assert log_lines(player)[1:] == ["Player 1 builds a house in block A. (×2)"]
    log = player.table.log
    QTest.mouseMove(log.viewport(), log.visualItemRect(log.item(1)).center())
    lit = {mark.rect.centre for mark in player.marks("spotlight")}
    assert lit == {player.spot(cell).sprite.rect.centre for cell in ("b1", "a2")}
    player.push("Undo")
    assert log_lines(player)[1:] == ["Player 1 builds a house in block A."]


def test_folding_the_log_widens_the_board(sit):
    player = sit(village())
    width = player.table.scene.arrangement.board.width()
    player.push("Hide the log")
    assert not player.table.log.isVisible()
    assert player.table.scene.arrangement.board.width() > width + 200


def lines(log):
    return [log.item(row).text() for row in range(log.count())]


def whole_log(player, monkeypatch):
    table = player.table
    log = logs.Log(table.scene.ui_style, logs.Message("round", number=1), lambda _: None)
    with monkeypatch.context() as patch:
        patch.setattr(logs, "_AT_ONCE", 10**6)
        log.show_turns(player.session.state)
    return lines(log)


@pytest.mark.parametrize("game", BOXES)
def test_a_long_log_begins_with_its_end_and_is_then_filled(sit, qtbot, monkeypatch, game):
    monkeypatch.setattr(logs, "_AT_ONCE", 4)
    player = sit(played(120, game))
    player.session.suspend()
    player.window.context.change(show_log_with_side_tray=True)
    log, whole = player.table.log, whole_log(player, monkeypatch)
    first = lines(log)[1:]
    assert 0 < len(first) < len(whole) - 1
    assert first == whole[-len(first) :]
    qtbot.waitUntil(lambda: lines(log) == whole)
    bar = log.verticalScrollBar()
    qtbot.waitUntil(lambda: bar.value() == bar.maximum() > 0)


def test_a_log_that_is_not_yet_filled_follows_a_long_undo(sit, qtbot, monkeypatch):
    monkeypatch.setattr(logs, "_AT_ONCE", 5)
    player = sit(played(120))
    for _ in range(25):
        player.session.undo()
        player.insist()
    player.session.suspend()
    whole = whole_log(player, monkeypatch)
    qtbot.waitUntil(lambda: lines(player.table.log) == whole)

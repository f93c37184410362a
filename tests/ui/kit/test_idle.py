"""What is put off until the player is idle comes to the same as if it were done at once."""

import pytest
from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication, QScrollArea

from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage.disk import folders
from hoyuk_desktop.ui.screens.home.thumbnail import Thumbnail
from hoyuk_desktop.ui.table.widgets import log as logs
from tests.playing import played


def lines(log):
    return [log.item(row).text() for row in range(log.count())]


def whole_log(player, monkeypatch):
    table, playback = player.table, player.session.playback
    log = logs.Log(table.scene.ui_style, logs.Message("round", number=1), lambda _: None)
    with monkeypatch.context() as patch:
        patch.setattr(logs, "_AT_ONCE", 10**6)
        log.show_history(playback.history(), playback.report)
    return lines(log)


@pytest.mark.parametrize("game", BOXES)
def test_a_long_log_begins_with_its_end_and_is_then_filled(sit, qtbot, monkeypatch, game):
    monkeypatch.setattr(logs, "_AT_ONCE", 20)
    player = sit(played(120, game))
    player.session.suspend()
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


def test_thumbnails_are_drawn_one_at_a_time_and_only_while_in_sight(launch, qtbot):
    (folder := folders.saves_folder()).mkdir(parents=True)
    for number in range(12):
        played(0).save(folder / f"{number}.hoyuk")
    player = launch()
    window = player.window
    player.navigator.show_saved_games()
    thumbnails, (area,) = (window.sheet.findChildren(kind) for kind in (Thumbnail, QScrollArea))
    window.repaint()
    area.verticalScrollBar().setValue(area.verticalScrollBar().maximum())
    drawn = 0
    while drawn < 6:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        before, drawn = drawn, sum(each.picture is not None for each in thumbnails)
        assert drawn <= before + 1
    assert thumbnails[0].picture is None

"""The home screen and the list of saved games."""

import json

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QScrollArea,
)

from hoyuk_desktop.storage.disk import folders
from hoyuk_desktop.ui.screens.home.thumbnail import Thumbnail
from tests.playing import played
from tests.ui.support.reading import shown, texts
from tests.ui.support.tables import library_save


def test_saved_games_show_thumbnails_and_are_renamed_and_deleted(launch, qtbot):
    path = library_save(played(30, names=["Zoé", "<b>{x}"]), "one")
    player = launch()
    player.push("See all (1)")
    assert "Zoé and <b>{x}" in texts(player)
    (thumbnail,) = shown(player, Thumbnail)
    qtbot.waitUntil(lambda: thumbnail.picture is not None)
    assert not thumbnail.picture.isNull()

    player.push("Rename")
    QTest.keyClicks(player.window.focusWidget(), "<i>Sunday & co")
    player.key(Qt.Key.Key_Return)
    assert json.loads(path.read_text("utf-8"))["title"] == "<i>Sunday & co"
    assert "<i>Sunday & co" in texts(player)

    player.push("Delete")
    assert path.exists()
    player.push("Delete")
    player.push("Close")
    assert not path.exists()
    assert "Continue" not in player.buttons()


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

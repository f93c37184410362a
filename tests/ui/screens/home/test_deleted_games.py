"""Deleting a saved game, and bringing it back."""

import time

from PySide6.QtCore import QPoint, QRect

from hoyuk_desktop.ui.shell.app import open_window
from tests.playing import played
from tests.ui.support.reading import texts
from tests.ui.support.tables import library_save


def place(button):
    return QRect(button.mapTo(button.window(), QPoint()), button.size())


def test_the_last_game_is_restored_from_the_home_screen_after_a_restart(launch):
    before = (path := library_save(played(9), "one")).read_bytes()
    player = launch()
    for text in ("See all (1)", "Delete", "Delete"):
        player.push(text)
    assert not path.exists()

    (again := launch()).push("Deleted games (1)")
    assert "30 days left" in texts(again)
    for text in ("Restore", "Close", "Continue"):
        again.push(text)
    assert (len(again.moves), path.read_bytes()) == (9, before)


def test_a_game_is_restored_on_the_spot_or_from_the_other_view(launch):
    path = library_save(played(9), "one")
    player = launch()
    for text in ("See all (1)", "Delete", "Delete", "Restore"):
        player.push(text)
    assert path.exists()
    for text in ("Delete", "Delete", "Deleted", "Restore", "Saved"):
        player.push(text)
    assert (path.exists(), "Rename" in player.buttons()) == (True, True)


def test_the_button_that_deletes_is_not_where_the_bin_was(launch):
    library_save(played(9), "one")
    (player := launch()).push("See all (1)")
    bin_place = place(player.buttons()["Delete"])
    player.push("Delete")
    assert not place(player.buttons()["Delete"]).intersects(bin_place)


def test_starting_the_app_erases_what_was_deleted_over_30_days_ago(launch, monkeypatch, qtbot):
    game = launch().window.context.library.delete(library_save(played(9), "one"))
    later = time.time() + 31 * 86400
    monkeypatch.setattr(time, "time", lambda: later)
    qtbot.addWidget(open_window(None, "en").window)
    assert not game.path.exists()

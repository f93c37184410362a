"""Starting the app, and what the desktop asks of it."""

import gc
import weakref

import pytest
from PySide6.QtCore import QEvent, QUrl
from PySide6.QtGui import QFileOpenEvent

from hoyuk_desktop.ui.shell import app
from hoyuk_desktop.ui.shell.app import open_window
from tests.playing import played


@pytest.fixture
def navigator(qapp):
    navigator = open_window(None, "en")
    yield navigator
    qapp.file_opened.disconnect(navigator.open_game)
    navigator.window.close()
    navigator.window.deleteLater()


def test_a_save_opened_from_the_finder_comes_to_the_table(qapp, navigator, tmp_path):
    played(7).save(path := tmp_path / "Soirée d’été.hoyuk")
    qapp.sendEvent(qapp, QFileOpenEvent(str(path)))
    assert len(navigator.session.match.played) == 7


def test_a_bad_file_from_the_finder_gets_a_notice(qapp, navigator, tmp_path):
    (path := tmp_path / "empty.hoyuk").touch()
    qapp.sendEvent(qapp, QFileOpenEvent(str(path)))
    assert (navigator.session, navigator.window.notice.isVisible()) == (None, True)


def test_an_address_that_is_no_file_is_ignored(qapp, navigator):
    qapp.sendEvent(qapp, QFileOpenEvent(QUrl("https://example.org/evening.hoyuk")))
    assert (navigator.session, navigator.window.notice) == (None, None)


def test_a_table_that_was_left_is_freed(qapp, qtbot, navigator, monkeypatch):
    collect, collections = gc.collect, []
    monkeypatch.setattr(gc, "collect", lambda: collections.append(collect()))
    monkeypatch.setattr(app, "_SETTLE_MILLISECONDS", 0)
    navigator.open_match(played(7)._match)
    table = weakref.ref(navigator.table)
    app._collect_after_each_screen(navigator.window)
    navigator.go_home()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    qtbot.waitUntil(lambda: bool(collections), timeout=60_000)
    assert table() is None

"""Uncaught exceptions are logged and shown, and cost no game."""

import json
import os
import sys
import threading

import pytest
from PySide6.QtWidgets import QApplication

from hoyuk_desktop.bots.worker import Worker
from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.storage import logs
from hoyuk_desktop.storage.disk import folders
from hoyuk_desktop.ui.shell.crash_reporter import CrashReporter
from tests.games.hoyuk.diagram import village
from tests.ui.support.tables import boards


@pytest.fixture
def watched(sit, monkeypatch):
    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)  # put back afterwards
    monkeypatch.setattr(logs.LOGGER, "handlers", [])
    player = sit(village())
    reporter = CrashReporter(player.navigator, folders.log_file())
    reporter.watch()
    return player, reporter


@pytest.mark.qt_no_exception_capture
def test_an_exception_keeps_the_game_is_logged_once_and_can_be_copied(watched):
    player, reporter = watched
    player.session._autosave = lambda: None  # the error comes in place of the autosave
    player.session.changed.connect(lambda: 1 / 0)
    player.drag("house", "c3")
    player.drag("house", "c4")
    QApplication.processEvents()
    assert boards(player) == [["c3", "c4"]]
    player.push_button(reporter.dialog.copy_button)
    copied = QApplication.clipboard().text()
    assert "ZeroDivisionError" in copied
    assert folders.log_file().read_text("utf-8") == f"{copied}\n"


@pytest.mark.qt_no_exception_capture
def test_an_exception_in_a_thread_is_shown_even_if_the_log_cannot_be_written(watched):
    _, reporter = watched
    folders.log_file().parent.write_text("a file, where the folder should be")
    (thread := threading.Thread(target=lambda: 1 / 0)).start()
    thread.join()
    QApplication.processEvents()
    assert reporter.dialog.isVisible()
    assert "ZeroDivisionError" in reporter.dialog.details


def test_a_workers_exception_leaves_its_own_traceback_in_the_log(watched):
    Worker().submit(json.loads, "{").exception()
    logged = folders.log_file().read_text("utf-8")
    assert ("in raw_decode" in logged, "JSONDecodeError" in logged) == (True, True)


@pytest.mark.qt_no_exception_capture
def test_a_quick_bots_exception_is_logged_too(watched, monkeypatch, qtbot):
    def faulty_plan(*_):
        raise LookupError

    player, reporter = watched
    monkeypatch.setattr("hoyuk_desktop.ui.session.bot_runner.plan_turn", faulty_plan)
    match = village()._match
    match.players = (Player(bot="easy"), Player())
    player.navigator.open_match(match)
    qtbot.waitUntil(lambda: bool(reporter.dialog and match.played))
    assert "in faulty_plan" in folders.log_file().read_text("utf-8")


def test_a_worker_that_dies_is_logged(watched):
    Worker().submit(os._exit, 3).exception()
    assert "EOFError" in folders.log_file().read_text("utf-8")

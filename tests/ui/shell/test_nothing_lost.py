"""Errors, failing disks and a second copy of the app cost no game."""

import json
import os
import shutil
import subprocess
import sys
import threading

import pytest
from PySide6.QtWidgets import QApplication

import hoyuk_desktop as hd
from hoyuk_desktop.bots.worker import Worker
from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.storage import logs
from hoyuk_desktop.storage.disk import folders
from hoyuk_desktop.storage.settings import Lineup
from hoyuk_desktop.ui.shell.crash_reporter import CrashReporter
from tests.games.hoyuk.diagram import village
from tests.playing import played
from tests.ui.shell.test_window import library_save, notice


def boards(player):
    paths = player.window.context.library.paths()
    return sorted(sorted(hd.load_match(path).position()["board"]) for path in paths)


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


def test_the_notice_of_a_failed_autosave_goes_once_one_succeeds(sit):
    def build(cell):
        player.drag("house", cell)
        player.window.context.library.flush()

    (obstacle := folders.saves_folder().parent).write_text("a file, where the folder should be")
    player = sit(village())
    build("c3")
    assert "cannot be written" in notice(player)
    obstacle.unlink()
    build("c4")
    assert (notice(player), boards(player)) == (None, [["c3", "c4"]])


def test_a_finished_game_outlives_an_undo_and_another_move_at_the_table(sit):
    match = played(9999)
    end = match.position()
    player = sit(match)
    while not player.match.undone or len(match.legal_moves()) < 2:
        player.session._undo()  # without the question about what was revealed
    player.session.play(next(m for m in match.legal_moves() if m != player.match.undone[-1].move))
    kept = [hd.load_match(path).position() for path in player.window.context.library.paths()]
    assert (len(kept), kept.count(end)) == (2, 1)


def test_a_worker_that_dies_is_logged(watched):
    Worker().submit(os._exit, 3).exception()
    assert "EOFError" in folders.log_file().read_text("utf-8")


def test_two_windows_keep_each_others_settings_tables_and_progress(launch):
    one, other = launch().window.context, launch().window.context
    assert one.progress == other.progress
    one.change(volume=10, mute=True)
    one.progress.learner = "Zoé"
    for context, game in ((one, "hoyuk"), (other, "hyperborea")):
        table = Lineup((Player("Zoé"), Player("Tom")), hd.new_match(game).position()["options"])
        context.change(tables=context.settings.tables | {game: table})
        context.finish_lesson(f"{game}/first")
        context.see_tip(game)
    other.change(volume=20, show_log=False)
    one.change(confirm_turns=False)

    context = launch().window.context
    settings, progress = context.settings, context.progress
    assert (settings.volume, settings.mute) == (20, True)
    assert (settings.show_log, settings.confirm_turns) == (False, False)
    assert set(settings.tables) == progress.tips == {"hoyuk", "hyperborea"}
    assert progress.learner == "Zoé"
    assert progress.finished == {"Zoé": {"hoyuk/first"}, "": {"hyperborea/first"}}


def test_lessons_that_one_learner_finishes_in_two_windows_all_stay_finished(launch):
    desks = [launch().window.context for _ in range(2)]
    assert desks[0].progress == desks[1].progress
    for context, lesson in zip(desks, ("one", "other"), strict=True):
        context.finish_lesson(lesson)
    assert launch().window.context.progress.finished == {"": {"one", "other"}}


def test_settings_that_a_newer_release_writes_meanwhile_are_left_alone(launch):
    player = launch()
    (context := player.window.context).change(mute=True)
    folders.settings_file().write_text("version: 99")
    context.change(mute=False)
    assert folders.settings_file().read_text() == "version: 99"
    assert "newer release" in notice(player)


def test_two_copies_of_the_app_on_one_game_keep_both_continuations(launch):
    library_save(village(), "shared")
    one, other = launch(), launch()
    for player in (one, other):
        player.push("Continue")
    one.drag("house", "c3")
    assert boards(one) == [["c3"]]
    other.drag("house", "h9")
    assert boards(other) == [["c3"], ["h9"]]
    assert ("another window" in notice(other), notice(one)) == (True, None)
    other.drag("house", "h10")
    assert boards(other) == [["c3"], ["h10", "h9"]]


def test_continue_opens_the_previous_copy_of_a_damaged_autosave(sit, launch):
    player = sit(village())
    player.drag("house", "c3")
    player.drag("house", "c4")
    (path,) = player.window.context.library.paths()
    path.write_bytes(path.read_bytes()[:700])
    again = launch()
    again.push("Continue")
    assert (again.moves, "cut off" in notice(again)) == (["house c3"], True)


def test_on_a_full_or_read_only_disk_the_save_stays_whole_and_catches_up(tmp_path, pytestconfig):
    mount = 'mount -t tmpfs -o size=256k tmpfs "$0" && exec "$@"'
    on_disk = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, tmp_path]
    if not shutil.which("unshare") or subprocess.run([*on_disk, "true"]).returncode:
        pytest.skip("a small disk takes Linux's mount namespaces")
    command = [*on_disk, sys.executable, "-m", "tests.ui.support.small_disk", tmp_path]
    lines = subprocess.check_output(command, cwd=pytestconfig.rootpath).splitlines()
    moments, saved, notices = zip(*map(json.loads, lines), strict=True)
    assert saved == (1, 1, 3, 3, 5), moments
    assert notices[::2] == (None, None, None)
    assert "the disk is full" in notices[1]
    assert "permission is denied" in notices[3]

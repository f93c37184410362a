"""Failing disks and a second copy of the app cost no game."""

import json
import shutil
import subprocess
import sys

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.storage.disk import folders
from tests.games.hoyuk.diagram import village
from tests.playing import played
from tests.ui.support.reading import notice
from tests.ui.support.tables import boards, library_save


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

"""Replacing a file: its mode, its links, and what must never be replaced."""

import os
import stat
import sys

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.games import load_game
from hoyuk_desktop.storage.components import read_components_file
from hoyuk_desktop.storage.progress import LearnerProgress, save_progress
from hoyuk_desktop.storage.settings import Settings, load_settings, save_settings
from tests.playing import played

with_modes = pytest.mark.skipif(sys.platform == "win32", reason="needs modes and symbolic links")
each_writer = pytest.mark.parametrize(
    "write",
    [
        pytest.param(lambda path: played(1).save(path), id="save"),
        pytest.param(lambda path: save_settings(path, Settings()), id="settings"),
        pytest.param(lambda path: save_progress(path, LearnerProgress()), id="progress"),
    ],
)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def loop(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(path.name)
    return path


@with_modes
@each_writer
@pytest.mark.parametrize("kept", [0o600, 0o664])
def test_a_replaced_file_keeps_its_mode(tmp_path, write, kept):
    (path := tmp_path / "file").write_text("old")
    path.chmod(kept)
    write(path)
    assert (mode(path), path.read_bytes() != b"old") == (kept, True)


@each_writer
def test_a_read_only_file_is_not_replaced(tmp_path, write):
    (path := tmp_path / "file").write_text("old")
    path.chmod(0o444)
    with pytest.raises(PermissionError):
        write(path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


@with_modes
def test_a_pipe_is_not_replaced(tmp_path):
    os.mkfifo(path := tmp_path / "pipe")
    with pytest.raises(PermissionError):
        played(1).save(path)
    assert path.is_fifo()


@with_modes
@pytest.mark.parametrize("within", ["", "game.hoyuk"])
def test_a_looping_link_raises_the_documented_exceptions(tmp_path, within):
    path = loop(tmp_path / "loop.hoyuk") / within
    with pytest.raises(OSError, match="symbolic links"):
        played(1).save(path)
    with pytest.raises(hd.BadFile, match="go round in a loop"):
        hd.load_match(path)


@with_modes
def test_a_looping_link_to_components_or_settings_is_explained(tmp_path):
    with pytest.raises(hd.BadFile, match="go round in a loop"):
        load_settings(loop(tmp_path / "settings.yaml"))
    loop(tmp_path / "hoyuk.yaml")
    with pytest.raises(hd.BadFile, match="go round in a loop"):
        read_components_file(tmp_path / "hoyuk.yaml", load_game("hoyuk"))

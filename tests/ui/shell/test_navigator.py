"""Opening a game, and leaving it."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QFileDialog,
)

import hoyuk_desktop as hd
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.storage.disk import folders
from tests.games.hoyuk.diagram import village
from tests.playing import played
from tests.ui.support.dialogs import answer
from tests.ui.support.reading import notice


def test_closing_the_window_loses_nothing_and_continue_waits_before_the_computer_plays(sit, launch):
    player = sit(village(to_build="house"), bots=[1])
    player.drag("house", "c3")
    assert player.window.close()

    again = launch()
    again.push("Continue")
    assert (again.moves, again.status) == (["house c3"], Status.CONTINUE)
    assert again.table.strip.prompt == "Have a look, then press Continue."
    again.go_on()
    assert len(again.moves) > 1
    assert len(again.window.context.library.paths()) == 1


def test_a_file_from_elsewhere_changes_only_when_saved(launch, tmp_path, monkeypatch):
    village().save(path := tmp_path / "soirée d’été.hoyuk")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    player = launch()
    player.push("Open…")
    player.drag("house", "c3")
    (autosave,) = player.window.context.library.paths()
    assert "c3" in hd.load_match(autosave).position()["board"]
    assert hd.load_match(path).position()["board"] == {}
    player.key(Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
    assert "c3" in hd.load_match(path).position()["board"]


@pytest.mark.parametrize(("language", "cause"), [("en", "cut off"), ("fr", "tronqué")])
def test_a_bad_file_is_named_and_the_game_on_the_table_stays(sit, tmp_path, language, cause):
    played(9).save(path := tmp_path / "&amp; {bad}.hoyuk")
    path.write_bytes(path.read_bytes()[:900])
    player = sit(village(), language=language)
    player.navigator.open_game(path)
    assert str(path) in notice(player)
    assert cause in notice(player)
    player.drag("house", "h9")
    assert player.moves == ["house h9"]


def test_a_folder_that_cannot_be_written_is_reported_and_leaving_asks(sit, tmp_path, monkeypatch):
    folders.saves_folder().parent.write_text("a file, where the folder should be")
    player = sit(village())
    player.drag("house", "h9")
    player.window.context.library.flush()
    assert str(folders.saves_folder()) in notice(player)
    player.drag("house", "h10")
    assert len(player.moves) == 2

    answer(monkeypatch, "Cancel")
    assert not player.window.close()
    answer(monkeypatch, "Save as…")
    monkeypatch.setattr(QFileDialog, "exec", lambda _: 1)
    monkeypatch.setattr(QFileDialog, "selectedFiles", lambda _: [str(tmp_path / "kept.hoyuk")])
    assert player.window.close()
    assert set(hd.load_match(tmp_path / "kept.hoyuk").position()["board"]) == {"h9", "h10"}

"""Save, Save as, and opening a file of one's own."""

import os

import pytest
from PySide6.QtCore import Qt

import hoyuk_desktop as hd
from hoyuk_desktop.storage.disk import folders
from tests.games.hoyuk.diagram import village
from tests.playing import played
from tests.storage.disk.test_files import loop, mode, with_modes
from tests.ui.support.dialogs import answer, name_file
from tests.ui.support.reading import notice
from tests.ui.support.tables import library_save


def board(path):
    return sorted(hd.load_match(path).position()["board"])


def save(player):
    player.navigator.game.save_commands.save()


def play_elsewhere(path):
    (match := hd.load_match(path)).play("house h9")
    match.save(path)


@pytest.fixture
def file(tmp_path):
    village().save(path := tmp_path / "mine.hoyuk")
    return path


@pytest.fixture
def player(launch, file):
    """Has opened the file, and built one house."""
    (player := launch()).navigator.open_game(file)
    player.drag("house", "c3")
    return player


@with_modes
def test_save_asks_nothing_of_a_file_that_was_only_touched(player, file, monkeypatch):
    asked = answer(monkeypatch, "Cancel")
    file.chmod(0o600)
    os.utime(file, (1000, 1000))
    save(player)
    player.drag("house", "c4")
    save(player)
    assert (asked, board(file), mode(file)) == ([], ["c3", "c4"], 0o600)


@pytest.mark.parametrize(
    ("change", "title"),
    [
        (play_elsewhere, "This file has changed"),
        (lambda path: path.write_text("notes"), "This file has changed"),
        (lambda path: played(4, "hyperborea").save(path), "Another game has this name"),
        (lambda path: path.chmod(0o444), "This file is read-only"),
    ],
)
def test_save_asks_and_neither_escape_nor_enter_loses_anything(
    player, file, monkeypatch, change, title
):
    change(file)
    before, copy = file.read_bytes(), file.with_name("mine (2).hoyuk")
    asked = answer(monkeypatch, Qt.Key.Key_Escape)
    save(player)
    assert (asked, copy.exists()) == ([title], False)
    asked = answer(monkeypatch, Qt.Key.Key_Return)
    save(player)
    player.drag("house", "c4")
    save(player)
    assert (asked, file.read_bytes(), board(copy)) == ([title], before, ["c3", "c4"])


def test_a_changed_file_is_replaced_if_the_player_says_so(player, file, monkeypatch):
    play_elsewhere(file)
    answer(monkeypatch, "Replace the file")
    save(player)
    assert board(file) == ["c3"]


def test_a_name_with_a_dot_gets_the_suffix_before_it_is_checked(player, tmp_path, monkeypatch):
    played(4).save(tmp_path / "Round 3 vs. expert.hoyuk")
    name_file(monkeypatch, tmp_path / "Round 3 vs. expert")
    asked = answer(monkeypatch, "Keep both")
    assert player.navigator.game.save_commands.save_as()
    assert asked == ["Another game has this name"]
    assert board(tmp_path / "Round 3 vs. expert (2).hoyuk") == ["c3"]


def test_save_as_onto_the_games_own_autosave_is_just_a_save(player, monkeypatch):
    (autosave,) = player.window.context.library.paths()
    name_file(monkeypatch, autosave)
    asked = answer(monkeypatch, "Cancel")
    assert player.navigator.game.save_commands.save_as()
    player.drag("house", "c4")
    assert (player.window.context.library.paths(), board(autosave)) == ([autosave], ["c3", "c4"])
    assert (asked, notice(player)) == ([], f"Saved as “{autosave}”.")


def test_a_saved_game_that_save_as_replaces_can_be_restored(player, monkeypatch):
    other = library_save(played(4), "other")
    before = other.read_bytes()
    name_file(monkeypatch, other)
    answer(monkeypatch, "Replace the file")
    assert player.navigator.game.save_commands.save_as()
    (deleted,) = player.window.context.library.trash.games()
    assert (board(other), deleted.path.read_bytes()) == (["c3"], before)


def test_continue_remembers_the_file_after_a_restart_and_no_save_names_it(
    player, file, launch, monkeypatch
):
    player.window.close()
    (again := launch()).push("Continue")
    name_file(monkeypatch, file.with_name("unwanted.hoyuk"))
    save(again)
    assert board(file) == ["c3"]
    for path in (file, *again.window.context.library.paths()):
        assert "mine.hoyuk" not in path.read_text("utf-8")

    again.window.close()
    play_elsewhere(file)
    (third := launch()).push("Continue")
    asked = answer(monkeypatch, "Cancel")
    save(third)
    assert asked == ["This file has changed"]


def reopen(player, path):
    player.navigator.go_home()
    player.navigator.open_game(path)


def test_opening_the_file_again_offers_the_later_position(player, file, launch, monkeypatch):
    player.window.close()
    (again := launch()).navigator.open_game(file)
    again.key(Qt.Key.Key_Return)
    assert (again.moves, board(file)) == (["house c3"], [])
    asked = answer(monkeypatch, "Cancel")
    save(again)
    assert (asked, board(file)) == ([], ["c3"])


def test_the_files_own_position_can_be_chosen_and_the_later_one_stays(player, file):
    reopen(player, file)
    player.push("Open the file’s position")
    player.drag("house", "h9")
    assert list(map(board, player.window.context.library.paths())) == [["h9"], ["c3"]]
    reopen(player, file)
    player.push("Continue where I left off")
    assert player.moves == ["house h9"]


def test_the_offer_can_be_declined_with_the_game_still_on_the_table(player, file):
    player.navigator.open_game(file)
    assert player.window.sheet
    player.key(Qt.Key.Key_Escape)
    player.drag("house", "c4")
    assert player.moves == ["house c3", "house c4"]


def test_a_file_that_is_up_to_date_opens_at_once_and_adds_no_saved_game(player, file):
    save(player)
    reopen(player, file)
    player.drag("house", "c4")
    assert list(map(board, player.window.context.library.paths())) == [["c3", "c4"]]


def test_a_file_that_has_moved_is_still_known_and_save_follows_it(player, file):
    reopen(player, moved := file.rename(file.with_name("moved.hoyuk")))
    player.push("Continue where I left off")
    save(player)
    assert (board(moved), file.exists()) == (["c3"], False)


def test_a_file_that_someone_else_has_played_on_opens_as_it_is(player, file):
    play_elsewhere(file)
    reopen(player, file)
    assert (player.window.sheet, player.moves) == (None, ["house h9"])


@with_modes
def test_a_looping_link_is_explained_by_open_and_by_save_as(player, tmp_path, monkeypatch):
    player.navigator.open_game(path := loop(tmp_path / "loop.hoyuk"))
    assert "opened: its symbolic links go round in a loop" in notice(player)
    name_file(monkeypatch, path)
    assert not player.navigator.game.save_commands.save_as()
    assert "written: its symbolic links go round in a loop" in notice(player)


@with_modes
@pytest.mark.parametrize(
    "place",
    [
        folders.saves_folder,
        folders.settings_file,
        lambda: folders.settings_file().parent,
        lambda: folders.saves_folder().parent,
        lambda: folders.saves_folder().with_name("deleted"),
        lambda: folders.saves_folder().with_name("progress.yaml"),
        lambda: folders.saves_folder() / "loop.hoyuk",
    ],
)
def test_play_goes_on_with_a_looping_link_among_the_apps_own_files(launch, file, place):
    loop(place())
    (player := launch()).navigator.open_game(file)
    player.drag("house", "c3")
    player.window.context.change(mute=True)
    player.window.context.finish_lesson("hoyuk/first")
    save(player)
    assert board(file) == ["c3"]

"""Autosaves."""

import os
import random
import time

import pytest

from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage import saves
from hoyuk_desktop.storage.disk.files import BadFile, previous_copy
from hoyuk_desktop.storage.library import Library
from hoyuk_desktop.storage.links import link_file, link_to, read_link, write_link
from tests.playing import brief, played
from tests.storage.disk.test_files import mode, with_modes
from tests.storage.test_saves import SAMPLES


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "saves")


def autosave(library, path, moves):
    outcomes = []
    library.autosave(path, played(moves)._match, outcomes.append)
    library.flush()
    return outcomes


@pytest.fixture
def path(library):
    path = library.new_path(played(0)._match)
    assert autosave(library, path, 5) + autosave(library, path, 6) == [None, None]
    return path


def test_a_damaged_autosave_opens_from_its_previous_copy(library, path):
    path.write_text("{")
    loaded, damage = library.open(path)
    assert (len(loaded.match.played), damage.path) == (5, path)


def test_playing_on_from_the_previous_copy_keeps_that_copy_sound(library, path):
    path.write_text("{")
    library.autosave(path, library.open(path)[0].match, lambda _: None)
    library.flush()
    assert [len(saves.load(p).match.played) for p in (path, previous_copy(path))] == [5, 5]


def test_two_copies_that_write_one_game_at_the_same_instant_both_keep_theirs(library, path):
    copies = [Library(library.folder) for _ in range(2)]
    matches = [each.open(path)[0].match for each in copies]
    for index, match in enumerate(matches):
        match.play(match.legal_moves[index])
    for each, match in zip(copies, matches, strict=True):
        each.autosave(path, match, lambda _: None)
    for each in copies:
        each.flush()
    kept = {saves.load(file).match.played[-1].move for file in library.paths()}
    assert kept == {match.played[-1].move for match in matches}


def test_an_autosave_of_a_newer_release_is_not_taken_for_damage(library, path):
    path.write_text('{"format": "hoyuk-desktop", "version": 99}')
    with pytest.raises(BadFile, match="newer release"):
        library.open(path)


def test_a_write_that_fails_is_reported_and_leaves_the_save_whole(library, path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    (error,) = autosave(library, path, 7)
    assert (error.errno, len(saves.load(path).match.played)) == (28, 6)
    assert set(library.folder.iterdir()) == {path, previous_copy(path)}


def test_of_many_quick_moves_the_last_is_what_stays(library, path):
    match = played(0)._match
    for _ in range(30):
        match.play(match.legal_moves[0])
        library.autosave(path, match, lambda _: None)
    assert library.open(path)[0].match.state == match.state


def test_saves_are_listed_latest_first_and_renaming_does_not_reorder_them(library, path):
    os.utime(path, (1000, 1000))
    autosave(library, later := library.new_path(played(0)._match), 1)
    library.rename(path, "Été")
    assert (library.paths(), saves.load_summary(path).title) == ([later, path], "Été")


def kept(library):
    """Each saved game: its count of moves, and whether it is over."""
    matches = (saves.load(path).match for path in library.paths())
    return sorted((len(match.played), match.to_act is None) for match in matches)


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("game", BOXES)
def test_another_move_after_undoing_the_end_leaves_the_finished_game(library, game, restarts):
    match, rng = brief(game, seed=1)._match, random.Random(1)
    while match.to_act is not None:
        match.play(rng.choice(match.legal_moves))
    path, length = library.new_path(match), len(match.played)
    library.autosave(path, match, lambda _: None)
    while len(match.undone) < 9 or len(match.legal_moves) < 2:
        match.undo()
        library.autosave(path, match, lambda _: None)
    back = len(match.played)
    assert kept(library) == [(back, False)]
    if restarts:
        library = Library(library.folder)
        match = library.open(path)[0].match
    match.play(next(move for move in match.legal_moves if move != match.undone[-1].move))
    for _ in range(2):
        library.autosave(path, match, lambda _: None)
    assert kept(library) == [(back + 1, False), (length, True)]


def test_undoing_the_end_and_playing_it_again_makes_no_second_game(library):
    match = played(9999)._match
    path, last = library.new_path(match), match.played[-1].move
    for change in (match.redo, match.undo, match.redo, match.undo, lambda: match.play(last)):
        change()
        library.autosave(path, match, lambda _: None)
    assert kept(library) == [(len(match.played), True)]


def test_a_read_only_autosave_stays_and_the_game_goes_on_in_another(library, path):
    path.chmod(0o444)
    assert autosave(library, path, 7) == [None]
    assert kept(library) == [(6, False), (7, False)]
    with pytest.raises(PermissionError):
        library.rename(path, "Été")


@with_modes
def test_an_autosave_and_a_new_title_keep_the_mode_even_in_the_previous_copy(library, path):
    path.chmod(0o600)
    autosave(library, path, 7)
    library.rename(path, "Été")
    assert (mode(path), mode(previous_copy(path))) == (0o600, 0o600)


def test_a_file_held_for_a_moment_is_saved(library, path, monkeypatch):
    replace, refusals = os.replace, [PermissionError(13, "Access is denied")] * 3

    def held(source, target):
        if os.fspath(target) == str(path) and refusals:
            raise refusals.pop()
        replace(source, target)

    monkeypatch.setattr(os, "replace", held)
    assert (autosave(library, path, 7), kept(library), refusals) == ([None], [(7, False)], [])


def test_a_backup_that_fails_does_not_stop_the_save(library, path):
    previous_copy(path).unlink()
    previous_copy(path).mkdir()
    assert (autosave(library, path, 7), kept(library)) == ([None], [(7, False)])
    assert set(library.folder.iterdir()) == {path, previous_copy(path)}


def test_a_deleted_game_comes_back_whole_with_its_date_its_copy_and_its_link(library, path):
    write_link(path, link_to(path.with_name("mine.hoyuk")))
    os.utime(path, (1000, 1000))
    before = {file: file.read_bytes() for file in library.folder.iterdir()}
    library.delete(path)
    assert list(library.folder.iterdir()) == []
    (game,) = Library(library.folder).trash.games()
    assert (game.days_left, library.trash.restore(game)) == (30, path)
    assert {file: file.read_bytes() for file in library.folder.iterdir()} == before
    assert (path.stat().st_mtime, library.trash.games()) == (1000, [])


def test_games_deleted_under_one_name_are_all_restored(library, path):
    library.delete(path)
    autosave(library, path, 9)
    library.delete(path)
    for game in library.trash.games():
        library.trash.restore(game)
    assert kept(library) == [(6, False), (9, False)]


@pytest.mark.parametrize(("days", "left"), [(-5, [30]), (1.5, [29]), (29.9, [1]), (30.1, [])])
def test_a_deleted_game_is_kept_for_30_days(library, path, monkeypatch, days, left):
    game, then = library.delete(path), time.time() + days * 86400
    (foreign := library.trash.folder / "2001-notes").mkdir()
    monkeypatch.setattr(time, "time", lambda: then)
    assert [each.days_left for each in library.trash.games()] == left
    library.trash.purge()
    assert (game.path.exists(), foreign.exists()) == (bool(left), True)


def test_the_sample_link_of_format_1_opens_and_is_what_the_app_writes(tmp_path):
    link = read_link(SAMPLES / "link-1.hoyuk")
    assert (link.file.name, link.digest) == ("soirée.hoyuk", "5f" * 32)
    write_link(path := tmp_path / "game.hoyuk", link)
    assert read_link(path) == link


@pytest.mark.parametrize("text", ["", "[]", '{"version": 1, "file": 3}', '{"version": 2}'])
def test_a_damaged_link_is_no_link_and_the_game_opens(library, path, text):
    link_file(path).write_text(text)
    assert library.link_of(library.open(path)[0].match) is None

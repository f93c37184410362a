"""An owner's copy of a game's components."""

import dataclasses

import pytest

from hoyuk_desktop.games import BOXES, load_game
from hoyuk_desktop.storage.components import read_components_file
from hoyuk_desktop.storage.disk.files import BadFile
from hoyuk_desktop.storage.sets import export_set


def edited(folder, old, new, game="hoyuk"):
    """A copy of the shipped file with one change, and the line of that change."""
    folder.mkdir(parents=True, exist_ok=True)
    export_set(game, None, path := folder / f"{game}.yaml")
    text = path.read_text("utf-8")
    path.write_text(text.replace(old, new, 1), "utf-8")
    return path, text[: text.index(old)].count("\n") + 1


def load_own(folder, game):
    return read_components_file(folder / f"{game.box.id}.yaml", game)


@pytest.mark.parametrize("game", [load_game(game) for game in BOXES], ids=BOXES)
def test_the_shipped_set_is_exported_with_its_comments(tmp_path, game):
    path, _ = edited(tmp_path, "", "", game.box.id)
    assert path.read_text("utf-8").startswith("# ")
    assert load_own(tmp_path, game).value == game.components.value


@pytest.mark.parametrize(
    ("game", "old", "new", "cause"),
    [
        ("hoyuk", "columns: 16", "columns: 99", "at grid.columns, a whole number from 4 to 26"),
        ("hoyuk", "supply:", "suply:", "“suply” is unknown. The keys here are: game, grid,"),
        ("hoyuk", "game: hoyuk", "game: hyperborea", "at game, “hyperborea” is not one of: hoyuk"),
        ("garden-nation", "{red: 1}]", "{pink: 1}]", "at territories.1[6], “pink” is not one of"),
        ("first-sparks", "  berries:", "  beries:", "at foods, “beries” is unknown"),
    ],
)
def test_a_mistake_names_file_line_key_and_what_was_expected(tmp_path, game, old, new, cause):
    path, line = edited(tmp_path, old, new, game)
    with pytest.raises(BadFile) as bad:
        load_own(tmp_path, load_game(game))
    assert f"{path}” cannot be opened: on line {line}, {cause}" in str(bad.value)
    assert f"ligne {line}, " in bad.value.text("fr")


@pytest.mark.parametrize(("old", "new"), [("grid: ", "grid:\xa0"), ("  - {el", "\t- {el")])
def test_a_space_that_cannot_be_seen_is_named(tmp_path, old, new):
    _, line = edited(tmp_path, old, new)
    with pytest.raises(BadFile, match=f"line {line} has a tab or a no-break space"):
        load_own(tmp_path, load_game("hoyuk"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_copy_saved_by_notepad_reads_like_a_clean_one(tmp_path, encoding):
    path, _ = edited(tmp_path, "columns: 16", 'columns: "16"')
    path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    assert load_own(tmp_path, load_game("hoyuk"))["grid"]["columns"].integer() == 16


def test_a_set_that_leaves_no_first_move_is_refused(tmp_path):
    game = load_game("hoyuk")
    stuck = dataclasses.replace(
        game, rules=dataclasses.replace(game.rules, legal_moves=lambda _: [])
    )
    edited(tmp_path, "", "")
    with pytest.raises(BadFile, match="a game of 2 players has no first move"):
        load_own(tmp_path, stuck)

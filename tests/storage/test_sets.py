"""The owner's named sets of components, as files."""

import pytest

from hoyuk_desktop.core.data.messages import Fault
from hoyuk_desktop.storage.disk.files import BadFile
from hoyuk_desktop.storage.sets import chosen_set, export_set, import_set, new_set, sets_of
from tests.storage.test_components import edited

UNFINISHED = {"game": "hoyuk", "grid": {"columns": "", "rows": "no"}}


@pytest.mark.parametrize(
    "name", ["Boîte d’Inès", "../a/b\\c:*?", "100%25", "CON", "v1.2.", "é" * 40]
)
def test_any_name_and_unfinished_work_are_kept(tmp_path, name):
    new_set(tmp_path, "hoyuk", name).write(UNFINISHED)
    (found,) = sets_of(tmp_path, "hoyuk")
    assert (found.name, found.read(), found.path.parent) == (name, UNFINISHED, tmp_path)


def test_no_set_takes_the_place_of_another(tmp_path):
    for name in ("Box", "box", "Other"):
        (last := new_set(tmp_path, "hoyuk", name)).write(UNFINISHED)
    assert last.renamed("OTHER").renamed("Box").name == "Box (3)"
    assert [each.name for each in sets_of(tmp_path, "hoyuk")] == ["Box", "box (2)", "Box (3)"]


def test_a_file_written_by_hand_is_chosen_and_copied_aside_before_its_first_change(tmp_path):
    path, _ = edited(tmp_path, "columns: 16", "columns: 9")
    before, found = path.read_bytes(), chosen_set(tmp_path, "hoyuk", {})
    assert chosen_set(tmp_path, "hoyuk", {"hoyuk": ""}) is None
    found.write(found.read())
    found.write(UNFINISHED)
    assert [aside.read_bytes() for aside in tmp_path.glob("*.original")] == [before]


def test_a_set_travels_as_one_file_and_finds_its_game(tmp_path):
    (mine := new_set(tmp_path / "mine", "hoyuk", "Ours, mended")).write(UNFINISHED)
    export_set("hoyuk", mine, sent := tmp_path / mine.path.name)
    theirs = import_set(tmp_path / "theirs", sent)
    assert (theirs.game, theirs.name, theirs.read()) == ("hoyuk", "Ours, mended", UNFINISHED)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("game: chess", "is not one of"), ("- 1", "keys and values"), ("#" * 4_000_001, "over 4 MB")],
    ids=["game", "shape", "size"],
)
def test_what_is_no_set_is_not_imported(tmp_path, text, cause):
    (source := tmp_path / "sent.yaml").write_text(text)
    with pytest.raises(BadFile, match=cause):
        import_set(tmp_path / "sets", source)
    assert not (tmp_path / "sets").exists()


def test_a_set_too_large_to_read_again_is_not_written(tmp_path):
    (mine := new_set(tmp_path, "hoyuk", "Box")).write(UNFINISHED)
    with pytest.raises(Fault):
        mine.write({"picture": "x" * 4_000_000})
    assert mine.read() == UNFINISHED


def test_a_deleted_set_leaves_the_list_but_not_the_disk(tmp_path):
    (mine := new_set(tmp_path, "hoyuk", "Box")).write(UNFINISHED)
    assert mine.discard().exists()
    assert sets_of(tmp_path, "hoyuk") == []

"""Each game's forms, and what the editor does to a set."""

import random

import pytest

from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.editing.nodes import copied
from hoyuk_desktop.games import BOXES, load_game
from tests.core.editing.editing import bench_of, control, take, use, wander
from tests.storage.damage import damage


@pytest.mark.parametrize("game", BOXES)
def test_a_damaged_set_can_be_edited_at_random_and_every_change_undone(game):
    rng, ours = random.Random(1), load_game(game).components.value
    data = copied(ours)
    for _ in range(4):
        damage(data, rng, ours)
    bench = bench_of(game, data)
    before = copied(bench.root.data)
    wander(bench, rng, 4)
    assert bench.root.data != before
    while bench.can_undo:
        bench.undo()
    assert bench.root.data == before


def test_a_changed_stand_in_counts_as_entered_until_it_goes_back_to_ours():
    bench = bench_of("hyperborea")
    assert bench.progress() == (0, 64)
    use(bench, "Points", "3")
    assert bench.progress() == (1, 64)
    bench.restore()
    assert (bench.progress(), bench.original()) == ((0, 64), None)
    use(bench, "As printed", True)
    assert bench.progress() == (1, 64)


def test_each_hex_is_entered_by_itself_and_the_game_knows_which():
    bench = bench_of("hyperborea", None, "centres", 0)
    use(bench, "As printed", True)
    take(bench, "centres", 2)
    use(bench, "Click to change the terrain")
    centres = bench.game.rules.check_components(Field(copied(bench.root.data))).centres
    assert [face.stand_in for face in centres] == [False, True, False, True, True, True]
    assert bench_of("hyperborea", bench.root.data, "centres").progress() == (2, 57)
    bench.restore()
    assert bench.progress() == (1, 57)


def test_each_token_is_entered_by_itself_with_its_copies():
    bench = bench_of("hyperborea", None, "tokens", "gold", 0)
    use(bench, "As printed", True)
    tokens = bench.game.rules.check_components(Field(copied(bench.root.data))).tokens
    assert [token.stand_in for token in tokens["gold"][:3]] == [False, False, True]
    assert bench.progress() == (2, 72)
    bench.restore_section()
    assert bench.progress() == (0, 72)


def test_a_line_keeps_its_gains_when_it_becomes_permanent():
    bench = bench_of("hyperborea", None, "cards", "1", "cavalry")
    use(bench, "Works", "bonus")
    use(bench, "On top of", "gem")
    assert (bench.entry["bonus"].value, bench.faults) == ({"gem": {"move": 2, "attack": 1}}, [])


def test_a_removed_card_leaves_the_tile_that_gave_it():
    bench = bench_of("hyperborea", None, "cards", "3", "alchemy")
    bench.remove()
    assert (bench.root["peoples"]["celestial"][0]["cards"].value, bench.faults) == (
        ["diplomacy"],
        [],
    )


def test_starting_spaces_and_ridges_follow_a_tile_that_is_turned():
    bench = bench_of("first-sparks", None, "tiles", "1")
    tables = copied(bench.root["tables"].value)
    use(bench, "Turn its spaces")
    assert (bench.root["tables"]["2"]["starts"].value, bench.faults) == (
        ["j10nw", "i9s", "j9s"],
        [],
    )
    use(bench, "Turn its spaces")
    assert bench.root["tables"].value == tables


def test_the_tables_follow_a_card_that_changes_rank():
    bench = bench_of("first-sparks", None, "cards", "15")
    use(bench, "Rank", "50")
    assert (bench.entry.key, bench.root["tables"]["6"]["on_top"].value, bench.faults) == (
        "50",
        50,
        [],
    )


def test_a_map_says_what_it_needs_when_no_tile_can_replace_a_removed_one():
    bench = bench_of("first-sparks", None, "tiles", "4")
    bench.remove()
    assert list(bench.root["tables"]["2"]["map"].value) == ["1", "3", "2"]
    bench.go_to_next_fault()
    assert [fault.keys[:3] for fault in bench.faults_in_sight()][:1] == [("tables", "6", "map")]


def test_a_board_changes_alone_though_the_file_shares_its_modes():
    bench = bench_of("hoyuk", None, "construction_boards", 0)
    use(bench, "Medium", False)
    assert bench.entry["modes"].value == ["basic", "advanced"]
    assert "medium" in bench.root["construction_boards"][1]["modes"].words
    assert [fault.keys for fault in bench.faults_in_sight()] == [("construction_boards",)]


def test_back_to_ours_finds_its_card_after_another_was_removed():
    bench = bench_of("garden-nation", None, "projects", 0)
    bench.remove()
    take(bench, "projects", 5)
    use(bench, "Points", "9")
    bench.restore()
    assert (bench.entry["name"].value, bench.entry["points"].value) == ("herbalist", 3)


def test_a_name_stays_as_typed_even_if_it_is_one_of_our_words():
    bench = bench_of("hoyuk", None, "catastrophes", 0)
    use(bench, "Name", "Fire")
    assert control(bench, "Name").text == "Fire"
    use(bench, "In French", "Feu")
    assert (bench.entry["name"].value, bench.faults) == ({"en": "Fire", "fr": "Feu"}, [])


def test_a_key_that_no_form_knows_can_be_removed():
    data = copied(load_game("hoyuk").components.value)
    data["grid"]["depth"] = 3
    bench = bench_of("hoyuk", data)
    bench.apply(bench.remedy(bench.faults[0]).change)
    assert bench.faults == []

"""The box, the random garden, and keeping two missions of four."""

from collections import Counter

import pytest

import hoyuk_desktop as hd
from tests.games.garden_nation.garden import ANN, BEN, SLOTS, TABLE, after, board, garden, legal
from tests.games.trials import played, refusal

PRINTED = {
    1: "B5 G4 G4 Y4 Y3 R5 R1",
    2: "Y3 Y2 R4 G4 B5 R3 G5",
    3: "R3 G3 R4 Y4 B5 G1 Y3",
    4: "G3 Y4 R5 B5 G1 R4 Y3",
    5: "G4 R3 Y5 R2 Y3 B5 G3",
    6: "R4 G3 Y4 Y4 R3 G3 B5",
    7: "Y5 G5 R4 G3 Y1 B5 R3",
}


def faces(match, territory):
    plots = TABLE.view_of(match).garden.plots[7 * territory - 7 : 7 * territory]
    return " ".join(f"{plot.terrain[0].upper()}{plot.cost}" for plot in plots)


@pytest.mark.parametrize(("players", "floors"), [(2, 20), (3, 17), (4, 14)])
def test_the_table_is_set_as_the_book_says(players, floors):
    match = hd.new_match("garden-nation", players, seed=3)
    at, state = match.position(), TABLE.view_of(match)
    assert at["inhabitants"] == [38 if seat == match.to_act else 35 for seat in range(players)]
    assert (state.floors, at["ploys"]) == ((floors,) * players, [4] * players)
    assert (len(at["projects"]), len(at["deck"]), state.roofs_left()) == (4, 17, 18)
    assert [len(dealt) for dealt in at["spare_missions"]] == [4] * players
    assert (at["crane"], at["board"], match.scores()) == (None, {}, [0] * players)


def test_the_box_has_twenty_four_missions():
    pairs = ("1-3", "2-4", "3-5", "4-6", "5-7", "6-1", "7-2")
    twice = "post-office cabaret barracks market sculpture watchtower observatory"
    expected = Counter([*twice.split() * 2, *["belfry"] * 3, *(f"control-{p}" for p in pairs)])
    assert (
        Counter(card.id for card in TABLE.view_of(garden()).config.components.missions) == expected
    )


def test_the_first_player_and_each_tile_are_drawn_by_lot():
    starts = [hd.new_match("garden-nation", 3, seed).position() for seed in range(60)]
    assert {at["to_act"] for at in starts} == {0, 1, 2}
    assert {at["tiles"]["c"]["territory"] for at in starts} == set(PRINTED)
    assert {at["tiles"]["e"]["turns"] for at in starts} == set(range(6))


def test_each_territory_has_its_printed_areas():
    assert {territory: faces(garden(), territory) for territory in PRINTED} == PRINTED


def test_a_turned_tile_moves_its_ring_clockwise():
    assert faces(garden(tiles={"c": {"turns": 1}}), 1) == "B5 R1 G4 G4 Y4 Y3 R5"


def test_two_tiles_meet_in_the_one_pair_of_areas_that_face_each_other():
    words = [f"t{territory}{slot}" for territory in PRINTED for slot in SLOTS]
    neighbours = TABLE.view_of(garden()).garden.neighbours
    pairs = [(a, b) for a, near in enumerate(neighbours) for b in near if a < b]
    links = "t1nw-t2se t1ne-t3sw t1e-t4w t1se-t5nw t1sw-t6ne t1w-t7e"
    links += " t2e-t3w t3se-t4nw t4sw-t5ne t5w-t6e t6nw-t7se t2sw-t7ne"
    assert {f"{words[a]}-{words[b]}" for a, b in pairs if a // 7 != b // 7} == set(links.split())
    assert len(pairs) == 12 + 7 * 12


class TestMissions:
    @pytest.fixture
    def match(self):
        dealt = [
            ["belfry", "belfry", "control-1-3", "control-2-4"],
            ["market", "cabaret", "barracks", "sculpture"],
        ]
        return garden(stage="missions", order=[ANN], crane=None, spare_missions=dealt)

    def test_the_two_kept_must_differ(self, match):
        assert refusal(played(match, "mission-belfry"), "mission-belfry") == "missions-differ"

    def test_control_missions_of_two_pairs_differ(self, match):
        at = after(match, "mission-control-1-3", "mission-control-2-4")
        assert (at["missions"][ANN], at["to_act"]) == (["control-1-3", "control-2-4"], BEN)

    def test_only_a_dealt_mission_is_kept_and_nothing_comes_before(self, match):
        assert refusal(match, "mission-market") == "mission-not-dealt"
        assert refusal(match, "floor t1e") == "not-now"

    def test_a_seat_sees_its_own_cards_alone(self, match):
        seen = played(match, "mission-belfry").view(BEN)
        assert (seen["missions"][ANN], seen["spare_missions"][ANN]) == ([None], [None] * 3)
        assert seen["spare_missions"][BEN] == ["market", "cabaret", "barracks", "sculpture"]
        assert set(seen["deck"]) == {None}

    def test_the_first_player_then_builds_anywhere_and_without_a_ploy(self, match):
        played(match, "mission-belfry", "mission-control-1-3", "mission-market", "mission-cabaret")
        assert (match.to_act, len(legal(match, "floor"))) == (ANN, 49)
        assert refusal(match, "crane t2") == "no-ploy-at-first"
        assert refusal(match, "mission-belfry") == "missions-are-kept"
        at = after(match, "floor t6e")
        assert (at["board"], at["crane"], at["to_act"]) == (board("t6e:A"), 4, BEN)


def test_open_secrets_show_every_mission_but_not_the_deck():
    seen = garden(missions=[["belfry"], ["market"]], options={"secrets": "open"}).view(ANN)
    assert (seen["missions"], set(seen["deck"])) == ([["belfry"], ["market"]], {None})

"""Where the crane goes, and going on when nothing can be built."""

import pytest

from tests.games.garden_nation.garden import ANN, SLOTS, after, garden, legal
from tests.games.trials import played, refusal


def filled(*territories, but=""):
    """Ben has a hut on every area, and brambles have red tokens."""
    brambles = ("t1c", "t2se", "t7sw")
    areas = [f"t{number}{slot}" for number in territories for slot in SLOTS]
    return " ".join(f"{area}:B{'/red' * (area in brambles)}" for area in areas) + f" {but}"


@pytest.mark.parametrize(("slot", "territory"), list(zip(SLOTS, range(1, 8), strict=True)))
@pytest.mark.parametrize("piece", ["floor", "abandon", "invade"])
def test_the_crane_goes_the_way_that_the_area_lies(piece, slot, territory):
    owner = "B" if piece == "invade" else "A"
    match = garden(f"t3{slot}:{owner}{'/red' * (slot == 'se')}", crane=3)
    assert after(match, f"{piece} t3{slot}")["crane"] == territory


def test_directions_belong_to_the_table_however_the_tiles_lie():
    tiles = {"c": {"territory": 4, "turns": 2}, "e": {"territory": 1, "turns": 3}}
    assert after(garden(tiles=tiles, crane=4), "floor t4e")["crane"] == 1
    assert after(garden(tiles=tiles, crane=4), "floor t4c")["crane"] == 4


class TestGoingOn:
    def test_a_player_who_can_build_does_not_go_on(self):
        assert refusal(garden(ploys=[0, 0]), "crane t2") == "no-ploy-left"

    def test_it_is_free_and_the_action_follows(self):
        match = played(garden(filled(1)), "crane t2")
        at = match.position()
        assert (at["ploys"][ANN], at["actions_left"], len(legal(match, "floor"))) == (4, 2, 7)

    def test_it_stops_at_the_first_number_with_room(self):
        match = garden(filled(1, 2), ploys=[0, 0])
        assert match.legal_moves() == ["crane t3"]
        assert refusal(match, "crane t4") == refusal(match, "crane t7") == "crane-goes-on"

    def test_one_follows_seven(self):
        assert garden(filled(7), crane=7, ploys=[0, 0]).legal_moves() == ["crane t1"]

    def test_too_few_inhabitants_are_a_reason(self):
        match = garden(crane=5, inhabitants=[2, 30], ploys=[0, 0])
        assert played(match, "crane t7").legal_moves() == ["floor t7se"]

    def test_nobody_is_made_to_abandon_but_may_here_or_on_the_way(self):
        match = garden(filled(1, 2, but="t1e:A^ t2e:A^"), ploys=[0, 0])
        assert match.legal_moves() == ["abandon t1e", "crane t2", "crane t3"]
        assert played(match, "crane t2").legal_moves() == ["abandon t2e"]

    def test_an_invasion_may_come_on_the_way(self):
        match = played(garden(filled(1, 2)), "crane t2")
        assert after(match, "invade t2c")["ploys"][ANN] == 3

    def test_a_strategic_move_cannot_follow(self):
        match = played(garden(filled(1)), "crane t2")
        assert refusal(match, "crane t3") == refusal(match, "crane") == "already-went-on"

    def test_going_down_still_costs_a_ploy(self):
        assert after(garden(filled(1)), "crane t7")["ploys"][ANN] == 3


class TestPassing:
    def test_who_can_build_nowhere_passes_one_action_and_the_crane_stays(self):
        at = after(garden(crane=3, inhabitants=[1, 30]), "pass")
        assert (at["to_act"], at["actions_left"], at["crane"]) == (ANN, 1, 3)

    def test_or_goes_on_to_abandon(self):
        match = garden("t5c:A", inhabitants=[1, 30])
        assert match.legal_moves() == ["crane t5", "pass"]
        assert refusal(played(match, "crane t5"), "pass") == "must-act"

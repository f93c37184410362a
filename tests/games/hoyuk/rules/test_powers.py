"""The five clan powers."""

import pytest

from tests.games.hoyuk.diagram import (
    BLUE,
    CLANS,
    GREEN,
    PURPLE,
    RED,
    YELLOW,
    cells,
    components,
    drawn,
    empowered,
    window,
)
from tests.games.trials import played, refusal


def has_power(match):
    return "done" in match.legal_moves()


class TestWaking:
    @pytest.mark.parametrize("cards", ["oven " * 5, "oven wild oven wild wild", "wild " * 5])
    def test_a_set_of_five_scores_twelve_and_wakes_the_power_wilds_or_not(self, cards):
        match = window("R B . R . R . R . R", cards, mode="advanced")
        played(match, *(f"card-{card} set" for card in cards.split()), "score")
        assert (match.scores(), match.legal_moves()) == ([12, 0], ["raid b1", "done"])

    @pytest.mark.parametrize("mode", ["basic", "medium"])
    def test_there_are_no_powers_before_the_advanced_game(self, mode):
        assert refusal(empowered("R B", RED, mode=mode), "raid b1") == "power-not-now"

    def test_a_set_of_four_wakes_nothing_even_if_it_brings_the_score_to_twelve(self):
        match = empowered("R B", RED, set="pen " * 4, points=[4, 0])
        assert (match.scores(), has_power(match)) == ([12, 0], False)

    @pytest.mark.parametrize("seat", range(len(CLANS)))
    def test_a_power_is_optional(self, seat):
        drawing = "R Bo G Y P"
        match = played(empowered(drawing, seat), "done")
        assert (drawn(match), has_power(match)) == (cells(drawing), False)

    @pytest.mark.parametrize("move", ["pass", "score", "card-oven a1"])
    def test_a_power_follows_its_set_at_once(self, move):
        match = empowered("R B" + " . R" * 6, RED, hands={RED: "oven"})
        assert refusal(match, move) == "power-first"

    def test_the_turn_goes_on_after_the_power_which_costs_no_card(self):
        match = empowered("B R . B . B . B . B . B", BLUE, hands={BLUE: "oven"})
        played(match, "power-villager a1", "power-pen a2 a1")
        assert refusal(match, "card-oven a1") is None

    def test_each_set_of_five_wakes_it_again(self):
        drawing = "R B B . R . R . R . R \n . \n R . R . R . R . R"
        match = played(empowered(drawing, RED, hands={RED: "oven " * 5}), "raid b1")
        played(match, *["card-oven set"] * 5, "score", "raid c1")
        assert (match.scores(), drawn(match)["c1"]) == ([24, 0], "R")

    @pytest.mark.parametrize(
        ("seat", "move"),
        [
            (RED, "oven-b1 a1"),
            (RED, "power-house a2"),
            (BLUE, "power-cattle a2"),
            (GREEN, "power-villager c1"),
            (YELLOW, "raid c1"),
            (PURPLE, "power-shaman e1"),
        ],
    )
    def test_a_clan_has_no_power_but_its_own(self, seat, move):
        assert refusal(empowered("R Bo G Y P", seat), move) == "not-your-power"


class TestDers:
    def test_they_replace_a_neighbour_and_all_that_it_had_with_a_bare_house(self):
        match = played(empowered("R B2ov <c", RED), "raid b1")
        assert (drawn(match), has_power(match)) == (cells("R R"), False)
        assert match.position()["lost_tiles"] == [0, 2]

    def test_the_shaman_does_not_stop_them_and_leaves_with_his_house(self):
        assert drawn(played(empowered("R B*", RED), "raid b1")) == cells("R R")

    def test_they_reach_a_house_with_no_open_side(self):
        match = empowered(
            """
            B B B
            R B B
            B B B
            """,
            RED,
        )
        assert match.legal_moves() == ["raid a1", "raid b2", "raid a3", "done"]

    @pytest.mark.parametrize("cell", ["c1", "b2"])
    def test_they_reach_only_a_house_beside_one_of_theirs(self, cell):
        match = empowered(
            """
            R B B
            ^ B .
            """,
            RED,
        )
        assert refusal(match, f"raid {cell}") == "raid-too-far"

    @pytest.mark.parametrize("cell", ["a1", "b1", "b2", "a2"])
    def test_they_strike_only_the_house_of_a_rival(self, cell):
        match = empowered(
            """
            R R B
            . x .
            """,
            RED,
        )
        assert refusal(match, f"raid {cell}") == "raid-needs-rival-house"

    def test_the_power_lapses_without_a_neighbour(self):
        assert not has_power(empowered("R x B", RED))

    def test_the_new_house_comes_from_their_supply_and_can_be_the_last(self):
        match = played(empowered("R B", RED, lost_tiles=[23, 0]), "raid b1")
        assert match.position()["last_round"]

    def test_without_a_tile_they_leave_a_ruin(self):
        match = played(empowered("R B", RED, lost_tiles=[24, 0]), "raid b1")
        assert drawn(match) == cells("R x")


class TestSneerg:
    def test_they_build_a_pen_and_put_cattle_in_it(self):
        match = empowered("G", GREEN)
        assert refusal(match, "power-cattle") == "nowhere-to-build"
        played(match, "power-pen b1 a1", "power-cattle b1")
        assert (drawn(match), has_power(match)) == (cells("G <c"), False)

    def test_the_two_need_not_go_together_nor_in_that_order(self):
        match = played(empowered("> G", GREEN), "power-cattle a1", "power-pen c1 b1")
        assert drawn(match) == cells(">c G <")

    def test_each_is_built_once(self):
        match = played(empowered("G", GREEN), "power-pen b1 a1")
        assert match.legal_moves() == ["power-cattle b1", "done"]

    def test_the_usual_rules_apply(self):
        match = empowered("G . R", GREEN)
        assert refusal(match, "power-pen b1 a1") == "pen-joins-two-blocks a1 c1"

    def test_the_cattle_remain_when_the_pen_is_impossible(self):
        match = empowered("G < \n R", GREEN)
        assert match.legal_moves() == ["power-cattle b1", "done"]
        assert not has_power(played(match, "power-cattle b1"))

    def test_the_cattle_lapse_when_the_supply_has_none(self):
        box = components(supply=components()["supply"] | {"cattle": 0})
        assert not has_power(played(empowered("G", GREEN, components=box), "power-pen b1 a1"))


class TestLebu:
    def test_they_build_a_pen_and_a_villager_which_need_not_go_together(self):
        match = played(empowered("B . B", BLUE), "power-villager a1", "power-pen d1 c1")
        assert (drawn(match), has_power(match)) == (cells("Bv . B <"), False)

    def test_the_villager_lapses_when_every_house_has_one(self):
        assert not has_power(played(empowered("Bv", BLUE), "power-pen b1 a1"))


class TestOleyli:
    @pytest.mark.parametrize(
        ("theft", "after"),
        [
            ("oven-b1 e1", ">c Rv  Rs . Yo <"),
            ("shrine-c1 e1", ">c Rov R  . Ys <"),
            ("villager-b1 e1", ">c Ro  Rs . Yv <"),
            ("cattle-a1 f1", ">  Rov Rs . Y  <c"),
            ("pen-a1 e2 e1", ".  Rov Rs . Y  < \n . . . . ^"),
        ],
    )
    def test_they_take_any_piece_but_a_house_from_anywhere_in_the_village(self, theft, after):
        assert drawn(played(empowered(">c Rov Rs . Y <", YELLOW), theft, "done")) == cells(after)

    def test_they_take_two_at_most(self):
        match = played(empowered("Ro Ro Ro . Y Y Y", YELLOW), "oven-a1 e1", "oven-b1 f1")
        assert (drawn(match), has_power(match)) == (cells("R R Ro . Yo Yo Y"), False)

    def test_both_come_from_one_rival(self):
        match = played(empowered("Ro Ro Bo . Y Y", YELLOW), "oven-a1 e1")
        assert refusal(match, "oven-c1 f1") == "steal-from-one-clan"
        assert "Player 1" in match.why_not("oven-c1 f1").text("en")

    def test_the_power_ends_when_that_rival_has_nothing_more(self):
        assert not has_power(played(empowered("Ro Bo . Y Y", YELLOW), "oven-a1 d1"))

    def test_they_take_only_what_they_can_place_at_once(self):
        match = empowered(">c Ro . Ys", YELLOW)
        assert refusal(match, "oven-b1 d1") == "house-has-shrine"
        assert refusal(match, "cattle-a1") == "nowhere-to-build"

    def test_the_power_lapses_when_they_can_place_nothing(self):
        assert not has_power(empowered("Ro . Ys", YELLOW))

    def test_the_cattle_of_a_stolen_pen_can_be_the_second_piece(self):
        match = played(empowered(">c Ro . Y", YELLOW), "pen-a1 e1 d1", "power-cattle e1")
        assert (drawn(match), has_power(match)) == (cells(". Ro . Y <c"), False)

    def test_those_cattle_are_lost_if_another_piece_is_taken_instead(self):
        match = played(empowered(">c Ro . Y", YELLOW), "pen-a1 e1 d1", "oven-b1 d1")
        assert (drawn(match), has_power(match)) == (cells(". R . Yo <"), False)

    def test_a_pen_taken_second_comes_without_its_cattle(self):
        match = played(empowered(">c Ro . Y", YELLOW), "oven-b1 d1", "pen-a1 e1 d1")
        assert (drawn(match), has_power(match)) == (cells(". R . Yo <"), False)

    def test_an_empty_pen_brings_no_cattle(self):
        match = played(empowered("> Ro . Y", YELLOW), "pen-a1 e1 d1")
        assert refusal(match, "power-cattle e1") == "not-your-power"

    def test_a_pen_may_stay_on_its_cell_and_turn_its_gate(self):
        match = empowered("R < \n R Y", YELLOW)
        assert drawn(played(match, "pen-b1 b1 b2")) == cells("R v \n R Y")

    def test_they_need_nothing_from_the_supply(self):
        box = components(supply=components()["supply"] | {"oven": 1})
        assert refusal(empowered("Ro Y", YELLOW, components=box), "oven-a1 b1") is None

    def test_the_shaman_does_not_stop_them(self):
        assert drawn(played(empowered("Ro* . Y", YELLOW), "oven-a1 c1")) == cells("R* . Yo")

    @pytest.mark.parametrize(
        ("move", "why"),
        [
            ("house-a1 e1", "cannot-steal"),
            ("shaman-a1 d1", "cannot-steal"),
            ("shrine-c1 d1", "steal-own-piece"),
            ("shrine-a1 d1", "no-such-piece"),
            ("oven-a1", "unfinished-move"),
        ],
    )
    def test_some_things_cannot_be_stolen(self, move, why):
        assert refusal(empowered("Ro* . Ys Y", YELLOW), move) == why


class TestRuples:
    def test_they_build_a_house_with_the_shaman_on_it(self):
        match = played(empowered("P", PURPLE), "power-house c1")
        assert (drawn(match), has_power(match)) == (cells("P . P*"), False)

    def test_the_house_may_be_a_second_storey(self):
        assert drawn(played(empowered("Po", PURPLE), "power-house a1")) == cells("P2*")

    def test_the_shaman_comes_from_wherever_he_is(self):
        assert drawn(played(empowered("R* . P", PURPLE), "power-house d1")) == cells("R . P P*")

    def test_the_usual_rules_apply(self):
        assert refusal(empowered("R . P", PURPLE), "power-house b1") == "joins-two-blocks a1 c1"

    def test_without_a_tile_the_shaman_does_not_come_either(self):
        match = empowered("P", PURPLE, lost_tiles=[0, 0, 0, 0, 24])
        assert (drawn(match), has_power(match)) == (cells("P"), False)

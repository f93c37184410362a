"""Spending aspect cards, to build or to score."""

import pytest

from tests.games.hoyuk.diagram import BLUE, GREEN, RED, cells, drawn, village, window
from tests.games.trials import played, refusal


def families(count):
    return "R . " * count


def score(match, cards):
    """Lay these cards as one set, and give the points that it brings."""
    seat = match.to_act
    before = match.scores()[seat]
    played(match, *(f"card-{card} set" for card in cards.split()), "score")
    return match.scores()[seat] - before


def stage(match):
    return match.position()["stage"]


class TestBuilding:
    @pytest.mark.parametrize(
        ("piece", "place", "after"),
        [
            ("house", "c1", "> R R"),
            ("house", "b1", "> R2"),
            ("oven", "b1", "> Ro"),
            ("shrine", "b1", "> Rs"),
            ("pen", "c1 b1", "> R <"),
            ("cattle", "a1", ">c R"),
            ("villager", "b1", "> Rv"),
        ],
    )
    def test_a_card_builds_its_element_and_a_wild_any_element(self, piece, place, after):
        cell, *house = place.split()
        for card, words in ((piece, [cell, *house]), ("wild", [cell, piece, *house])):
            match = window("> R", card, mode="advanced")
            position = played(match, " ".join([f"card-{card}", *words])).position()
            assert drawn(match) == cells(after)
            assert (position["hands"][RED], position["spent"][RED]) == ([], [card])
            assert match.scores() == [0, 0]

    @pytest.mark.parametrize(
        ("move", "why"),
        [
            ("card-house b1", "joins-two-blocks a1 c1"),
            ("card-oven a1", "house-has-shrine"),
            ("card-wild b1 house", "joins-two-blocks a1 c1"),
            ("card-wild b1 pen a1", "pen-joins-two-blocks a1 c1"),
            ("card-wild c1 oven", "not-your-house"),
            ("card-wild a2", "unfinished-move"),
            ("card-wild a2 pen", "unfinished-move"),
            ("card-wild b1", "joins-two-blocks a1 c1"),
            ("card-wild c1", "not-your-house"),
            ("card-wild a2 tower", "not-a-move"),
            ("card-oven deck-ovens", "goes-on-board"),
            ("card-pen a2 a1", "card-not-held"),
        ],
    )
    def test_the_usual_building_rules_apply(self, move, why):
        assert refusal(window("Rs . B", "house oven wild"), move) == why

    def test_a_card_whose_element_has_no_place_can_only_score(self):
        assert window("Rs", "oven").legal_moves() == ["card-oven set", "pass"]

    def test_a_house_card_needs_a_house_tile(self):
        match = window("R", "house", lost_tiles=[24, 0])
        assert refusal(match, "card-house b1") == "no-house-left"

    def test_a_wild_never_calls_the_shaman(self):
        match = window("R", "wild", mode="advanced")
        assert refusal(match, "card-wild a1 shaman") == "wild-cannot-build"

    @pytest.mark.parametrize("mode", ["basic", "medium"])
    @pytest.mark.parametrize("move", ["card-wild b1 cattle", "card-wild a1 villager"])
    def test_a_wild_builds_only_the_elements_of_the_mode(self, mode, move):
        assert refusal(window("R <", "wild", mode=mode), move) == "wild-cannot-build"


class TestSets:
    @pytest.mark.parametrize(("size", "points"), [(1, 1), (2, 3), (3, 5), (4, 8), (5, 12)])
    def test_a_set_scores_by_its_size(self, size, points):
        assert score(window(families(5), "oven " * 5), "oven " * size) == points

    @pytest.mark.parametrize("cards", ["pen wild pen", "wild pen pen", "wild wild wild"])
    def test_a_wild_stands_for_any_symbol(self, cards):
        assert score(window(families(3), cards), cards) == 5

    @pytest.mark.parametrize("laid", ["pen", "wild pen", "pen wild"])
    def test_a_set_has_one_symbol(self, laid):
        match = window(families(4), "oven", set=laid)
        assert refusal(match, "card-oven set") == "set-other-symbol set"

    def test_a_set_has_five_cards_at_most(self):
        match = window(families(6), "oven", set="oven " * 5)
        assert refusal(match, "card-oven set") == "set-full"

    def test_there_is_no_empty_set(self):
        assert refusal(window("R", "oven"), "score") == "set-empty"

    @pytest.mark.parametrize("move", ["pass", "card-oven a1", "card-wild a1 oven"])
    def test_a_set_is_scored_before_anything_else_is_done(self, move):
        match = played(window(families(3), "oven oven wild"), "card-oven set")
        assert refusal(match, move) == "score-set-first"

    def test_a_clan_may_build_and_score_in_one_window(self):
        match = played(window(families(4), "oven oven oven pen"), "card-oven a1")
        assert score(match, "oven oven") == 3
        assert played(match, "card-pen a2 a1").position()["spent"][RED] == ["oven"] * 3 + ["pen"]


class TestOneCardAFamily:
    @pytest.mark.parametrize(
        ("drawing", "count"),
        [
            ("R R R2 R", 1),
            ("R . R", 2),
            ("R x R", 2),
            ("R B R", 2),
            ("R < R", 2),
            ("R B \n B R", 2),
            (families(5), 5),
        ],
    )
    def test_a_clan_plays_as_many_cards_as_it_has_families(self, drawing, count):
        match = window(drawing, "oven " * 6)
        played(match, *["card-oven set"] * count)
        assert refusal(match, "card-oven set").startswith("card-limit")

    def test_the_limit_blames_the_houses_of_the_clan(self):
        match = window("R R B . R", "oven", spent={RED: "pen pen"})
        assert refusal(match, "card-oven a1") == "card-limit a1 b1 e1"
        assert "2 families" in match.why_not("card-oven a1").text("en")

    def test_a_clan_without_a_house_plays_no_card(self):
        assert refusal(window("B", "house"), "card-house c3") == "card-limit"

    def test_a_family_founded_with_a_card_allows_another_at_once(self):
        match = played(window("R", "house oven"), "card-house c1")
        assert refusal(match, "card-oven c1") is None

    def test_families_joined_with_a_card_allow_one_less_at_once(self):
        match = played(window("R x R", "house oven"), "card-house b1")
        assert stage(match) == "construction-1"

    @pytest.mark.parametrize(
        ("limit", "next_stage"), [("round", "return-cards"), ("phase", "cards-before-round-end")]
    )
    def test_the_count_runs_over_the_round_unless_a_house_rule_renews_it(self, limit, next_stage):
        match = window("R", "oven oven", stage="cards-before-inspection", card_limit=limit)
        score(match, "oven")
        assert stage(match) == next_stage

    def test_under_that_house_rule_the_limit_still_holds_within_a_window(self):
        match = window(families(2), "oven " * 3, card_limit="phase", spent={RED: "pen pen"})
        played(match, "card-oven set", "card-oven set")
        assert refusal(match, "card-oven set") == "card-limit a1 c1"
        assert "each phase" in match.why_not("card-oven set").text("en")

    def test_under_that_house_rule_each_seat_has_its_own_count(self):
        match = window("R . B", "oven", card_limit="phase", hands={BLUE: "oven"})
        assert refusal(played(match, "card-oven a1"), "card-oven c1") is None

    def test_the_count_begins_anew_with_each_round(self):
        match = village("R", stage="return-cards", hands={RED: "oven"}, spent={RED: "pen"})
        played(match, "spent deck-pens", "marker seat-1")
        assert refusal(match, "card-oven a1") is None

    def test_losing_families_takes_back_no_card_but_ends_the_spending(self):
        match = window(
            "Ro . Ro . R",
            "pen pen pen",
            stage="cards-before-catastrophe",
            catastrophe_pile=["fire-1"],
        )
        score(match, "pen pen")
        played(match, "pass")
        assert (stage(match), match.scores()) == ("return-cards", [3, 0])
        assert match.position()["hands"][RED] == ["pen"]


class TestWindows:
    def test_each_seat_has_one_turn_from_the_first_player(self):
        hands = dict.fromkeys((RED, GREEN), "oven")
        match = window("R . B . G", "oven", BLUE, first=BLUE, hands=hands)
        seats = []
        while stage(match) == "cards-before-construction":
            seats.append(match.to_act)
            match.play("pass")
        assert seats == [BLUE, GREEN, RED]

    def test_a_seat_with_no_card_to_play_is_not_asked(self):
        hands = {BLUE: "oven", GREEN: "pen"}
        match = window("R . B . G", "oven", hands=hands, spent={BLUE: "pen"})
        assert played(match, "pass").to_act == GREEN

    def test_a_clan_may_stop_before_its_limit(self):
        match = played(window(families(2), "oven oven"), "card-oven a1", "pass")
        assert (stage(match), match.position()["hands"][RED]) == ("construction-1", ["oven"])

    def test_a_card_won_in_the_inspection_can_be_played_before_the_round_ends(self):
        match = window("Ro B", "", stage="cards-before-inspection", decks={"ovens": "pen wild"})
        assert refusal(played(match, "pass"), "card-pen a2 a1") is None

    def test_a_piece_built_before_the_inspection_counts_in_it(self):
        match = window("R B", "oven", stage="cards-before-inspection", decks={"ovens": "pen wild"})
        assert played(match, "card-oven a1").position()["hands"][RED] == ["pen"]


class TestTheExamplesOfTheBook:
    def test_a_shrine_card_builds_a_shrine_or_scores_one_point(self):
        assert drawn(played(window("R", "shrine"), "card-shrine a1")) == cells("Rs")
        assert score(window("R", "shrine"), "shrine") == 1

    def test_four_different_cards_score_four_points_with_four_families(self):
        match = window(families(4), "house oven shrine pen")
        assert [score(match, card) for card in ("house", "oven", "shrine", "pen")] == [1] * 4

    def test_four_house_cards_score_eight(self):
        assert score(window(families(4), "house " * 4), "house " * 4) == 8

    def test_eight_alike_cards_score_seventeen_as_five_and_three(self):
        match = window(families(8), "house " * 8, mode="medium")
        assert (score(match, "house " * 5), score(match, "house " * 3)) == (12, 5)
        assert match.scores() == [17, 0]

    def test_two_cards_won_later_in_the_round_do_not_add_to_a_set_of_three(self):
        match = window(
            "Ro Rs B . " + families(4),
            "pen pen pen",
            stage="cards-before-inspection",
            decks={"ovens": "pen oven", "shrines": "pen oven"},
        )
        assert (score(match, "pen pen pen"), score(match, "pen pen")) == (5, 3)

    @pytest.mark.parametrize("ruin", ["b1", "b2"])
    def test_a_family_of_seven_split_by_two_ruins_is_reunited_on_either(self, ruin):
        drawing = """
            R x R R
            R x R .
        """
        as_two = played(window(drawing, "house oven"), "card-house e1")
        as_one = played(window(drawing, "house oven"), f"card-house {ruin}")
        assert (stage(as_two), stage(as_one)) == ("cards-before-construction", "construction-1")

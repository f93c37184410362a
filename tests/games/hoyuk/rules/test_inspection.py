"""Phase 3: who leads each aspect, and in what order the blocks give their cards."""

import pytest

import hoyuk_desktop as hd
from tests.games.hoyuk.diagram import BLUE, GREEN, RED, inspected
from tests.games.trials import played, refusal

#: Each deck holds cards of one symbol, so that a hand tells which aspects were won.
SYMBOLS = {
    "ovens": "oven",
    "shrines": "shrine",
    "pens": "pen",
    "storeys": "wild",
    "houses": "house",
    "cattle": "cattle",
    "villagers": "villager",
}
ASPECTS = {"basic": 3, "medium": 5, "advanced": 7}


def leaders(drawing, mode="basic", **keys):
    """The seat that wins each aspect of a village with one shared block."""
    decks = {aspect: f"{card} {card}" for aspect, card in list(SYMBOLS.items())[: ASPECTS[mode]]}
    held = hands(inspected(drawing, mode=mode, decks=decks, **keys))
    assert all(len(hand) == len(set(hand)) for hand in held)
    return {
        a: seat for a, card in SYMBOLS.items() for seat, hand in enumerate(held) if card in hand
    }


def hands(match):
    return match.position()["hands"]


@pytest.mark.parametrize(
    ("aspect", "mode", "drawing"),
    [
        ("ovens", "basic", "Ro Bo Bo R"),
        ("shrines", "basic", "Rs Bs Bs R"),
        ("pens", "basic", "> R R B B < \n . . . ^"),
        ("storeys", "medium", "R2 B2 B2 R R"),
        ("houses", "medium", "R2 B B"),
        ("cattle", "advanced", ">c R R B B <c \n . ^ ^ ^c"),
        ("villagers", "advanced", "Rv Bv Bv R"),
    ],
)
def test_the_clan_with_the_most_of_an_aspect_takes_a_card_from_its_deck(aspect, mode, drawing):
    assert leaders(drawing, mode)[aspect] == BLUE


@pytest.mark.parametrize(
    ("mode", "aspects"),
    [
        ("basic", ["ovens", "shrines", "pens"]),
        ("medium", ["ovens", "shrines", "pens", "storeys", "houses"]),
    ],
)
def test_a_mode_inspects_only_its_own_aspects(mode, aspects):
    assert leaders("> R2o Rs B", mode) == dict.fromkeys(aspects, RED)


def test_the_advanced_game_inspects_all_seven():
    assert leaders(">c R2o Rsv B", "advanced") == dict.fromkeys(SYMBOLS, RED)


def test_the_card_taken_is_the_top_one_whatever_its_symbol():
    match = inspected("Ro B", decks={"ovens": "pen wild house"})
    assert (hands(match), match.position()["decks"]["ovens"]) == ([["pen"], []], ["wild", "house"])


def test_an_aspect_that_nobody_has_built_gives_no_card_even_to_the_highest_house():
    assert leaders("R2 B") == leaders("R2 B", ties="storeys") == {}


@pytest.mark.parametrize("drawing", ["> R2o Rs", "Ro x Rs", "Ro x . B"])
def test_a_clan_alone_in_a_block_wins_nothing_there(drawing):
    assert leaders(drawing, "advanced") == {}


@pytest.mark.parametrize("drawing", ["Ro x B", "Ro > B"])
def test_clans_linked_by_a_ruin_or_a_pen_share_their_block(drawing):
    assert leaders(drawing)["ovens"] == RED


def test_all_the_families_of_a_clan_in_a_block_count_together():
    assert leaders("Ro x Ro Bo", "medium") == {"ovens": RED, "houses": RED}


def test_a_pen_counts_for_the_house_at_its_gate():
    assert leaders("R > B") == {"pens": BLUE}


class TestTies:
    @pytest.mark.parametrize(
        ("aspect", "drawing"),
        [
            ("ovens", "Ro R2 R2 B2o"),
            ("shrines", "Rs R2 R2 B2s"),
            ("pens", "> R R2 R2 B2 <"),
            ("cattle", ">c R R2 R2 B2 <c"),
            ("villagers", "Rv R2 R2 B2v"),
        ],
    )
    def test_a_tie_goes_to_the_most_such_pieces_at_two_storey_houses(self, aspect, drawing):
        assert leaders(drawing, "advanced")[aspect] == BLUE

    def test_a_tie_for_houses_goes_to_the_most_two_storey_houses(self):
        assert leaders("R R B B2", "medium")["houses"] == BLUE

    def test_a_tie_that_storeys_do_not_break_gives_no_card(self):
        assert leaders(">c R2ov Rs Bs B2ov <c", "advanced") == {}

    def test_storeys_matter_only_between_those_who_are_tied(self):
        assert leaders("Ro Ro Bo Bo G2o") == {}

    def test_two_pens_at_one_high_house_count_twice(self):
        drawing = """
            > R2 B2 B
            . ^  ^  ^
        """
        assert leaders(drawing) == {"pens": RED}

    @pytest.mark.parametrize(
        ("aspect", "drawing"),
        [("ovens", "Ro R2 R2 B2o"), ("shrines", "Rs R2 R2 B2s"), ("pens", "> R R2 R2 B2 <")],
    )
    def test_a_house_rule_gives_the_tie_to_the_most_two_storey_houses(self, aspect, drawing):
        assert leaders(drawing, ties="storeys") == {aspect: RED}

    def test_that_house_rule_counts_the_storeys_of_this_block_only(self):
        assert leaders("Ro Bo B2 . R2 R2", ties="storeys") == {"ovens": BLUE}

    def test_that_house_rule_leaves_cattle_and_villagers_alone(self):
        won = leaders(">c Rv R2 R2 B2v <c", "advanced", ties="storeys")
        assert (won["pens"], won["cattle"], won["villagers"]) == (RED, BLUE, BLUE)


class TestOrder:
    VILLAGE = "Ro B . R Bo . R Go . Ro G"

    def test_players_take_turns_to_choose_a_block_from_the_first_player(self):
        match = inspected(self.VILLAGE, first=GREEN, decks={"ovens": "wild house pen oven shrine"})
        assert match.legal_moves() == ["block-a1", "block-d1", "block-g1", "block-j1"]
        choosers = []
        for block in ("block-j1", "block-d1", "block-g1"):
            choosers.append(match.to_act)
            match.play(block)
        assert choosers == [GREEN, RED, BLUE]
        assert hands(match) == [["oven", "wild"], ["house"], ["pen"]]

    def test_a_block_gives_all_its_cards_before_the_next_is_chosen(self):
        match = played(inspected("Ro Bs . R Bo . Ro B"), "block-a1")
        assert match.position()["stage"] == "inspection"
        assert [len(hand) for hand in hands(match)] == [1, 1]

    def test_nobody_is_asked_when_each_deck_has_a_single_taker(self):
        match = inspected("Ro Bs . Ro Bs . Ro B")
        assert [len(hand) for hand in hands(match)] == [3, 2]

    def test_nobody_is_asked_about_a_closed_deck(self):
        match = inspected("Ro Bs . R Bo", decks={"ovens": ""})
        assert [len(hand) for hand in hands(match)] == [0, 1]

    def test_the_last_card_of_a_deck_goes_to_the_block_chosen_first(self):
        match = played(inspected("Ro B . R Bo", decks={"ovens": "wild"}), "block-d1")
        assert hands(match) == [[], ["wild"]]

    def test_a_deck_may_run_out_among_the_blocks_of_one_taker(self):
        assert hands(inspected("Ro B . Ro B", decks={"ovens": "wild"})) == [["wild"], []]

    @staticmethod
    def mixed_village():
        return inspected(
            """
            Ro B . R Bo . Ro B
            .
            Ro . x . R B . Rs B . Ro B
            """,
            decks={"shrines": ""},
            swarmed=["k3"],
        )

    @pytest.mark.parametrize(
        "move",
        [
            pytest.param("block-a3", id="one resident"),
            pytest.param("block-c3", id="only ruins"),
            pytest.param("block-e3", id="no leader"),
            pytest.param("block-h3", id="a closed deck"),
            pytest.param("block-k3", id="locusts"),
        ],
    )
    def test_a_block_that_awards_nothing_can_be_chosen_once_and_hands_the_choice_on(self, move):
        match = played(self.mixed_village(), move)
        assert (match.to_act, hands(match), len(match.legal_moves())) == (BLUE, [[], []], 7)
        assert refusal(match, move) == "block-already-inspected"
        assert hd.match_from_position(match.position()).legal_moves() == match.legal_moves()

    def test_nobody_is_asked_about_the_blocks_that_are_left_once_the_order_cannot_matter(self):
        match = played(self.mixed_village(), "block-d1")
        assert match.position()["stage"] != "inspection"
        assert [len(hand) for hand in hands(match)] == [2, 1]

    @pytest.mark.parametrize(
        ("move", "why"),
        [
            ("pass", "must-inspect"),
            ("block-b1", "no-such-block"),
            ("block-c1", "no-such-block"),
            ("block-a1", "block-already-inspected"),
        ],
    )
    def test_only_a_block_still_to_inspect_can_be_chosen(self, move, why):
        assert refusal(played(self.mixed_village(), "block-a1"), move) == why


class TestTheExamplesOfTheBook:
    BLOCK_A = """
        > R2o x R Bo Bo <
    """
    BLOCK_B = """
        > Ro R Bs <
        . .  ^ .  .
    """
    BLOCK_C = "> R2o Rs"

    def test_three_ovens_each_go_to_the_clan_with_one_upstairs_not_the_one_with_more_storeys(self):
        assert leaders("R2 R2 Ro Ro Ro Bo Bo B2o") == {"ovens": BLUE}

    def test_in_block_a_red_wins_the_pens_by_a_storey_and_blue_the_ovens_by_number(self):
        assert leaders(self.BLOCK_A) == {"pens": RED, "ovens": BLUE}

    def test_in_block_b_blue_wins_the_shrines_and_red_the_pens_and_the_ovens(self):
        assert leaders(self.BLOCK_B) == {"shrines": BLUE, "pens": RED, "ovens": RED}

    def test_in_block_c_red_lives_alone_and_wins_nothing(self):
        assert leaders(self.BLOCK_C) == {}

    def test_three_two_storey_houses_each_win_no_card_for_height(self):
        assert leaders("R2 R2 R2 B2 B2 B2 B", "medium") == {"houses": BLUE}

    def test_with_pens_and_cattle_tied_the_cattle_at_a_two_storey_house_win(self):
        assert leaders(">c R B2 <c", "advanced")["cattle"] == BLUE

    def test_with_villagers_tied_the_one_on_the_higher_house_wins(self):
        assert leaders("Rv G2v", "advanced")["villagers"] == GREEN

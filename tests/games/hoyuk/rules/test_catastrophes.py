"""Phase 2: which blocks a catastrophe strikes, what it takes there, and the shaman."""

from collections import Counter

import pytest

from tests.games.hoyuk.diagram import (
    BLUE,
    GREEN,
    RED,
    after_pass,
    cells,
    drawn,
    struck,
    village,
    window,
)
from tests.games.trials import played, refusal

#: Each card, as the books give it: the block that it strikes, and what each resident loses.
CARDS = {
    "bad-season-1": ("fewest shrine", "one house"),
    "bad-season-2": ("most shrine", "one house"),
    "drought-1": ("fewest house", "half cattle"),
    "drought-2": ("most house", "half cattle"),
    "earthquake-1": ("fewest house", "half house"),
    "earthquake-2": ("most house", "half house"),
    "epidemic-1": ("most house", "half villager"),
    "epidemic-2": ("fewest house", "half villager"),
    "fire-1": ("most oven", "half house"),
    "fire-2": ("fewest oven", "half house"),
    "looters-1": ("most house", "half shrine"),
    "looters-2": ("fewest house", "half shrine"),
    "sacrifice-1": ("most pen", "one house"),
    "sacrifice-2": ("fewest pen", "one house"),
    "tornado-1": ("most storey", "one house"),
    "tornado-2": ("fewest storey", "one house"),
    "volcano-1": ("fewest house", "half pen"),
    "volcano-2": ("most house", "half pen"),
    "wolves-1": ("most house", "half oven"),
    "wolves-2": ("fewest house", "half oven"),
}
USUAL = {"house": 10, "storey": 1, "oven": 4, "shrine": 4, "pen": 5, "cattle": 4, "villager": 4}


def one_block(letter, house, storey, oven, shrine, pen, cattle, villager):
    roofs = "o" * oven + "s" * shrine
    houses = [
        letter + "2" * (i < storey) + roofs[i : i + 1] + "v" * (i < villager) for i in range(house)
    ]
    return " ".join(houses) + "\n" + " ".join("^" + "c" * (i < cattle) for i in range(pen))


def three_blocks(counted):
    """Red has the fewest of one kind of piece, and Green the most. In all else the three tie."""
    fewest, most = ({**USUAL, counted: USUAL[counted] + step} for step in (-1, 1))
    blocks = (one_block("R", **fewest), one_block("B", **USUAL), one_block("G", **most))
    return "\n.\n".join(blocks), {"fewest": (RED, fewest), "most": (GREEN, most)}


def count(match, piece):
    entries = match.position()["board"].values()
    return sum(entry["kind"] == piece or entry.get(piece) is True for entry in entries)


def suffer(match):
    """Give up the last piece offered until none is asked for, and tell who gave up what."""
    losses = []
    while match.position()["stage"] == "catastrophe":
        move = match.legal_moves()[-1]
        losses.append((match.to_act, move.partition("-")[0]))
        match.play(move)
    return losses


def cards_held(match):
    return [len(hand) for hand in match.position()["hands"]]


@pytest.mark.parametrize("card", CARDS)
def test_each_destructive_card_strikes_its_block_and_takes_its_share(card):
    (extreme, counted), (share, piece) = (text.split() for text in CARDS[card])
    drawing, blocks = three_blocks(counted)
    victim, owned = blocks[extreme]
    owed = 1 if share == "one" else owned[piece] // 2
    match = struck(drawing, card)
    assert suffer(match) == [(victim, piece)] * owed
    assert count(match, piece) == count(village(drawing, mode="advanced"), piece) - owed


@pytest.mark.parametrize(("card", "cards"), [("locusts-1", [0, 1]), ("locusts-2", [1, 0])])
def test_locusts_destroy_nothing_but_their_block_gives_no_card(card, cards):
    drawing = "Ro B . R Bs B"
    match = struck(drawing, card, mode="basic")
    assert (drawn(match), cards_held(match)) == (cells(drawing), cards)


@pytest.mark.parametrize("card", ["flood-1", "flood-2"])
def test_a_flood_sends_the_shaman_back_at_once_and_does_no_other_harm(card):
    match = struck("Ro* <c . B", card, hands={BLUE: "oven"})
    played(match, "pass")
    assert match.position()["stage"] == "cards-before-inspection"
    assert drawn(match) == cells("Ro <c . B")


class TestWhichBlocks:
    def test_tied_blocks_are_all_struck(self):
        assert drawn(struck("Ro . Bo . G", "fire-1")) == cells("x . x . G")

    def test_zero_is_a_count_like_any_other(self):
        assert drawn(struck("R . B", "fire-1")) == cells("x . x")
        assert drawn(struck("Ro . B", "fire-2")) == cells("Ro . x")

    def test_a_lone_block_is_both_the_largest_and_the_smallest(self):
        assert (
            drawn(struck("R", "earthquake-1")) == drawn(struck("R", "earthquake-2")) == {"a1": "x"}
        )

    def test_a_block_without_a_standing_house_is_not_compared(self):
        assert drawn(struck("x . R . B G", "earthquake-1")) == cells("x . x . B G")

    def test_pens_ruins_and_storeys_do_not_make_a_block_larger(self):
        assert drawn(struck("> R2 x x . B G", "earthquake-2")) == cells("> R2 x x . x x")

    def test_the_pieces_of_all_residents_are_added_up(self):
        assert drawn(struck("Ro Bo . Go", "fire-1")) == cells("x x . Go")

    def test_the_blocks_are_fixed_before_anything_falls(self):
        match = struck("R R R R . B B B", "earthquake-2")
        played(match, "house-a1", "house-b1")
        assert match.position()["stage"] == "pass-marker"
        assert drawn(match) == cells("x x R R . B B B")

    def test_a_catastrophe_passes_over_an_empty_village(self):
        assert struck("x", "earthquake-1").position()["stage"] == "pass-marker"


class TestLosses:
    @pytest.mark.parametrize(("houses", "lost"), [(1, 1), (2, 1), (3, 1), (4, 2), (7, 3)])
    def test_half_rounds_down_but_one_of_one_is_lost(self, houses, lost):
        match = struck("R " * houses, "earthquake-1")
        suffer(match)
        assert count(match, "ruin") == lost

    @pytest.mark.parametrize(
        ("card", "after"),
        [
            ("wolves-1", "Rs Rv <c"),
            ("looters-1", "R Rov <c"),
            ("epidemic-1", "Rs Ro <c"),
            ("drought-1", "Rs Rov <"),
            ("volcano-1", "Rs Rov"),
        ],
    )
    def test_one_of_one_is_lost_for_every_kind_and_a_pen_takes_its_cattle(self, card, after):
        assert drawn(struck("Rs Rov <c", card)) == cells(after)

    def test_a_resident_without_such_a_piece_loses_nothing(self):
        assert drawn(struck("Ro Bs", "wolves-1")) == cells("R Bs")

    def test_each_resident_counts_its_own_pieces(self):
        match = struck("R R R B B B B B", "earthquake-1")
        assert Counter(suffer(match)) == {(RED, "house"): 1, (BLUE, "house"): 2}

    def test_a_clan_counts_block_by_block(self):
        match = struck("R R R . R R R", "earthquake-1")
        played(match, "house-a1")
        assert refusal(match, "house-b1") == "nothing-to-lose-here e1 f1 g1"
        assert drawn(played(match, "house-f1")) == cells("x R R . R x R")
        assert match.position()["stage"] == "pass-marker"

    def test_the_families_of_a_clan_in_one_block_count_together(self):
        assert suffer(struck("R x R x R", "earthquake-1")) == [(RED, "house")]

    def test_losses_are_chosen_in_turn_from_the_first_player(self):
        match = struck("R R B B G G", "earthquake-1", first=BLUE)
        assert [seat for seat, _ in suffer(match)] == [BLUE, GREEN, RED]

    def test_a_fallen_house_takes_all_that_it_had_and_leaves_one_ruin(self):
        match = struck(
            """
            >c R2ov R <c
            .  ^    . .
            """,
            "earthquake-1",
        )
        played(match, "house-b1")
        assert drawn(match) == cells(". x R <c")

    def test_fallen_tiles_never_return_to_their_clan(self):
        match = struck("R2 R", "earthquake-1", houses=15, lost_tiles=[11, 0], first=BLUE)
        played(match, "house-a1", "marker seat-0")
        assert match.position()["lost_tiles"] == [13, 0]
        assert played(match, "house c1").position()["last_round"]

    def test_the_cell_of_a_lost_pen_is_empty_and_outside_the_block(self):
        match = struck("R <", "volcano-1", first=BLUE)
        assert refusal(played(match, "marker seat-0"), "house c1") is None

    def test_a_block_held_together_by_a_pen_parts_when_the_pen_is_lost(self):
        match = played(struck("R < B", "volcano-1", first=BLUE), "marker seat-0")
        assert refusal(match, "house b1") == "joins-two-blocks a1 c1"

    @pytest.mark.parametrize(
        ("move", "why"),
        [
            ("pass", "must-lose a1 b1"),
            ("oven-a1", "must-lose a1 b1"),
            ("house-c1", "lose-your-own a1 b1"),
            ("house-f1", "nothing-to-lose-here a1 b1"),
            ("house-e1", "no-such-piece"),
            ("oven-b1", "no-such-piece"),
            ("house-a1 b1", "not-a-move"),
        ],
    )
    def test_a_clan_must_give_up_a_piece_of_its_own_in_a_struck_block(self, move, why):
        assert refusal(struck("Ro R B B . R", "earthquake-2"), move) == why


class TestThePile:
    def test_the_card_drawn_goes_under_the_pile(self):
        pile = village().position()["catastrophe_pile"]
        match = after_pass("", "cards-before-catastrophe", catastrophe_pile=pile)
        position = match.position()
        assert (position["catastrophe_pile"], position["catastrophes_seen"]) == (pile[1:], pile[:1])

    def test_the_cards_come_round_again_in_the_same_order(self):
        seen = village().position()["catastrophe_pile"]
        match = after_pass("", "cards-before-catastrophe", catastrophes_seen=seen)
        assert match.position()["catastrophes_seen"] == [*seen[1:], seen[0]]


class TestLocusts:
    def test_they_settle_on_every_tied_block(self):
        assert cards_held(struck("Ro B . R Bs", "locusts-1", mode="basic")) == [0, 0]

    def test_a_house_built_afterwards_does_not_drive_them_off(self):
        match = struck("Ro B . R R B", "locusts-1", mode="basic", hands={BLUE: "house"})
        played(match, "pass", "card-house b2", "spent deck-pens")
        assert cards_held(match) == [0, 0]

    def test_they_leave_at_the_end_of_the_round(self):
        match = struck("Ro B", "locusts-1", mode="basic")
        assert match.position()["swarmed"] == ["a1", "b1"]
        assert played(match, "marker seat-1").position()["swarmed"] == []


class TestTheShaman:
    def test_he_spares_his_whole_block_and_no_other_is_struck_instead(self):
        assert drawn(struck("R* B . G", "earthquake-2")) == cells("R* B . G")

    def test_the_blocks_tied_with_his_are_still_struck(self):
        assert drawn(struck("R* . B", "earthquake-2")) == cells("R* . x")

    def test_he_keeps_the_locusts_off(self):
        assert cards_held(struck("Ro* B", "locusts-1")) == [1, 0]

    @pytest.mark.parametrize("card", ["earthquake-2", "locusts-2", "drought-2"])
    def test_he_leaves_at_the_end_of_a_round_in_which_his_block_was_picked(self, card):
        match = struck("R* R . B", card)
        assert drawn(match)["a1"] == "R*"
        assert drawn(played(match, "marker seat-1"))["a1"] == "R"

    def test_he_stays_while_other_blocks_are_struck(self):
        match = played(struck("R* R . B", "earthquake-1"), "marker seat-1")
        assert drawn(match) == cells("R* R . x")

    def test_he_is_fresh_again_once_he_has_moved(self):
        match = window(
            "R* . B",
            "",
            mode="advanced",
            stage="cards-before-round-end",
            clans=["ruples", "lebu"],
            shaman_used=True,
            power={},
        )
        played(match, "power-house a3", "marker seat-1")
        assert drawn(match) == {"a1": "R", "c1": "B", "a3": "R*"}

"""Spoilage, the hunt, feeding and famine. Ann's one member eats 1 of what she brings back."""

import pytest

from tests.games.first_sparks.tundra import (
    ANN,
    BASKET,
    BEN,
    BOW,
    CLEO,
    FIELD,
    FIRE,
    PLOUGH,
    ROD,
    SMALL_BASKET,
    SPEAR,
    after,
    clan,
    hunted,
)
from tests.games.trials import refusal


def catch(members, *cards, **stock):
    """The food that Ann brings back, before her clan eats."""
    at = hunted(members, cards=[list(cards), [2], [1]], food=[30, 0, 0], stock=stock).position()
    return at["food"][ANN] - 20 + len(members.split())


@pytest.mark.parametrize(("food", "left"), [(8, 6), (2, 2), (3, 2), (9, 6), (0, 0)])
def test_a_third_of_the_food_spoils_rounded_down(food, left):
    assert hunted(food=[food, 0, 0]).position()["food"][ANN] == left


def test_fire_keeps_all_the_food():
    assert hunted(food=[8, 8, 0], cards=[[3, FIRE], [2], [1]]).position()["food"] == [8, 6, 0]


def test_the_books_clan_by_a_lake_and_a_thicket_with_a_rod_and_herbs():
    assert catch("i9se i10nw", 3, ROD, fish=2, berries=9) == 3 + 1


def test_a_tool_brings_nothing_away_from_its_hunting_area():
    assert catch("i9se", ROD, BOW, SPEAR, fish=9, bears=9, mammoths=9) == 0


@pytest.mark.parametrize(
    ("stock", "berries"), [(0, 0), (1, 1), (3, 1), (4, 2), (6, 2), (7, 3), (18, 3)]
)
def test_the_books_basket(stock, berries):
    assert catch("i9se", BASKET, berries=stock) == 2 * berries


def test_a_bear_is_worth_three_and_leaves_the_stock():
    at = hunted("j9s", cards=[[BOW], [2], [1]], stock={"bears": 5}).position()
    assert (at["food"][ANN], at["stock"]["bears"]) == (2 * 3 - 1, 3)


@pytest.mark.parametrize(
    ("members", "stock", "mammoths"),
    [("j10ne", 4, 2), ("j10ne", 3, 1), ("j10ne k9sw", 3, 2), ("j10ne j10nw", 3, 1)],
)
def test_the_books_spear_counts_a_virtual_mammoth_for_a_second_valley(members, stock, mammoths):
    assert catch(members, SPEAR, mammoths=stock) == 4 * mammoths


def test_a_virtual_token_cannot_be_taken():
    assert catch("j10ne k9sw", SPEAR, mammoths=0) == 0


def test_two_tools_of_a_kind_are_used_one_after_the_other_in_the_best_order():
    assert catch("i9se", BASKET, SMALL_BASKET, berries=7) == 2 * (3 + 2)
    assert catch("i9se", BASKET, 22, berries=7) == 2 * (3 + 2)
    assert catch("i9se", BASKET, 22, berries=4) == 2 * (2 + 1)


def test_the_last_in_turn_order_hunts_first():
    at = hunted("i9se", "i9n", cards=[[BASKET], [22], [1]], stock={"berries": 4}).position()
    assert at["food"][:2] == [2 - 1, 4 - 1]
    assert (at["stage"], at["to_act"]) == ("spread", CLEO)


def test_the_plough_adds_a_crop_to_each_field_but_not_to_herbs():
    assert catch("i9se", 3, FIELD, 30) == 1 + 3 + 5
    assert catch("i9se", 3, FIELD, 30, PLOUGH) == 1 + 4 + 6


class TestFamine:
    def test_a_clan_loses_a_member_of_its_choice_for_each_food_missing(self):
        match = hunted(clan(4), food=[1, 0, 0])
        assert (match.to_act, match.position()["starving"]) == (ANN, 2)
        at = after(match, "member-j9nw", "member-i9se")
        assert (at["members"][ANN], at["food"][ANN]) == (["i9n", "i9sw"], 0)
        assert at["stage"] == "spread"

    @pytest.mark.parametrize(
        ("move", "why"),
        [
            ("member-i9se", "clan-stays-together"),
            ("member-i10s", "lose-your-own"),
            ("done", "not-now"),
        ],
    )
    def test_refusals(self, move, why):
        assert refusal(hunted(clan(4)), move) == why

    def test_the_hunt_goes_on_afterwards(self):
        match = hunted("i9se", "i10s i10ne", cards=[[FIELD], [2], [1]])
        assert (match.to_act, match.position()["food"][ANN]) == (BEN, 0)
        assert after(match, "member-i10s")["food"][ANN] == 2

    def test_the_last_member_never_starves(self):
        at = hunted(cards=[[ROD], [2], [1]]).position()
        assert (at["members"][ANN], at["food"][ANN], at["stage"]) == (["i9se"], 0, "spread")

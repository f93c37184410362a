"""The arithmetic behind the lines of the log, and the summary of a hunt."""

import hoyuk_desktop as hd
from tests.games.first_sparks.tundra import (
    BASKET,
    FIELD,
    FIRE,
    INTELLIGENCE,
    PLOUGH,
    ROD,
    SPEAR,
    TABLE,
    clan,
    hunted,
    spreading,
    tundra,
)
from tests.games.trials import played


def details(match, code):
    """Of the last report of the last move that has such a line."""
    found = [r for r in TABLE.reports(match) if code in [note.message.code for note in r.notes]]
    return TABLE.said(found[-1].details)


def test_the_summary_of_a_hunt_lists_the_clans_that_hunted_before_a_famine():
    starving = hunted("i9se", "i10s i10ne")
    for match in (hd.match_from_position(starving.position()), starving):
        assert TABLE.stories(played(match, "member-i10s"))["The hunt is over"] == [
            "Cleo brings back 1 food and eats 1: 0.",
            "Ben brings back 1 food and eats 2: −1.",
            "Ann brings back 1 food and eats 1: 0.",
        ]
        assert match.position()["hauls"] == []


def test_a_hunt_opens_into_what_each_tool_read():
    match = hunted(
        "j10ne k9sw", cards=[[ROD, FIELD, SPEAR, PLOUGH], [2], [1]], stock={"mammoths": 3}
    )
    assert details(match, "hunts") == [
        "Field #10: 4 crops, worth 4 food.",
        "3 on the card, and 1 for the Plough.",
        "Rod #8: nothing.",
        "No member stood beside a lake.",
        "Spear #12: 2 mammoths, worth 8 food.",
        "The stock held 3, and further hunting areas added 1: the tool read 4.",
        "Each member eats 1: 2 in all.",
    ]


def test_spoilage_opens_into_its_third_and_keeps_the_secret_of_fire():
    match = hunted(food=[8, 11, 0], cards=[[3], [2, FIRE], [1]])
    assert details(match, "spoils") == ["A third of 8, rounded down, is 2. That leaves 6."]


def test_a_purchase_says_why_the_offerer_lost_the_card():
    match = played(tundra(bonus=BASKET), f"card-{BASKET}", "take", "decline")
    assert details(match, "buys") == [
        "Ann offered it, and Ben was the last in turn order to want it.",
        "Costs 3 food.",
        "The bonus crop pays 1 of its price.",
    ]


def test_a_member_opens_into_the_parts_of_its_price():
    assert details(played(spreading("i9se", "i9n"), "member i9n"), "settles") == [
        "1 for the first new member of the round",
        "+1 for the mountain",
        "+2 for the occupied space",
    ]


def test_the_turn_order_shows_its_ties_and_intelligence():
    match = played(spreading(clan(2), cards=[[3, INTELLIGENCE], [1], [2]]), "done")
    assert details(match, "new-order") == [
        "Ann has 2 members.",
        "Cleo has 1 member; the tie goes by highest card, here 2.",
        "Ben has 1 member; the tie goes by highest card, here 1.",
        "Intelligence moves Ann one place back, unless already last.",
    ]


def test_the_resupply_adds_up_and_says_when_a_stock_is_full():
    assert details(played(spreading(stock={"berries": 17}), "done"), "resupplied")[:3] == [
        "Berries: 3 for the number of players, plus 2 for the hunting areas.",
        "This stock is full at 18.",
        "Fish: 2 for the number of players, plus 1 for the hunting areas.",
    ]


def test_the_final_count_says_whether_food_decided():
    assert details(played(spreading(clan(13), clan(13)), "done"), "ends-with") == [
        "Several clans share the largest size, 13: food decides among them."
    ]

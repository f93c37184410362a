"""How the outcomes of two plans differ."""

import pytest

from hoyuk_desktop.learn.advice import compare
from tests.games.first_sparks.tundra import (
    ANN,
    BASKET,
    BEN,
    BIG_FIELD,
    FIELD,
    FIRE,
    ROD,
    TABLE,
    clan,
    spreading,
    tundra,
)


def told(match, *plan, other=()):
    return TABLE.said(compare(TABLE.game, TABLE.view_of(match), plan, other))


def test_a_tool_counts_from_the_moment_that_it_is_offered():
    assert told(tundra(bonus=BASKET), f"card-{BASKET}", other=("pass",)) == [
        "Your hunt brings 5 food instead of 1, as the stocks stand.",
        "But it has a cost.",
        "You have 5 food left instead of 7.",
    ]


def test_a_fourth_tool_adds_only_what_it_brings_beyond_the_weakest():
    match = tundra(cards=[[3, BASKET, BIG_FIELD], [2], [1]], market=[FIELD])
    one = compare(TABLE.game, TABLE.view_of(match), (f"card-{FIELD}",))[0].message.params
    assert one["count"] - one["instead"] == 2


def test_knowledge_is_told_as_a_gain_and_as_a_cost():
    assert told(tundra(), f"card-{FIRE}")[0] == "With Fire, your food no longer spoils."
    assert told(tundra(), "pass", other=(f"card-{FIRE}",))[-1] == "You go without Fire #9."


def test_a_first_hunting_area_names_its_tool():
    said = told(spreading(cards=[[ROD], [2], [1]]), "member i10nw")
    assert "Your clan reaches a lake, where a rod catches fish." in said


def test_a_member_that_cannot_be_fed_is_a_reason_to_stop():
    match = spreading(clan(4), food=[5, 7, 7])
    assert "Your clan can be fed after the next hunt, instead of being 1 food short." in told(
        match, "done", other=("member j9s", "done")
    )


def test_the_lead_in_the_last_round_comes_first():
    assert told(spreading(clan(12)), "member k9sw")[0].startswith("Yours is the largest clan")


@pytest.mark.parametrize(("space", "is_in_the_way"), [("k9sw", True), ("k9se", False)])
def test_a_neutral_member_in_the_way(space, is_in_the_way):
    match = spreading("i9se", "j10nw j10ne", players=2, order=[BEN, ANN])
    assert ("beside Ben dearer" in " ".join(told(match, f"neutral {space}"))) == is_in_the_way

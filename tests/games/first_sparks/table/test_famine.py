"""Warnings before a famine, whose figures are those that the rules then bring."""

import pytest

from tests.games.first_sparks.tundra import (
    ANN,
    BEN,
    BIG_FIELD,
    CLEO,
    FIELD,
    FIRE,
    SLED,
    TABLE,
    clan,
    spreading,
    tundra,
)

ALONE = {"finished": [BEN, CLEO]}
MEMBER = "member j9nw"


def told(match, move, viewer=ANN):
    assert move in match.legal_moves()
    warning = TABLE.game.presenter.caution(TABLE.game.rules.view(match._match.state, viewer), move)
    return warning and TABLE.say(warning)


def three(food, *cards, market=BIG_FIELD):
    return spreading(clan(3), food=[food, 7, 7], cards=[[3, *cards], [2], [1]], market=[market])


def starving_after(match, move):
    """How many of Ann's members starve at her next feeding, if nobody buys or spreads."""
    match.play(move)
    while not match._match.state.starving:
        match.play(next(each for each in ("done", "pass") if each in match.legal_moves()))
    assert match.to_act == ANN
    return match._match.state.starving


@pytest.mark.parametrize(("food", "kept", "lost"), [(1, 0, "3 members"), (4, 2, "1 member")])
def test_a_member_that_the_next_hunt_cannot_feed(food, kept, lost):
    match = three(food)
    assert told(match, MEMBER) == (
        "With this member, your clan would outgrow its next hunt. The hunt would bring 1 food "
        f"and spoilage would leave {kept}, for 4 mouths: {lost} would starve."
    )
    assert starving_after(match, MEMBER) == int(lost[0])


def test_a_member_that_leaves_no_food_for_a_tool():
    assert "leave you 5 food, too little for any tool" in told(three(6), MEMBER)
    assert told(three(7), MEMBER) is None


def test_nothing_is_said_while_a_tool_on_sale_would_feed_everybody():
    assert told(three(4, market=FIELD), MEMBER) is None


def test_a_card_bought_with_the_clans_meal():
    match = tundra(clan(3), food=[4, 7, 7], market=[SLED], **ALONE)
    warning = told(match, f"card-{SLED}")
    assert "costs 4 food, which your clan needs" in warning
    assert "for 3 mouths: 2 members would starve" in warning
    assert starving_after(match, f"card-{SLED}") == 2
    assert told(tundra(clan(3), food=[7, 7, 7], market=[SLED], **ALONE), f"card-{SLED}") is None


def test_passing_into_a_famine_that_a_tool_would_prevent():
    match = tundra(clan(4), food=[3, 7, 7], market=[FIELD], **ALONE)
    assert "1 member would starve. Field #10, for 3 food, would feed" in told(match, "pass")
    assert told(match, f"card-{FIELD}") is None
    assert starving_after(match, "pass") == 1


def test_the_others_learn_nothing_of_the_food_that_fire_hides():
    poor, rich = three(1, FIRE), three(30, FIRE)
    assert told(poor, MEMBER, None) == told(rich, MEMBER, None)
    assert "1 food for 4 mouths. The other 3 must come from" in told(poor, MEMBER, None)
    assert "3 members would starve" in told(poor, MEMBER)
    assert told(rich, MEMBER) is None

"""Warnings before a plainly wasteful move."""

import pytest

from tests.games.first_sparks.tundra import (
    BASKET,
    BEN,
    BIG_FIELD,
    CLEO,
    FIELD,
    ROD,
    SMALL_BASKET,
    SPEAR,
    TABLE,
    clan,
    spreading,
    tundra,
)

ALONE = {"finished": [BEN, CLEO]}


def caution(match, move):
    assert move in match.legal_moves()
    found = TABLE.game.presenter.caution(TABLE.view_of(match), move)
    return found and found.code


class TestCaution:
    @pytest.mark.parametrize(
        ("members", "keys", "code"),
        [("i9se", ALONE, "caution-far"), ("j9nw", ALONE, None), ("i9se", {}, None)],
    )
    def test_a_tool_far_from_its_area_unless_it_may_be_bait(self, members, keys, code):
        match = tundra(members, market=[SPEAR], **keys)
        assert caution(match, f"card-{SPEAR}") == code

    @pytest.mark.parametrize(
        ("card", "keys", "code"),
        [
            (FIELD, ALONE, "caution-bargain"),
            (FIELD, {}, None),
            (BIG_FIELD, ALONE, None),
            (FIELD, ALONE | {"cards": [[3, BASKET, ROD], [2], [1]]}, None),
        ],
    )
    def test_passing_up_a_sure_tool_that_one_hunt_repays(self, card, keys, code):
        assert caution(tundra(market=[card], **keys), "pass") == code

    @pytest.mark.parametrize(
        ("card", "code"), [(FIELD, "caution-drop"), (3, None), (BASKET, None), (SMALL_BASKET, None)]
    )
    def test_discarding_a_tool_that_outdoes_one_kept(self, card, code):
        match = tundra(stage="drop", cards=[[3, BASKET, FIELD, SMALL_BASKET], [2], [1]])
        assert caution(match, f"card-{card}") == code

    @pytest.mark.parametrize(
        ("sizes", "code"), [((12, 13), "caution-last-round"), ((11, 12), None), ((14, 13), None)]
    )
    def test_stopping_short_in_the_last_round(self, sizes, code):
        assert caution(spreading(*map(clan, sizes)), "done") == code

    @pytest.mark.parametrize(
        ("food", "tools", "code"), [(1, [3], "caution-famine"), (1, [BASKET], None), (7, [3], None)]
    )
    def test_a_member_that_cannot_be_fed(self, food, tools, code):
        match = spreading(clan(3), food=[food, 7, 7], cards=[tools, [2], [1]])
        assert caution(match, "member j9nw") == code

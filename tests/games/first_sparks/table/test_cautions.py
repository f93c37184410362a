"""Warnings before a plainly wasteful move."""

import json

import pytest

from tests.games.first_sparks.tundra import (
    BASKET,
    BEN,
    BIG_FIELD,
    CLEO,
    FIELD,
    PLOUGH,
    ROD,
    SMALL_BASKET,
    SPEAR,
    TABLE,
    clan,
    components,
    legal,
    paid,
    spreading,
    tundra,
)

ALONE = {"finished": [BEN, CLEO]}


def warning(match, move):
    assert move in match.legal_moves()
    return TABLE.game.presenter.caution(TABLE.view_of(match), move)


def caution(match, move):
    return (found := warning(match, move)) and found.code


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


class TestFigures:
    @pytest.mark.parametrize(("members", "count"), [("i9se", 3), ("i9sw", 4), ("i9n", 4)])
    def test_a_far_tool_is_told_with_its_price_and_the_members_to_place(self, members, count):
        match = tundra(members, market=[SPEAR], bonus=SPEAR, **ALONE)
        told = TABLE.say(warning(match, f"card-{SPEAR}"))
        assert "costs 3 food" in told
        assert told.endswith(f"a valley. The nearest is {count} new members away.")

    def test_a_tool_for_a_food_that_the_landscape_lacks(self):
        tiles = json.loads(json.dumps(components()["tiles"]).replace("mammoths", "fish"))
        match = tundra(market=[SPEAR], components=components(tiles=tiles), **ALONE)
        assert TABLE.say(warning(match, f"card-{SPEAR}")).endswith("This landscape has none.")

    @pytest.mark.parametrize(("known", "crops"), [([], 3), ([PLOUGH], 4)])
    def test_a_field_discarded_is_told_with_both_harvests(self, known, crops):
        match = tundra(stage="drop", cards=[[3, BASKET, FIELD, ROD, *known], [2], [1]])
        told = TABLE.say(warning(match, f"card-{FIELD}"))
        assert told.endswith(f": 1 food against {crops} at each hunt.")

    @pytest.mark.parametrize(("stock", "shown"), [(9, 9), (2, 7)])
    def test_a_basket_discarded_is_told_with_a_stock_at_which_it_is_better(self, stock, shown):
        box = components()
        box["cards"][str(SMALL_BASKET)] = {"kind": "basket", "price": 4, "takes": [1, 4]}
        cards = [[3, BASKET, ROD, SMALL_BASKET], [2], [1]]
        match = tundra(stage="drop", cards=cards, stock={"berries": stock}, components=box)
        told = TABLE.say(warning(match, f"card-{BASKET}"))
        assert told.endswith(f"With {shown} berries in stock, it brings 4 food against 6.")

    def test_the_last_round_is_told_with_both_clans_and_the_cheapest_member(self):
        match = spreading(clan(12), clan(13), placed=2)
        price = min(
            paid(spreading(clan(12), clan(13), placed=2), f"member {s}") for s in legal(match)
        )
        told = TABLE.say(warning(match, "done"))
        assert "Your clan has 12 members, against 13 for its largest rival" in told
        assert f"add one for {price} food" in told

"""What the table says before a move and after it."""

import pytest

from hoyuk_desktop.core.engine.composer import Composer
from tests.games.first_sparks.tundra import (
    ANN,
    BASKET,
    BOW,
    FIRE,
    ROD,
    SPEAR,
    TABLE,
    clan,
    hunted,
    spreading,
    tundra,
)
from tests.games.trials import played

GAME = TABLE.game


def sprites(match, words=()):
    return {
        sprite.id: sprite
        for zone in GAME.presenter.layout(TABLE.view_of(match), words).zones
        for sprite in zone.sprites
    }


class TestAMember:
    def test_each_space_shows_its_full_price(self):
        board = sprites(spreading("i9se", "j9nw", placed=1), ("member",))
        assert [board[space].badge for space in ("i9sw", "i9n", "j9nw")] == ["−2", "−3", "−4"]

    def test_the_preview_breaks_the_price_down_and_names_a_new_hunting_area(self):
        assert TABLE.preview(spreading("j9ne", "k9sw"), "member k9sw") == [
            "Costs 4 food, and leaves you 3.",
            "1 for the member",
            "+1 for the mountain",
            "+2 for the occupied space",
            "Your clan reaches a valley.",
        ]

    @pytest.mark.parametrize(("food", "warned"), [(3, False), (2, True)])
    def test_it_warns_when_no_card_could_be_paid(self, food, warned):
        lines = TABLE.preview(spreading(food=[food, 0, 0]), "member i9sw")
        assert any("Too little would be left" in line for line in lines) == warned

    def test_the_thirteenth_warns_of_the_end_and_not_of_next_round(self):
        lines = TABLE.preview(spreading(clan(12), food=[1, 0, 0]), "member k9sw")
        assert lines[-1] == "Your 13th member: the game ends when all have spread."
        assert not any("card" in line for line in lines)


class TestACard:
    def test_it_says_its_price_its_yield_and_who_may_take_it(self):
        assert TABLE.preview(tundra(bonus=BASKET), "card-7")[1:] == [
            "Costs 2 food, and leaves you 5.",
            "The bonus crop pays 1 of its price.",
            "For Ann, right now: 2 berries, worth 4 food.",
            "Ben and Cleo may still take it from you.",
        ]

    @pytest.mark.parametrize(
        ("members", "why"), [("i9se", "no member stands beside a forest"), ("j9s", "too low")]
    )
    def test_its_tooltip_has_the_yield_table_and_says_why_it_would_bring_nothing(
        self, members, why
    ):
        lines = TABLE.said(sprites(tundra(members, stock={"bears": 1}))["card-11"].tip.notes)
        assert lines[1:3] == [
            "With 2 or more in stock: 1 bear.",
            "With 3 or more in stock: 2 bears.",
        ]
        assert why in lines[3]

    def test_it_warns_of_a_tool_too_many(self):
        match = tundra(cards=[[3, BOW, SPEAR], [], []])
        assert "You would have to discard a tool." in TABLE.preview(match, "card-8")

    def test_discarding_says_what_leaves_the_stock(self):
        match = played(tundra(players=2, may_discard=True), "card-7", "decline")
        assert TABLE.preview(match, "discard") == ["Takes 2 berries out of the stock."]


@pytest.mark.parametrize(
    "keys",
    [
        {},
        {"stage": "spread", "to_act": ANN},
        {"stage": "offer", "order": [1, 0, 2], "offer": {"card": 8}},
    ],
)
def test_nothing_said_or_drawn_tells_the_food_behind_fire(keys):
    def shown(food):
        match = tundra(cards=[[3, FIRE], [2], [1]], food=[food, 7, 7], **keys)
        onlooker, composer = (
            GAME.rules.view(match._match.state, None),
            Composer(GAME, TABLE.view_of(match)),
        )
        move = next(m for m in match.legal_moves() if m in ("card-8", "take", "member i9n"))
        table = GAME.presenter.layout(onlooker, ()), GAME.presenter.prompt(onlooker, ())
        said = TABLE.preview(match, move), TABLE.say(composer.refusal("member", "k9n"))
        return table, said, TABLE.log(played(match, move))[0]

    assert shown(3) == shown(40)


class TestTheLog:
    def test_an_offer_and_a_purchase(self):
        match = tundra(deck=[30])
        moves = ("card-8", "take", "decline")
        assert [line for move in moves for line in TABLE.log(played(match, move))] == [
            "Ann offers Rod #8.",
            "Ben wants Rod #8.",
            "Cleo does not want Rod #8.",
            "Ben buys Rod #8 for 3 food.",
            "Field #30 enters the market.",
        ]

    def test_spoilage_and_the_hunt_clan_by_clan(self):
        match = hunted(cards=[[3, BASKET, ROD], [FIRE], [1]], food=[8, 9, 0])
        assert TABLE.log(match) == [
            "Ann buys nothing.",
            "Ann loses 2 food to spoilage.",
            "Cleo brings back 1 food and eats 1: 0.",
            "Ben brings back 0 food and eats 1: −1.",
            "Ann brings back 5 food and eats 1: +4.",
        ]
        assert TABLE.stories(match)["Ann hunts"] == [
            "Herbs #3: 1 crop, worth 1 food.",
            "Basket #7: 2 berries, worth 4 food.",
            "Rod #8: nothing.",
            "The clan eats 1.",
        ]

    def test_the_bureaucracy(self):
        assert TABLE.log(played(spreading(deck=[30]), "done")) == [
            "Ann places no member.",
            "Turn order: Ann, Ben and Cleo.",
            "Tied at 1 member, so by highest card: Ann (#3), Ben (#2) and Cleo (#1).",
            "The stocks gain 5 berries, 3 fish, 2 bears and 3 mammoths.",
            "Basket #14 goes under the deck.",
            "Field #30 enters the market.",
            "Round 2",
        ]

    def test_the_final_count_shows_the_food_behind_fire(self):
        match = played(spreading(clan(13), cards=[[FIRE], [], []]), "done")
        assert "Ann ends with 13 members and 7 food." in TABLE.log(match)

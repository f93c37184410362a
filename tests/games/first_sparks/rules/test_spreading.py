"""Spreading, the bureaucracy and the end."""

import pytest

import hoyuk_desktop as hd
from tests.games.first_sparks.tundra import (
    ANN,
    BEN,
    CLEO,
    SPEECH,
    TABLE,
    after,
    clan,
    legal,
    paid,
    spreading,
    tundra,
)
from tests.games.trials import played, refusal

RICH = [40, 40, 40]
EMPTY = {"berries": 0, "fish": 0, "bears": 0, "mammoths": 0}
FIVE = [f"member {space}" for space in ("i9sw", "j9nw", "j9s", "i10nw", "j10nw")]


class TestPrices:
    @pytest.mark.parametrize(("count", "price"), [(1, 1), (2, 3), (3, 6), (4, 10), (5, 15)])
    def test_the_books_table_in_which_green_pays_3_for_two(self, count, price):
        assert paid(spreading(food=RICH), *FIVE[:count]) == price

    def test_black_pays_6_for_an_occupied_space_and_then_a_mountain(self):
        assert paid(spreading("j9nw", "j9ne", food=RICH), "member j9ne", "member k9sw") == 6

    def test_a_mountain_is_paid_only_if_no_member_has_a_way_round(self):
        assert paid(spreading("i9se"), "member i9n") == 2
        assert paid(spreading("i9se i9sw"), "member i9n") == 1

    @pytest.mark.parametrize(
        ("others", "cards", "extra"),
        [(1, [], 2), (2, [], 3), (0, [SPEECH], 0), (1, [SPEECH], 1), (2, [SPEECH], 2)],
    )
    def test_an_occupied_space_costs_its_members_and_one_less_with_speech(
        self, others, cards, extra
    ):
        match = spreading("i9se", *["j9nw"] * others, cards=[cards, [], []])
        assert paid(match, "member j9nw") == 1 + extra


class TestPlacing:
    def test_clans_spread_from_the_last_to_the_first(self):
        match = tundra(stage="spread")
        assert [match.to_act, *(played(match, "done").to_act for _ in "12")] == [CLEO, BEN, ANN]

    def test_a_new_member_is_a_neighbour_at_once(self):
        match = spreading()
        assert legal(match) == {"i9n", "i9sw", "j9nw", "i10nw"}
        assert legal(played(match, "member j9nw")) == {"i9n", "i9sw", "i10nw", "j9s", "j9ne"}

    def test_the_turn_ends_with_the_fifth_member(self):
        assert after(spreading(food=RICH), *FIVE)["stage"] == "choose"

    @pytest.mark.parametrize(
        ("keys", "move", "why"),
        [
            ({}, "member i9se", "one-member-a-space"),
            ({}, "member k9n", "not-beside-clan i9se"),
            ({}, "member i9", "goes-on-space"),
            ({}, "member", "unfinished-move"),
            ({}, "neutral i9n", "neutral-is-done"),
            ({}, "card-7", "not-now"),
            ({"food": [1, 0, 0]}, "member i9n", "member-too-dear"),
            ({"food": [0, 0, 0]}, "member", "no-space-affordable"),
            ({"food": [1, 0, 0], "cards": [[15], [], []]}, "member i9n", "beyond-hidden-food"),
            ({"food": RICH, "placed": 5}, "member i9n", "five-a-round"),
        ],
    )
    def test_refusals(self, keys, move, why):
        assert refusal(spreading(**keys), move) == why


class TestTheBureaucracy:
    def test_the_books_example_of_turn_order(self):
        match = spreading(clan(6), clan(7), clan(7), cards=[[41], [2, 15], [1, 18]])
        assert after(match, "done")["order"] == [CLEO, BEN, ANN]

    @pytest.mark.parametrize(
        ("players", "tokens"),
        [
            (2, [2 + 2, 1 + 1, 0 + 1, 0 + 2]),
            (3, [5, 3, 2, 3]),  # the book's two examples
            (4, [7, 4, 3, 2]),
            (5, [5 + 2, 3 + 2, 2 + 3, 1 + 3]),
            (6, [6 + 3, 4 + 3, 3 + 3, 1 + 3]),
        ],
    )
    def test_the_resupply_is_the_tables_and_one_for_each_hunting_area(self, players, tokens):
        space = hd.new_match("first-sparks", players, 0).legal_moves()[0].split()[1]
        match = spreading(*[space] * players, players=players, stock=EMPTY)
        assert list(after(match, "done")["stock"].values()) == tokens

    def test_a_stock_holds_no_more_than_the_box(self):
        nearly = {"berries": 17, "fish": 19, "bears": 18, "mammoths": 11}
        assert list(after(spreading(stock=nearly), "done")["stock"].values()) == [18, 20, 18, 12]


class TestTheEnd:
    def test_twelve_members_do_not_end_the_game(self):
        assert after(spreading(clan(11), food=RICH), "member j10ne", "done")["round"] == 2

    def test_after_a_thirteenth_the_others_still_spread_and_may_overtake(self):
        match = spreading(clan(12), clan(12), to_act=BEN, food=RICH, stock=EMPTY)
        played(match, "member k9sw", "done")
        assert match.to_act == ANN
        at = after(match, "member k9sw", "member k9se", "done")
        assert (match.winners(), match.scores()) == ([ANN], [14, 13, 1])
        assert (at["round"], at["stock"]) == (1, EMPTY)

    def test_a_clan_stops_at_fifteen(self):
        assert refusal(spreading(clan(15), food=RICH), "member k10nw") == "clan-is-full"
        assert played(spreading(clan(14), food=RICH), "member k10nw").is_over

    @pytest.mark.parametrize(
        ("food", "winners", "said"),
        [
            ([2, 3, 9], [BEN], "Tied on members: Ben has the most food, 3."),
            ([3, 3, 9], [ANN, BEN], "Tied on members and on food."),
        ],
    )
    def test_food_settles_a_tie(self, food, winners, said):
        match = played(spreading(clan(13), clan(13), food=food), "done")
        assert match.winners() == winners
        assert said == TABLE.say(TABLE.game.rules.tie_break(match._match.state))

    def test_round_30_is_the_last(self):
        assert after(spreading(round=29), "done")["last_round"]
        assert played(spreading(clan(2), round=30), "done").winners() == [ANN]

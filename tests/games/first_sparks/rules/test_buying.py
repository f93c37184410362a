"""Buying technologies, the market and the shuffle card."""

import pytest

from tests.games.first_sparks.tundra import (
    ANN,
    BASKET,
    BEN,
    BOW,
    CLEO,
    FIELD,
    FIRE,
    INTELLIGENCE,
    ROD,
    SLED,
    SPEAR,
    after,
    paid,
    spreading,
    tundra,
)
from tests.games.trials import played, refusal

NOBODY = ("decline", "decline")
DECK = [30, 31, 32, 33, "shuffle", 40, 41]
HIGH = [20, 22, 23, 25, 27, 29, 34, 35]


class TestAnOffer:
    def test_the_four_lowest_cards_are_on_sale(self):
        assert tundra().legal_moves() == ["card-7", "card-8", "card-9", "card-10", "pass"]

    def test_the_offerer_must_buy_what_nobody_wants(self):
        at = after(tundra(), "card-8", *NOBODY)
        assert (at["cards"][ANN], at["food"], at["to_act"]) == ([3, ROD], [4, 7, 7], BEN)

    @pytest.mark.parametrize(
        ("answers", "buyer"), [("take decline", BEN), ("decline take", CLEO), ("take take", CLEO)]
    )
    def test_the_last_who_wants_it_buys_it_and_the_offerer_chooses_again(self, answers, buyer):
        at = after(tundra(), "card-8", *answers.split())
        assert [seat for seat in range(3) if ROD in at["cards"][seat]] == [buyer]
        assert (at["food"][buyer], sum(at["food"]), at["to_act"]) == (4, 18, ANN)

    def test_a_clan_buys_one_card_a_round(self):
        match = played(tundra(), "card-8", "take", "decline", "card-10")
        assert match.to_act == CLEO
        assert after(match, "decline")["to_act"] == CLEO

    def test_a_clan_that_passed_is_not_asked(self):
        at = after(tundra(), "pass", "card-8", "decline")
        assert (at["cards"][BEN], at["to_act"], at["stage"]) == ([2, ROD], CLEO, "choose")

    def test_a_clan_that_cannot_pay_or_own_the_card_is_not_asked(self):
        match = tundra(food=[7, 3, 7], cards=[[3], [2], [1, 15]])
        assert after(match, "card-9")["cards"][ANN] == [3, FIRE]

    def test_the_card_drawn_takes_its_place_by_rank(self):
        at = after(tundra(market=HIGH, deck=[16]), "card-22", *NOBODY)
        assert at["market"] == [16, 20, 23, 25, 27, 29, 34, 35]

    @pytest.mark.parametrize(
        ("keys", "move", "why"),
        [
            ({}, "card-11", "future-market"),
            ({}, "card-30", "not-now"),
            ({}, "take", "not-now"),
            ({}, "member i9n", "not-now"),
            ({}, "auction", "not-a-move"),
            ({"food": [2, 7, 7]}, "card-8", "card-too-dear"),
            ({"cards": [[15], [], []]}, "card-9", "already-known"),
            ({"cards": [[15], [], []], "food": [2, 7, 7]}, "card-8", "beyond-hidden-food"),
            ({"market": [7, "shuffle"]}, "card-shuffle", "shuffle-not-for-sale"),
        ],
    )
    def test_refusals(self, keys, move, why):
        assert refusal(tundra(**keys), move) == why


class TestTheBonusCrop:
    def test_it_lies_on_the_lowest_card_at_the_start_of_a_round(self):
        assert after(spreading(market=HIGH, deck=[16]), "done")["bonus"] == 16

    def test_it_helps_to_pay_for_that_card(self):
        match = tundra(bonus=BASKET, food=[2, 0, 0])
        assert match.legal_moves() == ["card-7", "pass"]
        assert paid(match, "card-7") == 2

    def test_its_card_is_replaced_if_nobody_buys_it(self):
        at = after(tundra(bonus=BASKET, deck=DECK), "pass", "pass", "pass")
        assert at["market"] == [8, 9, 10, 11, 12, 13, 14, 30]
        assert BASKET not in at["deck"]

    def test_nothing_is_discarded_once_its_card_is_bought(self):
        at = after(tundra(bonus=BASKET, deck=DECK), "card-7", *NOBODY, "pass", "pass")
        assert at["market"] == [8, 9, 10, 11, 12, 13, 14, 30]

    def test_it_goes_back_when_a_lower_card_is_drawn_and_both_cards_stay(self):
        match = played(tundra(market=HIGH, bonus=20, deck=[16, 40]), "card-22", *NOBODY)
        assert match.position()["bonus"] is None
        assert after(match, "pass", "pass")["market"][:2] == [16, 20]


class TestTheToolLimit:
    def full(self, *more):
        return tundra(cards=[[3, BOW, SPEAR, *more], [2], [1]], food=[7, 0, 0])

    @pytest.mark.parametrize("dropped", [3, BOW, FIELD])
    def test_a_fourth_tool_costs_any_one_even_the_herbs_or_the_new_one(self, dropped):
        at = after(self.full(), "card-10", f"card-{dropped}")
        assert set(at["cards"][ANN]) == {3, FIELD, BOW, SPEAR} - {dropped}
        assert at["to_act"] == BEN

    def test_knowledge_takes_no_room_and_cannot_be_dropped(self):
        assert after(self.full(), "card-9")["to_act"] == BEN
        assert refusal(played(self.full(18), "card-10"), "card-18") == "knowledge-is-kept"

    def test_the_sled_carries_a_fourth_tool_but_no_fifth(self):
        assert after(self.full(SLED), "card-10")["stage"] == "choose"
        assert after(self.full(SLED, 30), "card-10")["stage"] == "drop"


class TestIntelligence:
    def test_its_buyer_moves_one_place_back_at_once(self):
        at = after(tundra(market=[INTELLIGENCE, 30]), "card-28", *NOBODY)
        assert at["order"] == [BEN, ANN, CLEO]

    def test_the_last_clan_stays_last(self):
        at = after(tundra(market=[INTELLIGENCE, 30]), "card-28", "decline", "take")
        assert at["order"] == [ANN, BEN, CLEO]

    def test_its_owner_moves_back_again_in_each_new_order(self):
        match = spreading("i9se i9sw", cards=[[INTELLIGENCE], [2], [1]])
        assert after(match, "done")["order"] == [BEN, ANN, CLEO]


class TestTheMarketBetweenRounds:
    def test_the_highest_card_goes_under_the_deck(self):
        at = after(spreading(deck=DECK), "done")
        assert (at["market"], at["deck"]) == ([*range(7, 14), 30], [*DECK[1:], 14])

    def test_the_shuffle_card_drawn_while_buying_is_highest_and_shrinks_the_market(self):
        match = played(tundra(deck=["shuffle", *range(30, 42)]), "card-8", *NOBODY)
        at = match.position()
        assert at["market"] == [7, *range(9, 15), "shuffle"]
        assert at["deck"] != sorted(at["deck"]) == list(range(30, 42))

        at = after(match, "card-10", "decline")
        assert at["market"][-1] == "shuffle"
        drawn, deck = at["market"][-2], at["deck"]
        at = after(match, "pass", "done", "done", "done")
        assert (at["market"], at["deck"]) == ([9, 11, 12, 13, 14, drawn], deck)
        assert len(match.legal_moves()) == 7

    def test_drawn_in_the_bureaucracy_it_stays_for_a_whole_round(self):
        match = played(spreading(deck=["shuffle", *range(30, 42)]), "done")
        at = match.position()
        assert (at["market"], at["small_market"]) == ([*range(7, 14), "shuffle"], False)
        assert at["deck"] != [*range(30, 42), 14]
        assert sorted(at["deck"]) == [14, *range(30, 42)]
        assert refusal(match, "card-11") == "future-market"

        at = after(match, *["pass"] * 3, *["done"] * 3)
        assert (len(at["market"]), at["market"][0], at["small_market"]) == (6, 9, True)

    def test_the_small_market_buries_no_card(self):
        at = after(spreading(small_market=True, market=HIGH[:6], deck=[40]), "done")
        assert (at["market"], at["deck"]) == (HIGH[:6], [40])

    def test_with_no_deck_the_market_shrinks_and_with_no_market_food_still_spoils(self):
        at = after(tundra(small_market=True, market=[FIELD], deck=[]), "card-10", *NOBODY)
        assert (at["market"], at["stage"], at["food"][BEN]) == ([], "spread", 5)

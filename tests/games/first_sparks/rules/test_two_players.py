"""The neutral clan, the smaller market, and discarding the first card offered."""

import pytest

import hoyuk_desktop as hd
from tests.games.first_sparks.tundra import (
    ANN,
    BASKET,
    BEN,
    ROD,
    after,
    clan,
    legal,
    paid,
    spreading,
    tundra,
)
from tests.games.trials import played, refusal


def buying(*clans, **keys):
    return tundra(*clans, players=2, may_discard=True, **keys)


def bens_turn(*clans, **keys):
    return spreading(*clans, players=2, to_act=BEN, **keys)


class TestTheNeutralClan:
    def test_the_second_player_places_it_first_and_it_takes_a_hunting_area(self):
        match = hd.match_from_position({"game": "first-sparks", "players": 2})
        assert (match.to_act, refusal(match, "member i9n")) == (BEN, "neutral-first")
        assert refusal(played(match, "neutral k9n"), "member k9se") == "area-is-taken k9n"
        at = after(match, "member i9n", "member j9s", "member j9nw", "done")
        assert (at["neutral"], at["stage"], at["order"]) == (["k9n"], "choose", [ANN, BEN])

    def test_it_grows_for_free_to_the_first_players_size_even_by_more_than_five(self):
        match = bens_turn(clan(7))
        for _ in range(6):
            assert refusal(match, "done") == "neutral-first"
            assert paid(match, match.legal_moves()[0]) == 0
        assert (legal(match, "neutral"), match.to_act) == (set(), BEN)
        assert refusal(match, "done") is None

    def test_it_follows_the_placing_rules_and_leaves_the_price_of_members_alone(self):
        match = bens_turn(clan(2))
        assert legal(match, "neutral") == {"k9sw", "k9se"}
        assert refusal(match, "neutral k9n") == "one-member-a-space"
        assert paid(match, "neutral k9se", "member i10ne") == 1

    def test_it_counts_as_an_occupant(self):
        assert paid(bens_turn(neutral=["i10ne"]), "member i10ne") == 3

    def test_it_neither_shrinks_nor_wins(self):
        match = played(bens_turn(clan(2), neutral=clan(14).split(), round=30), "done", "done")
        assert (match.winners(), len(match.position()["neutral"])) == ([ANN], 14)


class TestTheMarket:
    def test_three_of_six_cards_are_on_sale(self):
        assert buying().legal_moves() == ["card-7", "card-8", "card-9", "pass"]
        assert refusal(buying(), "card-12") == "future-market"

    def test_after_the_shuffle_card_four_remain_and_all_are_on_sale(self):
        match = played(spreading(players=2, market=[7, 8, 9, 12, 13, "shuffle"]), "done")
        assert match.legal_moves() == ["card-8", "card-9", "card-12", "card-13", "pass"]


class TestDiscarding:
    def test_the_books_basket_22_takes_two_of_five_berries_with_it(self):
        match = buying("j9s", market=[22, 30], stock={"berries": 5})
        at = after(match, "card-22", "decline", "discard")
        assert (at["stock"]["berries"], at["food"], at["to_act"]) == (3, [7, 7], ANN)
        assert 22 not in at["market"] + at["deck"] + at["cards"][ANN]

    @pytest.mark.parametrize("card", [9, 13])
    def test_knowledge_or_a_field_takes_nothing(self, card):
        match = buying(market=[9, 13])
        stock = match.position()["stock"]
        assert after(match, f"card-{card}", "decline", "discard")["stock"] == stock

    def test_the_first_card_may_be_bought_instead(self):
        assert after(buying(), "card-8", "decline", "buy")["cards"][ANN] == [2, ROD]

    def test_the_second_card_must_be_bought_unless_the_player_passes(self):
        match = played(buying(), "card-7", "decline", "discard")
        assert refusal(match, "pass") is None
        assert after(match, "card-8", "decline")["cards"][ANN] == [2, ROD]

    @pytest.mark.parametrize(("moves", "buyer"), [(("card-7", "take"), ANN), (("pass",), BEN)])
    def test_no_other_card_can_be_discarded(self, moves, buyer):
        assert ROD in after(buying(), *moves, "card-8")["cards"][buyer]

    def test_the_bonus_crop_goes_with_its_card_and_no_other_is_discarded(self):
        at = after(buying(bonus=BASKET), "card-7", "decline", "discard", "pass", "pass")
        assert at["market"][0] == ROD

    def test_each_round_brings_the_right_back(self):
        match = played(spreading(players=2), "done", "card-8", "decline")
        assert match.legal_moves() == ["buy", "discard"]

"""The box, the set-up, the landscape and the opening round."""

from collections import Counter

import pytest

import hoyuk_desktop as hd
from tests.games.first_sparks.tundra import (
    ANN,
    BEN,
    CLEO,
    KNOWLEDGE,
    SHIPPED,
    after,
    legal,
    paid,
    spreading,
    tundra,
)
from tests.games.trials import played, refusal

CARDS = {int(rank): card for rank, card in SHIPPED["cards"].items()}
TOOLS = {rank: card for rank, card in CARDS.items() if rank > 6 and rank not in KNOWLEDGE}
NOT_FOR_TWO = {10, 11, 15, 20, 24, 26, 33, 39}


def new(players, seed=1, **options):
    return hd.new_match("first-sparks", players, seed, **options)


def opening(**keys):
    return hd.match_from_position({"game": "first-sparks", "players": 3} | keys)


def laying(players=3, **tiles):
    laid = {name[1:]: cells.split() for name, cells in tiles.items()}
    return opening(players=players, options={"map": "laid"}, map=laid)


class TestTheBox:
    def test_it_has_six_herbs_seven_knowledge_cards_and_28_tools(self):
        assert [CARDS[rank] for rank in range(1, 7)] == [{"kind": "herbs", "crops": 1}] * 6
        assert {rank: CARDS[rank]["kind"] for rank in KNOWLEDGE} == KNOWLEDGE
        assert len(TOOLS) == 28
        assert all(card["stand_in"] for rank, card in CARDS.items() if rank > 6)

    def test_the_tools_that_the_book_shows_are_there(self):
        def taking(kind):
            return [card["takes"] for card in TOOLS.values() if card["kind"] == kind]

        assert [1, 4, 7] in taking("basket")
        assert any(takes[1:2] == [4] for takes in taking("spear"))
        assert any(card.get("crops") == 3 for card in TOOLS.values())
        assert CARDS[22]["kind"] == "basket"
        assert sum(needed <= 5 for needed in CARDS[22]["takes"]) == 2

    @pytest.mark.parametrize("ranks", [range(7, 15), range(15, 31), range(31, 42)])
    def test_every_kind_of_tool_comes_early_midway_and_late_even_for_two(self, ranks):
        kinds = {TOOLS[rank]["kind"] for rank in set(ranks) & set(TOOLS) - NOT_FOR_TWO}
        assert kinds == {"field", "basket", "rod", "bow", "spear"}

    def test_tools_get_dearer_with_rank_and_the_first_market_is_affordable(self):
        prices = [card["price"] for card in TOOLS.values()]
        assert prices == sorted(prices)
        assert all(CARDS[rank]["price"] <= 7 for rank in range(7, 15))

    def test_each_tile_has_two_foods_and_the_pool_grows_with_the_players(self):
        tiles = SHIPPED["tiles"].values()
        assert all(tile["west"]["food"] != tile["east"]["food"] for tile in tiles)
        assert Counter(tile.get("players", 2) for tile in tiles) == {2: 4, 4: 1, 5: 1}


class TestSettingUp:
    @pytest.mark.parametrize("players", range(2, 7))
    def test_each_clan_has_seven_food_and_herbs_and_the_highest_herbs_are_first(self, players):
        at = new(players).position()
        assert at["food"] == [7] * players
        assert [at["cards"][seat] for seat in at["order"]] == [[n] for n in range(players, 0, -1)]
        assert at["stock"] == {"berries": 4, "fish": 2, "bears": 3, "mammoths": 2}

    def test_the_first_player_is_drawn_by_lot(self):
        assert {new(3, seed).position()["order"][0] for seed in range(12)} == {0, 1, 2}

    @pytest.mark.parametrize(("players", "boxed"), [(3, 6), (4, 3), (5, 0), (6, 0)])
    def test_the_market_is_7_to_14_and_the_shuffle_card_lies_under_the_deck(self, players, boxed):
        at = new(players).position()
        assert at["market"] == list(range(7, 15))
        assert (len(at["boxed"]), at["deck"][-1]) == (boxed, "shuffle")
        assert sorted(at["deck"][:-1] + at["boxed"]) == list(range(15, 42))

    def test_with_six_players_card_15_lies_on_top(self):
        assert {new(6, seed).position()["deck"][0] for seed in range(5)} == {15}

    def test_with_two_players_eight_cards_and_two_more_stay_in_the_box(self):
        at = new(2).position()
        assert (at["market"], len(at["boxed"])) == ([7, 8, 9, 12, 13, 14], 2)
        assert set(at["deck"][:-1] + at["boxed"]) == set(range(15, 42)) - NOT_FOR_TWO


class TestTheLandscape:
    @pytest.mark.parametrize(
        ("players", "places"), [(2, [0, 0, 1]), (3, [0, 1, 2]), (6, [0, 1, 2, 3, 4, 5])]
    )
    def test_tiles_are_laid_in_turn_order_and_the_first_of_two_lays_two(self, players, places):
        match, seats = new(players, map="laid"), []
        order = match.position()["order"]
        while match.position()["stage"] == "tile":
            seats.append(match.to_act)
            match.play(match.legal_moves()[0])
        assert seats == [order[place] for place in places]
        assert match.to_act == order[-1]

    def test_the_marked_tiles_come_only_with_more_players(self):
        def drawn(players):
            return {n for s in range(12) for n in new(players, s, map="laid").position()["pile"]}

        assert [max(drawn(players)) for players in (3, 4, 5)] == [4, 5, 6]

    def test_the_first_tile_lies_in_the_middle_turned_any_way(self):
        assert len(laying().legal_moves()) == 6
        assert refusal(laying(), "tile j9 k9") == "first-tile-in-middle"

    @pytest.mark.parametrize(
        ("move", "why"),
        [
            ("tile k9 l9", None),
            ("tile l9 k9", None),
            ("tile l9 m9", "tile-must-touch"),
            ("tile j9 k9", "tile-overlaps"),
            ("tile k9 h9", "halves-touch"),
            ("member i9n", "not-now"),
        ],
    )
    def test_the_second_tile_touches_the_first(self, move, why):
        assert refusal(laying(t1="i9 j9"), move) == why

    def test_a_later_tile_touches_two(self):
        match = laying(t1="i9 j9", t2="k9 l9")
        assert refusal(match, "tile j10 j11") is None
        assert refusal(match, "tile h9 g9") == "tile-must-touch"

    @pytest.mark.parametrize("players", range(2, 7))
    def test_each_ready_made_map_could_have_been_laid(self, players):
        ready = new(players).position()["map"]
        pile = list(map(int, ready))
        first, *later = ready.items()
        match = opening(players=players, stage="tile", map=dict([first]), pile=pile[1:])
        assert after(match, *(f"tile {a} {b}" for _, (a, b) in later))["map"] == ready

    def test_a_mountain_turns_with_its_tile(self):
        # Tile 1's berries have a mountain between their north and south-east spaces.
        turned = {"1": ["j9", "i9"], "4": ["i10", "j10"], "2": ["k10", "k9"]}
        assert paid(spreading("j9s", map=turned), "member j9nw") == 2
        assert paid(spreading("j9s", map=turned), "member j9ne") == 1


class TestTheOpeningRound:
    def test_first_members_are_free_and_go_from_the_last_player_to_the_first(self):
        match, seats = opening(), []
        for space in ("i9n", "j9s", "k9n"):
            seats.append(match.to_act)
            match.play(f"member {space}")
        assert (seats, match.position()["food"]) == ([CLEO, BEN, ANN], [7, 7, 7])

    def test_only_one_clan_starts_beside_a_hunting_area(self):
        match = played(opening(), "member i9n")
        assert refusal(match, "member i9sw") == "area-is-taken i9n"
        assert refusal(match, "done") == "first-member-needed"
        assert len(legal(match)) == 15

    def test_a_second_member_goes_beside_the_first_at_the_usual_price(self):
        def second():
            return tundra("i9se", "j9nw", stage="second-member")

        assert legal(second()) == {"i9n", "i9sw", "j9nw", "i10nw"}
        prices = [paid(second(), f"member {space}") for space in ("i9sw", "i9n", "j9nw")]
        assert prices == [1, 2, 3]
        assert played(second(), "member i9sw").to_act == BEN

    def test_the_books_example_of_the_first_turn_order(self):
        at = after(tundra(stage="second-member"), "done", "member i10ne", "done")
        assert (at["order"], at["stage"], at["to_act"]) == ([BEN, ANN, CLEO], "choose", BEN)
        assert (at["round"], at["stock"]["berries"], at["bonus"]) == (1, 4, 7)

"""The order of a round, and its fourth phase: returning the cards and passing the marker."""

from itertools import groupby

import pytest

import hoyuk_desktop as hd
from tests.games.hoyuk.diagram import (
    BLUE,
    GREEN,
    RED,
    after_pass,
    inspected,
    struck,
    village,
    window,
)
from tests.games.trials import played, refusal

NO_DECKS = {"ovens": "", "shrines": "", "pens": ""}


def stages_of_round(number):
    """The stages at which a choice is asked for, in a village that gives every stage one."""
    match = window(
        "Ro R B B . R Bo B . R . R . R",
        "wild wild",
        round=number,
        catastrophe_pile=["earthquake-2"],
    )
    played(match, "card-wild set", "score")
    stages = []
    while (position := match.position())["round"] == number:
        stages.append(position["stage"])
        moves = match.legal_moves()
        houses = [move for move in moves if move.startswith("house ")]
        match.play(houses[-1] if houses else moves[-1])
    return [stage for stage, _ in groupby(stages)], position


def returning(spent, **keys):
    return after_pass("", "cards-before-round-end", spent=spent, **keys)


def test_a_round_has_four_phases_with_a_card_window_before_each():
    stages, _ = stages_of_round(2)
    assert stages == [
        "cards-before-construction",
        "construction-1",
        "construction-2",
        "cards-before-catastrophe",
        "catastrophe",
        "cards-before-inspection",
        "inspection",
        "cards-before-round-end",
        "return-cards",
        "pass-marker",
    ]


def test_the_first_round_has_no_catastrophe_nor_a_window_before_it():
    stages, position = stages_of_round(1)
    assert stages[2:4] == ["construction-2", "cards-before-inspection"]
    assert position["catastrophes_seen"] == []


class TestReturningCards:
    def test_all_the_spent_cards_of_a_seat_go_under_one_deck_in_the_order_played(self):
        match = window(
            "R . R . R . R",
            "oven pen pen wild",
            stage="cards-before-round-end",
            decks={"shrines": "house"},
        )
        played(match, "card-wild set", "card-pen set", "score", "card-pen a2 a1", "card-oven a1")
        assert match.legal_moves() == ["spent deck-ovens", "spent deck-shrines", "spent deck-pens"]
        position = played(match, "spent deck-shrines").position()
        assert position["decks"]["shrines"] == ["house", "wild", "pen", "pen", "oven"]
        assert (position["spent"], position["stage"]) == ([[], []], "pass-marker")

    def test_seats_return_their_cards_in_turn_from_the_first_player(self):
        match = returning({RED: "oven", GREEN: "pen"}, first=BLUE, decks={"ovens": "house"})
        assert match.to_act == GREEN
        assert played(match, "spent deck-ovens").to_act == RED
        decks = played(match, "spent deck-ovens").position()["decks"]
        assert decks["ovens"] == ["house", "pen", "oven"]

    def test_a_deck_may_grow_beyond_ten_cards(self):
        match = returning({RED: "oven oven"}, decks={"pens": "pen " * 7 + "wild " * 3})
        assert len(played(match, "spent deck-pens").position()["decks"]["pens"]) == 12

    def test_cards_in_hand_are_kept(self):
        match = played(returning({RED: "oven"}, hands={RED: "pen"}), "spent deck-pens")
        assert played(match, "marker seat-1").position()["hands"] == [["pen"], []]

    def test_a_card_seen_going_under_a_deck_is_hidden_there(self):
        match = played(returning({RED: "oven"}, decks={"pens": "wild"}), "spent deck-pens")
        assert match.view(seat=RED)["decks"]["pens"] == ["wild", None]

    @pytest.mark.parametrize("move", ["pass", "spent a1", "spent deck-cattle"])
    def test_spent_cards_go_nowhere_but_under_a_deck_of_the_mode(self, move):
        assert refusal(returning({RED: "oven"}), move) == "spent-go-under-deck"

    def test_a_deck_emptied_in_the_inspection_is_closed(self):
        match = inspected("Ro B", decks={"ovens": "wild"}, spent={RED: "pen"})
        assert refusal(match, "spent deck-ovens") == "deck-closed"

    def test_spent_cards_leave_the_game_when_every_deck_is_closed(self):
        position = returning({RED: "oven", BLUE: "pen"}, decks=NO_DECKS).position()
        assert (position["stage"], position["spent"]) == ("pass-marker", [[], []])
        assert not any(position["decks"].values())

    def test_a_house_rule_lets_an_empty_deck_be_refilled(self):
        match = returning({RED: "oven pen"}, decks=NO_DECKS, empty_deck="refilled")
        assert played(match, "spent deck-ovens").position()["decks"]["ovens"] == ["oven", "pen"]

    def test_under_that_house_rule_a_deck_gives_nothing_while_it_is_empty(self):
        match = inspected("Ro B", decks={"ovens": ""}, empty_deck="refilled")
        assert match.position()["hands"] == [[], []]


class TestTheMarker:
    def test_the_first_player_hands_it_to_any_other_who_begins_the_next_round(self):
        match = returning({}, players=4, first=BLUE)
        assert match.to_act == BLUE
        assert match.legal_moves() == ["marker seat-0", "marker seat-2", "marker seat-3"]
        position = played(match, "marker seat-0").position()
        assert (position["round"], position["first"], match.to_act) == (3, RED, RED)

    @pytest.mark.parametrize("move", ["marker seat-0", "pass"])
    def test_it_cannot_be_kept(self, move):
        assert refusal(returning({}), move) == "cannot-keep-marker"

    @pytest.mark.parametrize("move", ["marker seat-2", "marker a1"])
    def test_it_goes_to_a_player(self, move):
        assert refusal(returning({}), move) == "marker-goes-to-player"


MOMENTS = {
    "window": lambda: window("R B", "oven"),
    "construction": lambda: village("R B", hands={RED: "oven"}),
    "catastrophe": lambda: struck("R R B", "earthquake-1", spent={RED: "pen"}),
    "inspection": lambda: inspected("Ro B . R Bo"),
    "return": lambda: returning({RED: "oven"}),
    "marker": lambda: returning({}),
}


@pytest.mark.parametrize(
    ("move", "its_moment", "why"),
    [
        ("house a2", "construction", "board-not-now"),
        ("card-oven a1", "window", "cards-not-now"),
        ("score", "window", "cards-not-now"),
        ("raid b1", None, "power-not-now"),
        ("power-pen a2 a1", None, "power-not-now"),
        ("house-a1", "catastrophe", "pieces-stay"),
        ("house-a1 d4", "catastrophe", "pieces-stay"),
        ("block-a1", "inspection", "inspection-not-now"),
        ("spent deck-ovens", "return", "return-not-now"),
        ("marker seat-1", "marker", "marker-not-now"),
    ],
)
def test_a_move_is_refused_outside_its_own_moment(move, its_moment, why):
    for moment, match in MOMENTS.items():
        assert (refusal(match(), move) == why) == (moment != its_moment), moment


@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize("move", ["", " ", "dance", "a1", "PASS", "pass now", "card-shaman a1"])
def test_nonsense_is_no_move_at_any_moment(moment, move):
    assert refusal(MOMENTS[moment](), move) == "not-a-move"


def test_a_refused_move_raises_its_reason_and_changes_nothing():
    match = village("R . B")
    before = match.position()
    with pytest.raises(hd.IllegalMove, match="join two blocks") as raised:
        match.play("house b1")
    assert (raised.value.refusal.code, match.position()) == ("joins-two-blocks", before)

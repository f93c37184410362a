"""Positions as plain data: the fixed keys, the defaults, and what is refused."""

import random

import pytest

import hoyuk_desktop as hd
from tests.games.hoyuk.diagram import (
    BLUE,
    RED,
    empowered,
    inspected,
    position,
    struck,
    village,
    window,
)
from tests.games.trials import fault, refused_when_spoilt

HOUSE = {"kind": "house", "owner": 0}
WINDOW = {"stage": "cards-before-inspection"}
POWER = {**WINDOW, "mode": "advanced"}
FIRE = {"stage": "catastrophe", "catastrophes_seen": ["fire-1"]}


def test_the_board_maps_each_occupied_cell_to_what_stands_there():
    board = village("R2o < x \n B").position()["board"]
    assert list(board) == ["a1", "b1", "c1", "a2"]
    assert board["a1"].items() >= {"kind": "house", "owner": 0, "storeys": 2, "oven": True}.items()
    assert board["a2"].items() >= {"kind": "house", "owner": 1, "storeys": 1}.items()
    assert board["b1"].items() >= {"kind": "pen", "house": "a1"}.items()
    assert board["c1"] == {"kind": "ruin"}


def test_the_game_and_the_number_of_players_are_enough():
    match = hd.match_from_position({"game": "hoyuk", "players": 3})
    assert (match.to_act, len(match.position()["dealt"]), len(match.legal_moves())) == (0, 3, 192)


def test_the_decks_not_listed_hold_the_cards_that_lie_nowhere_else():
    decks = window("R", "wild wild", spent={RED: "wild"}).position()["decks"]
    cards = [card for deck in decks.values() for card in deck]
    assert (len(cards), "wild" in cards) == (27, False)


def test_a_clan_with_no_tile_left_means_the_last_round():
    assert village("R", lost_tiles=[24, 0]).position()["last_round"]


def test_a_view_is_not_a_position():
    assert "decks.ovens[1]" in fault(village().view(seat=0))


@pytest.mark.parametrize(
    ("board", "key", "cause"),
    [
        ({"q1": HOUSE}, "board", "q1"),
        ({"a13": HOUSE}, "board", "a13"),
        ({"a1": HOUSE, "A1": HOUSE}, "board.A1", "twice"),
        ({"a1": {"kind": "tower"}}, "board.a1.kind", "tower"),
        ({"a1": {"kind": "house"}}, "board.a1", "owner"),
        ({"a1": HOUSE | {"owner": 2}}, "board.a1.owner", "0 to 1"),
        ({"a1": HOUSE | {"storeys": 3}}, "board.a1.storeys", "1 to 2"),
        ({"a1": HOUSE | {"cattle": True}}, "board.a1", "cattle"),
        ({"a1": {"kind": "ruin", "oven": True}}, "board.a1", "oven"),
        ({"a1": HOUSE, "c1": {"kind": "pen", "house": "a1"}}, "board.c1", "beside the house"),
    ],
)
def test_a_malformed_board_is_refused(board, key, cause):
    text = fault(position() | {"board": board})
    assert f"at {key}," in text
    assert cause in text


@pytest.mark.parametrize(
    ("drawing", "keys", "key", "cause"),
    [
        ("Ros", {}, "board.a1", "both an oven and a shrine"),
        ("x <", {}, "board.b1", "beside the house"),
        ("R R R \n R ^ R \n R R R", {}, "board.b2", "no open side"),
        ("Rv", {"mode": "medium"}, "board.a1", "villager"),
        ("R <c", {"mode": "medium"}, "board.b1", "cattle"),
        ("R*", {"mode": "medium"}, "board.a1", "shaman"),
        ("R* B*", {"mode": "advanced"}, "board.b1", "shaman"),
        ("Ro " * 11 + "\n" + "Bo " * 10, {}, "board", "oven"),
        ("R2 " * 8, {"houses": 15}, "board", "house"),
        ("R", {"lost_tiles": [25, 0]}, "board", "house"),
        ("", {"round": 0}, "round", "“0”"),
        ("", {"stage": "siesta"}, "stage", "siesta"),
        ("", {"players": 2, "first": 2}, "first", "0 to 1"),
        ("", {"players": 2, "to_act": 2}, "to_act", "0 to 1"),
        ("", {"points": [1]}, "points", "length of 2"),
        ("", {"points": [0, -1]}, "points[1]", "-1"),
        ("", {"hands": {RED: "wild " * 4}}, "hands[0][3]", "wild"),
        ("", {"hands": {RED: "cattle"}}, "hands[0][0]", "cattle"),
        ("", {"hands": {RED: "wild " * 3}, "decks": {"pens": "wild"}}, "decks.pens[0]", "wild"),
        ("", {"decks": {"houses": "pen"}}, "decks", "houses"),
        ("", {"dealt": [["house"] * 3] * 2}, "dealt[1]", "more of these"),
        ("", {"dealt": [["house", "house", "pen"]] * 2, "to_build": "oven"}, "to_build[0]", "oven"),
        ("", {"catastrophe_pile": ["flood-1"]}, "catastrophe_pile[0]", "flood-1"),
        ("", {"catastrophe_pile": ["fire-1"] * 2}, "catastrophe_pile[1]", "fire-1"),
        ("", {"chance": "luck"}, "chance", "hexadecimal"),
        ("", {"set": "pen"}, "set", "construction-1"),
        ("", {**WINDOW, "set": "pen oven"}, "set", "do not make a set"),
        ("", {**WINDOW, "set": "pen " * 6}, "set", "do not make a set"),
        ("", {**WINDOW, "power": {}}, "power", "no place"),
        ("", {**POWER, "power": {"gifts": ["house"]}}, "power.gifts[0]", "house"),
        ("", {**POWER, "power": {"victim": 1}}, "power.victim", "“1”"),
        ("R B", {**FIRE, "losses": [{"seat": 0, "among": ["b1"]}]}, "losses[0].among", "can lose"),
        ("R", {**FIRE, "losses": [{"seat": 0, "among": ["a1"]}] * 2}, "losses[1].among", "lose"),
        (
            "R R",
            {**FIRE, "losses": [{"seat": 0, "among": ["a1", "b1"], "count": 3}]},
            "losses[0].count",
            "1 to 2",
        ),
    ],
)
def test_a_position_that_breaks_a_rule_is_refused_with_its_key_and_cause(drawing, keys, key, cause):
    text = fault(position(drawing, **keys))
    assert f"at {key}," in text
    assert cause in text


@pytest.mark.parametrize(
    "keys",
    [
        {"stage": "inspection", "uninspected": []},
        {"stage": "return-cards"},
        {"stage": "pass-marker", "to_act": 1},
        {**FIRE, "losses": [{"seat": 1, "among": ["b1"]}]},
    ],
)
def test_a_position_with_no_move_is_refused(keys):
    assert "nothing to do" in fault(position("R B", **keys))


def test_a_misspelt_key_is_refused():
    assert "“hand” is unknown" in fault(position(hand=[["oven"], []]))


def test_a_position_with_one_value_spoilt_is_either_refused_or_playable():
    rng, drawing = random.Random(0), ">c Ro R2v Bs B* x . R Bo G"
    matches = (
        village(drawing, mode="advanced"),
        struck(drawing, "fire-1"),
        empowered(drawing, BLUE),
        inspected(drawing, mode="advanced"),
    )
    assert 160 < sum(refused_when_spoilt(match, ["a1", "wild"], rng) for match in matches) < 320

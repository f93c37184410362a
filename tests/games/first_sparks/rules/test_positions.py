"""Positions and components as plain data: the defaults, and what is refused."""

import random

import pytest

import hoyuk_desktop as hd
from tests.games.first_sparks.tundra import (
    ANN,
    BEN,
    FIRE,
    SHIPPED,
    clan,
    components,
    hunted,
    position,
    tundra,
)
from tests.games.trials import fault, played, refused_when_spoilt

OFFER = {"stage": "offer", "offer": {"card": 8}}


def with_card(**card):
    return {"cards": components()["cards"] | {"7": card}}


def with_table(**keys):
    return {"tables": SHIPPED["tables"] | {"3": SHIPPED["tables"]["3"] | keys}}


def with_hexagon(**keys):
    tile = SHIPPED["tiles"]["1"]
    return {"tiles": SHIPPED["tiles"] | {"1": tile | {"west": tile["west"] | keys}}}


def test_the_game_and_the_number_of_players_are_enough():
    at = hd.match_from_position({"game": "first-sparks", "players": 4}).position()
    assert (at["stage"], at["to_act"], at["cards"]) == ("first-member", 3, [[4], [3], [2], [1]])


def test_a_view_hides_the_deck_and_the_food_behind_fire():
    match = tundra(cards=[[FIRE], [], []], deck=[30, "shuffle", 40])
    assert (match.view(ANN)["food"], match.view(BEN)["food"]) == ([7, 7, 7], [None, 7, 7])
    assert match.view(ANN)["deck"] == [None, "shuffle", 40]
    assert tundra(cards=[[FIRE], [], []], options={"secrets": "open"}).view(BEN)["food"][ANN] == 7


@pytest.mark.parametrize(
    ("keys", "key", "cause"),
    [
        ({"players": 7}, "players", "2 to 6"),
        ({"round": 31}, "round", "1 to 30"),
        ({"stage": "hunt"}, "stage", "hunt"),
        ({"order": [0, 0, 1]}, "order", "twice"),
        ({"to_act": 1}, "to_act", "“1”"),
        ({"members": [[], ["i9n"], ["i9n"]]}, "members[0]", "1 to 15"),
        ({"members": [["i9n", "k9n"], ["i9n"], ["i9n"]]}, "members[0]", "connected"),
        ({"members": [["i9n", "i9n"], ["i9n"], ["i9n"]]}, "members[0]", "twice"),
        ({"members": [["a1n"], ["i9n"], ["i9n"]]}, "members[0][0]", "a1n"),
        ({"neutral": ["i9n"]}, "neutral", "length of 0"),
        ({"map": {"1": ["i9", "j9"]}}, "map", "length of 3"),
        ({"map": {"1": ["i9", "j9"], "2": ["j9", "k9"], "3": ["l9", "m9"]}}, "map.2", "free"),
        ({"food": [-1, 0, 0]}, "food[0]", "-1"),
        ({"stock": {"mammoths": 13}}, "stock.mammoths", "0 to 12"),
        ({"cards": [[7], [7], []]}, "cards[1]", "more of these"),
        ({"cards": [[9, 15], [], []]}, "cards[0]", "twice"),
        ({"cards": [[30, 31, 32, 33], [], []]}, "cards[0]", "3 tools"),
        ({"market": [1]}, "market[0]", "“1”"),
        ({"market": ["shuffle"], "small_market": True}, "market[0]", "shuffle"),
        ({"bonus": 8}, "bonus", "“8”"),
        ({"placed": 1}, "placed", "no place"),
        (OFFER | {"offer": {"card": 14}}, "offer.card", "“14”"),
        (OFFER | {"food": [0, 7, 7]}, "offer", "cannot pay"),
    ],
)
def test_a_bad_position_is_refused_with_its_key_and_cause(keys, key, cause):
    _, found, problem = fault(position() | keys).partition(f"at {key}")
    assert found
    assert cause in problem


def test_a_position_with_one_value_spoilt_is_either_refused_or_playable():
    rng = random.Random(0)
    matches = (
        hd.new_match("first-sparks", 2, seed=1, map="laid"),
        played(tundra(), "card-8"),
        hunted(clan(4)),
    )
    words = ["i9n", "j9", "shuffle", "drop", "keep", "spread", 9, 28]
    assert 60 < sum(refused_when_spoilt(match, words, rng, 40) for match in matches) < 120


@pytest.mark.parametrize(
    ("changes", "key", "cause"),
    [
        ({"starting_food": -1}, "starting_food", "0 to 99"),
        ({"foods": {}}, "foods", "“berries” is missing"),
        (with_card(kind="club", price=3), "cards.7.kind", "club"),
        (with_card(kind="rod", price=3), "cards.7", "“takes” is missing"),
        (with_card(kind="rod", price=0, takes=[1]), "cards.7.price", "1 to 99"),
        (with_card(kind="rod", price=3, takes=[0]), "cards.7.takes[0]", "1 to 30"),
        (with_card(kind="fire", price=3, crops=2), "cards.7", "“crops” is unknown"),
        (with_table(boxed=30), "tables.3", "too few cards"),
        (with_table(on_top=7), "tables.3.on_top", "“7”"),
        (with_table(resupply=[1]), "tables.3.resupply", "length of 4"),
        (with_table(starts=["a1n"]), "tables.3.starts[0]", "a1n"),
        (with_hexagon(food="deer"), "tiles.1.west.food", "deer"),
        (with_hexagon(ridges=["n"]), "tiles.1.west.ridges[0]", "“n”"),
    ],
)
def test_bad_components_are_refused_with_their_key_and_cause(changes, key, cause):
    _, found, problem = fault(position(components=components(**changes))).partition(
        f"at components.{key}"
    )
    assert found
    assert cause in problem

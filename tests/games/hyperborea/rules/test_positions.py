"""Positions and components as plain data: the defaults, and what is refused."""

import random

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.core.data.fields import LARGEST_COUNT, LONGEST_LIST
from tests.games.hyperborea.realm import ANN, BOX, after, fired, land, position, with_cards
from tests.games.trials import fault, played, refused_when_spoilt


def test_the_game_and_the_number_of_players_are_enough():
    at = hd.match_from_position({"game": "hyperborea", "players": 3}).position()
    assert (at["turn"], at["warriors"]) == (0, [{"h10": 3}, {"h13": 3}, {"h16": 3}])
    assert (len(at["fog"]), len(at["offer"]), len(at["realms"][0]["bag"])) == (7, 8, 6)


BOTH = {"trade-1": ["yellow", None], "trade-2": ["yellow", None]}
TILE = {"tasks": [{"ask": "tile"}]}


@pytest.mark.parametrize(
    ("ann", "keys", "key", "cause"),
    [
        ({}, {"players": 7}, "players", "2 to 6"),
        ({}, {"round": 61}, "round", "1 to 60"),
        ({}, {"turn": 2}, "turn", "“2”"),
        ({}, {"pool": {"gem": 1}}, "pool", "gem"),
        ({}, {"hexes": {"h1": "border-1"}}, "hexes.h1", "border-1"),
        ({}, {"hexes": {"h2": "border-1", "h3": "border-1"}}, "hexes.h3", "twice"),
        ({}, {"sites": {"h2b": {}}}, "sites", "h2b"),
        ({}, {"sites": {"h7a": {"tokens": ["gold-1"]}}}, "sites.h7a.tokens", "0"),
        ({}, {"warriors": [{"h14": 1}, {}]}, "warriors[0]", "h14"),
        ({}, {"warriors": [{"h1": 11}, {}]}, "", "(warrior)"),
        ({}, {"fortresses": [{"h1": 9}, {}]}, "", "(fortress)"),
        ({}, {"offer": ["scouts", "roads", "cavalry"]}, "offer", "2"),
        ({}, {"spent": ["gold-1"] * 3}, "spent[2]", "gold-1"),
        ({}, {"tasks": [{"ask": "pay", "effect": {"gem": 1}}]}, "tasks[0].effect", "“pay”"),
        ({}, {"tasks": [{"ask": "spy"}]}, "tasks", "nothing to do"),
        ({"lines": {"warfare-1": ["red", None]}}, TILE, "tasks", "nothing to do"),
        ({"cards": ["mint"]}, {"offer": ["mint"]}, "offer[0]", "mint"),
        ({"hand": "any"}, {}, "realms[0].hand[0]", "any"),
        ({"hand": "red " * 23}, {}, "", "(red)"),
        ({"lines": BOTH}, {}, "realms[0].lines.trade-2", "only one line"),
        ({"lines": {"mint": ["yellow"]}}, {}, "realms[0].lines", "mint"),
        ({"markers": {"red": 7}}, {}, "realms[0].markers.red", "0 to 6"),
        ({"trophies": [ANN]}, {}, "realms[0].trophies[0]", "“0”"),
        ({"tile": "b", "uses": 3}, {}, "realms[0].uses", "0 to 2"),
    ],
)
def test_a_bad_position_is_refused_with_its_key_and_cause(ann, keys, key, cause):
    _, found, problem = fault(position(ann) | keys).partition(f"at {key}" if key else " ")
    assert found
    assert cause in problem


def test_a_starting_card_is_taken_from_the_offer_if_it_lies_there():
    match = land(people="purple", offer=["outposts"], decks=["mint"], **TILE)
    assert after(match, "tile-b", "card-outposts")["offer"] == ["mint"]


def card(**line):
    return with_cards(scouts={"slots": ["any"], **line})


NO_CITY = [{"desert": []}] * 3


@pytest.mark.parametrize(
    ("box", "key", "cause"),
    [
        (card(gain={"jump": 1}), "cards.1.scouts.gain", "jump"),
        (card(gain={"move": 0}), "cards.1.scouts.gain.move", "1 to 9"),
        (card(gain={"pay": "gem"}), "cards.1.scouts.gain", "1 to 3"),
        (card(gain={"move": 1, "pay": "regress"}), "cards.1.scouts.gain.pay", "regress"),
        (card(gain={"move": 1}, slots=[]), "cards.1.scouts.slots", "1 to 3"),
        (card(gain={"move": 1}, slots=["pink"]), "cards.1.scouts.slots[0]", "pink"),
        (BOX | {"cards": BOX["cards"] | {"2": BOX["cards"]["1"]}}, "cards.2.scouts", "twice"),
        (BOX | {"maps": BOX["maps"] | {"2": {"homelands": [0, 1]}}}, "maps.2", "twice"),
        (BOX | {"tokens": BOX["tokens"] | {"gold": []}}, "tokens.gold", "too few tokens"),
        (BOX | {"homelands": BOX["homelands"] | {"red": NO_CITY}}, "homelands.red[2]", "city"),
        (BOX | {"borderlands": BOX["borderlands"][:7]}, "borderlands", "8 to"),
    ],
)
def test_bad_components_are_refused_with_their_key_and_cause(box, key, cause):
    _, found, problem = fault(position(components=box)).partition(f"at components.{key}")
    assert found
    assert cause in problem


def test_a_position_with_one_value_spoilt_is_either_refused_or_playable():
    rng, ann = random.Random(0), {"hand": "red grey", "kept": "gold-1", "tile": "a"}
    matches = (
        hd.new_match("hyperborea", 3, seed=1, mode="races"),
        fired({"pay": "cube", "move": 2, "rivals": "warrior"}, ann),
        played(land(ann, warriors=[{"h8": 2}, {"h8": 1}], pool={"move": 1}), "warrior-h8 h8a"),
    )
    words = ["h1", "ghost", "grey", "tile", "reset", "mint", "gold-2", "border-9"]
    assert 60 < sum(refused_when_spoilt(match, words, rng, 40) for match in matches) < 120


def test_the_pool_and_the_lists_of_a_turn_stop_at_what_a_position_may_hold():
    full = {"pool": {"move": LARGEST_COUNT}, "fired": ["power"] * (LONGEST_LIST - 1)}
    at = fired({"move": 1}, **full).position()
    assert (at["pool"], at["fired"][-1]) == (full["pool"], "scouts")
    assert hd.match_from_position(at).position() == at

    question = {"ask": "option", "effect": {"gem": 1, "or": [{"generate": 3}]}}
    match = land(tasks=[question] * LONGEST_LIST)
    at = after(match, match.legal_moves()[1])
    assert len(at["tasks"]) == LONGEST_LIST
    assert hd.match_from_position(at).position() == at

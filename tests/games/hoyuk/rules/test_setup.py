from collections import Counter
from itertools import chain

import pytest

import hoyuk_desktop as hd

BASIC_CARDS = {"house": 6, "oven": 7, "shrine": 7, "pen": 7, "wild": 3}
MEDIUM_CARDS = {"house": 8, "oven": 11, "shrine": 11, "pen": 11, "wild": 9}
BASIC_DECKS = ["ovens", "shrines", "pens"]
MEDIUM_DECKS = [*BASIC_DECKS, "storeys", "houses"]
BASIC_CATASTROPHES = ["bad-season", "earthquake", "fire", "locusts", "sacrifice", "tornado"]
ADVANCED_CATASTROPHES = ["drought", "epidemic", "flood", "looters", "volcano", "wolves"]
BASIC_THIRDS = {"pen": 3, "oven": 2, "shrine": 2, "house": 1, "wild": 2}


def start(seed=1, players=3, **options):
    return hd.new_match("hoyuk", players=players, seed=seed, **options).position()


def cards_in(position, decks):
    return Counter(chain(*(position["decks"][deck] for deck in decks)))


def test_a_game_begins_with_construction_on_an_empty_board():
    match = hd.new_match("hoyuk", players=3, seed=1)
    position = match.position()
    assert (position["round"], position["stage"], position["board"]) == (1, "construction-1", {})
    assert position["hands"] == [[], [], []]
    assert match.to_act == position["first"]
    assert (match.scores(), match.winners(), match.is_over) == ([0, 0, 0], [], False)


def test_the_default_game_is_basic_with_25_houses_and_no_house_rule():
    assert start(players=2)["options"] == {
        "mode": "basic",
        "houses": 25,
        "ties": "pieces",
        "card_limit": "round",
        "empty_deck": "closed",
        "majority": "piece",
        "clans": ["ders", "sneerg"],
    }


def test_the_first_house_may_stand_on_any_of_16_by_12_cells():
    moves = hd.new_match("hoyuk", seed=1).legal_moves()
    assert moves == [
        f"house {column}{row}" for row in range(1, 13) for column in "abcdefghijklmnop"
    ]


@pytest.mark.parametrize(
    ("mode", "decks", "cards"),
    [
        ("basic", BASIC_DECKS, BASIC_CARDS),
        ("medium", MEDIUM_DECKS, MEDIUM_CARDS),
        (
            "advanced",
            [*MEDIUM_DECKS, "cattle", "villagers"],
            MEDIUM_CARDS | {"cattle": 10, "villager": 10},
        ),
    ],
)
def test_each_mode_has_its_own_decks_of_ten_cards(mode, decks, cards):
    position = start(mode=mode)
    assert {name: len(deck) for name, deck in position["decks"].items()} == dict.fromkeys(decks, 10)
    assert cards_in(position, decks) == cards


@pytest.mark.parametrize("seed", range(3))
def test_the_cards_that_each_mode_adds_are_shuffled_apart(seed):
    position = start(seed, mode="advanced")
    assert cards_in(position, BASIC_DECKS) == BASIC_CARDS
    assert cards_in(position, MEDIUM_DECKS) == MEDIUM_CARDS


@pytest.mark.parametrize(
    ("mode", "names"),
    [
        ("basic", BASIC_CATASTROPHES),
        ("medium", BASIC_CATASTROPHES),
        ("advanced", BASIC_CATASTROPHES + ADVANCED_CATASTROPHES),
    ],
)
def test_each_mode_has_two_of_each_of_its_catastrophes(mode, names):
    expected = [f"{name}-{number}" for name in names for number in (1, 2)]
    assert sorted(start(mode=mode)["catastrophe_pile"]) == sorted(expected)


@pytest.mark.parametrize(
    ("mode", "thirds"),
    [
        ("basic", BASIC_THIRDS),
        ("medium", BASIC_THIRDS),
        ("advanced", BASIC_THIRDS | {"cattle": 2, "villager": 2, "shaman": 1}),
    ],
)
def test_each_construction_board_has_two_houses_and_a_third_element(mode, thirds):
    position = start(mode=mode)
    boards = Counter(map(tuple, position["dealt"] + position["board_pile"]))
    assert boards == {("house", "house", third): count for third, count in thirds.items()}


def test_the_first_player_is_drawn_by_lot():
    assert {start(seed, players=5)["first"] for seed in range(40)} == {0, 1, 2, 3, 4}


@pytest.mark.parametrize("key", ["decks", "board_pile", "catastrophe_pile"])
def test_the_seed_decides_the_order_of_each_pile(key):
    assert start(1)[key] == start(1)[key] != start(2)[key]


def test_each_player_picks_a_clan():
    assert start(players=2, clans=["ruples", "lebu"])["options"]["clans"] == ["ruples", "lebu"]


@pytest.mark.parametrize(
    ("argument", "value"),
    [
        ("players", 1),
        ("players", 6),
        ("mode", "expert"),
        ("houses", 10),
        ("ties", "coin"),
        ("clans", ["ders", "ders", "lebu"]),
        ("clans", ["ders"]),
        ("clans", ["ders", "lebu", "huns"]),
        ("weather", "fine"),
    ],
)
def test_a_bad_argument_is_named(argument, value):
    with pytest.raises(ValueError, match=argument):
        start(**{argument: value})


def test_a_view_shows_the_top_cards_and_the_hands_but_not_the_order_of_any_pile():
    position = start(players=2) | {"decks": {}, "hands": [["oven"], ["wild", "pen"]]}
    match = hd.match_from_position(position)
    whole = match.position()
    blanks = {
        "decks": {k: [deck[0]] + [None] * (len(deck) - 1) for k, deck in whole["decks"].items()},
        "board_pile": [None] * 8,
        "catastrophe_pile": [None] * 12,
        "chance": None,
    }
    assert match.view(seat=0) == match.view(seat=1) == whole | blanks

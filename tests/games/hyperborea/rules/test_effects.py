"""The effects of cards and tokens, the offer of cards, and the book's five examples."""

import json
import random
from itertools import combinations

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.games.hyperborea.rules.model.effects import POOLED
from hoyuk_desktop.games.hyperborea.rules.model.events import Gained
from tests.games.hyperborea.realm import (
    ANN,
    BEN,
    BOX,
    CLEO,
    after,
    fired,
    land,
    legal,
    own,
    with_cards,
)
from tests.games.trials import played, refusal

CARDS = {name: card for deck in BOX["cards"].values() for name, card in deck.items()}
NEIGHBOURS = [{"h7": 3}, {"h1": 1, "h13": 2}]


def filled(card):
    return [{"any": "green"}.get(slot, slot) for slot in CARDS[card]["slots"]]


def holding(card, **ann):
    """Ann's board, with the line of one permanent card full."""
    return {"cards": [card], "lines": {card: filled(card)}, **ann}


def gains(match):
    events = (event for step in match._match.played for event in step.events)
    return [dict(event.gains) for event in events if isinstance(event, Gained)]


@pytest.mark.parametrize("gain", POOLED)
def test_most_effects_wait_in_the_pool(gain):
    assert after(fired({gain.value: 2}))["pool"] == {gain: 2}


def test_a_draw_brings_a_cube_to_place_while_the_bag_has_one():
    match = fired({"draw": 2}, {"bag": "blue"})
    assert own(match, "draw")["hand"] == ["blue"]
    assert refusal(match, "draw") == "bag-is-empty"


def test_a_generated_cube_goes_into_the_bag_at_once():
    assert own(fired({"orange": 2}, {"bag": ""}))["bag"] == ["orange"] * 2
    match = fired({"generate": 1}, {"bag": ""}, {"bag": "red " * 24})
    assert match.legal_moves() == ["green", "purple", "orange", "yellow", "blue", "decline"]
    assert own(match, "blue")["bag"] == ["blue"]


def test_a_refreshed_line_can_fire_again():
    ann = {"hand": "red", "unused": "grey", "bag": "", "lines": {"trade-1": ["yellow", "blue"]}}
    match = land(ann, pool={"refresh": 1})
    assert legal(match, "refresh") == {"cube-red", "unused-grey", "cube-trade-1a", "cube-trade-1b"}
    assert refusal(match, "refresh trade-2a") == "choose-a-cube"
    realm = own(match, "refresh cube-trade-1b", "cube-red trade-1b")
    assert (realm["bag"], realm["gems"]) == (["blue"], 1)


def test_a_converted_cube_keeps_its_slot_whatever_its_colour_and_fires_nothing():
    ann = {"unused": "red", "lines": {"trade-1": ["yellow", "blue"]}}
    match = land(ann, {"bag": "green " * 23}, pool={"convert": 2})
    assert refusal(match, "convert cube-trade-1a yellow") == "convert-to-another"
    assert refusal(match, "convert cube-trade-1a green") == "no-cube-left"
    realm = own(match, "convert cube-trade-1a red", "convert unused-red blue")
    assert realm["lines"] == {"trade-1": ["red", "blue"]}
    assert (realm["unused"], realm["gems"]) == (["blue"], 0)


@pytest.mark.parametrize("cube", ["cube-grey", "unused-grey", "cube-golems-a"])
def test_a_grey_cube_cannot_be_converted_wherever_it_lies(cube):
    ann = {"hand": "grey", "unused": "grey", "cards": ["golems"]}
    match = land(ann | {"lines": {"golems": ["grey", None]}}, pool={"convert": 1, "refresh": 1})
    assert legal(match, "convert") == set()
    assert refusal(match, f"convert {cube}") == "grey-is-not-converted"
    assert refusal(match, f"convert {cube} blue") == "grey-is-not-converted"
    assert refusal(match, f"refresh {cube}") is None


def spying():
    cards = {
        "mint": {"slots": ["yellow"], "gain": {"pay": "warrior", "gem": 2}},
        "spies": {"slots": ["blue"], "gain": {"spy": 1}},
        "roads": {"slots": ["green"], "dawn": {"move": 1}},
    }
    return fired({"spy": 1}, {}, {"cards": list(cards)}, cards=cards)


def test_espionage_copies_a_card_with_its_price_but_no_permanent_or_spy():
    match = spying()
    assert match.legal_moves() == ["card-mint", "decline"]
    at = after(match, "card-mint", "warrior-h10")
    assert (at["realms"][ANN]["gems"], at["warriors"][ANN]) == (2, {"h10": 2})


def test_espionage_may_be_declined_and_is_lost_with_nothing_to_copy():
    at = after(spying(), "decline")
    assert (at["tasks"], at["warriors"][ANN]) == ([], {"h10": 3})
    assert after(fired({"spy": 1}))["tasks"] == []


@pytest.mark.parametrize("pair", list(combinations(("gem", "generate", "spy", "red"), 2)))
def test_the_order_in_which_gains_are_written_changes_nothing(pair, tmp_path):
    """Another program may sort the keys of a save, which holds the components."""
    cards = {"mint": {"slots": ["yellow"], "gain": {"gem": 2}}}
    gains = dict.fromkeys(sorted(pair, reverse=True), 1)
    match = fired(gains, {}, {"cards": ["mint"]}, cards=cards)
    while match.position()["tasks"]:
        match.play(match.legal_moves()[0])
    match.save(path := tmp_path / "game.hoyuk")
    path.write_text(json.dumps(json.loads(path.read_text("utf-8")), sort_keys=True))
    assert hd.load_match(path).position() == match.position()


def test_a_price_comes_first_and_without_it_nothing_is_gained():
    assert after(fired({"pay": "gem", "move": 1}))["pool"] == {}
    assert after(fired({"pay": "waste", "move": 1}, {"bag": "grey"}))["pool"] == {}
    at = after(fired({"pay": "gem", "move": 1}, {"gems": 1}))
    assert (at["pool"], at["realms"][ANN]["gems"]) == ({"move": 1}, 0)


def test_a_warrior_given_up_may_come_from_a_site():
    match = fired({"pay": "warrior", "gem": 1}, sites={"h9a": {"occupant": ANN}})
    assert match.legal_moves() == ["warrior-h10", "h9a"]
    assert after(match, "h9a")["sites"]["h9a"]["occupant"] is None


def test_adjacent_opponents_choose_their_own_losses_in_turn_order():
    warriors = [{"h1": 3}, {"h1": 1, "h13": 2}, {"h16": 2}, {"h19": 3}]
    keys = {"warriors": warriors, "sites": {"h5a": {"occupant": CLEO}}}
    match = fired({"gem": 1, "rivals": "warrior"}, {}, {}, {}, {}, **keys)
    assert (match.to_act, match.legal_moves()) == (BEN, ["warrior-h1", "warrior-h13"])
    assert played(match, "warrior-h13").to_act == CLEO
    at = after(match, "warrior-h16")
    assert (match.to_act, at["warriors"][1:3]) == (ANN, [{"h1": 1, "h13": 1}, {"h16": 1}])


def test_an_opponent_loses_a_gem_or_a_coloured_cube_in_sight():
    robbed = fired({"move": 1, "rivals": "gem"}, {}, {"gems": 2}, warriors=NEIGHBOURS)
    assert own(robbed, seat=BEN)["gems"] == 1
    match = fired({"move": 1, "rivals": "cube"}, {}, {"hand": "red grey"}, warriors=NEIGHBOURS)
    assert match.legal_moves() == ["cube-red"]
    assert own(match, "cube-red", seat=BEN)["hand"] == ["grey"]


@pytest.mark.parametrize("loss", ["gem", "cube", "regress"])
def test_an_opponent_with_nothing_to_lose_is_not_asked(loss):
    match = fired({"move": 1, "rivals": loss}, warriors=NEIGHBOURS)
    assert (match.to_act, after(match)["pool"], own(match, seat=BEN)["gems"]) == (
        ANN,
        {"move": 1},
        0,
    )


def test_the_books_flight_instead_of_movement():
    assert after(fired({"move": 2}, holding("airships")))["pool"] == {"flight": 2}


def test_the_books_extra_attack_comes_with_each_effect():
    match = fired({"attack": 2}, holding("arsenal", kept="bronze-4"))
    assert after(match)["pool"] == {"attack": 3}
    assert after(match, "token")["pool"] == {"attack": 5}


def test_the_books_two_gems_earn_one_bonus():
    assert own(fired({"gem": 2}, holding("banking")))["gems"] == 3


def test_the_books_two_steps_and_a_regression():
    ann = {"hand": "orange red", "cards": ["sabotage"]}
    match = land(ann, {"markers": {"red": 1, "blue": 5}}, warriors=NEIGHBOURS)
    played(match, "cube-orange sabotage-a", "cube-red sabotage-b")
    assert match.legal_moves() == ["marker-red", "marker-blue"]
    assert own(match, "marker-blue", seat=BEN)["markers"]["blue"] == 4
    assert after(match)["pool"] == {"step": 2}


def test_the_books_cube_for_a_gem_may_be_the_one_just_placed():
    box = with_cards(sacrifice={"slots": ["any"], "gain": {"pay": "cube", "gem": 1}})
    match = land({"hand": "red", "unused": "grey blue", "cards": ["sacrifice"]}, components=box)
    assert played(match, "cube-red sacrifice-a").legal_moves() == [
        "unused-blue",
        "cube-sacrifice-a",
    ]
    realm = own(match, "cube-sacrifice-a")
    assert (realm["gems"], realm["lines"]) == (1, {})


def test_a_bonus_never_earns_a_bonus():
    cards = {
        "roads": {"slots": ["any"], "bonus": {"move": {"step": 1}}},
        "mint": {"slots": ["any"], "bonus": {"step": {"move": 1}}},
    }
    ann = {"cards": list(cards), "lines": {name: ["red"] for name in cards}}
    assert after(fired({"move": 1}, ann, cards=cards))["pool"] == {"move": 1, "step": 1}


@pytest.mark.parametrize(("moves", "pool"), [([], {"move": 1}), (["refresh cube-roads-a"], {})])
def test_a_permanent_works_each_turn_while_its_line_is_full(moves, pool):
    box = with_cards(roads={"slots": ["any"], "dawn": {"move": 1}})
    match = land({"hand": "red", "cards": ["roads"]}, pool={"refresh": 1}, components=box)
    assert after(match, "cube-red roads-a")["pool"] == {"refresh": 1}
    assert after(match, *moves, "end", "end")["pool"] == pool


@pytest.mark.parametrize("name", CARDS)
def test_every_card_does_what_it_prints(name):
    card, cubes = CARDS[name], filled(name)
    ann = {"hand": " ".join(cubes), "unused": "grey red", "gems": 1, "cards": [name]}
    ben = {"hand": "red", "gems": 1, "markers": {"red": 1}, "cards": ["mint"][: name != "mint"]}
    [(trigger, more)] = (card.get("bonus") or card.get("instead") or {"move": {}}).items()
    box = with_cards()
    box["tokens"]["bronze"][0]["gain"] = {trigger: 1}
    match = land(ann | {"kept": "bronze-1"}, ben, warriors=NEIGHBOURS, components=box)
    played(match, *(f"cube-{c} {name}-{slot}" for c, slot in zip(cubes, "abc", strict=False)))
    played(match, *(["end", "end"] if "dawn" in card else ["token"] if more else []))
    while match._match.state.tasks or match._match.state.choices:
        match.play(match.legal_moves()[0])

    printed = card.get("gain") or card.get("dawn") or more
    expected = {key: n for key, n in printed.items() if key not in ("pay", "or", "rivals")}
    if "bonus" in card:
        expected[trigger] = expected.get(trigger, 0) + 1
    assert gains(match)[0] == expected


@pytest.mark.parametrize("seed", range(3))
def test_a_player_with_every_card_who_never_wants_to_stop_must_stop(seed):
    rng = random.Random(seed)
    cubes = "green red purple orange yellow blue grey " * 4
    ann = {"hand": cubes, "bag": cubes, "gems": 9, "tile": "b", "cards": list(CARDS)}
    match = land(ann, people="golden", offer=[], warriors=NEIGHBOURS)
    for _ in range(1500):
        moves = [move for move in match.legal_moves() if move != "end"]
        on_cards = [move for move in moves if move.split()[-1][:-2] in CARDS]
        if moves:
            match.play(rng.choice(on_cards or moves))
        else:
            break
    assert match.legal_moves() == ["end"]


def studying(**keys):
    offer, decks = ["scouts", "roads", "mint"], ["cavalry", "archers", "griffins"]
    return land(**{"offer": offer, "decks": decks, "pool": {"technology": 2}} | keys)


def test_a_card_comes_with_a_grey_cube_is_replaced_and_can_be_used_at_once():
    match = studying(ann={"hand": "green"})
    at = after(match, "technology card-scouts")
    assert (at["realms"][ANN]["unused"], at["offer"]) == (["grey"], ["roads", "cavalry", "mint"])
    assert "scouts-a" in legal(match, "cube-green")
    assert after(match, "technology card-mint")["offer"] == ["roads", "cavalry"]


def test_two_cards_may_be_swapped_once_before_each_choice():
    match = studying()
    assert refusal(match, "technology deck-2") == "deck-is-empty"
    at = after(match, "technology deck-1")
    assert at["offer"] == ["cavalry", "archers", "mint"]
    assert at["decks"] == ["griffins", "scouts", "roads"]
    assert refusal(match, "technology deck-1") == "one-swap"
    assert refusal(match, "technology card-scouts") == "choose-a-card"
    assert refusal(played(match, "technology card-mint"), "technology deck-1") is None


def test_with_no_grey_cube_left_a_card_comes_without_one():
    match = studying(ben={"unused": "grey " * 33})
    assert after(match, "technology card-scouts")["bare"] == ["cavalry"]
    assert own(match, "technology card-cavalry")["unused"] == ["grey"]

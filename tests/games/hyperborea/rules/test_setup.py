"""The contents of the box, the maps, and the choices before the first turn."""

from collections import Counter

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.core.kit.hexes import ORIGIN
from hoyuk_desktop.games.hyperborea.rules.model.effects import Gain, Loss, Mode
from tests.games.hyperborea.realm import land
from tests.games.trials import played, refusal

BOX = land()._match.state.config.components


def set_up(match):
    while match.position()["tasks"]:
        match.play(match.legal_moves()[0])
    return match.position()


def test_the_box_holds_what_the_book_lists():
    assert (len(BOX.centres), len(BOX.borderlands), len(BOX.homelands)) == (6, 30, 1 + 6)
    assert {m: len(t) for m, t in BOX.tokens.items()} == {"bronze": 20, "silver": 40, "gold": 12}
    assert Counter(card.deck for card in BOX.cards.values()) == dict.fromkeys((1, 2, 3, 4), 16)
    assert (BOX.cubes, BOX.waste, BOX.warriors, BOX.fortresses) == (24, 36, 10, 8)


def test_the_cards_differ_score_and_use_the_whole_vocabulary():
    lines = [card.line for card in BOX.cards.values()]
    assert len({line._replace(id="") for line in lines}) == 64
    assert min(card.gems for card in BOX.cards.values()) >= 1
    named = set(Gain) - {"green", "red", "purple", "yellow", "blue"}
    assert all(any(line.effect.gives(gain) for line in lines) for gain in named)
    assert {line.mode for line in lines} == set(Mode)
    assert {line.effect.price for line in lines} == {None, *Loss} - {Loss.REGRESS}
    assert {line.effect.rivals for line in lines} == {None, *Loss} - {Loss.WASTE}
    assert any("grey" in line.slots for line in lines)


@pytest.mark.parametrize(("players", "borderlands"), [(2, 6), (3, 6), (4, 6), (5, 8), (6, 6)])
def test_each_map_has_its_hexes_and_capitals_equally_far_out(players, borderlands):
    plan = BOX.maps[players]
    regions = Counter(map(plan.region, plan.places))
    assert regions == {"centre": 1, "borderland": borderlands, "homeland": 3 * players}
    assert len(set(plan.cells)) == len(plan.cells)
    assert {plan.cells[plan.capital(seat)].distance(ORIGIN) for seat in range(players)} == {3}


def test_each_player_chooses_a_cube_and_three_markers_and_then_draws():
    match = hd.new_match("hyperborea", 2, seed=1)
    first = match.to_act
    played(match, "blue", "red")
    assert refusal(match, "red") == refusal(match, "grey") == "answer-first"
    assert played(match, "green", "yellow").to_act == 1 - first
    at = set_up(match)
    realm = at["realms"][first]
    assert {c: n for c, n in realm["markers"].items() if n} == {"red": 3, "green": 2, "yellow": 1}
    cubes = Counter(realm["bag"] + realm["hand"])
    assert (cubes.pop("blue"), list(cubes.values()), len(realm["hand"])) == (2, [1] * 5, 3)
    assert (match.to_act, len(at["offer"]), at["bare"]) == (first, 8, [])
    assert at["warriors"] == [{"h10": 3}, {"h13": 3}]


def test_the_first_player_is_drawn_by_lot():
    assert {hd.new_match("hyperborea", 3, seed=seed).to_act for seed in range(20)} == {0, 1, 2}


def test_under_fog_only_the_homelands_show_with_tokens_and_no_ghost():
    at = hd.new_match("hyperborea", 2, seed=1).position()
    assert (at["hexes"], len(at["fog"])) == ({}, 7)
    assert {site["occupant"] for site in at["sites"].values()} == {None}
    assert [token[:6] for token in at["sites"]["h8a"]["tokens"]] == ["bronze"] * 2


def test_without_fog_every_site_outside_the_homelands_has_a_ghost():
    sites = land().position()["sites"]
    haunted = {word for word, site in sites.items() if site["occupant"] == "ghost"}
    assert haunted == {"h1a", "h1b", "h2a", "h3a", "h4a", "h4b", "h5a", "h6a", "h7a", "h7b"}
    assert [token[:4] for token in sites["h1b"]["tokens"]] == ["gold"] * 3
    assert [token[:6] for token in sites["h7b"]["tokens"]] == ["silver"] * 2


def test_homelands_are_alike_in_an_invasion_and_differ_in_a_war_of_the_peoples():
    def capitals(mode):
        state = hd.new_match("hyperborea", 6, seed=1, mode=mode)._match.state
        return {state.faces[state.config.map.capital(seat)].id for seat in range(6)}

    assert (len(capitals("invasion")), len(capitals("races"))) == (1, 6)

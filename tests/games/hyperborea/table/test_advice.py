"""Warnings before a wasteful move, the reasons for a hint, and the gallery."""

from collections import Counter

import pytest

from hoyuk_desktop.learn.advice import reasons
from tests.games.hyperborea.realm import ANN, TABLE, fogged, land, with_cards
from tests.games.trials import played


def caution(match, move):
    assert move in match.legal_moves()
    warning = TABLE.game.presenter.caution(TABLE.view_of(match), move)
    return warning and TABLE.say(warning)


def test_a_cube_is_questioned_on_the_free_slot_of_a_line_that_needs_its_colour():
    move = "cube-yellow trade-1b"
    assert "still needs this colour (yellow)" in caution(land({"hand": "yellow red"}), move)
    assert not caution(land({"hand": "yellow yellow"}), move)
    assert not caution(land({"hand": "yellow red"}), "cube-yellow trade-1a")
    assert not caution(land({"hand": "yellow red"}), "cube-red trade-1b")


def test_a_triple_step_is_questioned_where_a_single_one_would_do():
    ann, move = {"markers": {"red": 5}}, "triple track-red"
    assert "would lose two levels" in caution(land(ann, pool={"triple": 1, "step": 1}), move)
    assert not caution(land(ann, pool={"triple": 1}), move)


def test_an_exchange_is_questioned_one_spare_step_short_of_two_cubes():
    move, pool = "marker-red bag", {"step": 1}
    assert "two cubes instead of one" in caution(land({"markers": {"red": 5}}, pool=pool), move)
    assert not caution(land({"markers": {"red": 5, "blue": 3}}, pool=pool), move)
    assert not caution(land({"markers": {"red": 6}}, pool=pool), move)


def test_an_exchange_is_questioned_when_the_supply_is_empty():
    ann, move = {"markers": {"red": 4}}, "marker-red bag"
    assert "for nothing" in caution(land(ann, {"bag": "red " * 23}), move)
    assert not caution(land(ann, {"bag": "red " * 22}), move)


def test_a_shot_is_questioned_at_a_ghost_that_a_spare_attack_would_take():
    keys = {"warriors": [{"h6": 1, "h9": 1}, {}]}
    armed = land(pool={"ranged": 1, "attack": 1}, **keys)
    assert "scores nothing" in caution(armed, "ranged h6a")
    assert not caution(armed, "ranged h7a")
    assert not caution(land(pool={"ranged": 1}, **keys), "ranged h6a")


def test_a_line_is_questioned_if_its_price_cannot_be_paid():
    box = with_cards(scouts={"slots": ["any"], "gain": {"pay": "gem", "move": 1}})
    ann, move = {"hand": "red", "cards": ["scouts"]}, "cube-red scouts-a"
    assert "costs a gem" in caution(land(ann, components=box), move)
    assert not caution(land(ann | {"gems": 1}, components=box), move)


def test_entering_is_questioned_if_it_leaves_an_attack_without_a_target():
    keys, move = {"sites": {"h7a": {}}, "pool": {"attack": 1}}, "warrior-h7 h7a"
    assert "attack first" in caution(land(warriors=[{"h7": 1}, {}], **keys), move)
    assert not caution(land(warriors=[{"h7": 2}, {}], **keys), move)


LAST_GEM = {"gems": 14, "hand": "red", "lines": {"trade-1": ["yellow", None]}}


def test_bringing_the_end_is_questioned_only_from_far_behind():
    def offered(ghosts):
        return played(land(LAST_GEM, {"gems": 14, "ghosts": ghosts}), "cube-red trade-1b")

    warning = "This makes it your last turn, while Ben is 9 points ahead of you."
    assert caution(offered(11), "take") == warning
    assert not caution(offered(11), "decline")
    assert not caution(offered(4), "take")


def merits(match, *moves):
    before = TABLE.view_of(match)
    after = TABLE.game.rules.view(played(match, *moves)._match.state, ANN)
    return TABLE.said(TABLE.game.strategy.hint_reasons(before, after, ANN))


def test_merits_come_weightiest_first():
    keys = {"warriors": [{"h6": 1}, {}], "pool": {"attack": 1, "step": 1}}
    match = land({"ghosts": 2, "hand": "blue"}, **keys)
    assert merits(match, "cube-blue science-1a", "step track-red", "attack h6a") == [
        "Defeats a ghost: +3.",
        "Brings your territory score to 2.",
        "Brings the red marker to level 1.",
        "Leaves Science 2 cubes from complete.",
    ]


def test_a_cube_left_on_a_line_is_told_to_thin_the_bag():
    said = "Leaves so few cubes to go round that you can reset every turn."
    move = "cube-blue science-1a"
    assert said in merits(land({"hand": "blue", "bag": "red red green"}), move)
    assert said not in merits(land({"hand": "blue", "bag": "red red green green"}), move)


def test_taking_the_centre_from_a_rival_is_told_from_both_sides():
    keys = {"warriors": [{"h1": 1}, {"h1": 1}], "sites": {"h1a": {"occupant": 1}, "h1b": {}}}
    assert merits(land(pool={"attack": 2}, **keys), "attack h1a", "attack rival-h1-1") == [
        "Takes the centre, and brings your territory score to 4.",
        "Costs Ben 4 points of territory.",
        "Earns 1 gem.",
        "Takes a trophy from Ben.",
    ]


@pytest.mark.parametrize(("ghosts", "is_ahead"), [(0, True), (30, False)])
def test_bringing_the_end_is_a_merit_only_when_ahead(ghosts, is_ahead):
    said = merits(land(LAST_GEM, {"ghosts": ghosts}), "cube-red trade-1b", "take")
    assert (said[0] == "Brings the end while you are ahead.") == is_ahead


@pytest.mark.parametrize(
    ("ann", "pool", "move", "told"),
    [
        ({"hand": "blue"}, {}, "cube-blue science-1a", ["preview-missing", "preview-closes"]),
        ({}, {"step": 1}, "step track-red", ["preview-level"]),
        ({"markers": {"red": 4}}, {}, "marker-red bag", ["merit-cubes"]),
        ({}, {"fortress": 1}, "fortress h10", ["gain-rule"]),
    ],
)
def test_a_hint_says_each_thing_once(ann, pool, move, told):
    notes = reasons(TABLE.game, TABLE.view_of(land(ann, pool=pool)), (move,), ANN)
    assert [note.message.code for note in notes] == told


def test_exploring_is_a_merit():
    assert "Reveals 2 hexes." in merits(fogged(pool={"move": 1}), "warrior-h10 h9 move")


def test_a_turn_that_gains_nothing_has_no_merit():
    assert merits(land({"hand": "grey"}), "end") == []


def test_the_gallery_has_every_line_card_and_tile_and_each_kind_of_token():
    view = TABLE.view_of(land())
    kinds = {token.id for tokens in view.config.components.tokens.values() for token in tokens}
    decks = {f"deck-{number}": 16 for number in (1, 2, 3, 4)}
    shown = Counter(exhibit.group for exhibit in TABLE.game.presenter.gallery(view))
    assert shown == {"base": 12, "tiles": 12, "tokens": len(kinds), **decks}

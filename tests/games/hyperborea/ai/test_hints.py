"""The reasons given with a hint."""

import pytest

from hoyuk_desktop.learn.advice import reasons
from tests.games.hyperborea.realm import ANN, TABLE, fogged, land
from tests.games.trials import played

LAST_GEM = {"gems": 14, "hand": "red", "lines": {"trade-1": ["yellow", None]}}


def hint_reasons(match, *moves):
    before = TABLE.view_of(match)
    after = TABLE.game.rules.view(played(match, *moves)._match.state, ANN)
    return TABLE.said(TABLE.game.strategy.hint_reasons(before, after, ANN))


def test_reasons_come_weightiest_first():
    keys = {"warriors": [{"h6": 1}, {}], "pool": {"attack": 1, "step": 1}}
    match = land({"ghosts": 2, "hand": "blue"}, **keys)
    assert hint_reasons(match, "cube-blue science-1a", "step track-red", "attack h6a") == [
        "Defeats a ghost: +3.",
        "Brings your territory score to 2.",
        "Brings the red marker to level 1.",
        "Leaves Science 2 cubes from complete.",
    ]


def test_a_cube_left_on_a_line_is_told_to_thin_the_bag():
    said = "Leaves so few cubes to go round that you can reset every turn."
    move = "cube-blue science-1a"
    assert said in hint_reasons(land({"hand": "blue", "bag": "red red green"}), move)
    assert said not in hint_reasons(land({"hand": "blue", "bag": "red red green green"}), move)


def test_taking_the_centre_from_a_rival_is_told_from_both_sides():
    keys = {"warriors": [{"h1": 1}, {"h1": 1}], "sites": {"h1a": {"occupant": 1}, "h1b": {}}}
    assert hint_reasons(land(pool={"attack": 2}, **keys), "attack h1a", "attack rival-h1-1") == [
        "Takes the centre, and brings your territory score to 4.",
        "Costs Ben 4 points of territory.",
        "Earns 1 gem.",
        "Takes a trophy from Ben.",
    ]


@pytest.mark.parametrize(("ghosts", "is_ahead"), [(0, True), (30, False)])
def test_bringing_the_end_is_a_reason_only_when_ahead(ghosts, is_ahead):
    said = hint_reasons(land(LAST_GEM, {"ghosts": ghosts}), "cube-red trade-1b", "take")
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


def test_exploring_is_a_reason():
    assert "Reveals 2 hexes." in hint_reasons(fogged(pool={"move": 1}), "warrior-h10 h9 move")


def test_a_turn_that_gains_nothing_has_no_reason():
    assert hint_reasons(land({"hand": "grey"}), "end") == []

"""How the outcomes of two plans differ."""

import pytest

from hoyuk_desktop.learn.advice import compare
from tests.games.hyperborea.realm import TABLE, fogged, land

LAST_GEM = {"gems": 14, "hand": "red", "lines": {"trade-1": ["yellow", None]}}


def told(match, *plan, other=()):
    return TABLE.said(compare(TABLE.game, TABLE.view_of(match), plan, other))


def test_gains_come_weightiest_first():
    keys = {"warriors": [{"h6": 1}, {}], "pool": {"attack": 1, "step": 1}}
    assert told(land({"ghosts": 2}, **keys), "step track-red", "attack h6a") == [
        "The ghosts that you have defeated score 6 instead of 3.",
        "Your territory scores 2 instead of 0.",
        "Your red marker is at level 1 instead of 0.",
    ]


def test_taking_the_centre_from_a_rival_is_told_from_both_sides():
    keys = {"warriors": [{"h1": 1}, {"h1": 1}], "sites": {"h1a": {"occupant": 1}, "h1b": {}}}
    assert told(land(pool={"attack": 2}, **keys), "attack h1a", "attack rival-h1-1")[:2] == [
        "Your territory scores 4 instead of 0.",
        "Ben scores 0 for territory instead of 4.",
    ]


@pytest.mark.parametrize(("ghosts", "is_ahead"), [(0, True), (30, False)])
def test_bringing_the_end_is_a_gain_only_when_ahead(ghosts, is_ahead):
    said = told(land(LAST_GEM, {"ghosts": ghosts}), "cube-red trade-1b", "take")
    assert (said[0] == "You bring the end while you are ahead.") == is_ahead


def test_a_cube_put_in_an_empty_bag_puts_off_the_reset():
    match, exchange = land({"markers": {"red": 4}, "bag": ""}), ("marker-red bag", "end")
    assert told(match, "end", other=exchange)[0].startswith("You end the turn with an empty bag")
    assert (
        told(match, *exchange)[-1] == "You put off the reset, and draw 1 cube for your next turn."
    )


def test_exploring_is_a_gain():
    assert "You reveal 2 more hexes." in told(fogged(pool={"move": 1}), "warrior-h10 h9 move")

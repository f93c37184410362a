"""Warnings before a plainly wasteful move."""

import pytest

from tests.games.hyperborea.realm import BEN, TABLE, land, own, with_cards
from tests.games.trials import played


def caution(match, move):
    assert move in match.legal_moves()
    warning = TABLE.game.presenter.caution(TABLE.view_of(match), move)
    return warning and TABLE.say(warning)


def test_a_cube_is_questioned_on_the_free_slot_of_a_line_that_needs_its_colour():
    move = "cube-yellow trade-1b"
    assert "need 1 yellow cube, with 0 left in" in caution(land({"hand": "yellow red"}), move)
    box = with_cards(scouts={"slots": ["red", "red", "any"], "gain": {"move": 1}})
    match = land({"hand": "red red blue", "cards": ["scouts"]}, components=box)
    assert "need 2 red cubes, with 1 left in" in caution(match, "cube-red scouts-c")
    assert not caution(land({"hand": "yellow yellow"}), move)
    assert not caution(land({"hand": "yellow red"}), "cube-yellow trade-1a")
    assert not caution(land({"hand": "yellow red"}), "cube-red trade-1b")


def test_a_triple_step_is_questioned_where_a_single_one_would_do():
    ann, move = {"markers": {"red": 5}}, "triple track-red"
    warning = caution(land(ann, pool={"triple": 1, "step": 3}), move)
    assert "to level 6, and you have 3. The triple step would lose 2 levels." in warning
    assert not caution(land(ann, pool={"triple": 1}), move)


def test_an_exchange_is_questioned_one_spare_step_short_of_two_cubes():
    move, pool = "marker-red bag", {"step": 1}
    assert caution(land({"markers": {"red": 5}}, pool=pool), move) == (
        "You have 1 step to spend. "
        "Take this marker to level 6 first, and the exchange gives 2 cubes instead of 1."
    )
    assert not caution(land({"markers": {"red": 5, "blue": 3}}, pool=pool), move)
    assert not caution(land({"markers": {"red": 6}}, pool=pool), move)


@pytest.mark.parametrize(("level", "cubes"), [(4, "1 cube"), (6, "2 cubes")])
def test_an_exchange_is_questioned_when_the_supply_is_empty(level, cubes):
    ann, move = {"markers": {"red": level}}, "marker-red bag"
    assert caution(land(ann, {"bag": "red " * 23}), move).endswith(
        f"out of 24. The marker would lose its {level} levels for nothing, "
        f"instead of giving {cubes}."
    )
    assert not caution(land(ann, {"bag": "red " * 22}), move)


#: The ghosts already taken, and what the next one scores.
NEXT_GHOST = [(0, "1 point"), (1, "2 points"), (2, "3 points"), (3, "1 point")]


@pytest.mark.parametrize(("ghosts", "points"), NEXT_GHOST)
def test_a_shot_is_questioned_at_a_ghost_that_a_spare_attack_would_take(ghosts, points):
    keys = {"warriors": [{"h6": 1, "h9": 1}, {}]}
    armed = land({"ghosts": ghosts}, pool={"ranged": 1, "attack": 1}, **keys)
    assert f"this ghost for {points}, and you have 1 attack to" in caution(armed, "ranged h6a")
    assert not caution(armed, "ranged h7a")
    assert not caution(land(pool={"ranged": 1}, **keys), "ranged h6a")


def test_a_line_is_questioned_if_its_price_cannot_be_paid():
    box = with_cards(
        scouts={"slots": ["any"], "gain": {"pay": "gem", "move": 2, "or": [{"step": 1}]}}
    )
    ann, move = {"hand": "red", "cards": ["scouts"]}, "cube-red scouts-a"
    assert caution(land(ann, components=box), move) == (
        "This effect costs a gem, and you have none to give up. "
        "You would get nothing, instead of 2 movement, or 1 step."
    )
    assert not caution(land(ann | {"gems": 1}, components=box), move)


@pytest.mark.parametrize(("ghosts", "points"), NEXT_GHOST)
def test_entering_is_questioned_if_it_leaves_an_attack_without_a_target(ghosts, points):
    keys, move = {"sites": {"h7a": {}}, "pool": {"attack": 2}}, "warrior-h7 h7a"
    warning = caution(land({"ghosts": ghosts}, warriors=[{"h7": 1}, {}], **keys), move)
    assert warning.startswith("You have 2 attacks to spend.")
    assert f"take the ghost first, for {points}, and" in warning
    assert not caution(land(warriors=[{"h7": 2}, {}], **keys), move)


LAST_GEM = {"gems": 14, "hand": "red", "lines": {"trade-1": ["yellow", None]}}


def test_bringing_the_end_is_questioned_only_from_far_behind():
    def offered(ghosts):
        return played(land(LAST_GEM, {"gems": 14, "ghosts": ghosts}), "cube-red trade-1b")

    warning = "This makes it your last turn, while Ben is 9 points ahead of you."
    assert caution(offered(11), "take") == warning
    assert not caution(offered(11), "decline")
    assert not caution(offered(4), "take")


@pytest.mark.parametrize(("level", "cubes"), [(4, "1 cube."), (6, "2 cubes.")])
def test_an_exchange_into_an_empty_bag_is_questioned_with_both_hands(level, cubes):
    ann, move = {"markers": {"red": level}, "bag": "", "unused": "red blue green"}, "marker-red bag"
    warning = caution(land(ann), move)
    assert "a reset and a hand of 3 cubes" in warning
    assert warning.endswith(f"your next turn would have only {cubes}")
    assert len(own(land(ann), "end")["hand"]) == 3
    assert len(own(land(ann), move, "end")["hand"]) == int(cubes[0])


@pytest.mark.parametrize(
    ("ann", "keys"),
    [
        ({"bag": "grey"}, {}),
        ({}, {"last_seat": BEN}),
        ({}, {"pool": {"draw": 1}}),
        ({"unused": "red"}, {}),
        ({"markers": {"red": 6, "blue": 4}}, {}),
    ],
    ids=["no reset due", "no next turn", "drawn at once", "no larger hand", "more to come"],
)
def test_an_exchange_that_costs_no_hand_is_not(ann, keys):
    ann = {"markers": {"red": 4}, "bag": "", "unused": "red blue green"} | ann
    assert not caution(land(ann, **keys), "marker-red bag")


def test_a_reset_put_off_also_keeps_warriors_in_their_sites():
    ann = {"markers": {"red": 4}, "bag": "", "unused": "red blue green"}
    match = land(ann, sites={"h9a": {"occupant": 0}})
    assert "only 1 cube. Your warrior in a city" in caution(match, "marker-red bag")


def test_a_cube_that_can_complete_nothing_is_questioned_only_in_the_last_turn():
    ann, move = {"hand": "red yellow"}, "cube-red science-1b"
    assert "can complete any of 2 lines" in caution(land(ann, last_seat=BEN), move)
    assert not caution(land(ann, last_seat=BEN), "cube-red warfare-1a")
    assert not caution(land(ann), move)


@pytest.mark.parametrize(
    ("ann", "pool"), [({}, {"move": 1}), ({"bag": "red red"}, {"draw": 2}), ({"hand": "red"}, {})]
)
def test_ending_a_turn_with_a_spare_is_not_gold_but_draws_no_question(ann, pool):
    end = TABLE.game.presenter.layout(TABLE.view_of(land(ann, pool=pool)), ()).buttons[0]
    assert (end.gives_up, end.warning) == (True, None)

"""Cubes on lines, the pool, development, the draw and the reset."""

import pytest

from tests.games.hyperborea.realm import ANN, BEN, after, land, legal, own, with_cards
from tests.games.trials import played, refusal


@pytest.mark.parametrize(
    ("line", "cubes", "pool", "gems"),
    [
        ("exploration-1", "green blue", {"move": 2}, 0),
        ("exploration-2", "green purple", {"move": 1, "warrior": 1}, 0),
        ("warfare-2", "red green", {"attack": 1, "move": 1}, 0),
        ("growth-1", "purple purple", {"warrior": 1, "fortress": 1}, 0),
        ("growth-2", "purple red", {"warrior": 1, "attack": 1}, 0),
        ("progress-1", "orange red", {"step": 2}, 0),
        ("progress-2", "orange blue", {"triple": 1}, 0),
        ("trade-1", "yellow green", {}, 1),
        ("trade-2", "yellow orange", {"step": 1}, 1),
        ("science-1", "blue red green", {"technology": 1}, 0),
        ("science-2", "blue yellow red", {"technology": 1}, 1),
    ],
)
def test_a_base_line_fires_with_its_last_cube(line, cubes, pool, gems):
    match = land({"hand": cubes})
    *first, last = (f"cube-{c} {line}{slot}" for c, slot in zip(cubes.split(), "abc", strict=False))
    assert after(match, *first)["pool"] == {}
    at = after(match, last)
    assert (at["pool"], at["realms"][ANN]["gems"]) == (pool, gems)


@pytest.mark.parametrize(("option", "pool"), [(1, {"attack": 1}), (2, {"fortress": 2})])
def test_warfare_gives_an_attack_or_else_two_fortresses(option, pool):
    match = played(land({"hand": "red blue"}), "cube-red warfare-1a", "cube-blue warfare-1b")
    assert after(match, f"option-{option}")["pool"] == pool


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("cube-red trade-1b", None),
        ("cube-red growth-2b", None),
        ("cube-red growth-1a", "slot-wants"),
        ("cube-grey trade-1b", "slot-wants"),
        ("cube-grey", "no-slot-takes-it"),
        ("cube-red trade-1a", "slot-is-taken"),
        ("cube-red trade-2b", "twin-is-begun cube-trade-1a"),
        ("cube-red h10", "cube-goes-on-slot"),
        ("cube-blue science-1a", "cube-not-in-hand"),
        ("cube-trade-1a growth-1b", "cube-stays"),
        ("unused-green growth-1b", "cube-stays"),
        ("cube-red", "unfinished-move"),
        ("attack h7a", "not-in-pool"),
        ("card-scouts", "needs-science"),
        ("token", "no-token-kept"),
        ("power", "no-power"),
        ("marker-red bag", "marker-too-low"),
        ("fly me", "not-a-move"),
    ],
)
def test_where_a_cube_may_go(move, why):
    ann = {"hand": "red grey", "unused": "green", "lines": {"trade-1": ["yellow", None]}}
    assert refusal(land(ann), move) == why


def test_effects_add_up_and_are_spent_in_any_order():
    """The book's turn: a city, a cube, a marker, another city, a line, and then a ruin."""
    ann = {"hand": "blue green red", "markers": {"red": 4}}
    match = land(ann, warriors=[{"h9": 1, "h10": 2}, {}])
    played(match, "warrior-h9 h9a", "step track-blue", "cube-blue science-1a", "marker-red bag")
    played(match, "warrior-h10 h10a", "cube-green exploration-1a", "cube-red exploration-1b")
    assert after(match)["pool"] == {"move": 3}
    at = after(match, "warrior-h10 h8 move", "warrior-h8 h8a", "keep")
    assert (at["pool"], at["warriors"][ANN]) == ({"move": 1}, {})
    assert after(match, "end")["pool"] == {}


@pytest.mark.parametrize(("level", "cubes"), [(4, 1), (5, 1), (6, 2)])
def test_a_high_marker_is_exchanged_for_cubes(level, cubes):
    realm = own(land({"bag": "", "markers": {"blue": level}}), "marker-blue bag")
    assert (realm["bag"], realm["markers"]["blue"]) == (["blue"] * cubes, 0)


@pytest.mark.parametrize(("others", "cubes"), [(23, 1), (24, 0)])
def test_development_takes_only_what_the_supply_has(others, cubes):
    match = land({"bag": "", "markers": {"blue": 6}}, {"bag": "blue " * others})
    assert own(match, "marker-blue bag")["bag"] == ["blue"] * cubes


def test_steps_split_and_a_triple_step_does_not():
    match = land({"markers": {"red": 4}}, pool={"step": 2, "triple": 1})
    realm = own(match, "step track-blue", "triple track-red")
    assert (realm["markers"]["blue"], realm["markers"]["red"]) == (1, 6)
    assert after(match)["pool"] == {"step": 1}
    assert refusal(match, "step track-red") == "track-is-full"
    assert refusal(match, "step h10") == "step-goes-on-track"
    assert refusal(match, "marker-red h10") == "marker-goes-to-bag"


def test_cubes_left_in_hand_go_unused_and_three_are_drawn():
    match = land({"hand": "red", "bag": "blue blue blue blue"})
    realm = own(match, "end")
    assert (realm["unused"], realm["hand"], realm["bag"]) == (["red"], ["blue"] * 3, ["blue"])
    assert match.to_act == BEN


@pytest.mark.parametrize(
    ("moves", "hand"), [([], "red"), (["marker-purple bag"], "purple " * 2 + "red")]
)
def test_a_marker_fills_a_nearly_empty_bag(moves, hand):
    """The book's example: one cube in the bag, blue at level 4 and purple at level 6."""
    realm = own(land({"bag": "red", "markers": {"blue": 4, "purple": 6}}), *moves, "end")
    assert (realm["hand"], realm["bag"], realm["markers"]["blue"]) == (hand.split(), [], 4)


def resetting():
    lines = {"trade-1": ["yellow", "red"], "science-1": ["blue", "red", None], "roads": ["green"]}
    ann = {"bag": "", "hand": "purple", "unused": "grey", "lines": lines, "cards": ["roads"]}
    box = with_cards(roads={"slots": ["green"], "bonus": {"move": {"move": 1}}})
    sites = {"h9a": {"occupant": ANN}, "h8a": {"occupant": ANN}, "h12a": {"occupant": BEN}}
    return played(land(ann, sites=sites, components=box), "end")


def test_a_reset_frees_the_warriors_and_takes_back_used_and_unused_cubes():
    at = after(resetting())
    assert at["realms"][ANN]["bag"] == ["grey", "purple", "red", "yellow"]
    assert at["warriors"][ANN] == {"h8": 1, "h9": 1, "h10": 3}
    assert [at["sites"][word]["occupant"] for word in ("h8a", "h9a", "h12a")] == [None, None, BEN]


def test_each_cube_of_a_begun_or_permanent_line_may_stay():
    match = resetting()
    cubes = ("science-1a", "science-1b", "roads-a")
    assert set(match.legal_moves()) == {"done", *(f"cube-{cube} bag" for cube in cubes)}
    realm = own(match, "cube-science-1b bag", "done")
    assert realm["lines"] == {"science-1": ["blue", None, None], "roads": ["green"]}
    assert (len(realm["hand"]), len(realm["bag"]), match.to_act) == (3, 2, BEN)


def test_a_reset_with_nothing_to_choose_asks_nothing():
    match = land({"bag": "", "unused": "red red"})
    assert (own(match, "end")["hand"], match.to_act) == (["red", "red"], BEN)


def test_an_emptied_line_opens_its_twin():
    match = land({"hand": "orange", "lines": {"trade-1": ["yellow", None]}}, pool={"refresh": 1})
    assert "trade-2b" not in legal(match, "cube-orange")
    assert "trade-2b" in legal(played(match, "refresh cube-trade-1a"), "cube-orange")

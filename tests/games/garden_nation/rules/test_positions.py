"""Positions and components as plain data: the defaults, and what is refused."""

import random

import pytest

import hoyuk_desktop as hd
from tests.games.garden_nation.garden import ANN, after, board, components, garden, position
from tests.games.trials import fault, played, refused_when_spoilt

SHIPPED = components()
FORGE = {"name": "forge", "points": 3, "building": {"yellow": 1}}
BELFRY = {"name": "belfry", "points": 7, "each": "territory", "floors": 3}
CONTROL = {"name": "control", "territories": [1, 2], "points": [4, 12]}


def test_the_game_and_the_number_of_players_are_enough():
    at = hd.match_from_position({"game": "garden-nation", "players": 3}).position()
    assert (at["to_act"], at["inhabitants"], at["crane"]) == (0, [38, 35, 35], None)
    assert (len(at["projects"]), len(at["deck"]), at["missions"]) == (4, 17, [[], [], []])


@pytest.mark.parametrize(
    ("keys", "key", "cause"),
    [
        ({"players": 5}, "players", "2 to 4"),
        ({"board": {"t8c": {"owner": 0}}}, "board", "t8c"),
        ({"board": board("t1e:C")}, "board.t1e.owner", "“2”"),
        ({"board": board("t1e:A0")}, "board.t1e.floors", "“0”"),
        ({"board": board("t1e:A/red")}, "board.t1e", "token"),
        ({"board": board("t1c:A")}, "board.t1c", "“token” is missing"),
        ({"board": board("t1e:A11 t1w:A10")}, "board", "(floor)"),
        ({"board": board("t1c:/red t2se:/red t3se:/red t4e:/red")}, "board", "(red)"),
        ({"board": board("t1e:A^"), "components": components(roofs=0)}, "board", "(roof)"),
        ({"tiles": {"c": {"territory": 2}}}, "tiles", "twice"),
        ({"tiles": {"c": {"turns": 6}}}, "tiles.c.turns", "0 to 5"),
        ({"crane": 8}, "crane", "“8”"),
        ({"inhabitants": [0, 30]}, "inhabitants[0]", "“0”"),
        ({"ploys": [5, 4]}, "ploys[0]", "0 to 4"),
        ({"order": [0, 0]}, "order", "twice"),
        ({"to_act": 1}, "to_act", "“1”"),
        ({"actions_left": 3}, "actions_left", "1 to 2"),
        ({"round": 61}, "round", "1 to 60"),
        ({"stage": "control"}, "stage", "control"),
        ({"built": "t1e"}, "built", "no place"),
        ({"projects": ["castle"]}, "projects[0]", "castle"),
        ({"projects": ["forge"], "claimed": [["forge"], []]}, "projects", "forge"),
        ({"missions": [["belfry", "belfry"], []]}, "missions[0]", "twice"),
        ({"missions": [["control-1-3"], ["control-1-3"]]}, "missions[1]", "control-1-3"),
    ],
)
def test_a_bad_position_is_refused_with_its_key_and_cause(keys, key, cause):
    _, found, problem = fault(position() | keys).partition(f"at {key}")
    assert found
    assert cause in problem


def test_a_position_with_no_move_is_refused():
    assert "nothing to do" in fault(position(ploy="move", inhabitants=[1, 1]))


def test_a_position_with_one_value_spoilt_is_either_refused_or_playable():
    rng, drawing = random.Random(0), "t1e:A t1c:B2^/red t4w:C"
    matches = (
        hd.new_match("garden-nation", 3, seed=1),
        played(garden(drawing, 3), "crane t2"),
        played(garden(drawing, 3, projects=["forge"]), "floor t1se"),
    )
    words = ["t1e", "claim", "missions", "next-player", "belfry"]
    assert 120 < sum(refused_when_spoilt(match, words, rng) for match in matches) < 240


@pytest.mark.parametrize(("crane", "area", "cost"), [(5, "t5w", 3), (6, "t6c", 4)])
def test_an_area_costs_what_the_board_shows(crane, area, cost):
    assert after(garden(crane=crane), f"floor {area}")["inhabitants"][ANN] == 30 - cost


def test_changed_components_change_the_game():
    cheap = {number: [{"yellow": 2}] * 7 for number in SHIPPED["territories"]}
    box = components(territories=cheap, projects=[FORGE | {"points": 9}])
    match = garden(components=box, projects=["forge"])
    assert after(match, "floor t1c", "project-forge")["inhabitants"][ANN] == 28
    assert match.scores() == [9, 0]


@pytest.mark.parametrize(
    ("changes", "key", "cause"),
    [
        ({"territories": {"1": [{"red": 1}] * 7}}, "territories", "“2” is missing"),
        ({"territories": {n: [{"red": 1}] for n in "1234567"}}, "territories.1", "length of 7"),
        ({"territories": {n: [{"blue": 1}] * 7 for n in "1234567"}}, "territories.1[0]", "blue"),
        ({"territories": {n: [{"red": 0}] * 7 for n in "1234567"}}, "territories.1[0]", "1 to 9"),
        ({"tables": {n: {"floors": 9, "track": [1]} for n in "234"}}, "tables.2.track", "of 4"),
        ({"roofs": -1}, "roofs", "0 to 49"),
        ({"inhabitant_points": {}}, "inhabitant_points", "1 to 20"),
        ({"projects": [FORGE | {"id": "a"}] * 2}, "projects[1].id", "twice"),
        ({"projects": [FORGE | {"name": " "}]}, "projects[0].name", "empty"),
        ({"projects": [FORGE | {"building": {"bramble": 1}}]}, "projects[0].building", "bramble"),
        ({"projects": [FORGE | {"beside": [{"red": 1}] * 3}]}, "projects[0].beside", "0 to 2"),
        ({"projects": [FORGE | {"beside": [], "territory": "outer"}]}, "projects[0]", "territory"),
        ({"missions": [BELFRY]}, "missions", "16 to 300"),
        ({"missions": [BELFRY | {"count": 4}]}, "missions[0].count", "1 to 3"),
        ({"missions": [BELFRY | {"terrain": "red"}]}, "missions[0]", "terrain"),
        ({"missions": [CONTROL | {"territories": [1, 1]}]}, "missions[0].territories", "twice"),
    ],
)
def test_bad_components_are_refused_with_their_key_and_cause(changes, key, cause):
    data = position(components=components(**changes))
    _, found, problem = fault(data).partition(f"at components.{key}")
    assert found
    assert cause in problem

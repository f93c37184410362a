"""Each secret mission, met and narrowly missed; the inhabitants' points; who wins."""

import pytest

from tests.games.garden_nation.garden import (
    ANN,
    BEN,
    CENTRAL,
    HUBS,
    OTHER,
    by_colour,
    ended,
    garden,
    points,
)


def worth(missions, drawing):
    return points(ended(drawing, missions=[missions.split(), []]), "Secret missions")


@by_colour("post-office cabaret barracks")
def test_a_point_for_each_floor_on_a_colour(card, colour):
    one, other, wrong = CENTRAL[colour], HUBS[colour][0], CENTRAL[OTHER[colour]]
    assert worth(card, f"{one}:A3 {other}:A2") == 5
    assert worth(card, f"t5sw:A2/{colour}") == 2
    assert worth(card, f"{one}:A3^ {other}:B2 {wrong}:A") == 0


@by_colour("market sculpture watchtower")
def test_three_points_for_each_building_of_two_floors_on_a_colour(card, colour):
    one, other, wrong = CENTRAL[colour], HUBS[colour][0], CENTRAL[OTHER[colour]]
    assert worth(card, f"{one}:A2 {other}:A4 t1c:A2/{colour}") == 9
    assert worth(card, f"{one}:A {other}:A2^ {wrong}:A2 t1c:B2/{colour}") == 0


@pytest.mark.parametrize(("mission", "floors", "each"), [("belfry", 3, 7), ("observatory", 4, 11)])
def test_a_tower_scores_once_in_each_territory(mission, floors, each):
    assert worth(mission, f"t1e:A{floors} t3c:A{floors + 1}") == 2 * each
    assert worth(mission, f"t1e:A{floors} t1w:A{floors}") == each
    assert worth(mission, f"t1e:A{floors - 1} t1w:A2 t2c:A{floors}^ t3c:B{floors}") == 0


@pytest.mark.parametrize(("one", "other"), [(1, 3), (2, 4), (3, 5), (4, 6), (5, 7), (6, 1), (7, 2)])
def test_control_of_two_territories(one, other):
    mission = f"control-{one}-{other}"
    assert worth(mission, f"t{one}ne:A^ t{other}ne:A2 t{other}nw:B") == 12
    assert worth(mission, f"t{one}ne:A") == worth(mission, f"t{other}ne:A") == 4
    assert worth(mission, f"t{one}ne:A t{one}nw:B^ t{other}ne:A t{other}nw:B2") == 0


def test_the_books_towers_count_for_both_missions():
    assert worth("observatory belfry", "t1e:A4 t2c:A4 t3c:A3") == 22 + 21


def test_the_books_final_count_comes_to_fifty_two():
    claimed = [["temple", "reservoir", "apartments", "bunker", "forge"], []]  # 37 points
    missions = [["control-1-3", "market"], []]
    # The hut and the lead in two territories bring the inhabitants to 25.
    match = ended("t1e:A2 t2c:A2", inhabitants=[19, 10], claimed=claimed, missions=missions)
    assert match.position()["inhabitants"][ANN] == 25
    sources = [points(match, name) for name in ("Projects", "Secret missions", "Inhabitants")]
    assert (sources, match.scores()[ANN], match.winners()) == ([37, 4 + 6, 5], 52, [ANN])


def test_the_points_for_each_number_of_inhabitants():
    red_zone = [-30, -20, -20, -10, -10, -5, -5, -3, -3]
    scale = [*red_zone, 0, *sorted([*range(1, 11)] * 3), 10, 10]
    found = [ended(inhabitants=[10, count]).scores()[BEN] for count in range(1, 43)]
    assert found == scale


def test_missions_and_inhabitants_wait_for_the_end():
    match = garden("t1e:A3", missions=[["belfry"], []], claimed=[["forge"], []])
    assert (match.scores(), match.winners()) == ([3, 0], [])


def test_the_end_turns_every_mission_over():
    assert ended(missions=[["belfry"], ["market"]]).view(ANN)["missions"][BEN] == ["market"]


def test_a_tie_is_a_shared_win():
    assert ended().winners() == [ANN, BEN]

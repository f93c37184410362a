"""What the computer values, and the order in which it tries moves."""

import pytest

from hoyuk_desktop.games.garden_nation.ai.evaluation import ordered_moves, value
from hoyuk_desktop.games.garden_nation.ai.weights import Weights
from tests.games.garden_nation.garden import ANN, BEN, CLEO, TABLE, garden
from tests.games.trials import played

NOTHING = Weights(*[0] * len(Weights._fields))


def worth(match, **weights):
    return value(TABLE.view_of(match), ANN, NOTHING._replace(**weights))


@pytest.mark.parametrize(("inhabitants", "points"), [(10, 10), (20, 20), (30, 20)])
def test_inhabitants_beyond_enough_add_nothing(inhabitants, points):
    assert worth(garden(inhabitants=[inhabitants, 30]), inhabitant=1, enough=20) == points


@pytest.mark.parametrize(("inhabitants", "points"), [(9, -3), (12, 0), (30, 0)])
def test_each_inhabitant_short_of_the_purse_is_a_penalty(inhabitants, points):
    assert worth(garden(inhabitants=[inhabitants, 30]), shortage=1, purse=12) == points


@pytest.mark.parametrize(
    ("drawing", "floors_laid"), [("t1e:A", 1), ("t1e:A2", 2), ("t1e:A2^", 0), ("t1e:B2", 0)]
)
def test_only_own_unroofed_floors_count_towards_a_project(drawing, floors_laid):
    match = garden(drawing, projects=["power-station"])
    assert worth(match, begun=1) == pytest.approx(7 * (floors_laid / 3) ** 2)


def test_the_next_player_is_tried_from_the_acting_seat_onwards():
    match = played(garden(players=4, order=[BEN, CLEO], actions_left=1), "floor t1e")
    assert ordered_moves(TABLE.view_of(match)) == ["seat-3", "seat-0"]

"""Building and abandoning."""

import pytest

from tests.games.garden_nation.garden import ANN, TABLE, after, board, components, garden, legal
from tests.games.trials import played, refusal


@pytest.mark.parametrize(("floors", "price"), [(0, 3), (1, 4), (2, 5), (9, 12)])
def test_a_floor_costs_its_area_and_one_for_each_floor_beneath(floors, price):
    at = after(garden(f"t1se:A{floors}" if floors else ""), "floor t1se")
    assert (at["inhabitants"], at["board"]) == ([30 - price, 30], board(f"t1se:A{floors + 1}"))


def test_one_inhabitant_is_always_kept():
    assert after(garden("t1sw:A", inhabitants=[7, 30]), "floor t1sw")["inhabitants"][ANN] == 1
    refused = garden("t1sw:A", inhabitants=[6, 30]).why_not("floor t1sw")
    assert refused.text() == "This floor costs 6 inhabitants, and you must keep one of your 6."
    refused = garden(inhabitants=[1, 30]).why_not("floor t1w")
    assert refused.text() == "You have a single inhabitant, and you must keep one."


@pytest.mark.parametrize(
    ("drawing", "move", "why"),
    [
        ("", "floor t2c", "crane-elsewhere crane"),
        ("", "floor t2", "crane-elsewhere crane"),
        ("t2c:A", "abandon t2c", "crane-elsewhere crane"),
        ("t1e:B", "floor t1e", "rival-building"),
        ("t1e:A^", "floor t1e", "roofed"),
        ("t2c:A20", "floor t1e", "no-floor-left"),
        ("t2c:A20", "floor", "no-floor-left"),
        ("", "floor t1", "goes-on-area"),
        ("", "floor", "unfinished-move"),
        ("", "floor t1c", "unfinished-move"),
        ("", "floor t1c bramble", "not-a-move"),
        ("", "floor t1e red", "not-a-bramble"),
        ("t1c:/red", "floor t1c green", "not-a-bramble"),
        ("t2se:/red t3se:/red t4e:/red", "floor t1c red", "tokens-gone"),
        ("t2se:/red t3se:/red t4e:/red", "floor t1c green", None),
        ("", "abandon t1e", "no-building"),
        ("t1e:B", "abandon t1e", "abandon-your-own"),
        ("t1e:B", "abandon", "nowhere-here"),
        ("", "pass", "must-act"),
        ("", "dig t1e", "not-a-move"),
    ],
)
def test_refusals(drawing, move, why):
    assert refusal(garden(drawing), move) == why


class TestBrambles:
    def test_clearing_costs_five_and_lays_the_chosen_token(self):
        at = after(garden(), "floor t1c yellow")
        assert (at["inhabitants"][ANN], at["board"]) == (25, board("t1c:A/yellow"))

    def test_the_token_outlives_the_building(self):
        match = played(garden("t1c:A/red"), "abandon t1c")
        assert match.position()["board"] == board("t1c:/red")
        at = after(match, "floor t1c")
        assert (at["inhabitants"][ANN], at["board"]) == (35, board("t1c:A/red"))

    def test_without_any_token_a_bramble_stays_wild(self):
        match = garden(components=components(bramble_tokens=0))
        assert refusal(match, "floor t1c red") == "no-token-left"
        assert len(legal(match, "floor")) == 6


class TestAbandoning:
    def test_the_books_two_floors_on_a_three_give_fourteen(self):
        match = played(garden("t1se:A2"), "abandon t1se")
        assert (match.position()["inhabitants"], match.position()["board"]) == ([44, 30], {})
        assert TABLE.view_of(match).floors == (20, 20)

    @pytest.mark.parametrize(
        ("area", "gains"),
        [
            ("t1w", (2, 6, 12, 20)),
            ("t2nw", (4, 10, 18, 28)),
            ("t1se", (6, 14, 24, 36)),
            ("t1e", (8, 18, 30, 44)),
            ("t1sw", (10, 22, 36, 52)),
        ],
    )
    def test_the_table_on_the_player_boards(self, area, gains):
        for floors, gain in enumerate(gains, 1):
            match = garden(f"{area}:A{floors}", crane=int(area[1]))
            assert after(match, f"abandon {area}")["inhabitants"][ANN] == 30 + gain

    def test_a_roof_returns_to_the_supply(self):
        assert TABLE.view_of(played(garden("t1e:A^ t2c:B^"), "abandon t1e")).roofs_left() == 17

"""The strategic move, the roof transfer and the invasion."""

import pytest

from tests.games.garden_nation.garden import ANN, TABLE, after, board, garden, legal
from tests.games.trials import played, refusal


@pytest.mark.parametrize(
    ("drawing", "move", "why"),
    [
        ("", "crane t3", "crane-one-number"),
        ("", "crane t1", "crane-one-number"),
        ("", "crane t2c", "crane-goes-on-territory"),
        ("t2c:A20", "crane t7", "crane-goes-on"),
        ("t1e:A t2c:A", "transfer t1e t2c", "transfer-needs-roof"),
        ("t1e:B^ t2c:A", "transfer t1e t2c", "transfer-needs-roof"),
        ("t2c:A^ t1e:A", "transfer t2c t1e", "crane-elsewhere crane"),
        ("t1e:A^ t3c:A", "transfer t1e", "transfer-needs-building"),
        ("t1e:A^ t2c:A t3c:A", "transfer t1e t3c", "transfer-same-terrain t1e"),
        ("t1e:A^ t2c:A t3e:B", "transfer t1e t3e", "transfer-to-free-building"),
        ("t1e:A^ t2c:A t3e:A^", "transfer t1e t3e", "transfer-to-free-building"),
        ("t1e:A^ t2c:A", "transfer t1e t3e", "transfer-to-free-building"),
        ("t1e:A^ t2se:A/yellow", "transfer t1e t2se", None),
        ("", "invade t1e", "no-building"),
        ("t1e:A", "invade t1e", "invade-a-rival"),
        ("t2c:B", "invade t2c", "crane-elsewhere crane"),
        ("t1e:B3", "invade t1e", "invasion-too-dear t1e"),
        ("t1w:B3 t2c:A18", "invade t1w", "too-few-floors"),
        ("t1w:B3 t2c:A17", "invade t1w", None),
    ],
)
def test_refusals(drawing, move, why):
    assert refusal(garden(drawing), move) == why


@pytest.mark.parametrize("move", ["crane t2", "transfer t1e t2c", "invade t1w"])
def test_each_ploy_takes_one_of_the_four_tokens(move):
    drawing = "t1e:A^ t2c:A t1w:B"
    assert after(garden(drawing), move)["ploys"] == [3, 4]
    assert refusal(garden(drawing, ploys=[0, 4]), move) == "no-ploy-left"


def test_an_action_takes_one_ploy_and_the_next_action_another():
    match = played(garden("t2e:B t1w:B"), "crane t2")
    assert refusal(match, "invade t2e") == refusal(match, "crane t3") == "one-ploy-an-action"
    assert after(match, "floor t2c", "crane t2")["ploys"][ANN] == 2


def test_the_books_turn_moves_abandons_and_invades_with_what_came_back():
    match = garden("t2se:A/red t5c:B", crane=3, inhabitants=[4, 30])
    assert after(match, "crane t2", "abandon t2se")["crane"] == 5
    at = after(match, "invade t5c")
    assert (at["inhabitants"], at["ploys"]) == ([6, 38], [2, 4])


class TestStrategicMove:
    @pytest.mark.parametrize(("crane", "near"), [(1, "t7 t2"), (4, "t3 t5"), (7, "t6 t1")])
    def test_it_goes_one_number_down_or_up(self, crane, near):
        assert legal(garden(crane=crane), "crane") == set(near.split())

    def test_it_is_no_action(self):
        at = after(garden(), "crane t7")
        assert (at["crane"], at["actions_left"]) == (7, 2)

    def test_it_needs_something_to_build_or_abandon_on_arrival(self):
        poor = {"inhabitants": [2, 30], "crane": 7}
        assert refusal(garden(**poor), "crane t6") == "nothing-to-do-there"
        assert refusal(garden("t6c:A", **poor), "crane t6") is None
        assert refusal(garden("t1w:B", **poor), "crane") == "crane-has-nowhere"


def test_a_transfer_frees_one_building_blocks_the_other_and_holds_the_action_here():
    match = played(garden("t1e:A2^ t7c:A"), "transfer t1e t7c")
    at = match.position()
    assert (at["board"], at["actions_left"]) == (board("t1e:A2 t7c:A^"), 2)
    assert (refusal(match, "floor t1e"), legal(match, "crane")) == (None, set())


def test_an_invasion_is_the_action_and_swaps_the_floors_for_twice_their_cost():
    match = played(garden("t1se:B2^"), "invade t1se")
    at, state = match.position(), TABLE.view_of(match)
    assert (at["board"], at["inhabitants"], at["actions_left"]) == (board("t1se:A2"), [16, 44], 1)
    assert (state.floors, state.roofs_left()) == ((18, 20), 18)


def test_an_invader_keeps_one_inhabitant():
    assert after(garden("t1se:B2", inhabitants=[15, 1]), "invade t1se")["inhabitants"] == [1, 15]
    refused = garden("t1se:B2", inhabitants=[14, 1]).why_not("invade t1se")
    assert refused.text() == "This invasion costs 14 inhabitants, and you must keep one of your 14."

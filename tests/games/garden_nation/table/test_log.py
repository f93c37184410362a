"""What the log and the stories say afterwards."""

import pytest

from tests.games.garden_nation.garden import TABLE, ended, garden, last_action
from tests.games.trials import played

GOES = "The crane goes to territory 4."


@pytest.mark.parametrize(
    ("drawing", "moves", "lines"),
    [
        ("", "floor t1e", ["Ann builds in territory 1 (right), for 4 inhabitants.", GOES]),
        (
            "t1e:A2",
            "floor t1e",
            ["Ann adds floor 3 in territory 1 (right), for 6 inhabitants.", GOES],
        ),
        (
            "",
            "floor t1c red",
            [
                "Ann builds on a bramble in territory 1 (middle), for 5 inhabitants.",
                "The crane stays in territory 1.",
            ],
        ),
        (
            "t1e:A",
            "abandon t1e",
            ["Ann abandons a building in territory 1 (right): 8 inhabitants return.", GOES],
        ),
        (
            "t1e:B",
            "invade t1e",
            ["Ann invades a building in territory 1 (right), and pays 8 inhabitants to Ben.", GOES],
        ),
        ("", "crane t7", ["Ann spends a ploy to act in territory 7."]),
        ("t5c:A14", "crane t5", ["Ann cannot build, and goes on to territory 5."]),
        ("t5c:A14", "pass", ["Ann can build nowhere, and passes."]),
        (
            "t1e:A^ t2c:A",
            "transfer t1e t2c",
            ["Ann spends a ploy to move a roof from territory 1 (right) to territory 2 (middle)."],
        ),
        ("t1se:A", "floor t1e,done", ["Ann claims no project."]),
        (
            "t1se:A",
            "floor t1e,project-forge",
            ["Ann claims a project in territory 1: Forge, for 3 points.", "New project: Temple."],
        ),
        ("", "floor t1e,floor t4c,seat-3", ["Ann gives the turn to Dan."]),
    ],
)
def test_each_move_has_its_lines(drawing, moves, lines):
    match = garden(drawing, 4, projects=["forge"], deck=["temple"])
    assert TABLE.log(played(match, *moves.split(","))) == lines


def test_a_last_floor_is_announced():
    line = "Ann has no floor left: the game ends with this round."
    assert line in TABLE.log(played(garden("t2c:A19"), "floor t1e"))


def test_control_is_told_by_rising_number_and_summed_up():
    match = played(last_action("t5c:B3 t2c:A t2e:B", 3, inhabitants=[1, 1, 1]), "pass")
    summary = [
        "Ann ties in territory 2, and gains 1 inhabitant.",
        "Ben leads territory 5, ties in territory 2, and gains 3 inhabitants.",
        "Cleo leads no territory.",
    ]
    assert list(TABLE.stories(match).items()) == [
        ("Territory 2", ["Ann and Ben are tied at 1, and gain 1 inhabitant each."]),
        ("Territory 5", ["Ben has the most floors (3), and gains 2 inhabitants."]),
        ("Territory control", summary),
    ]
    assert TABLE.log(match)[1:] == [*summary, "Round 2"]


def test_the_final_count_turns_the_missions_over_one_by_one():
    match = ended("t1e:A3", missions=[["belfry", "cabaret"], ["market"]], inhabitants=[3, 25])
    assert TABLE.log(match)[-5:] == [
        "Ann scores 7 points with Belfry.",
        "Ann scores nothing with Cabaret.",
        "Ben scores nothing with Market.",
        "Ann has 7 inhabitants: −5.",
        "Ben has 25 inhabitants: +5.",
    ]
    pauses = [event.state for event in match._match.played[-1].events if hasattr(event, "state")]
    seen = [TABLE.game.rules.view(state, None).missions for state in pauses]
    assert [sum(map(bool, (*ann, *ben))) for ann, ben in seen][-5:] == [0, 1, 2, 3, 3]

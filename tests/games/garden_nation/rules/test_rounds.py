"""The turn tracks, territory control, and the last round."""

import pytest

from tests.games.garden_nation.garden import ANN, BEN, CLEO, DAN, after, garden, last_action
from tests.games.trials import played, refusal


def actors(players, choices, count):
    """Who takes each action, when nobody can afford to build and so all pass."""
    match, choices, seats = (
        garden("", players, order=[ANN], inhabitants=[1] * players),
        [*choices],
        "",
    )
    while len(seats) < count:
        if "pass" in match.legal_moves():
            seats += "ABCD"[match.to_act]
            match.play("pass")
        else:
            match.play(f"seat-{choices.pop(0)}")
    assert not choices
    return seats


@pytest.mark.parametrize(
    ("players", "choices", "rounds"),
    [
        (2, [], "A BB AA BB | B AA BB AA"),
        (3, [CLEO, ANN], "A CC BB | B AA CC"),
        (4, [DAN, BEN, BEN, DAN], "A DD BB CC | C BB DD AA"),
    ],
)
def test_each_player_names_the_next_and_the_last_begins_the_next_round(players, choices, rounds):
    expected = rounds.replace(" ", "").replace("|", "")
    assert actors(players, choices, len(expected)) == expected


def test_the_next_player_is_named_after_acting_and_among_those_yet_to_play():
    match = garden(players=4)
    assert refusal(match, "seat-2") == "act-first"
    played(match, "floor t1e", "floor t4c")
    assert match.legal_moves() == ["seat-2", "seat-3"]
    assert refusal(match, "seat-0") == refusal(match, "seat-1") == "already-played"
    assert refusal(match, "floor t1w") == "not-now"


@pytest.mark.parametrize(
    ("drawing", "gains"),
    [
        ("", [0, 0, 0]),
        ("t1e:B3 t1w:C", [0, 2, 0]),
        ("t2c:B2 t2e:C t2w:C t2nw:A", [0, 1, 1]),
        ("t1e:B3^ t1w:C t1nw:C", [0, 2, 0]),
        ("t1e:A t1w:B t1nw:C t4c:B t7c:B", [1, 5, 1]),
    ],
)
def test_the_most_floors_win_two_inhabitants_or_one_each(drawing, gains):
    at = after(last_action(drawing, 3, inhabitants=[1, 39, 1]), "pass")
    assert at["inhabitants"] == [1 + gains[ANN], 39 + gains[BEN], 1 + gains[CLEO]]


def test_control_waits_for_the_end_of_the_round():
    assert after(garden("t2c:B", actions_left=1), "floor t1w")["inhabitants"] == [29, 30]


class TestTheEnd:
    def test_a_last_floor_ends_the_game_with_the_round_even_if_floors_come_back(self):
        match = played(garden("t2c:A18 t4c:A"), "floor t1e", "abandon t4c")
        played(match, "floor t1ne", "floor t3c", "floor t1w")
        assert not match.is_over
        match.play("pass")
        assert (match.is_over, refusal(match, "pass")) == (True, "game-over")

    def test_one_floor_left_is_not_the_end(self):
        at = after(last_action("t2c:A18"), "floor t1e")
        assert (at["round"], at["last_round"]) == (2, False)

    def test_an_invasion_with_the_last_floors_ends_it_after_control(self):
        match = played(last_action("t2c:A18 t1w:B2"), "invade t1w")
        assert (match.is_over, match.position()["inhabitants"]) == (True, [30 - 6 + 4, 36])

    def test_round_sixty_is_the_last(self):
        at = after(last_action(round=59), "floor t1e")
        assert (at["round"], at["last_round"], at["stage"]) == (60, True, "action")
        assert played(last_action(round=60), "floor t1e").is_over


def test_a_computer_weighs_the_next_players_from_its_left():
    match = played(garden(players=4), "floor t1c green", "floor t1c", "seat-3", "floor t1nw")
    played(match, "floor t2c", "floor t1ne", "floor t3c", "floor t1ne")
    assert match.to_act == 2
    assert match._match.game.strategy.ordered_moves(match._match.state) == [
        "seat-3",
        "seat-0",
        "seat-1",
    ]

"""Phase 1: the construction boards."""

from collections import Counter

import pytest

import hoyuk_desktop as hd
from tests.games.hoyuk.diagram import BLUE, GREEN, RED, cells, components, drawn, village
from tests.games.trials import played, refusal

PEN, OVEN, SHRINE, HOUSE, WILD = (
    ["house", "house", third] for third in ("pen", "oven", "shrine", "house", "wild")
)
TINY_BOARD = components(grid={"columns": 4, "rows": 4})
#: Red's two houses have an open side and nowhere to grow; Blue can still build on its ruins.
HEMMED_IN = """
    {} {} B x
    B  B  B x
    B  B  B x
    x  x  x x
"""


def tally(boards):
    return Counter(map(tuple, boards))


def finish_step(match):
    """Play to the end of this step of construction, and give the seat behind each move."""
    stage, seats = match.position()["stage"], []
    while match.position()["stage"] == stage:
        seats.append(match.to_act)
        match.play(match.legal_moves()[-1])
    return seats


def test_two_houses_and_a_shrine_are_built_in_any_order():
    for order in (
        ["shrine a1", "house b1", "house c1"],
        ["house b1", "shrine a1", "house c1"],
        ["house b1", "house c1", "shrine a1"],
    ):
        match = played(village("R", dealt=[SHRINE, PEN]), *order)
        assert (drawn(match), match.to_act) == (cells("Rs R R"), BLUE)


def test_only_what_is_left_on_the_board_can_be_built():
    match = village("R", dealt=[SHRINE, PEN])
    assert refusal(match, "oven a1") == "not-on-board"
    assert refusal(played(match, "house b1", "house c1"), "house d1") == "not-on-board"


@pytest.mark.parametrize("third", ["house d1", "oven a1", "shrine a1", "pen a2 a1"])
def test_a_wild_is_a_third_house_an_oven_a_shrine_or_a_pen(third):
    match = played(village("R", dealt=[WILD, PEN]), "house b1", "house c1")
    assert match.to_act == RED
    assert played(match, third).to_act == BLUE


def test_the_wild_is_used_last_and_only_once():
    match = played(village("R", dealt=[WILD, PEN]), "house b1")
    assert match.position()["to_build"] == ["house", "wild"]
    assert refusal(played(match, "oven a1"), "shrine b1") == "not-on-board"


@pytest.mark.parametrize("move", ["cattle b1", "villager a1", "shaman a1"])
def test_the_wild_of_a_board_is_no_more_in_the_advanced_game(move):
    assert refusal(village("R <", mode="advanced", dealt=[WILD, PEN]), move) == "not-on-board"


def test_what_can_be_built_must_be():
    assert refusal(village("R", to_build="oven"), "pass") == "must-build"


def test_an_element_waits_for_the_others_to_make_room_for_it():
    match = village("", dealt=[OVEN, PEN])
    assert refusal(match, "oven") == "nowhere-to-build"
    assert played(match, "house a1", "house b1").legal_moves() == ["oven a1", "oven b1"]


def test_an_element_lapses_when_nothing_else_is_left():
    match = played(village("", mode="advanced", to_build="house cattle"), "house a1")
    assert match.to_act == BLUE


def test_other_elements_are_still_built_when_no_house_can_be():
    match = village(HEMMED_IN.format("R2", "R2"), components=TINY_BOARD, dealt=[OVEN, PEN])
    assert match.legal_moves() == ["oven a1", "oven b1"]
    played(match, "oven a1")
    assert (match.to_act, match.position()["lost_tiles"]) == (BLUE, [0, 0])


def test_a_seat_that_can_build_nothing_is_passed_over():
    match = village(
        HEMMED_IN.format("R2", "R2"),
        components=TINY_BOARD,
        players=3,
        first=BLUE,
        to_act=GREEN,
        dealt=[HOUSE, PEN, OVEN],
        to_build="house",
    )
    assert played(match, "house d1").position()["stage"] == "construction-2"


@pytest.mark.parametrize("house", ["Ro", "Rs", "Rv"])
def test_a_storey_that_would_cost_a_piece_may_be_declined(house):
    drawing = HEMMED_IN.format(house, "R2")
    match = village(drawing, components=TINY_BOARD, mode="advanced", to_build="house house")
    assert match.legal_moves() == ["house a1", "pass"]
    played(match, "pass")
    assert (drawn(match), match.to_act) == (cells(drawing), BLUE)


@pytest.mark.parametrize("house", ["R", "R*"])
def test_a_storey_that_costs_nothing_must_be_built(house):
    drawing = HEMMED_IN.format(house, "Ro")
    match = village(drawing, components=TINY_BOARD, mode="advanced", to_build="house")
    assert refusal(match, "pass") == "must-build"


def test_declining_a_storey_does_not_excuse_the_other_elements():
    match = village(HEMMED_IN.format("Ro", "R2"), components=TINY_BOARD, dealt=[SHRINE, PEN])
    assert refusal(match, "pass") == "must-build"
    assert refusal(played(match, "shrine b1"), "pass") is None


def test_both_steps_go_round_the_table_from_the_first_player():
    match = village("", first=BLUE, players=3, dealt=[PEN, OVEN, SHRINE])
    assert finish_step(match) == finish_step(match) == [BLUE] * 3 + [GREEN] * 3 + [RED] * 3


def test_boards_are_dealt_from_the_top_of_the_pile_beginning_with_the_first_player():
    match = village(
        "", first=BLUE, players=3, dealt=[PEN, PEN, PEN], board_pile=[OVEN, SHRINE, HOUSE, WILD]
    )
    finish_step(match)
    position = match.position()
    assert (position["dealt"], position["board_pile"]) == ([HOUSE, OVEN, SHRINE], [WILD])


def test_a_pile_that_runs_out_in_the_second_step_is_made_anew_without_the_boards_of_the_first():
    match = village("", players=3, dealt=[PEN, PEN, PEN], board_pile=[HOUSE])
    finish_step(match)
    position = match.position()
    assert position["dealt"][RED] == HOUSE
    assert tally(position["dealt"][1:] + position["board_pile"]) == tally([OVEN, SHRINE, WILD] * 2)
    assert position["board_discards"] == []


def test_a_pile_that_runs_out_in_the_first_step_is_made_anew_from_all_the_other_boards():
    match = played(village("", players=3, stage="pass-marker", board_pile=[HOUSE]), "marker seat-1")
    position = match.position()
    assert position["dealt"][BLUE] == HOUSE
    assert (len(position["board_pile"]), position["board_discards"]) == (7, [])


def test_the_discards_are_not_shuffled_before_the_pile_is_needed():
    match = village("", dealt=[PEN, PEN], board_pile=[OVEN, HOUSE])
    finish_step(match)
    position = match.position()
    assert (position["board_pile"], len(position["board_discards"])) == ([], 6)


def test_the_new_pile_is_shuffled():
    def new_pile(chance):
        match = village("", stage="pass-marker", board_pile=[], chance=chance)
        return played(match, "marker seat-1").position()["board_pile"]

    assert new_pile("1") == new_pile("1") != new_pile("2")


def test_five_players_use_each_of_the_ten_boards_once_in_a_round():
    match = hd.new_match("hoyuk", players=5, seed=3)
    first_step = match.position()["dealt"]
    finish_step(match)
    boards = first_step + match.position()["dealt"]
    assert tally(boards) == tally([PEN] * 3 + [OVEN, SHRINE, WILD] * 2 + [HOUSE])

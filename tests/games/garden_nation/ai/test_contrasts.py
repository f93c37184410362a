"""How the outcomes of two plans differ."""

from hoyuk_desktop.learn.advice import compare
from tests.games.garden_nation.garden import TABLE, garden


def told(match, *plan, other=()):
    return TABLE.said(compare(TABLE.game, TABLE.view_of(match), plan, other))


def test_gains_come_weightiest_first_and_then_their_cost():
    match = garden("t1e:A t4nw:A2 t1w:B", projects=["forge"], missions=[["belfry"], []])
    said = told(match, "floor t1se", "project-forge", "crane t4", "floor t4nw")
    assert said[:2] == [
        "Your Belfry mission scores 7 instead of 0.",
        "Your projects score 3 instead of 0.",
    ]
    assert "You have 3 ploys left instead of 4." in said[said.index("But it has a cost.") :]


def test_what_has_come_within_reach_is_told():
    match = garden("t1e:A t1w:B2", projects=["power-station"], missions=[["belfry"], []])
    said = told(match, "floor t1e")
    assert any(line.startswith("One more floor") and "Power Station" in line for line in said)
    assert "One more floor would make a building score for your Belfry mission." in said


def test_a_move_that_scores_nothing_is_told_by_what_it_prepares():
    assert told(garden("t1e:B3"), "floor t1w")[0] == (
        "You have 1 floor under no roof instead of 0, and only those can serve a later project."
    )


def test_a_first_floor_counts_towards_a_tall_mission():
    match = garden("t1w:B3", missions=[["belfry"], []])
    begun = "You have one more building under way for your Belfry mission, which asks for 3 floors."
    assert begun in told(match, "floor t1e")


def test_either_choice_of_the_next_player_has_a_reason():
    match = garden("t1e:C2", players=3, order=[0], stage="next-player")
    assert told(match, "seat-1", other=("seat-2",))[0] == (
        "Ben plays next with no floor where the crane stands, while Cleo has 2 there."
    )
    assert told(match, "seat-2", other=("seat-1",)) == [
        "Cleo plays now, and so cannot end this round and open the next: two turns in a row."
    ]

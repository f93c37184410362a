"""The reasons given with a hint."""

from hoyuk_desktop.learn.advice import reasons
from tests.games.garden_nation.garden import ANN, TABLE, garden
from tests.games.trials import played


def hint_reasons(match, *moves):
    before = TABLE.view_of(match)
    after = TABLE.game.rules.view(played(match, *moves)._match.state, ANN)
    return TABLE.said(TABLE.game.strategy.hint_reasons(before, after, ANN))


def test_reasons_come_weightiest_first():
    match = garden("t1e:A t4nw:A2 t1w:B", projects=["forge"], missions=[["belfry"], []])
    assert hint_reasons(match, "floor t1se", "project-forge", "crane t4", "floor t4nw") == [
        "Brings the Belfry mission to 7 points.",
        "Claims a project: Forge, for 3 points.",
        "You lead territory 1.",
    ]


def test_a_hint_tells_of_a_lead_once():
    said = TABLE.said(reasons(TABLE.game, TABLE.view_of(garden()), ("floor t1e",), ANN))
    assert [line for line in said if "lead" in line] == ["You lead territory 1."]


def test_the_rest_of_a_turn_is_counted_from_the_first_move():
    match, plan = garden("t1e:A3"), ("abandon t1e", "floor t4nw")
    said = TABLE.said(reasons(TABLE.game, TABLE.view_of(match), plan, ANN))
    assert [line.split()[0] for line in said if "inhabitants" in line] == ["Gives"]
    assert said[-2:] == ["Then, later in the turn:", "You lead territory 4."]


def test_reasons_tell_what_has_come_within_reach():
    match = garden("t1e:A t1w:B2", projects=["power-station"], missions=[["belfry"], []])
    assert hint_reasons(match, "floor t1e") == [
        "Comes within one floor of a project: Power Station.",
        "Leaves a building one floor short of scoring for the Belfry mission.",
        "You share the lead in territory 1.",
    ]


def test_reasons_count_inhabitants_and_are_silent_when_nothing_is_gained():
    assert hint_reasons(garden("t1e:A"), "abandon t1e") == ["Brings your inhabitants up to 38."]
    assert hint_reasons(garden("t1e:B3"), "floor t1w") == []

"""The warning before a wasteful move, and the reasons for a hint."""

import pytest

from hoyuk_desktop.learn.advice import reasons
from tests.games.garden_nation.garden import ANN, TABLE, components, garden, last_action
from tests.games.trials import played

HANDS = [["belfry", "market"], ["cabaret", "control-5-7"]]


def caution(match, move):
    assert move in match.legal_moves()
    message = TABLE.game.presenter.caution(TABLE.view_of(match), move)
    return message and TABLE.say(message)


def open_caution(match, move):
    """The warning at a table of several people, which rests on no mission."""
    message = TABLE.game.presenter.caution(TABLE.game.rules.view(match._match.state, None), move)
    return message and TABLE.say(message)


def merits(match, *moves):
    before = TABLE.view_of(match)
    after = TABLE.game.rules.view(played(match, *moves)._match.state, ANN)
    return TABLE.said(TABLE.game.strategy.hint_reasons(before, after, ANN))


@pytest.mark.parametrize(
    ("drawing", "ploys", "warned"),
    [
        ("t2c:A2", 4, True),
        ("t2c:A", 4, False),
        ("t2c:A2 t1e:A", 4, False),
        ("t2c:A2 t1e:A", 0, True),
    ],
)
def test_a_roof_dearer_than_its_project_gets_a_word_unless_it_can_move(drawing, ploys, warned):
    keys = {"projects": ["herbalist"], "missions": [["belfry"], []], "ploys": [ploys, 4]}
    match = played(garden(drawing, crane=2, **keys), "floor t2c")
    word = "This project scores 3, but its roof takes 7 points from your missions."
    assert caution(match, "project-herbalist") == (word if warned else None)
    assert caution(match, "done") is None


@pytest.mark.parametrize("last_round", [True, False])
def test_leaving_points_unclaimed_gets_a_word_only_with_the_last_action(last_round):
    match = last_action("t1se:A2", projects=["forge", "windmill"], last_round=last_round)
    match.play("floor t1e")
    word = "This is your last action of the game, and you can still claim Windmill, for 5 points."
    assert {caution(match, "done"), caution(match, "project-forge")} == {
        word if last_round else None
    }
    assert caution(match, "project-windmill") is None


def test_ending_in_the_red_zone_gets_a_word_when_another_action_does_better():
    match = last_action("t1e:A", inhabitants=[6, 30], last_round=True)
    assert "stand at 3, and lose you 20 points" in caution(match, "floor t1sw")
    assert caution(match, "abandon t1e") is None


@pytest.mark.parametrize(
    "match",
    [
        lambda: last_action("t1e:A", inhabitants=[6, 30]),
        lambda: garden("t1e:A", inhabitants=[6, 30], last_round=True, actions_left=1),
        lambda: last_action("t1e:A", inhabitants=[30, 30], last_round=True),
        lambda: last_action(
            "t1w:B t1se:B t1e:B t1ne:B t1nw:B", inhabitants=[6, 9], last_round=True
        ),
    ],
    ids=["more rounds", "another turn", "rich", "nothing better"],
)
def test_spending_gets_no_word_otherwise(match):
    assert caution(match(), "floor t1sw") is None


def test_with_hidden_missions_a_smaller_project_still_gets_a_word():
    keys = {"projects": ["forge", "windmill"], "missions": HANDS, "last_round": True}
    match = played(last_action("t1se:A2", **keys), "floor t1e")
    assert "you can still claim Windmill" in open_caution(match, "project-forge")
    assert open_caution(match, "project-windmill") is None


@pytest.mark.parametrize(("points", "warned"), [(1, False), (3, True)])
def test_with_hidden_missions_declining_gets_a_word_if_no_mission_could_pay_more(points, warned):
    box = components(projects=[card | {"points": points} for card in components()["projects"]])
    keys = {"projects": ["forge"], "missions": HANDS, "last_round": True, "components": box}
    match = played(last_action("t1se:A", **keys), "floor t1e")
    assert caution(match, "done")
    assert bool(open_caution(match, "done")) == warned


def test_with_hidden_missions_the_red_zone_still_gets_a_word():
    match = last_action("t1e:A", inhabitants=[6, 30], missions=HANDS, last_round=True)
    assert "stand at 3, and lose you 20 points" in open_caution(match, "floor t1sw")


def test_with_hidden_missions_nothing_is_said_of_a_roof():
    match = played(garden("t2c:A2", crane=2, projects=["herbalist"], missions=HANDS), "floor t2c")
    assert "its roof takes" in caution(match, "project-herbalist")
    assert open_caution(match, "project-herbalist") is None


def test_merits_come_weightiest_first():
    match = garden("t1e:A t4nw:A2 t1w:B", projects=["forge"], missions=[["belfry"], []])
    assert merits(match, "floor t1se", "project-forge", "crane t4", "floor t4nw") == [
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


def test_merits_tell_what_has_come_within_reach():
    match = garden("t1e:A t1w:B2", projects=["power-station"], missions=[["belfry"], []])
    assert merits(match, "floor t1e") == [
        "Comes within one floor of a project: Power Station.",
        "Leaves a building one floor short of scoring for the Belfry mission.",
        "You share the lead in territory 1.",
    ]


def test_merits_count_inhabitants_and_are_silent_when_nothing_is_gained():
    assert merits(garden("t1e:A"), "abandon t1e") == ["Brings your inhabitants up to 38."]
    assert merits(garden("t1e:B3"), "floor t1w") == []

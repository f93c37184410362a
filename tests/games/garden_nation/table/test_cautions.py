"""Warnings before a plainly wasteful move."""

import pytest

from hoyuk_desktop.games.garden_nation.rules import scoring
from tests.games.garden_nation.garden import TABLE, components, garden, last_action
from tests.games.trials import played

HANDS = [["belfry", "market"], ["cabaret", "control-5-7"]]
AHEAD = [[], ["temple", "reservoir"]]


def caution(match, move):
    assert move in match.legal_moves()
    message = TABLE.game.presenter.caution(TABLE.view_of(match), move)
    return message and TABLE.say(message)


def open_caution(match, move):
    """The warning at a table of several people, which rests on no mission."""
    message = TABLE.game.presenter.caution(TABLE.game.rules.view(match._match.state, None), move)
    return message and TABLE.say(message)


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
    assert caution(match, "done").endswith({1: "for 1 point.", 3: "for 3 points."}[points])
    assert bool(open_caution(match, "done")) == warned


def test_with_hidden_missions_the_red_zone_still_gets_a_word():
    match = last_action("t1e:A", inhabitants=[6, 30], missions=HANDS, last_round=True)
    assert "stand at 3, and lose you 20 points" in open_caution(match, "floor t1sw")


def test_with_hidden_missions_nothing_is_said_of_a_roof():
    match = played(garden("t2c:A2", crane=2, projects=["herbalist"], missions=HANDS), "floor t2c")
    assert "its roof takes" in caution(match, "project-herbalist")
    assert open_caution(match, "project-herbalist") is None


def test_a_last_action_that_misses_a_project():
    keys = {"projects": ["windmill"], "last_round": True}
    match = last_action("t1se:A2", **keys)
    assert "(middle) would complete Windmill, for 5 points" in caution(match, "floor t1nw")
    assert caution(match, "floor t1c yellow") is None
    assert played(match, "floor t1c yellow", "project-windmill").position()["claimed"][0]
    assert caution(last_action("t1se:A2", projects=["windmill"]), "floor t1nw") is None


def test_a_last_floor_laid_from_far_behind():
    match = garden("t2c:A19", claimed=AHEAD)
    warning = caution(match, "floor t1e")
    mine, theirs = scoring.outlook(played(match, "floor t1e")._match.state)
    assert f"Ben is {theirs - mine} points ahead of you." in warning
    assert caution(garden("t2c:A19", claimed=[[], ["windmill"]]), "floor t1e") is None
    assert caution(garden("t2c:A18", claimed=AHEAD), "floor t1e") is None


def test_a_last_floor_is_told_alike_whatever_the_others_missions():
    hands = ([[], ["belfry"]], [[], ["market"]])
    matches = [garden("t2c:A19 t3c:B4", claimed=AHEAD, missions=each) for each in hands]
    (warning,) = {tell(match, "floor t1e") for match in matches for tell in (caution, open_caution)}
    assert warning.endswith("ahead of you, missions aside.")

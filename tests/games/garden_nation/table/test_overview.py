"""Projected scores, the ending, the lenses and the summary of a turn."""

import pytest

from hoyuk_desktop.core.display.overview import Arrow
from tests.games.garden_nation.garden import ANN, BEN, TABLE, garden
from tests.games.trials import played

PRESENTER = TABLE.game.presenter
LEADERS, NEAR = PRESENTER.lenses
HOLDINGS = {"missions": [["belfry", "cabaret"], ["market"]], "claimed": [["forge"], []]}


def test_a_projection_names_its_parts_and_their_places():
    match = garden("t1e:A3 t2c:A^ t3e:B2", inhabitants=[7, 25], **HOLDINGS)
    ann, _ = PRESENTER.projections(TABLE.view_of(match))
    assert [(TABLE.say(part.label), part.points, part.places) for part in ann.parts] == [
        ("Projects", 3, ("panel-0-project-forge", "t2c")),
        ("Belfry", 7, ("t1e",)),
        ("Cabaret", 0, ()),
        ("7 inhabitants", -5, ("population-0",)),
    ]
    assert (ann.total, ann.unknown) == (5, None)


def test_a_rivals_mission_counts_only_once_it_is_known():
    match = garden("t3e:B2", inhabitants=[7, 25], **HOLDINGS)
    hidden = PRESENTER.projections(TABLE.view_of(match))[BEN]
    assert (hidden.total, TABLE.say(hidden.unknown)) == (5, "One secret mission is not counted.")
    assert PRESENTER.projections(match._match.state)[BEN].total == 8


@pytest.mark.parametrize(
    ("keys", "brief", "nearness"),
    [
        ({}, "Ends in 5 floors", 0.75),
        ({"round": 57}, "Ends with round 60", 0.95),
        ({"last_round": True}, "Ends with this round", 1),
    ],
)
def test_the_ending_tells_what_is_nearest(keys, brief, nearness):
    ending = PRESENTER.progress(TABLE.view_of(garden("t2c:A3 t3c:B15", **keys))).ending
    assert (TABLE.say(ending.brief), ending.nearness) == (brief, nearness)


def test_the_first_lens_gives_each_lead_its_margin_and_its_gain():
    seen = LEADERS.draw(TABLE.view_of(garden("t1e:A3 t1w:B2^ t2c:A t2e:B")))
    assert TABLE.said(seen.notes) == [
        "Ann leads territory 1 by 3 floors to 2, for 2 inhabitants.",
        "Ann and Ben are tied at 1 in territory 2, for 1 inhabitant each.",
    ]
    assert [sprite.id for sprite in seen.sprites] == ["tint-t1", "lead-t1", "lead-t2"]


def test_the_second_lens_finds_every_seats_missing_floor():
    match = garden("t1e:A2 t2c:B t3e:A^", projects=["herbalist", "temple", "power-station"])
    seen = NEAR.draw(TABLE.view_of(match))
    assert TABLE.said(seen.notes) == [
        "Ben is one floor away from Herbalist, in territory 2 (middle).",
        "Ann is one floor away from Power Station, in territory 1 (right).",
    ]
    tags = {sprite.id: sprite.children[-1].look for sprite in seen.sprites}
    assert (tags["near-t2c-1"].text, tags["near-t1e-0"].text) == ("A", "C")


def test_a_seat_with_no_floor_left_is_near_nothing():
    match = garden("t2c:B t1w:B19", projects=["herbalist"], last_round=True)
    assert NEAR.draw(TABLE.view_of(match)).sprites == ()


def summary(match, seat, *moves):
    events = [event for step in played(match, *moves)._match.played for event in step.events]
    return PRESENTER.summary(TABLE.view_of(match), seat, events)


@pytest.mark.parametrize("lead", ["t1w:A9", "t1w:A t1e:B", "t1ne:A t1e:B t1w:C t1se:D"])
def test_a_leads_plaque_hides_no_height(lead):
    view = TABLE.view_of(garden(f"{lead} t6ne:A2 t5nw:B2", players=4))
    heights = [s.rect for s in PRESENTER.layout(view, ()).board.sprites if "height-" in s.id]
    (plaque,) = (s.rect for s in LEADERS.draw(view).sprites if s.id == "lead-t1")
    assert {tag.overlap(plaque) for tag in heights} == {0}


def test_a_summary_adds_up_floors_and_follows_the_crane():
    told = summary(garden(), ANN, "floor t1e", "floor t4nw", "floor t2w")
    assert TABLE.said(told.notes) == [
        "Ann builds 2 floors in territories 1 and 4 for 8 inhabitants.",
        "Crane to territory 2.",
    ]
    assert told.places == ("t1e", "t4nw")
    assert told.arrows == (Arrow("t4nw", "perch-t2"),)


def test_a_summary_tells_its_actions_in_order_and_then_a_claim():
    match = garden("t1e:B t1se:A t4w:A", projects=["forge"])
    assert TABLE.said(summary(match, ANN, "invade t1e", "project-forge", "abandon t4w").notes) == [
        "Ann takes a building from Ben in territory 1"
        " and abandons a building in territory 4 to gain 6 inhabitants.",
        "Ann claims a project: Forge, for 3 points.",
    ]


def test_a_seat_that_did_nothing_has_no_summary():
    assert summary(garden("t1e:B"), BEN, "invade t1e") is None

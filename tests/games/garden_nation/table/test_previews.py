"""What the table shows before a move: prices, ghosts, previews and tooltips."""

import pytest

from tests.games.garden_nation.garden import TABLE, components, garden, last_action
from tests.games.trials import played

PAYS = "Costs 4 inhabitants, leaving 26."
GOES = "The crane goes to territory 4, for your next action."
LEADS = "You lead territory 1."


def sprites(match, *words):
    layout = TABLE.game.presenter.layout(TABLE.view_of(match), words)
    return {sprite.id: sprite for zone in (layout.board, *layout.tray) for sprite in zone.sprites}


def ghosts(match, move):
    return {s.id: s for s in TABLE.game.presenter.ghost(TABLE.view_of(match), tuple(move.split()))}


@pytest.mark.parametrize(
    ("piece", "area", "badge"),
    [
        ("floor", "t1w", "−1"),
        ("floor", "t1se", "−5"),
        ("abandon", "t1se", "+14"),
        ("invade", "t1e", "−8"),
    ],
)
def test_a_piece_in_hand_shows_each_price(piece, area, badge):
    assert sprites(garden("t1se:A2 t1e:B"), piece)[area].badge == badge


@pytest.mark.parametrize(
    ("drawing", "move", "sentences"),
    [
        ("", "floor t1e", [PAYS, GOES, LEADS]),
        ("t1w:B", "floor t1e", [PAYS, GOES, "You share the lead in territory 1."]),
        ("t1w:B2", "floor t1e", [PAYS, GOES]),
        ("t1se:A", "floor t1e", [PAYS, GOES, "Completes a project: Forge, for 3 points."]),
        ("t1w:A19", "floor t1e", [PAYS, "Your last floor: the game ends with this round.", GOES]),
        (
            "t1e:A2",
            "abandon t1e",
            [
                "Gives 18 inhabitants, making 48.",
                "You take back 2 floors.",
                GOES,
                "You lose the lead in territory 1.",
            ],
        ),
        (
            "t1e:B",
            "invade t1e",
            [
                "Costs 8 inhabitants, leaving 22.",
                "Spends a ploy, and Ben gets the 8 inhabitants.",
                GOES,
                LEADS,
            ],
        ),
        ("", "crane t2", ["Spends a ploy, leaving 3. Your action comes next."]),
        ("t5c:A20", "crane t5", ["Free, since you cannot build where the crane is."]),
    ],
)
def test_a_preview_says_what_would_change(drawing, move, sentences):
    assert TABLE.preview(garden(drawing, projects=["forge"]), move) == sentences


def test_the_red_zone_begins_under_ten():
    warning = "Red zone: ending the game with 9 loses 3 points."
    assert TABLE.preview(garden(inhabitants=[13, 30]), "floor t1e")[1] == warning
    assert TABLE.preview(garden(inhabitants=[14, 30]), "floor t1e")[1] == GOES


class TestTheCrane:
    def test_its_ghost_stands_where_it_would_go(self):
        ghost = ghosts(garden(crane=7), "floor t7e")
        assert ghost["crane"].rect == sprites(garden(crane=4))["crane"].rect
        assert "arrow" in ghost

    def test_when_it_stays_it_has_no_ghost_and_no_arrow(self):
        match = garden(crane=4)
        assert not {"crane", "arrow"} & ghosts(match, "floor t4e").keys()
        stays = "The crane stays in territory 4, for your next action."
        assert stays in TABLE.preview(match, "floor t4e")

    def test_the_preview_says_who_acts_there(self):
        theirs = "The crane goes to territory 4, for the next player."
        assert TABLE.preview(garden(actions_left=1), "floor t1e") == [PAYS, theirs, LEADS]
        assert TABLE.preview(last_action(), "floor t1e") == [PAYS, GOES, LEADS]
        assert TABLE.preview(last_action(last_round=True), "floor t1e") == [PAYS, LEADS]


def test_naming_the_next_player_says_where_they_begin():
    match = played(garden(players=4, actions_left=1), "floor t1e")
    assert TABLE.preview(match, "seat-3") == ["Dan will have 2 actions, beginning in territory 4."]


def test_a_project_lights_where_one_floor_would_complete_it_and_is_lit_from_there():
    match = garden("t1e:A", projects=["forge", "outpost"])
    assert set(sprites(match)["project-forge"].lights) == {"t1c", "t1se", "t4w"}
    assert sprites(match)["project-outpost"].lights == ()
    assert {"forge", "outpost"} & ghosts(match, "floor t1se").keys() == {"forge"}


def test_a_mission_shows_what_it_is_worth_so_far():
    card = sprites(garden("t1e:A3 t2c:A2", missions=[["belfry"], []]))["kept-0"]
    assert (TABLE.said(card.tip.notes)[-1], card.lights) == ("Worth 7 points so far.", ("t1e",))


def test_a_territory_shows_who_leads_it():
    shown = sprites(garden("t1e:B2 t1w:A"))
    assert TABLE.said(shown["t1"].tip.notes)[:2] == ["Ann: 1 floor", "Ben: 2 floors"]
    assert [name for name in shown if name.startswith("leader")] == ["leader-t1-1"]


def test_the_projects_to_claim_stand_out_and_light_their_pattern():
    shown = sprites(played(garden("t1e:A", projects=["forge", "house"]), "floor t1se"))
    assert shown["project-house"].opacity < shown["project-forge"].opacity
    assert set(shown["project-forge"].lights) == {"t1e", "t1se"}


def test_passing_and_claiming_nothing_both_give_something_up():
    buttons = TABLE.game.presenter.layout(TABLE.view_of(garden("")), ()).buttons
    assert {button.word: button.gives_up for button in buttons} == {"pass": True, "done": True}


def stand_ins(match):
    tips = {name: TABLE.said(s.tip.notes) for name, s in sprites(match).items() if s.tip}
    return [name for name, notes in tips.items() if "stand-in" in notes[-1]]


def test_no_shipped_cost_is_a_stand_in():
    assert stand_ins(garden()) == []


def test_a_cost_that_the_components_mark_as_a_stand_in_says_so():
    tile = [{"red": 5, "stand_in": True}, *[{"green": 3}] * 6]
    territories = {str(n): areas for n, areas in components()["territories"].items()} | {"6": tile}
    assert stand_ins(garden(components=components(territories=territories))) == ["t6c"]

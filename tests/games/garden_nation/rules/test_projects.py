"""Each of the 21 common projects, met and narrowly missed, and how one is claimed."""

import pytest

from tests.games.garden_nation.garden import (
    ANN,
    CENTRAL,
    HUBS,
    OTHER,
    after,
    board,
    by_colour,
    components,
    garden,
)
from tests.games.trials import played, refusal

#: Two areas of each colour: adjacent, adjacent across a border, and a step too far apart.
PAIRS = {
    "yellow": (("t1e", "t1se"), ("t1e", "t4w"), ("t3e", "t3w")),
    "green": (("t1nw", "t1ne"), ("t1ne", "t3sw"), ("t3nw", "t3sw")),
    "red": (("t1sw", "t1w"), ("t2sw", "t7ne"), ("t4ne", "t4sw")),
}


def wins(project, drawing, area, piece="floor"):
    """What Ann scores for a project by acting on an area; 0 if she cannot claim it."""
    match = played(garden(drawing, crane=int(area[1]), projects=[project]), f"{piece} {area}")
    if match.why_not(f"project-{project}"):
        return 0
    return played(match, f"project-{project}").scores()[ANN]


@by_colour("infirmary sacred-place fortress")
@pytest.mark.parametrize("side", [0, 1])
def test_two_floors_beside_an_empty_area(card, colour, side):
    hub, around = HUBS[colour]
    empty, (one, other) = list(around.items())[side]
    project = f"{card}-{empty}"
    assert wins(project, f"{hub}:A {one}:B", hub) == 4
    assert wins(project, "", hub) == 0
    assert wins(project, f"{hub}:A {one}:B {other}:A", hub) == 0


@by_colour("herbalist house prison")
def test_two_floors_in_an_outer_territory(card, colour):
    outer, central, wrong = HUBS[colour][0], CENTRAL[colour], HUBS[OTHER[colour]][0]
    assert wins(card, f"{outer}:A", outer) == wins(card, f"{outer}:A3", outer) == 3
    assert wins(card, "", outer) == 0
    assert wins(card, f"{central}:A", central) == wins(card, f"{wrong}:A", wrong) == 0


@by_colour("forge terraced-houses outpost")
def test_two_adjacent_buildings(card, colour):
    (one, other), (here, across), (far, away) = PAIRS[colour]
    assert wins(card, f"{one}:A", other) == wins(card, f"{here}:A", across) == 3
    assert wins(card, f"{far}:A", away) == 0
    assert wins(card, f"{one}:B", other) == wins(card, f"{one}:A^", other) == 0
    hub, around = HUBS[colour]
    assert wins(card, f"{around[OTHER[colour]][0]}:A", hub) == 0


@by_colour("windmill sanctuary bunker")
def test_two_floors_beside_one(card, colour):
    (one, other), (here, across), (far, away) = PAIRS[colour]
    assert wins(card, f"{one}:A2", other) == wins(card, f"{one}:A {other}:A", other) == 5
    assert wins(card, f"{here}:A2", across) == 5
    assert wins(card, f"{one}:A", other) == wins(card, f"{one}:A2", one) == 0
    assert wins(card, f"{far}:A2", away) == 0


@by_colour("power-station apartments radio-tower")
def test_three_floors_in_the_central_territory(card, colour):
    central, outer, wrong = CENTRAL[colour], HUBS[colour][0], CENTRAL[OTHER[colour]]
    assert wins(card, f"{central}:A2", central) == 7
    assert wins(card, f"{central}:A", central) == 0
    assert wins(card, f"{outer}:A2", outer) == wins(card, f"{wrong}:A2", wrong) == 0


@by_colour("reservoir temple air-base")
def test_two_floors_between_the_two_other_colours(card, colour):
    hub, around = HUBS[colour]
    (one, alike), (other, _) = around.values()
    assert wins(card, f"{hub}:A {one}:A {other}:A", hub) == 11
    assert wins(card, f"{hub}:A2 {one}:A", other) == 11
    assert wins(card, f"{hub}:A {one}:A2", other) == 0
    assert wins(card, f"{hub}:A2 {one}:A", alike) == 0
    assert wins(card, f"{hub}:A2 {one}:B", other) == 0


def test_the_tall_building_must_touch_both_of_the_others():
    assert wins("temple", "t1ne:A2 t1e:A", "t1w") == 0
    assert wins("temple", "t1nw:A2 t2se:A/yellow", "t1w") == 11


def test_the_central_territory_is_the_one_in_the_middle_whatever_its_number():
    tiles = {"c": {"territory": 2}, "nw": {"territory": 1}}
    match = garden("t2c:A2", tiles=tiles, crane=2, projects=["power-station", "herbalist"])
    assert played(match, "floor t2c").legal_moves() == ["project-power-station", "done"]


def test_a_bramble_has_no_colour_until_its_token():
    assert wins("fortress-green", "t1sw:A", "t1sw") == 0
    assert wins("fortress-green", "t1sw:A t1c:/green", "t1sw") == 4
    assert wins("forge", "t1e:A", "t1c yellow") == 3


def test_the_building_acted_on_must_be_in_the_pattern_though_tall_enough_already():
    assert wins("forge", "t1e:A t1se:A", "t1w") == 0
    assert wins("forge", "t1e:A t1se:A", "t1e") == 3


def test_an_invasion_claims_even_what_had_a_roof_and_abandoning_never_does():
    assert wins("herbalist", "t2c:B2^", "t2c", "invade") == 3
    assert wins("infirmary-green", "t2c:A2 t2e:A t2w:B", "t2e", "abandon") == 0


class TestClaiming:
    def met(self, **keys):
        row = ["terraced-houses", "sanctuary", "forge"]
        return played(garden("t1nw:A2", projects=row, **{"deck": ["house"], **keys}), "floor t1ne")

    def test_the_last_floor_laid_takes_the_roof_and_a_new_project_the_place(self):
        match = played(self.met(), "project-terraced-houses")
        at = match.position()
        assert (match.scores(), at["board"]) == ([3, 0], board("t1nw:A2 t1ne:A^"))
        assert at["projects"] == ["house", "sanctuary", "forge"]
        assert at["claimed"] == [["terraced-houses"], []]

    def test_an_action_claims_one_project(self):
        match = played(self.met(), "project-terraced-houses")
        assert refusal(match, "project-sanctuary") == "claim-after-building"

    def test_a_claim_may_be_declined(self):
        at = after(self.met(), "done")
        assert (at["board"], at["actions_left"]) == (board("t1nw:A2 t1ne:A"), 1)

    def test_the_row_shrinks_once_the_deck_is_empty(self):
        at = after(self.met(deck=[]), "project-sanctuary")
        assert at["projects"] == ["terraced-houses", "forge"]

    def test_nothing_is_claimed_without_a_roof(self):
        match = self.met(components=components(roofs=0))
        assert refusal(match, "project-sanctuary") == "claim-after-building"

    @pytest.mark.parametrize(
        ("move", "why"),
        [
            ("project-forge", "project-not-met t1ne"),
            ("project-house", "project-not-shown"),
            ("floor t3c", "not-now"),
        ],
    )
    def test_refusals(self, move, why):
        assert refusal(self.met(), move) == why

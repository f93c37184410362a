"""The arithmetic into which the lines of the log open, and the places that they light."""

from tests.games.hyperborea.realm import ANN, BEN, TABLE, fired, land
from tests.games.trials import played


def opened(match, line):
    """The details and the places of the last move's report with this line or heading."""
    for report in TABLE.reports(match):
        if line in TABLE.said(report.notes) or (
            report.heading and TABLE.say(report.heading) == line
        ):
            return TABLE.said(report.details), report.places
    raise AssertionError(TABLE.log(match))


def test_a_walk_opens_into_the_cost_of_each_step():
    match = played(land(warriors=[{"h7": 1}, {}], pool={"move": 3}), "warrior-h7 h4 move")
    legs = ["Desert → Desert: 1.", "Desert → Mountain: 1, plus 1 for the terrain."]
    assert opened(match, "Ann goes from Frey to Cairn, for 3 movement.") == (legs, ("h4",))


def test_a_gain_names_only_the_permanent_cards_that_changed_it():
    cards = {
        "roads": {"slots": ["any"], "bonus": {"move": {"move": 1}}},
        "banking": {"slots": ["any"], "bonus": {"gem": {"gem": 1}}},
    }
    ann = {"cards": list(cards), "lines": {name: ["red"] for name in cards}}
    assert opened(fired({"move": 2}, ann, cards=cards), "Ann gains 3 movement.")[0] == [
        "The effect alone gives 2 movement.",
        "Roads: any effect that gives 1 movement or more also gives 1 movement.",
    ]


def test_a_ghost_opens_into_the_sum_of_all_those_held():
    match = played(land({"ghosts": 3}, warriors=[{"h6": 1}, {}], pool={"attack": 1}), "attack h6a")
    assert opened(match, "Ann defeats a ghost at Elva.")[0] == ["4 ghosts score 1 + 2 + 3 + 1 = 7."]


def test_a_reset_counts_its_cubes_and_lights_the_sites_left():
    ann = {"bag": "", "hand": "grey", "lines": {"trade-1": ["yellow", "red"]}}
    match = played(land(ann, sites={"h9a": {"occupant": ANN}}), "end")
    cubes = "The bag was empty. Cubes back in it: 1 from the unused, 2 from full lines."
    assert opened(match, "Ann resets.") == (
        [cubes, "One warrior leaves its city or ruin."],
        ("h9a",),
    )


def test_the_final_count_opens_into_each_cube_and_each_hex():
    keys = {"warriors": [{"h1": 3}, {"h13": 1}], "last_seat": BEN}
    match = played(land({"bag": "red red grey"}, {"bag": "blue"}, **keys), "end")
    assert opened(match, "Cubes")[0] == ["2 × red: +2", "1 × grey: +0", "1 × blue: +1"]
    hexes = ["Thule, the centre, by 3 to 2: +4", "Luma, in a homeland, by 1 to 0: +1"]
    assert opened(match, "Territory") == (hexes, ("h1", "h13"))


def test_a_tie_opens_into_the_figures_of_those_tied():
    keys = {"warriors": [{"h9": 1, "h10": 1}, {"h13": 1}], "last_seat": BEN}
    match = played(land({}, {"gems": 1}, **keys), "end")
    assert opened(match, "Tied on points: Ann controls more hexes, 2 to 1.")[0] == [
        "Ann. Points: 8. Hexes: 2. Cubes: 6. Place in turn order: 1.",
        "Ben. Points: 8. Hexes: 1. Cubes: 6. Place in turn order: 2.",
    ]

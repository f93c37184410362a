"""The arithmetic into which a line of the log opens."""

from tests.games.garden_nation.garden import ANN, BEN, TABLE, ended, garden, last_action
from tests.games.trials import played


def details(match):
    return [line for report in TABLE.reports(match) for line in TABLE.said(report.details)]


def test_an_action_opens_into_its_price_and_the_way_of_the_crane():
    match = played(garden("t1se:A2 t5nw:B2^"), "floor t1se")
    assert details(match) == [
        "The area’s price, plus the floors beneath: 3 + 2 = 5.",
        "A bottom right area sends her to the bottom right territory.",
    ]
    assert TABLE.reports(match)[1].places == ("t1se", "t5")
    assert details(played(match, "invade t5nw"))[:2] == [
        "Twice what its floors cost: 2 × (3 + 4) = 14.",
        "Its roof goes back to the supply.",
    ]


def test_control_opens_into_each_territory():
    match = played(last_action("t5c:B3 t5e:A t2c:A t2e:B", inhabitants=[1, 1]), "pass")
    report = next(report for report in TABLE.reports(match) if report.details)
    assert [(note.seat, TABLE.say(note.message)) for note in report.details[:-1]] == [
        (ANN, "Territory 2, 1 floor to 1: +1"),
        (BEN, "Territory 2, 1 floor to 1: +1"),
        (BEN, "Territory 5, 3 floors to 1: +2"),
    ]
    assert report.places == ("t2", "t5")


def test_the_final_count_opens_into_its_sums():
    missions = [["belfry", "control-1-3"], ["cabaret", "control-5-7"]]
    assert set(details(ended("t1e:A3 t2c:A3 t4c:B2", missions=missions, inhabitants=[8, 40]))) >= {
        "Territories that count: 2 × 7 = 14.",
        "A sole lead in territory 1 only.",
        "A sole lead in neither.",
        "Floors that count: 2 × 1 = 2.",
        "This step of the scale gives +2. The next one took 3 more.",
        "From 38 upwards, the scale gives +10.",
    }

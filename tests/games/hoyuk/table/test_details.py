"""The arithmetic into which a line of the log opens."""

from tests.games.hoyuk.diagram import ended, inspected, struck
from tests.games.hoyuk.sentences import reports, said


def details(match, beginning):
    """Those of the report that has a line with this beginning."""
    (report,) = (
        report
        for report in reports(match)
        if any(line.startswith(beginning) for line in said(report.notes))
    )
    return said(report.details)


def test_a_catastrophe_compares_the_blocks_and_halves_each_clan():
    assert details(struck("Ro Ro R R R B . Go . G", "fire-1"), "Fire") == [
        "Ovens, block by block: 2, 1 and 0. The most is 2.",
        "Red has 5 houses in a struck block. Half, rounded down, is 2.",
        "Blue has a house in a struck block, and loses 1.",
    ]


def test_a_fallen_house_tells_what_went_with_it():
    assert details(struck("R2o <c", "fire-1"), "Red loses") == [
        "It leaves a ruin, and its 2 tiles are gone for good.",
        "Goes back to the supply: an oven, a pen and a head of cattle.",
    ]


def test_an_inspection_tells_each_count_and_each_tie():
    assert details(inspected("> R2o Rs Bo Bs", decks={"pens": ""}), "Red leads") == [
        "Ovens in block A: 1 for Red and 1 for Blue.",
        "Storeys break the tie: 1 for Red and 0 for Blue.",
        "Shrines in block A: 1 for Red and 1 for Blue.",
        "Storeys do not break the tie (0 for Red and 0 for Blue), so nobody wins.",
        "Pens: the deck is empty, so the lead wins nothing.",
    ]


def test_a_tie_is_told_by_the_house_rule_in_force():
    match = inspected("R2 R2 Ro B2o", ties="storeys")
    assert details(match, "Red leads")[1] == "Storeys break the tie: 2 for Red and 1 for Blue."


def test_the_final_count_adds_up_block_by_block():
    assert details(ended("R R B . R2 B"), "Red scores") == [
        "Family sizes in block A: 2 for Red and 1 for Blue.",
        "Family sizes in block B: 1 for Red and 1 for Blue.",
        "Storeys break the tie: 1 for Red and 0 for Blue.",
        "Block by block: 2 + 1. In all: 3.",
    ]


def test_the_final_count_tells_of_a_clan_tied_with_itself():
    assert details(ended("R x R . B"), "Blue scores")[:2] == [
        "Family sizes in block A: 1 for Red and 1 for Red.",
        "Storeys do not break the tie (0 for Red and 0 for Red), so nobody wins.",
    ]

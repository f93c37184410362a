"""How the outcomes of two plans differ."""

from hoyuk_desktop.learn.advice import compare
from tests.games.hoyuk.diagram import village, window
from tests.games.hoyuk.sentences import GAME, said, view_of


def told(match, *plan, other=()):
    return said(compare(GAME, view_of(match), plan, other))


def test_a_lead_comes_before_what_the_house_brings():
    assert told(village("B"), "house b1", "oven b1")[:3] == [
        "You have 1 lead instead of 0, and a lead wins a card. The difference is in ovens.",
        "You live in 1 shared block instead of 0: only those give cards.",
        "You have 1 family instead of 0, and a family lets you play a card.",
    ]


def test_a_tie_ends_a_rival_lead():
    assert (
        told(village("R Bs"), "shrine a1")[0]
        == "Blue has 0 leads instead of 1. The difference is in shrines."
    )


def test_a_pass_keeps_cards_and_gives_up_points():
    assert told(window("R . R . R", "pen pen"), "pass", other=("card-pen set", "score")) == [
        "You hold 2 cards instead of 1, to build with or to make a larger set later.",
        "The best set left in your hand is worth 3 instead of 1.",
        "But it has a cost.",
        "Your sets have scored 0 points instead of 1.",
    ]


def test_a_larger_family_counts_at_the_end():
    assert (
        told(village("R B"), "house a2")[0]
        == "Your largest families would score 2 at the end instead of 0."
    )


def test_the_shaman_guards_houses():
    match = village("R R B", mode="advanced", to_build="house shaman")
    assert "The shaman guards 2 of your houses instead of 0." in told(match, "shaman a1")


def test_what_a_plan_prepares_is_told_when_it_gains_nothing_else():
    match = village("R", to_build="house oven")
    assert told(match, "oven a1", other=("house a1",)) == [
        "You have 1 oven, shrine or pen instead of 0, to take or keep a lead later."
    ]
    assert told(match, "house a1", other=("oven a1",)) == [
        "You have 1 two-storey house instead of 0, and storeys break ties."
    ]


def test_handing_the_marker_to_either_rival_has_a_reason():
    match = village("R . B", players=3, stage="pass-marker")
    assert (
        "after 2 rivals instead of 1" in told(match, "marker seat-1", other=("marker seat-2",))[0]
    )
    assert "must build first" in told(match, "marker seat-2", other=("marker seat-1",))[0]

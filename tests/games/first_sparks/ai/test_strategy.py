"""What the computer players must get right."""

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.games.first_sparks.ai.evaluation import leeway
from tests.games.first_sparks.tundra import ANN, BOW, FIELD, FIRE, ROD, clan, spreading, tundra
from tests.games.trials import played


def test_its_first_card_is_a_tool_that_feeds_it():
    assert hd.suggest(tundra("i10s", market=[8, 9, 11, 12]), seed=0) == "card-8"


def test_it_spends_its_last_food_to_reach_the_area_of_its_only_tool():
    assert hd.suggest(spreading(cards=[[3, ROD], [], []], food=[1, 7, 7]), seed=0) == "member i10nw"


def test_it_drops_the_herbs_rather_than_a_tool_that_yields_more():
    match = tundra("j9s i10ne", stage="drop", cards=[[3, ROD, FIELD, BOW], [], []])
    assert hd.suggest(match, seed=0) == "card-3"


def test_it_spreads_rather_than_hoard_behind_fire():
    match = spreading(cards=[[FIRE, FIELD, 30], [], []], food=[50, 7, 7], round=6)
    assert hd.suggest(match, seed=0).startswith("member")


def test_it_ends_a_game_that_it_leads():
    match = spreading(clan(11), cards=[[30, 31, 32], [], []], food=[9, 0, 0])
    while not match.is_over and match.position()["stage"] == "spread":
        match.play(hd.suggest(match, seed=0))
    assert match.winners() == [ANN]


@pytest.mark.parametrize("seed", range(3))
def test_it_lays_a_landscape_of_at_most_three_rows(seed):
    match = hd.new_match("first-sparks", 5, seed, map="laid")
    for _ in range(5):
        played(match, hd.suggest(match, seed=seed))
    assert len({cell[1:] for cells in match.position()["map"].values() for cell in cells}) <= 3


def test_normal_varies_its_start():
    match = hd.new_match("first-sparks", 3, seed=0)
    assert len({hd.suggest(match, "normal", seed=seed, steps=800) for seed in range(12)}) >= 3


def test_normal_has_no_leeway_in_laying_tiles_or_after_the_first_round():
    matches = hd.new_match("first-sparks", 3, seed=0, map="laid"), spreading(round=2), spreading()
    assert [leeway(match._match.state) > 0 for match in matches] == [False, False, True]

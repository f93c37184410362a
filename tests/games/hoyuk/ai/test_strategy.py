"""What the computer foresees in a village, and which moves it tries first."""

import pytest

from hoyuk_desktop.games.hoyuk.ai import forecast
from hoyuk_desktop.games.hoyuk.ai.evaluation import before_chance
from hoyuk_desktop.games.hoyuk.ai.ordering import ordered_moves
from hoyuk_desktop.games.hoyuk.ai.survey import Survey
from hoyuk_desktop.games.hoyuk.ai.weights import WEIGHTS
from tests.games.hoyuk.diagram import RED, inspected, village, window


def test_each_block_has_its_own_odds_of_a_catastrophe():
    state = village("R . . Ro Rs R2 B <")._match.state
    hamlet, town = forecast.catastrophe_risks(
        state, [block.cells for block in state.village.blocks]
    )
    # Of the twelve cards, six strike the fewest of something and six the most.
    assert hamlet == town == pytest.approx((3 / 12, 2 / 12, 1 / 12))


def test_a_block_that_is_neither_first_nor_last_is_safe_from_an_earthquake():
    state = village("R . R R . R R R")._match.state
    catastrophe_risks = forecast.catastrophe_risks(
        state, [block.cells for block in state.village.blocks]
    )
    assert [peril.half for peril in catastrophe_risks] == pytest.approx([3 / 12, 2 / 12, 3 / 12])


def test_the_first_few_moves_try_each_piece_in_each_block():
    first = ordered_moves(village("R B . . R B", to_build="house oven")._match.state)[:9]
    assert {"oven a1", "oven e1", "house a1", "house e1"} <= set(first)


def test_a_pass_is_weighed_before_the_catastrophe_that_follows_it():
    match = window("R . B", "oven", stage="cards-before-catastrophe", round=2)._match
    assert before_chance(match.state, "pass").catastrophes_seen == ()
    assert len(match.game.rules.apply(match.state, "pass")[0].catastrophes_seen) == 1


def test_of_the_blocks_that_give_no_card_only_one_is_tried_and_last():
    state = inspected("R . B . Ro B . R Bo . R")._match.state
    assert ordered_moves(state) == ["block-e1", "block-h1", "block-a1"]


@pytest.mark.parametrize(("drawing", "points"), [("R R x R", 2), ("R R x R R", 0)])
def test_a_clan_tied_with_itself_at_the_end_expects_nothing(drawing, points):
    match = window(drawing, "oven", stage="cards-before-round-end", last_round=True)
    assert Survey(match._match.state, WEIGHTS).clans[RED].alone == points

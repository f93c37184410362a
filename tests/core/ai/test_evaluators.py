from math import isfinite

import pytest

from hoyuk_desktop.core.ai.evaluators import (
    final_result,
)
from hoyuk_desktop.core.ai.network import Network
from hoyuk_desktop.core.kit.standings import best, with_rival_features
from hoyuk_desktop.games import BOXES, load_game
from tests.conformance.playouts import PLAYOUTS
from tests.playing import played


def test_a_hidden_unit_counts_only_above_zero():
    network = Network(direct=[2, 0, 1], hidden=[[0, 1, -3]], output=[10])
    assert (network([4, 2]), network([4, 5])) == (9, 29)


def test_the_leading_rival_counts_most():
    *own, prospects, herd, _ = with_rival_features([[0, 7], [20, 1], [0, 9]], 0, gap=2)
    assert (own, prospects, herd) == ([0, 7], pytest.approx(20, 0.01), pytest.approx(1, 0.01))


@pytest.mark.parametrize("game_id", BOXES)
def test_every_position_has_a_finite_evaluation(game_id):
    for playout in PLAYOUTS[game_id]:
        for state, step in playout.sample[::5]:
            assert isfinite(playout.game.strategy.evaluator.evaluate(state, step.seat))


@pytest.mark.parametrize("game_id", ["hoyuk", "first-sparks"])
def test_the_network_fits_the_features_at_every_table(game_id):
    evaluator = load_game(game_id).strategy.evaluator
    sizes = {
        len(evaluator.features(state, step.seat, evaluator.weights))
        for playout in PLAYOUTS[game_id]
        for state, step in playout.sample[::5]
    }
    units = [evaluator.network.direct, *evaluator.network.hidden]
    assert sizes - {0} == {len(unit) - 1 for unit in units}


@pytest.mark.parametrize("game_id", BOXES)
def test_a_result_tells_a_win_from_a_loss_and_a_tie(game_id):
    match = played(10_000, game_id)._match
    results = [final_result(match.game.rules, match.state, seat) for seat in range(2)]
    assert best(results) == match.game.rules.winners(match.state)
    assert sum(results) == pytest.approx(1)

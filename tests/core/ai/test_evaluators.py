import random
from math import isfinite

import pytest

from hoyuk_desktop.core.ai.evaluators import (
    NetworkEvaluator,
    evaluator_of,
    final_result,
    likely_result,
)
from hoyuk_desktop.core.ai.network import Network
from hoyuk_desktop.core.kit.standings import best, with_rival_features
from hoyuk_desktop.games import BOXES
from tests.conformance.playouts import PLAYOUTS
from tests.playing import played
from training.equations import Equations, Moment
from training.learner import Episode, Learner


def test_a_hidden_unit_counts_only_above_zero():
    network = Network(direct=[2, 0, 1], hidden=[[0, 1, -3]], output=[10])
    assert (network([4, 2]), network([4, 5])) == (9, 29)


def test_the_leading_rival_counts_most():
    *own, prospects, herd, _ = with_rival_features([[0, 7], [20, 1], [0, 9]], 0, gap=2)
    assert (own, prospects, herd) == ([0, 7], pytest.approx(20, 0.01), pytest.approx(1, 0.01))


@pytest.mark.parametrize("game_id", BOXES)
def test_the_network_fits_the_features_at_every_table(game_id):
    sizes = set()
    for playout in PLAYOUTS[game_id]:
        game, judge = playout.game, evaluator_of(playout.game)
        for state, step in playout.sample[::5]:
            sizes.add(len(game.strategy.features(state, step.seat, game.fitted_weights)))
            assert isfinite(judge.merit(state, step.seat))
    units = (
        [judge.network.direct, *judge.network.hidden] if isinstance(judge, NetworkEvaluator) else []
    )
    assert sizes - {0} == {len(unit) - 1 for unit in units}


@pytest.mark.parametrize("game_id", BOXES)
def test_a_result_tells_a_win_from_a_loss_and_a_tie(game_id):
    match = played(10_000, game_id)._match
    results = [final_result(match.game, match.state, seat) for seat in range(2)]
    assert best(results) == match.game.rules.winners(match.state)
    assert sum(results) == pytest.approx(1)


def test_the_learner_foresees_a_result_from_the_first_position():
    rng = random.Random(1)
    sides = [rng.choice((-40, 60)) for _ in range(300)]
    episodes = [Episode([[s, turn] for turn in range(5)], 0.8 if s > 0 else 0.3) for s in sides]
    learner = Learner(episodes, 4, rng)
    for episode in episodes:
        learner.study(learner.scaled(episode), rate=0.1, trace=0.1)
    foreseen = [likely_result(learner.network()([side, 0])) for side in (-40, 60)]
    assert foreseen == pytest.approx([0.3, 0.8], abs=0.03)


def test_the_equations_find_what_a_term_will_bring():
    equations = Equations(2, trace=0.5, discount=0.5)
    for seeds in range(1, 4):
        # Each seed is a sapling a turn later, and three points a turn after that.
        equations.add([Moment(0, [seeds, 0]), Moment(0, [0, seeds]), Moment(3 * seeds, [0, 0])])
    assert equations.solve([[0, 0], [0, 0]]) == pytest.approx([1.5, 3])

import random

import numpy as np
import pytest

from hoyuk_desktop.core.ai.evaluators import likely_result
from training.learner import Episode, Learner
from training.lstd import Lstd, Observation


def test_td_learns_a_result_from_the_first_position():
    rng = random.Random(1)
    sides = [rng.choice((-40, 60)) for _ in range(300)]
    episodes = [
        Episode(np.array([[side, turn, 7] for turn in range(5)]), 0.8 if side > 0 else 0.3)
        for side in sides
    ]
    learner = Learner(episodes, 4, rng)
    for episode in episodes:
        learner.study(learner.scaled(episode), rate=0.1, trace=0.1)
    predicted = [likely_result(learner.network()([side, 0, 7])) for side in (-40, 60)]
    assert predicted == pytest.approx([0.3, 0.8], abs=0.03)


def test_lstd_finds_what_a_term_will_bring():
    lstd = Lstd(2, trace=0.5, discount=0.5)
    for seeds in range(1, 4):
        # Each seed is a sapling a turn later, and three points a turn after that.
        game = (0, [seeds, 0]), (0, [0, seeds]), (3 * seeds, [0, 0])
        lstd.add([Observation(*each) for each in game])
    assert lstd.solve(np.zeros((2, 2))) == pytest.approx([1.5, 3])


def test_faded_games_count_for_less():
    lstd = Lstd(1, trace=0, discount=1)
    lstd.add([Observation(0, [1]), Observation(8, [0])])
    lstd.fade(0.75)
    lstd.add([Observation(0, [1]), Observation(3, [0])])
    assert lstd.solve([[0]]) == pytest.approx([4])

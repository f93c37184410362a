"""Quick games to learn from, in which nothing is hidden and each turn is planned just once."""

import random
from collections.abc import Iterator
from typing import Any

from hoyuk_desktop.bots.beam import Beam, Plan, quick_plan
from hoyuk_desktop.bots.budget import Budget, Clock
from hoyuk_desktop.core.ai.evaluators import Evaluator
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.core.engine.positions import begin_match
from hoyuk_desktop.core.kit.chance import Rng

_BREADTH = 16
#: The share of the games that are first games for two, which are the cheapest to play.
_SMALL = 0.85


def deal(game: AnyGame, rng: random.Random, **fixed: object) -> Any:
    box, is_small = game.box, rng.random() < _SMALL
    players = 2 if is_small else rng.choice(box.players)
    options: dict[str, object] = {box.sides_key: [s.id for s in rng.sample(box.sides, players)]}
    for option in box.options:
        if not is_small:
            options[option.key] = rng.choice(option.choices).value
        elif option.first_game is not None:
            options[option.key] = option.first_game
    return begin_match(game, options | fixed, [Player()] * players, rng.getrandbits(64)).state


def turns(judge: Evaluator, state: Any, rng: random.Random, whim: float) -> Iterator[Plan]:
    """With the chance `whim`, a move is one of the best three, so that near misses are tried."""
    game, clock, dice = judge.game, Clock(Budget(), 0, shared=False), Rng(rng.getrandbits(64))
    while game.rules.to_act(state) is not None:
        if len(game.rules.legal_moves(state)) > 1 and rng.random() < whim:
            plan = rng.choice(Beam(judge, state, clock, _BREADTH, dice).first_moves()[:3])
        else:
            plan = quick_plan(judge, state, clock, _BREADTH, dice)
        state = plan.state
        yield plan

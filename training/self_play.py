"""Quick games to learn from, in which nothing is hidden and each turn is planned just once."""

import random
from collections.abc import Iterator
from itertools import islice
from typing import Any

from hoyuk_desktop.bots.beam import Beam, Plan, quick_plan, rollout
from hoyuk_desktop.bots.budget import Budget, Clock
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.core.engine.positions import begin_match
from hoyuk_desktop.core.kit.chance import Rng

_BREADTH = 16
#: The share of the games that are first games for two, which are the cheapest to play.
_SMALL = 0.85


def deal(game: AnyGame, rng: random.Random, **fixed: object) -> Any:
    """The start of a random game: mostly a first game for two, sometimes any table."""
    box, is_small = game.box, rng.random() < _SMALL
    players = 2 if is_small else rng.choice(box.players)
    options: dict[str, object] = {box.sides_key: [s.id for s in rng.sample(box.sides, players)]}
    for option in box.options:
        if not is_small:
            options[option.key] = rng.choice(option.choices).value
        elif option.first_game is not None:
            options[option.key] = option.first_game
    return begin_match(game, options | fixed, [Player()] * players, rng.getrandbits(64)).state


def turns(game: AnyGame, state: Any, rng: random.Random, exploration: float) -> Iterator[Plan]:
    """Plays a game ε-greedily: with the chance `exploration`, a move is one of the best three."""
    clock, tie_rng = Clock(Budget(), 0, shared=False), Rng(rng.getrandbits(64))

    def plan_of(at: Any) -> Plan:
        if len(game.rules.legal_moves(at)) > 1 and rng.random() < exploration:
            return rng.choice(Beam(game, at, clock, _BREADTH, tie_rng).first_moves()[:3])
        return quick_plan(game, at, clock, _BREADTH, tie_rng)

    return islice(rollout(game, state, plan_of), 1, None)

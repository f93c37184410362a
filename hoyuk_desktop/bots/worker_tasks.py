"""A seat's question as plain data, which can go to another process without its secrets."""

from hoyuk_desktop.core.data.fields import Data, Field
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.engine.positions import read_position, write_position
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games import find_game

from .budget import Budget
from .players import plan_turn


def known_position(match: Match) -> Data:
    """A position that the seat to act cannot tell from the real one."""
    game = match.game
    return write_position(
        match, game.rules.resample(game.rules.view(match.state, match.to_act), Rng(0))
    )


def think(position: Data, level: str, seed: int, budget: Budget) -> tuple[str, ...]:
    match = read_position(Field(position), find_game)
    view = match.game.rules.view(match.state, match.to_act)
    return plan_turn(match.game, view, level, Rng(seed), budget)

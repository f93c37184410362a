"""Positions as plain data: the keys that all games share, round each game's own."""

import copy
import secrets
from collections.abc import Callable, Sequence
from typing import Any

from hoyuk_desktop.core.data.fields import Data, Field
from hoyuk_desktop.core.data.messages import Fault, Message, Seat

from .box import Setup
from .game import AnyGame
from .match import Match, Player

POSITION_VERSION = 1
_SHARED_KEYS = ("version", "game", "players", "options", "components")
#: The most that keeps every game's deal codes within 16 symbols.
_SEED_BITS = 36


def check_version(field: Field, newest: int) -> int:
    version = field.integer(1, 10**9)
    if version > newest:
        raise Fault(Message("fault-newer", found=version, newest=newest))
    return version


def read_setup(game: AnyGame, players: Field, options: Field, components: Field) -> Setup:
    count = game.box.read_players(players)
    if components.value is None:
        components = game.components
    else:
        game.rules.check_components(components)
    return Setup(count, game.box.read_options(options, count), components)


def begin_match(
    game: AnyGame,
    options: Data,
    players: Sequence[Player],
    seed: int,
    components: Field | None = None,
) -> Match:
    """Starts a match, with the shipped components unless given others.

    Raises `Fault` for a bad count or option.
    """
    count = Field(len(players), "players")
    setup = read_setup(game, count, Field(options), components or Field(None))
    match = Match(game, setup, game.rules.start(setup, seed), players)
    match.seed = seed
    return match


def new_seed() -> int:
    return secrets.randbits(_SEED_BITS)


def deal_match(
    game: AnyGame,
    options: Data,
    players: Sequence[Player],
    first: Seat | None = None,
    components: Field | None = None,
) -> Match:
    """Starts a match from a new seed, with the first move drawn by lot or given to a seat.

    It deals again until the lot falls on that seat, so the deal code still says who begins.
    """
    while True:
        match = begin_match(game, options, players, new_seed(), components)
        if first not in range(len(players)) or match.to_act == first:
            return match


def write_position(match: Match, state: Any) -> Data:
    return {
        "version": POSITION_VERSION,
        "game": match.game.box.id,
        "players": match.setup.players,
        "options": copy.deepcopy(match.setup.options),
        **match.game.rules.write(state),
        "components": copy.deepcopy(match.setup.components.value),
    }


def read_position(position: Field, find_game: Callable[[Field], AnyGame]) -> Match:
    check_version(position.get("version", POSITION_VERSION), POSITION_VERSION)
    game = find_game(position["game"])
    setup = read_setup(
        game, position["players"], position.get("options", {}), position.get("components", None)
    )
    own = {key: value for key, value in position.mapping().items() if key not in _SHARED_KEYS}
    state = game.rules.read(Field(own, position.path), setup)
    # The caller keeps its data, and may change it.
    components = Field(copy.deepcopy(setup.components.value), setup.components.path)
    return Match(game, setup._replace(components=components), state)

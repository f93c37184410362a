"""Random play through the Python API, beside Catanatron in the same run."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from time import process_time
from typing import Any

from catanatron.game import Game
from catanatron.models.player import Color, RandomPlayer

import hoyuk_desktop as hd
from hoyuk_desktop.games import BOXES

from .figures import Figure
from .tables import fullest

_SECONDS = 4
_MOST_PEER_MOVES = 3000


def _ours(game: str, options: dict[str, Any], seed: int) -> int:
    match, rng, moves = hd.new_match(game, seed=seed, **options), random.Random(seed), 0
    while not match.is_over:
        match.play(rng.choice(match.legal_moves()))
        moves += 1
    return moves


def _peer(seed: int) -> int:
    """Plays Catanatron at random.

    Our match keeps every state for undo, so the peer copies its game before each move.
    """
    game, rng, moves = Game([RandomPlayer(c) for c in Color], seed=seed), random.Random(seed), 0
    while game.winning_color() is None and moves < _MOST_PEER_MOVES:
        game = game.copy()
        game.execute(rng.choice(game.state.playable_actions), validate_action=False)
        moves += 1
    return moves


def _race(name: str, game: str, options: dict[str, Any]) -> Figure:
    """Whole games, set-up included. Whichever has had less time plays next, to share any noise."""
    runners = partial(_ours, game, options), _peer
    seeds, moves, seconds = (count(1), count(1)), [0, 0], [0.0, 0.0]
    for run in runners:
        run(0)
    while min(seconds) < _SECONDS:
        side, started = seconds.index(min(seconds)), process_time()
        moves[side] += runners[side](next(seeds[side]))
        seconds[side] += process_time() - started
    ours, peer = (made / taken for made, taken in zip(moves, seconds, strict=True))
    detail = f"{ours:,.0f} moves a second against {peer:,.0f}"
    return Figure(f"{game}: random play, {name}", ours / peer, "×", 1, True, detail)


def measure(games: Sequence[str]) -> Iterator[Figure]:
    for game in games:
        yield _race("fewest players", game, {"players": BOXES[game].players[0]})
        yield _race("fullest table", game, fullest(game))

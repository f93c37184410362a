"""Games at every player count, to fit and check the review's chances on.

Most are between `easy` players, whose games are the cheapest. One in eight mixes the levels.
"""

import argparse
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.learn.review.analysis import elapsed_at
from hoyuk_desktop.learn.review.chances import reading
from hoyuk_desktop.learn.review.odds import Chances, Ending, Reading
from hoyuk_desktop.learn.review.turns import split_turns

from .strength import first_game, play

_LEVELS = ("easy", "normal", "expert")
#: Of so many games at a player count, one mixes the levels, and one has the rulebook's options.
_MIXED_EVERY, _WHOLE_EVERY = 8, 3
#: Far fewer positions for a thought than in the app, so that many games can be played.
_STEPS = {"easy": 20, "normal": 70, "expert": 140}
_POSITIONS_A_GAME = 16


class Sample(NamedTuple):
    """A finished game, and what the review reads in some of its positions."""

    wins: Chances
    rounds: int
    is_mixed: bool
    readings: list[Reading]


def add_games_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--games", type=int, default=600, help="the player counts take turns")
    parser.add_argument(
        "--keep",
        type=Path,
        help="a folder that keeps the games; empty it when the rules or the evaluator change",
    )


def mixed_game(game: AnyGame, seed: int, folder: Path | None = None) -> Match:
    """Plays the game of a seed, or replays it from the folder."""
    counts, rng = game.box.players, Rng.stream(seed, "levels")
    players, whole = counts[seed % len(counts)], seed // len(counts) % _WHOLE_EVERY == 0
    levels = [rng.choice(_LEVELS if _is_mixed(game, seed) else ["easy"]) for _ in range(players)]

    def moves() -> list[str]:
        return [step.move for step in play(game, levels, _STEPS, seed, whole).played]

    match = first_game(game, players, seed, whole)
    for move in _kept(folder, f"{game.box.id}-{seed}-moves", moves):
        match.play(move)
    return match


def sample(game: AnyGame, seed: int, folder: Path | None = None) -> Sample:
    """Reads the game of a seed before evenly spaced turns, which shift with the seed."""

    def read() -> Sample:
        match = mixed_game(game, seed, folder)
        turns = split_turns(match)
        spacing = max(1, round(len(turns) / _POSITIONS_A_GAME))
        readings = [
            reading(game, match.state_before(turn.start), elapsed_at(match, turn.start))
            for turn in turns[Rng.stream(seed, "turns").below(spacing) :: spacing]
        ]
        rules, end = game.rules, match.state
        return Sample(rules.wins(end), rules.round(end), _is_mixed(game, seed), readings)

    wins, rounds, is_mixed, rows = _kept(folder, f"{game.box.id}-{seed}-sample", read)
    readings = [Reading(when, values, [Ending(*e) for e in ends]) for when, values, ends in rows]
    return Sample(tuple(wins), rounds, is_mixed, readings)


def _is_mixed(game: AnyGame, seed: int) -> bool:
    return seed // len(game.box.players) % _MIXED_EVERY == _MIXED_EVERY - 1


def _kept(folder: Path | None, name: str, make: Callable[[], Any]) -> Any:
    """What the folder holds under a name. If it is missing, it is made and kept."""
    if folder is None:
        return make()
    if not (path := folder / f"{name}.json").exists():
        folder.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(make()), "utf-8")
    return json.loads(path.read_text("utf-8"))

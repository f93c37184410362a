"""Games between mixed levels, at every player count, to fit and check the review's chances on."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.kit.chance import Rng

from .strength import first_game, play

_LEVELS = ("easy", "easy", "normal", "expert")
#: Far fewer positions for a thought than in the app, so that many games can be played.
_STEPS = {"easy": 20, "normal": 70, "expert": 140}


def add_games_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--games", type=int, default=60, help="the player counts take turns")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the games for the next run")


def mixed_games(
    game: AnyGame, seeds: range, folder: Path | None = None, level: str | None = None
) -> Iterator[Match]:
    """Plays a game for each seed, or replays it from the folder. Every third one is whole.

    With a `level`, all the seats have that one.
    """
    counts = game.box.players
    for seed in seeds:
        players, whole = counts[seed % len(counts)], seed // len(counts) % 3 == 0
        kept = folder and folder / f"{game.box.id}-{seed}{level or ''}.txt"
        if kept and kept.exists():
            match = first_game(game, players, seed, whole)
            for move in kept.read_text("utf-8").splitlines():
                match.play(move)
        else:
            rng = Rng.stream(seed, "levels")
            levels = [level or rng.choice(_LEVELS) for _ in range(players)]
            match = play(game, levels, _STEPS, seed, whole)
            if kept:
                kept.parent.mkdir(parents=True, exist_ok=True)
                kept.write_text("\n".join(step.move for step in match.played), "utf-8")
        yield match

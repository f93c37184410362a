"""Kills the app at random moments of play: Continue must open, at most one move behind."""

import os
import random
import shutil
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from hoyuk_desktop.storage import saves
from hoyuk_desktop.storage.library import Library

from .trials import Tally, ask

_LONGEST_LIFE_SECONDS = 0.6


def live(game: str, folder: Path, seconds: float) -> list[int]:
    """The counts of moves that the app showed, from when its game opened until it was killed."""
    command = [sys.executable, "-m", "soaks.victim", game, str(folder)]
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as app:
        assert app.stdout
        first = app.stdout.readline()
        time.sleep(seconds)
        has_ended = app.poll() is not None
        app.kill()
        assert not has_ended, "the app ended by itself"
        return [int(line) for line in (first, *app.stdout)]


def kill_once(game: str, folder: Path, seed: int) -> int:
    """How many moves the save is behind the screen. The game is then continued, for a check."""
    shown = live(game, folder, random.Random(seed).uniform(0, _LONGEST_LIFE_SECONDS))
    (path,) = Library(folder).paths()
    match = saves.load(path).match
    behind = max(0, shown[-1] - len(match.played))
    assert behind <= 1, f"{behind} moves behind"
    if match.to_act is None:
        shutil.rmtree(folder)
    else:
        assert live(game, folder, 0)[0] == len(match.played)
        if saves.load_summary(path).to_act is None:
            shutil.rmtree(folder)
    return behind


def main() -> int:
    asked, tally, behind = ask(__doc__, 200, "kills in all"), Tally(), Counter[int]()
    with TemporaryDirectory() as home:
        for seed in asked.seeds:
            game = asked.games[seed % len(asked.games)]
            with tally.trying(f"{game}, seed {seed}"):
                behind[kill_once(game, Path(home, game), seed)] += 1
    print(f"{behind[0]} kills lost nothing, and {behind[1]} the last move")
    return tally.status()


if __name__ == "__main__":
    sys.exit(main())

"""A short finished game with one plain mistake."""

import hoyuk_desktop as hd
from tests.games.garden_nation.garden import garden


def thrown_away():
    """Its first turn abandons a building that one more floor would have made a project."""
    match = garden("t1e:A3 t3e:B", projects=["power-station"], last_round=True)
    match.play("abandon t1e")
    while not match.is_over:
        match.play(hd.suggest(match, "easy", seed=0))
    return match

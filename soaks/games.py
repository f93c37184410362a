"""Whole random games at random tables: none may stick, crash or break an invariant."""

import random
import sys

from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.core.engine.positions import begin_match
from hoyuk_desktop.games import load_game
from tests.conformance.playouts import invariants, random_move

from .trials import Tally, ask

_MOST_MOVES = 50_000


def play(game_id: str, seed: int) -> int:
    """Plays one random game with every check, and returns its number of moves."""
    game, rng = load_game(game_id), random.Random(f"{game_id} {seed}")
    box, check_pieces = game.box, invariants(game_id).check_pieces
    players = rng.choice(box.players)
    options: dict[str, object] = {o.key: rng.choice(o.choices).value for o in box.options}
    options[box.sides_key] = [side.id for side in rng.sample(box.sides, players)]
    match = begin_match(game, options, [Player()] * players, rng.getrandbits(64))
    shared = {"options": match.setup.options}
    before = game.rules.write(match.state) | shared
    while match.to_act is not None:
        assert match.legal_moves, "the player to act has no move"
        assert len(match.played) < _MOST_MOVES, "the game does not end"
        step = match.play(random_move(match, rng))
        after = game.rules.write(step.state) | shared
        check_pieces(before, step.move, after)
        before = after
    assert game.rules.winners(match.state)
    assert game.rules.read(Field(game.rules.write(match.state)), match.setup) == match.state
    return len(match.played)


def main() -> int:
    asked, tally = ask(__doc__, 2000, "games of each game"), Tally()
    for game in asked.games:
        lengths = []
        for seed in asked.seeds:
            with tally.trying(f"{game}, seed {seed}"):
                lengths.append(play(game, seed))
        longest = max(lengths, default=0)
        print(f"{game}: {len(lengths)} games, {sum(lengths)} moves, at most {longest}", flush=True)
    return tally.status()


if __name__ == "__main__":
    sys.exit(main())

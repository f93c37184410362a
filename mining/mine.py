"""Mines a game's puzzles, and writes its `puzzles.json`: `python -m mining.mine GAME`."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from tqdm import trange

from hoyuk_desktop.bots import Budget, choose_move
from hoyuk_desktop.core.engine.match import Match, Player
from hoyuk_desktop.core.engine.positions import begin_match
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games import load_game
from hoyuk_desktop.learn.puzzles.shipped import FILE_NAME, GRADES, Puzzle
from training.output import add_output_option, write_output

from . import first_sparks, garden_nation, hoyuk, hyperborea
from .profile import Profile
from .proof import Prover
from .tree import search

PROFILES: dict[str, Profile[Any]] = {
    "hoyuk": hoyuk.PROFILE,
    "garden-nation": garden_nation.PROFILE,
    "first-sparks": first_sparks.PROFILE,
    "hyperborea": hyperborea.PROFILE,
}
#: How many computer games the shipped puzzles come from.
_GAMES = {"hoyuk": 24, "garden-nation": 15, "first-sparks": 40, "hyperborea": 12}
#: A position whose turn takes more options to search is left aside.
MOST_OPTIONS = 6000
_PER_GRADE = 12


class _Candidate(NamedTuple):
    """A proved puzzle, with the number of the computer game that it comes from."""

    source: int
    puzzle: Puzzle
    seat: int | None

    @property
    def bound(self) -> tuple[str, int]:
        """The main part of its goal."""
        return next(iter(self.puzzle.goal.items()))

    @property
    def turn(self) -> tuple[object, ...]:
        return self.source, self.puzzle.position["round"], self.seat

    def repeats(self, other: "_Candidate") -> bool:
        return self.turn == other.turn or {*self.puzzle.solution} == {*other.puzzle.solution}

    @property
    def traits(self) -> tuple[object, ...]:
        """What should not come back too often."""
        main, idea = self.bound[0], self.puzzle.idea
        goal = main, self.bound, tuple(self.puzzle.goal)
        return self.source, *goal, idea, (main, idea), (self.puzzle.grade, idea)


def positions(game_id: str, seed: int) -> Iterator[Match]:
    """Lets `easy` play one game, and yields its match before each move."""
    game, tables, rng = load_game(game_id), PROFILES[game_id].tables, Rng(seed)
    players, options = tables[seed % len(tables)]
    sides = [side.id for side in rng.shuffled(game.box.sides)[:players]]
    match = begin_match(game, options | {game.box.sides_key: sides}, [Player()] * players, seed)
    while match.to_act is not None:
        yield match
        view = game.rules.view(match.state, match.to_act)
        match.play(choose_move(game, view, "easy", rng, Budget()))


def candidates(game_id: str, seed: int) -> Iterator[Puzzle]:
    """The proved puzzles of one computer game. A position can give several."""
    profile = PROFILES[game_id]
    for match in positions(game_id, seed):
        if profile.begins(match.state) and (
            nodes := search(match.game, profile, match.state, MOST_OPTIONS)
        ):
            yield from Prover(match, profile, nodes).puzzles()


def chosen(games: list[list[Puzzle]]) -> list[Puzzle]:
    """As many of each grade, as unlike each other as can be, and no two of one turn."""
    left = [
        _Candidate(number, puzzle, puzzle.match().to_act)
        for number, found in enumerate(games)
        for puzzle in found
        if sum(" " in move for move in puzzle.solution) > 1  # one piece alone is no puzzle
    ]
    seen, kept = Counter[object](), []

    def staleness(each: _Candidate) -> tuple[int, int]:
        puzzle = each.puzzle
        repeats = sum(seen[trait] for trait in each.traits) + 3 * len(puzzle.goal)
        is_prized = each.bound in PROFILES[puzzle.game].prized and seen[each.bound] < 2
        return repeats - 10 * is_prized, puzzle.turns * (1 if puzzle.grade == 1 else -1)

    for grade in GRADES[::-1] * _PER_GRADE:
        if not (fitting := [each for each in left if each.puzzle.grade == grade]):
            raise SystemExit(f"Too few puzzles of grade {grade}: play more --games.")
        best = min(fitting, key=staleness)
        kept.append(best.puzzle)
        seen.update(best.traits)
        left = [each for each in left if not each.repeats(best)]
    return sorted(kept, key=lambda each: (each.grade, len(each.solution), each.turns))


def lines(puzzles: list[Puzzle]) -> list[str]:
    """A JSON list, with a line for each puzzle."""
    written = (json.dumps(puzzle._asdict(), separators=(",", ":")) for puzzle in puzzles)
    return ["[", ",\n".join(written), "]"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=PROFILES)
    parser.add_argument("--games", type=int, help="how many computer games to mine")
    add_output_option(parser)
    args = parser.parse_args()
    seeds = trange(args.games or _GAMES[args.game], disable=None)
    puzzles = chosen([list(candidates(args.game, seed)) for seed in seeds])
    write_output(args.output, args.game, FILE_NAME, *lines(puzzles))


if __name__ == "__main__":
    main()

"""The puzzles that ship with the app, and the one of each day."""

from datetime import date
from functools import cache
from typing import NamedTuple

from hoyuk_desktop.core.data.documents import JSON_MEGABYTES, parse_json, read_text
from hoyuk_desktop.core.data.fields import Data, Field
from hoyuk_desktop.core.data.shipped import shipped
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.engine.positions import read_position
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games import BOXES, find_game

from ..review.turns import Moves
from .goal import Goal

GRADES = (1, 2, 3)
FILE_NAME = "puzzles.json"


class Puzzle(NamedTuple):
    """A position, and a goal for the turn of the seat to act."""

    #: It changes with the position or the goal, so that a solved one is never another.
    id: str
    game: str
    grade: int
    goal: Goal
    #: What every solution that the search found makes use of.
    idea: str
    solution: Moves
    #: How many different turns the search played, and how many of them meet the goal.
    turns: int
    solving: int
    #: Without its components, which are the shipped ones.
    position: Data

    @property
    def key(self) -> str:
        """Its name in a learner's progress."""
        return f"puzzles/{self.id}"

    def match(self) -> Match:
        return read_position(Field(self.position), find_game)


@cache
def puzzles_of(game: str) -> tuple[Puzzle, ...]:
    """A game's puzzles, the easiest first. A game that is being added may have none yet."""
    if not (path := shipped("rules", game, FILE_NAME)).exists():
        return ()
    listed = parse_json(read_text(path, JSON_MEGABYTES))
    puzzles = (Puzzle(**each.mapping()) for each in listed.items())
    return tuple(each._replace(solution=tuple(each.solution)) for each in puzzles)


def number_of(puzzle: Puzzle) -> int:
    """Its place among its game's puzzles, from 1."""
    return puzzles_of(puzzle.game).index(puzzle) + 1


def puzzle_of_the_day(day: date) -> Puzzle:
    """The games take turns, and each goes through all its puzzles before any comes back."""
    games = [game for game in BOXES if shipped("rules", game, FILE_NAME).exists()]
    lap, turn = divmod(day.toordinal(), len(games))
    game = games[turn]
    order = Rng.stream(0, game).shuffled(puzzles_of(game))
    return order[lap % len(order)]

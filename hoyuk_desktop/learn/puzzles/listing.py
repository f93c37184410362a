"""The puzzles as the command line prints them."""

from hoyuk_desktop.core.data.fields import Data
from hoyuk_desktop.core.engine.positions import write_position
from hoyuk_desktop.text import Translator

from .setting import goal_text
from .shipped import Puzzle


def puzzle_line(puzzle: Puzzle, tr: Translator) -> str:
    return " · ".join((puzzle.id, tr("puzzle-grade", grade=puzzle.grade), _goal(puzzle, tr)))


def puzzle_data(puzzle: Puzzle, tr: Translator) -> Data:
    match = puzzle.match()
    return {
        "id": puzzle.id,
        "game": puzzle.game,
        "grade": puzzle.grade,
        "goal": _goal(puzzle, tr),
        "position": write_position(match, match.state),
        "solution": list(puzzle.solution),
    }


def _goal(puzzle: Puzzle, tr: Translator) -> str:
    return tr.about(puzzle.game, ())(goal_text(puzzle))

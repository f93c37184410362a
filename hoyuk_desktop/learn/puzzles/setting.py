"""Sets a puzzle as a challenge: its task, its hints, and what is said of an attempt."""

from collections.abc import Iterator
from functools import partial, reduce

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.reports import Note, Tone, quiet
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.games import load_game

from ..challenge import Answer, Challenge
from ..move_lines import move_lines
from ..review.turns import Moves
from .goal import figures, figures_after, goals_of
from .shipped import Puzzle, number_of


def title_of(puzzle: Puzzle) -> Message:
    grade = Message("puzzle-grade", grade=puzzle.grade)
    return Message("puzzle-title", number=number_of(puzzle), grade=grade)


def goal_text(puzzle: Puzzle) -> Message:
    """The sentences of a puzzle's goal, as one message."""
    demands = (note.message for note in demands_of(puzzle))
    return reduce(lambda one, two: Message("two-sentences", first=one, second=two), demands)


def demands_of(puzzle: Puzzle) -> list[Note]:
    goals = goals_of(load_game(puzzle.game))
    bounds = puzzle.goal.items()
    return [Note(goals.demand(name, bound), goals.measures[name].icon) for name, bound in bounds]


def challenge_of(puzzle: Puzzle, match: Match) -> Challenge:
    """`match` is the puzzle's own, with whoever is to sit at it."""
    game, goals = match.game, goals_of(match.game)
    goal = quiet(Message("puzzle-task")), *demands_of(puzzle)
    at_first = figures(game, match.state, match.state, puzzle.goal).items()
    standing = [quiet(goals.figure(name, count)) for name, count in at_first if count]
    lines = move_lines(game, game.rules.view(match.state, match.to_act), puzzle.solution, False)
    steps = tuple(Message("puzzle-step", number=n, move=line) for n, line in enumerate(lines, 1))
    return Challenge(
        match,
        title_of(puzzle),
        task=(*goal, *([quiet(Message("puzzle-start")), *standing] if standing else ())),
        check=partial(check_attempt, puzzle),
        solution=puzzle.solution,
        explanation=(*goal, *_moral(puzzle), quiet(Message("puzzle-way")), *map(Note, steps)),
        hints=(goals.tip(next(iter(puzzle.goal))), goals.nudge(puzzle.idea)),
        steps=steps,
        last_moves=goals.last_moves,
        is_quick=True,
    )


def check_attempt(puzzle: Puzzle, attempt: Moves) -> Answer:
    """Counts a whole turn against the goal. Any turn that meets it is a solution."""
    match = puzzle.match()
    goals = goals_of(match.game)
    counts = figures_after(match.game, match.state, attempt, puzzle.goal)
    assert counts is not None
    met, missed = list[Note](), list[Note]()
    for (name, bound), demand in zip(puzzle.goal.items(), demands_of(puzzle), strict=True):
        figure = goals.figure(name, counts[name])
        if not goals.measures[name].shortfall(counts[name], bound):
            met.append(Note(figure, "app/check", tone=Tone.GOOD))
            continue
        said = figure if missed else Message("puzzle-short", figure=figure)
        wanted = Message("puzzle-goal", goal=demand.message)
        missed += Note(said, "app/warning", tone=Tone.WARNING), demand._replace(message=wanted)
    if missed:
        return Answer(False, (*missed, *met))
    solved = Note(Message("puzzle-solved"), "app/trophy", tone=Tone.GOOD)
    rarity = Message("puzzle-rarity", count=puzzle.solving, turns=puzzle.turns)
    return Answer(True, (solved, *met, *_moral(puzzle), quiet(rarity)))


def _moral(puzzle: Puzzle) -> Iterator[Note]:
    yield quiet(Message("puzzle-idea"))
    yield Note(goals_of(load_game(puzzle.game)).moral(puzzle.idea), "app/hint")

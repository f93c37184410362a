"""Plays an attempt at a puzzle, and counts the figures that its goal asks for."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from hoyuk_desktop.core.engine.events import Pause
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.engine.goals import Goals
from hoyuk_desktop.core.engine.match import PlayedMove

from ..review.turns import ends_turn, play_out

#: A bound for each of one or two measures, by name. The first is the main one.
Goal: TypeAlias = Mapping[str, int]


def goals_of(game: AnyGame) -> Goals[Any]:
    assert game.strategy.goals
    return game.strategy.goals


def final_position(game: AnyGame, before: Any, step: PlayedMove) -> Any | None:
    """If a move ends the turn, the position to count in: the one before any automatic step."""
    if step.move in goals_of(game).last_moves:
        return before
    if not ends_turn(game.rules, before, step):
        return None
    if game.strategy.outcome:
        return game.strategy.outcome(before, step.move)
    return next((event.state for event in step.events if isinstance(event, Pause)), step.state)


def figures(game: AnyGame, start: Any, end: Any, names: Iterable[str]) -> dict[str, int]:
    """What these measures count for the seat that acts at the start."""
    seat, measures = game.rules.to_act(start), goals_of(game).measures
    assert seat is not None
    return {name: measures[name].of(start, end, seat) for name in names}


def figures_after(game: AnyGame, start: Any, moves: Iterable[str], goal: Goal) -> Goal | None:
    """The figures of a goal after a turn; None if the moves are illegal, or do not end it."""
    before = start
    for step in play_out(game.rules, start, moves):
        if (end := final_position(game, before, step)) is not None:
            return figures(game, start, end, goal)
        before = step.state
    return None


def shortfall(game: AnyGame, counts: Goal, goal: Goal) -> int:
    """By how much these figures miss a goal in all; 0 if they meet it."""
    measures = goals_of(game).measures
    return sum(measures[name].shortfall(counts[name], bound) for name, bound in goal.items())


def solves(game: AnyGame, start: Any, moves: Iterable[str], goal: Goal) -> bool:
    counts = figures_after(game, start, moves, goal)
    return counts is not None and not shortfall(game, counts, goal)

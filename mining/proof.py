"""Sets goals for a searched turn, and keeps those that make a fair puzzle."""

import json
from collections.abc import Iterator
from functools import cache, cached_property
from hashlib import sha256
from statistics import fmean
from typing import Any

from hoyuk_desktop.bots import Budget, choose_move
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.engine.positions import write_position
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.learn.puzzles.goal import (
    Goal,
    figures,
    final_position,
    goals_of,
    shortfall,
    solves,
)
from hoyuk_desktop.learn.puzzles.shipped import Puzzle
from hoyuk_desktop.learn.review.turns import Moves, play_out, surprises

from .profile import Profile
from .tree import Node

#: By grade: the largest share of the turns that may solve a puzzle.
MOST_SOLVING = {1: 0.12, 2: 0.04, 3: 0.015}
#: By grade: the best chance of a player who always makes the move that comes nearest to the goal.
_MOST_GREEDY = {1: 1, 2: 0.3, 3: 0.05}
#: By grade: how many moves a solution may have.
_LENGTHS = {1: range(2, 8), 2: range(2, 11), 3: range(3, 15)}
#: In how many deals of the unknown a solution must work, and how often `easy` tries.
DEALS, EASY_TRIES = 50, 12
#: In points: how much worse than the turn of `easy` the best solution may be, as a move of a game.
_WORST_LOSS = 1.5
_MOST_WEIGHED = 30


def needs_no_luck(
    game: AnyGame, profile: Profile[Any], start: Any, solution: Moves, goal: Goal
) -> bool:
    """Whether a solution works whatever comes to light before its last move.

    That must be nothing, or one card, and then every card that it could be is tried.
    """
    steps = play_out(game.rules, start, solution[:-1])
    early = [event for step in steps for event in surprises(step.events)]
    if len(early) > 1 or not all(map(profile.turns_one_card, early)):
        return False
    return all(solves(game, cut, solution, goal) for cut in (start, *profile.cuts(start)))


def needs_no_secret(game: AnyGame, start: Any, solution: Moves, goal: Goal) -> bool:
    """Whether a solution also works in fresh deals of all that its player does not know."""
    view = game.rules.view(start, game.rules.to_act(start))
    deals = (game.rules.resample(view, Rng(deal)) for deal in range(DEALS))
    return all(solves(game, world, solution, goal) for world in deals)


def easy_ending(match: Match, seed: int) -> Any:
    """The position in which `easy` ends the turn."""
    game, rng = match.game, Rng(seed)
    trial, end = Match(game, match.setup, match.state), None
    while end is None:
        before = trial.state
        move = choose_move(game, game.rules.view(before, trial.to_act), "easy", rng, Budget())
        end = final_position(game, before, trial.play(move))
    return end


class Prover:
    """The puzzles of one position, whose whole turn has been searched."""

    def __init__(self, match: Match, profile: Profile[Any], nodes: list[Node]) -> None:
        self._match, self._game, self._profile = match, match.game, profile
        self._root, self._measures = nodes[0], goals_of(match.game).measures
        self._turns = [node for node in nodes if node.is_final]
        self._counts = cache(lambda node: self._figures(node.state))

    def puzzles(self) -> Iterator[Puzzle]:
        for goal in self._goals():
            if puzzle := self._proved(goal):
                yield puzzle

    def _figures(self, state: Any) -> Goal:
        return figures(self._game, self._root.state, state, self._measures)

    def _shortfall(self, node: Node, goal: Goal) -> int:
        return shortfall(self._game, self._counts(node), goal)

    def _solving(self, goal: Goal) -> list[Node]:
        return [turn for turn in self._turns if not self._shortfall(turn, goal)]

    def _best(self, name: str, turns: list[Node]) -> int:
        best = min if self._measures[name].is_ceiling else max
        return best(self._counts(turn)[name] for turn in turns)

    def _goals(self) -> Iterator[Goal]:
        """The best that a measure allows, alone and with the best that it leaves of another."""
        for name, (least, others) in self._profile.kinds.items():
            goal = {name: self._best(name, self._turns)}
            if self._shortfall(self._root, goal) < least:
                continue
            yield goal
            turns = self._solving(goal)
            for other in others:
                both = goal | {other: self._best(other, turns)}
                is_ceiling = self._measures[other].is_ceiling
                if (both[other] > 0 or is_ceiling) and 2 * len(self._solving(both)) <= len(turns):
                    yield both

    def _proved(self, goal: Goal) -> Puzzle | None:
        game, start, solving = self._game, self._root.state, self._solving(goal)
        share = len(solving) / len(self._turns)
        if share > MOST_SOLVING[1] or not (idea := self._idea(goal)) or self._is_foolish(solving):
            return None
        shortest = [turn for turn in solving if len(turn.moves) <= len(solving[0].moves) + 1]
        ways = sorted(shortest[:_MOST_WEIGHED], key=lambda t: (len(t.moves), -self._value(t.state)))
        sure = (
            turn.moves
            for turn in ways
            if needs_no_luck(game, self._profile, start, turn.moves, goal)
            and needs_no_secret(game, start, turn.moves, goal)
        )
        if not (solution := next(sure, None)) or not (grade := self._grade(goal, share, solution)):
            return None
        position = write_position(self._match, start)
        del position["components"]
        name = f"{game.box.id}-{sha256(json.dumps([position, goal]).encode()).hexdigest()[:6]}"
        turns = len(self._turns), len(solving)
        return Puzzle(name, game.box.id, grade, goal, idea, solution, *turns, position)

    def _grade(self, goal: Goal, share: float, solution: Moves) -> int | None:
        """The highest grade whose bounds the puzzle keeps."""
        greedy = self._greedy_chance(goal)
        is_easy = any(not shortfall(self._game, self._figures(end), goal) for end in self._easy)
        if is_easy and greedy <= _MOST_GREEDY[2] and share <= MOST_SOLVING[2]:
            return None  # too hard for the first grade, and barred from the others
        for grade in (1,) if is_easy else (3, 2, 1):
            if share <= MOST_SOLVING[grade] and greedy <= _MOST_GREEDY[grade]:
                return grade if len(solution) in _LENGTHS[grade] else None
        return None

    @cached_property
    def _easy(self) -> list[Any]:
        return [easy_ending(self._match, seed) for seed in range(EASY_TRIES)]

    def _value(self, state: Any) -> float:
        seat = self._match.to_act
        assert seat is not None
        return self._game.strategy.quick_value(state, seat)

    def _is_foolish(self, solving: list[Node]) -> bool:
        """Whether no solution would be a decent turn in a real game."""
        best = max(self._value(turn.state) for turn in solving[-_MOST_WEIGHED:])
        return best < fmean(map(self._value, self._easy)) - _WORST_LOSS

    def _greedy_chance(self, goal: Goal) -> float:
        @cache
        def chance(node: Node) -> float:
            if node.is_final:
                return not self._shortfall(node, goal)
            gaps = {child: self._shortfall(child, goal) for _, child in node.children}
            # Nobody ends the turn short of the goal while there is something else to try.
            gaps = {c: gap for c, gap in gaps.items() if not (c.is_final and gap)} or gaps
            nearest = min(gaps.values())
            return fmean(chance(child) for child, gap in gaps.items() if gap == nearest)

        return chance(self._root)

    def _idea(self, goal: Goal) -> str | None:
        """The most striking idea that no solution does without."""
        ideas_of, start = self._profile.ideas_of, self._root.state

        @cache
        def needed(node: Node) -> frozenset[str] | None:
            if node.is_final:
                return None if self._shortfall(node, goal) else frozenset()
            ways = [
                later.union(ideas_of(start, node.state, option, child.state))
                for option, child in node.children
                if (later := needed(child)) is not None
            ]
            return frozenset.intersection(*ways) if ways else None

        main, bearing = next(iter(goal)), self._profile.bearing
        apt = (idea for idea in self._profile.ideas if main in bearing.get(idea, goal))
        return next((idea for idea in apt if idea in (needed(self._root) or ())), None)

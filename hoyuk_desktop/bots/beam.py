"""Beam search over the moves of one turn, with iterative widening."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.kit.chance import Rng

from .budget import Clock

_LONGEST_TURN = 16


class Plan(NamedTuple):
    """A sequence of moves by one seat, and the evaluation of where it leads."""

    evaluation: float
    moves: tuple[str, ...]
    #: Where it leads, and the position that was evaluated after each move.
    state: Any
    evaluated: tuple[Any, ...] = ()
    #: Whether it turns up something unknown, and so would go otherwise in another world.
    reveals: bool = False


class Beam:
    """A beam search of the turn of the seat to act, in one world: a state with nothing hidden."""

    def __init__(
        self, game: AnyGame, world: Any, clock: Clock, breadth: int, tie_rng: Rng | None = None
    ) -> None:
        """It evaluates `breadth` moves of a position. Ties go by `tie_rng`, or else by order."""
        self._tie_rng = tie_rng
        self._game, self._clock, self._breadth = game, clock, breadth
        seat = game.rules.to_act(world)
        assert seat is not None
        self._seat, self._root = seat, Plan(0, (), world)
        self._known: dict[tuple[str, ...], list[Plan]] = {}

    def first_moves(self) -> list[Plan]:
        """Each first move as a plan of its own, the best first."""
        return self._children(self._root)

    def plans(self, widest: int, until: float = 1) -> list[Plan]:
        """The best whole turn for each first move, the best first.

        The beam widens while that may find more, until so much of the budget is spent.
        """
        best: dict[str, Plan] = {}
        width = 1
        while width <= widest and self._sweep(self.first_moves(), width, best, until):
            width *= 2
        found = [best[first.moves[0]] for first in self.first_moves() if first.moves[0] in best]
        return sorted(found, key=lambda plan: -plan.evaluation) or self.first_moves()

    def beginning_with(self, move: str) -> Plan:
        """The greedy turn that begins with this move."""
        return self._finished(self._extended(self._root, move))

    def following(self, moves: tuple[str, ...]) -> Plan:
        """Replays a plan from another world while it is legal here, and ends it greedily."""
        game, plan = self._game, self._root
        for move in moves:
            if game.rules.to_act(plan.state) != self._seat or move not in game.rules.legal_moves(
                plan.state
            ):
                break
            plan = self._extended(plan, move)
        return self._finished(plan)

    def adapting(self, moves: tuple[str, ...]) -> Plan:
        """Ends the turn with what is legal of a plan, for far fewer positions than a search.

        Other moves are weighed only where the plan has none, or one that worsens the position.
        """
        rules, left = self._game.rules, list(moves)
        now = self._game.strategy.evaluator.evaluate(self._root.state, self._seat)
        plan = self._root._replace(evaluation=now)
        while rules.to_act(plan.state) == self._seat and len(plan.moves) < _LONGEST_TURN:
            legal, tried = rules.legal_moves(plan.state), []
            if meant := next((move for move in left if move in legal), None):
                left.remove(meant)
                tried.append(self._extended(plan, meant))
            if not tried or tried[0].evaluation < plan.evaluation:
                tried.append(self._children(plan)[0])
            plan = max(tried, key=lambda each: each.evaluation)
        return plan

    def _finished(self, begun: Plan) -> Plan:
        best: dict[str, Plan] = {}
        self._sweep([begun], 1, best, until=1)
        return best.get(begun.moves[0], begun)

    def _sweep(self, level: list[Plan], width: int, best: dict[str, Plan], until: float) -> bool:
        """Runs one pass at this width, and returns whether a wider one could find more.

        A pass that runs out of time adds nothing to `best`.
        """
        whole: list[Plan] = []
        narrowed = False
        while level:
            going: dict[
                float, Plan
            ] = {}  # the same moves in another order have the same evaluation
            for plan in level:
                if (
                    self._game.rules.to_act(plan.state) == self._seat
                    and len(plan.moves) < _LONGEST_TURN
                ):
                    going.setdefault(plan.evaluation, plan)
                else:
                    whole.append(plan)
            narrowed |= len(going) > width
            level = []
            for plan in list(going.values())[:width]:
                if self._clock.spent >= until and plan.moves not in self._known:
                    return False
                level += self._children(plan)
            level.sort(key=lambda plan: -plan.evaluation)
        for plan in whole:
            if plan.moves[0] not in best or plan.evaluation > best[plan.moves[0]].evaluation + 1e-9:
                best[plan.moves[0]] = plan
        return narrowed

    def _children(self, plan: Plan) -> list[Plan]:
        if plan.moves not in self._known:
            moves = self._game.strategy.ordered_moves(plan.state)[: self._breadth]
            order = self._tie_rng.shuffled(moves) if self._tie_rng else moves
            found = [self._extended(plan, move) for move in order]
            self._known[plan.moves] = sorted(found, key=lambda plan: -plan.evaluation)
        return self._known[plan.moves]

    def _extended(self, plan: Plan, move: str) -> Plan:
        game = self._game
        after, events = game.rules.apply(plan.state, move)
        reveals = any(event.reveals for event in events)
        evaluated = (
            game.strategy.before_chance(plan.state, move)
            if reveals and game.strategy.before_chance
            else after
        )
        self._clock.steps += 1
        return Plan(
            evaluation=game.strategy.evaluator.evaluate(evaluated, self._seat),
            moves=(*plan.moves, move),
            state=after,
            evaluated=(*plan.evaluated, evaluated),
            reveals=plan.reveals or reveals,
        )


def quick_plan(
    game: AnyGame, world: Any, clock: Clock, breadth: int, tie_rng: Rng | None = None
) -> Plan:
    """Plans a turn greedily, with a beam of width 1. A forced move is not evaluated."""
    only, *others = game.rules.legal_moves(world)
    if others:
        return Beam(game, world, clock, breadth, tie_rng).plans(1)[0]
    return Plan(0, (only,), game.rules.apply(world, only)[0])


def rollout(game: AnyGame, state: Any, plan_of: Callable[[Any], Plan]) -> Iterator[Plan]:
    """Plays on to the end of the game, lazily. An empty plan for the given state comes first."""
    yield (plan := Plan(0, (), state))
    while game.rules.to_act(plan.state) is not None:
        yield (plan := plan_of(plan.state))

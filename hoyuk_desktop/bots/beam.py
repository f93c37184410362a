"""Planning the small moves of one turn."""

from typing import Any, NamedTuple

from hoyuk_desktop.core.ai.evaluators import Evaluator
from hoyuk_desktop.core.kit.chance import Rng

from .budget import Clock

_LONGEST_TURN = 16


class Plan(NamedTuple):
    merit: float
    moves: tuple[str, ...]
    #: Where it leads, and the position that was weighed after each move.
    state: Any
    weighed: tuple[Any, ...] = ()
    #: Whether it turns up something unknown, and so would go otherwise in another world.
    reveals: bool = False


class Beam:
    """Over the turn of the seat to act in one world."""

    def __init__(
        self, judge: Evaluator, world: Any, clock: Clock, breadth: int, dice: Rng | None = None
    ) -> None:
        """It weighs `breadth` moves of a position. Ties go by the dice, or else by their order."""
        self._dice = dice
        self._judge, self._game, self._clock, self._breadth = judge, judge.game, clock, breadth
        seat = judge.game.rules.to_act(world)
        assert seat is not None
        self._seat, self._root = seat, Plan(0, (), world)
        self._known: dict[tuple[str, ...], list[Plan]] = {}

    def first_moves(self) -> list[Plan]:
        """Each as it looks at once, the best first."""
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
        return sorted(found, key=lambda plan: -plan.merit) or self.first_moves()

    def beginning_with(self, move: str) -> Plan:
        return self._finished(self._extended(self._root, move))

    def following(self, moves: tuple[str, ...]) -> Plan:
        """A plan from another world, for as long as it is legal in this one."""
        game, plan = self._game, self._root
        for move in moves:
            if game.rules.to_act(plan.state) != self._seat or move not in game.rules.legal_moves(
                plan.state
            ):
                break
            plan = self._extended(plan, move)
        return self._finished(plan)

    def _finished(self, begun: Plan) -> Plan:
        best: dict[str, Plan] = {}
        self._sweep([begun], 1, best, until=1)
        return best.get(begun.moves[0], begun)

    def _sweep(self, level: list[Plan], width: int, best: dict[str, Plan], until: float) -> bool:
        """Whether a wider beam could find more. One that runs out of time is forgotten."""
        whole: list[Plan] = []
        narrowed = False
        while level:
            going: dict[float, Plan] = {}  # the same moves in another order have the same merit
            for plan in level:
                if (
                    self._game.rules.to_act(plan.state) == self._seat
                    and len(plan.moves) < _LONGEST_TURN
                ):
                    going.setdefault(plan.merit, plan)
                else:
                    whole.append(plan)
            narrowed |= len(going) > width
            level = []
            for plan in list(going.values())[:width]:
                if self._clock.spent >= until and plan.moves not in self._known:
                    return False
                level += self._children(plan)
            level.sort(key=lambda plan: -plan.merit)
        for plan in whole:
            if plan.moves[0] not in best or plan.merit > best[plan.moves[0]].merit + 1e-9:
                best[plan.moves[0]] = plan
        return narrowed

    def _children(self, plan: Plan) -> list[Plan]:
        if plan.moves not in self._known:
            moves = self._game.strategy.ordered_moves(plan.state)[: self._breadth]
            order = self._dice.shuffled(moves) if self._dice else moves
            found = [self._extended(plan, move) for move in order]
            self._known[plan.moves] = sorted(found, key=lambda plan: -plan.merit)
        return self._known[plan.moves]

    def _extended(self, plan: Plan, move: str) -> Plan:
        game = self._game
        after, events = game.rules.apply(plan.state, move)
        reveals = any(event.reveals for event in events)
        weighed = (
            game.strategy.before_chance(plan.state, move)
            if reveals and game.strategy.before_chance
            else after
        )
        self._clock.steps += 1
        return Plan(
            merit=self._judge.merit(weighed, self._seat),
            moves=(*plan.moves, move),
            state=after,
            weighed=(*plan.weighed, weighed),
            reveals=plan.reveals or reveals,
        )


def quick_plan(
    judge: Evaluator, world: Any, clock: Clock, breadth: int, dice: Rng | None = None
) -> Plan:
    """A turn of the moves that look best one by one. A forced move is not even weighed."""
    only, *others = judge.game.rules.legal_moves(world)
    if others:
        return Beam(judge, world, clock, breadth, dice).plans(1)[0]
    return Plan(0, (only,), judge.game.rules.apply(world, only)[0])

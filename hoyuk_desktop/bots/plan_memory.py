"""What a computer player remembers between the moves of a turn."""

from typing import Any

from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.kit.chance import Rng

from .budget import Budget
from .players import plan_turn

#: The last moves of a plan are thought over again, since the search compared first moves only.
_RETHOUGHT = 2


class PlanMemory:
    """Keeps the last plan, which is followed without a search until something is revealed."""

    def __init__(self) -> None:
        self._level = ""
        self._plan: tuple[str, ...] = ()
        #: The position of the last thought, and the moves played before it.
        self._state: Any = None
        self._start = 0
        self._thoughts = 0

    def recalled(self, match: Match, level: str) -> tuple[str, ...]:
        """What is left of the plan, if it still holds."""
        if level != self._level or not self._is_same_turn(match):
            return ()
        steps = match.played[self._start :]
        left = self._plan[len(steps) :]
        holds = tuple(step.move for step in steps) == self._plan[: len(steps)]
        has_news = any(event.reveals for step in steps for event in step.events)
        is_kept = holds and not has_news and len(left) > _RETHOUGHT
        return left if is_kept and left[0] in match.legal_moves else ()

    def intended(self, match: Match) -> tuple[str, ...]:
        """The moves of the last plan that have not been made, whether or not it still holds."""
        return self._plan[len(match.played) - self._start :]

    def budget(self, match: Match, whole: Budget) -> Budget:
        return whole._replace(made=self._thoughts if self._is_same_turn(match) else 0)

    def remember(self, match: Match, level: str, plan: tuple[str, ...]) -> None:
        self._thoughts = self._thoughts + 1 if self._is_same_turn(match) else 1
        self._level, self._plan = level, plan
        self._state, self._start = match.state, len(match.played)

    def move(self, match: Match, level: str, rng: Rng, whole: Budget) -> str:
        """The next move of the seat to act, from the plan or from a new search."""
        if not (plan := self.recalled(match, level)):
            view = match.game.rules.view(match.state, match.to_act)
            plan = plan_turn(match.game, view, level, rng, self.budget(match, whole))
            self.remember(match, level, plan)
        return plan[0]

    def _is_same_turn(self, match: Match) -> bool:
        steps = match.played[self._start :]
        return (
            bool(steps)
            and match.state_before(self._start) is self._state
            and all(step.seat == match.to_act for step in steps)
        )

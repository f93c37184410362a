"""The computer's next move, thought out while the table still shows the last one."""

import secrets
from collections.abc import Callable
from typing import Any

from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.kit.chance import Rng

from .bot_runner import BotRunner, Plan


class ComputerTurn:
    """Starts the search early, and keeps its plan until the table is ready for it."""

    def __init__(self, match: Match, bots: BotRunner) -> None:
        self._match, self._bots = match, bots
        self._seed = secrets.randbits(64)
        #: The position and the level that the search, or its plan, is for.
        self._state: Any = None
        self._level = ""
        self._plan: Plan | None = None
        self._play: Callable[[Plan], object] | None = None

    def seed(self) -> int:
        """Returns the bots' seed for this move, which is the same again after an undo."""
        return Rng.stream(self._seed, f"move-{len(self._match.played)}").state

    @property
    def is_up_to_date(self) -> bool:
        """Whether the last search was for the move that is now to be made."""
        return self._state is self._match.state and self._level == self._level_to_act()

    def think(self) -> None:
        """Start the search if a computer is to act, unless it is under way or done."""
        level = self._level_to_act()
        if level and not (self.is_up_to_date and (self._plan or self._bots.is_thinking)):
            self._state, self._level, self._plan = self._match.state, level, None
            self._bots.plan(self._match, level, self.seed(), self._on_plan)

    def when_ready(self, play: Callable[[Plan], object]) -> None:
        """Call `play` with the plan: at once, or when the search ends."""
        self._play = play
        self.think()
        self._deliver()

    def hold_back(self) -> None:
        """Cancel `when_ready`. The search goes on."""
        self._play = None

    def forget(self) -> None:
        """Drop the search and its plan, since another task takes the runner."""
        self._state = self._plan = self._play = None

    def _level_to_act(self) -> str:
        seat = self._match.to_act
        return "" if seat is None else self._match.players[seat].bot

    def _on_plan(self, plan: Plan) -> None:
        self._plan = plan
        self._deliver()

    def _deliver(self) -> None:
        play, plan = self._play, self._plan
        if play and plan:
            self._play = self._plan = None
            play(plan)

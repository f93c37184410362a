"""Runs bots off the interface thread, and delivers their answers on it."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache, partial
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from hoyuk_desktop.bots import Budget, plan_turn
from hoyuk_desktop.bots.plan_memory import PlanMemory
from hoyuk_desktop.bots.worker import Worker
from hoyuk_desktop.bots.worker_tasks import known_position, think
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.kit.chance import Rng

T = TypeVar("T")

#: These answer in a few milliseconds, which is less than it takes to ask another process.
_QUICK_LEVELS = ("random", "easy")
_THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="bot")


@cache
def worker() -> Worker:
    """Returns the one worker, which all sessions share."""
    return Worker()


class Plan(NamedTuple):
    """The moves that a bot means to make this turn."""

    #: The first is legal.
    moves: tuple[str, ...]
    #: Whether the level that was asked failed to answer.
    is_fallback: bool = False


class BotRunner(QObject):
    """Runs one task at a time: a new one, or `stop`, cancels the last."""

    _done = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._future: Future[Any] | None = None
        self._answer: Callable[[Any], object] = print
        self._is_remote = False
        self._memory = PlanMemory()
        self._done.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def is_thinking(self) -> bool:
        return self._future is not None

    def plan(self, match: Match, level: str, seed: int, answer: Callable[[Plan], object]) -> None:
        """Plan the moves of the seat to act, from what it knows.

        There is always an answer: failing that level's, `easy`'s, and then the first legal move.
        """

        def check(is_fallback: bool, moves: tuple[str, ...] | None) -> None:
            if moves and moves[0] in match.legal_moves:
                answer(Plan(moves, is_fallback))
            elif is_fallback:
                answer(Plan(tuple(match.legal_moves[:1]), is_fallback))
            else:
                self._think(match, "easy", seed, partial(check, True))

        self._think(match, level, seed, partial(check, False))

    def _think(
        self,
        match: Match,
        level: str,
        seed: int,
        answer: Callable[[tuple[str, ...] | None], object],
    ) -> None:
        def remember(plan: tuple[str, ...] | None) -> None:
            self._memory.remember(match, level, plan or ())
            answer(plan)

        budget = self._memory.budget(match, Budget())
        if recalled := self._memory.recalled(match, level):
            self._run_here(tuple, (recalled,), answer)
        elif level in _QUICK_LEVELS:
            view = match.game.rules.view(match.state, match.to_act)
            self._run_here(plan_turn, (match.game, view, level, Rng(seed), budget), answer)
        else:
            self.run(think, (known_position(match), level, seed, budget), remember)

    def _run_here(
        self,
        function: Callable[..., T],
        arguments: tuple[object, ...],
        answer: Callable[[T | None], object],
    ) -> None:
        self.stop()
        self._await(_THREAD.submit(function, *arguments), answer)

    def run(
        self,
        function: Callable[..., T],
        arguments: tuple[object, ...],
        answer: Callable[[T | None], object],
    ) -> None:
        """Call a function in the worker process. The answer is None if that fails."""
        self.stop()
        self._is_remote = True
        self._await(worker().submit(function, *arguments), answer)

    def stop(self) -> None:
        if self._is_remote:
            worker().stop()
        self._future, self._is_remote = None, False

    def _await(self, future: Future[Any], answer: Callable[[Any], object]) -> None:
        self._future, self._answer = future, answer
        future.add_done_callback(self._post)

    def _post(self, future: Future[Any]) -> None:
        with suppress(RuntimeError):  # the table may be gone
            self._done.emit(future)

    def _deliver(self, future: Future[Any]) -> None:
        if future is self._future:
            error, was_remote = future.exception(), self._is_remote
            self._future, self._is_remote = None, False
            self._answer(None if error else future.result())
            if error and not was_remote:
                raise error

"""Leads the window through the puzzles, and keeps the mistakes that reviews find."""

from collections.abc import Callable
from datetime import UTC, date, datetime
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.engine.match import Match, Player
from hoyuk_desktop.core.kit.records import replaced
from hoyuk_desktop.learn.challenge import Challenge
from hoyuk_desktop.learn.puzzles.mistakes import Mistake, MistakeBook, mistakes_of
from hoyuk_desktop.learn.puzzles.setting import challenge_of
from hoyuk_desktop.learn.puzzles.shipped import Puzzle, number_of, puzzle_of_the_day, puzzles_of
from hoyuk_desktop.learn.review.results import Review
from hoyuk_desktop.storage.disk.files import BadFile, as_bad_file
from hoyuk_desktop.storage.disk.folders import mistakes_folder
from hoyuk_desktop.storage.records.profiles import name_key
from hoyuk_desktop.ui.screens.puzzles import PuzzleActions, PuzzlesSheet
from hoyuk_desktop.ui.services.context import cannot_write
from hoyuk_desktop.ui.session.base import Session
from hoyuk_desktop.ui.session.challenge import ChallengeSession
from hoyuk_desktop.ui.session.state import Action

from .window import Window


class PuzzleRoutes(NamedTuple):
    """Where a puzzle can lead."""

    show_sheet: Callable[[Callable[[], QWidget]], object]
    set_session: Callable[[Session], bool]
    go_home: Callable[[], object]


class PuzzleNavigator:
    def __init__(self, window: Window, routes: PuzzleRoutes) -> None:
        self._window, self._context, self._routes = window, window.context, routes
        self._book = MistakeBook(mistakes_folder(self._context.library.folder))

    def show_list(self, game: str, page: int | None = None) -> None:
        """`page` is a grade, or 0 for the solver's mistakes."""
        actions = PuzzleActions(
            self.show_list,
            self.solve,
            self.retry,
            self._forget,
            self._own_mistakes,
            self.solve_todays,
            self._window.close_sheet,
        )
        self._routes.show_sheet(lambda: PuzzlesSheet(self._context, game, page, actions))

    def solve_todays(self) -> None:
        self.solve(puzzle_of_the_day(_today()))

    def solve(self, puzzle: Puzzle) -> None:
        match, progress = puzzle.match(), self._context.progress
        assert match.to_act is not None
        match.players = replaced(match.players, match.to_act, Player(progress.learner))
        puzzles, number = puzzles_of(puzzle.game), number_of(puzzle)
        others = (*puzzles[number:], *puzzles[: number - 1])
        later = [each for each in others if not progress.has_finished(each.key)]
        self._open(
            challenge_of(puzzle, match),
            partial(self._back_to_list, puzzle.game, puzzle.grade),
            partial(self.solve, later[0]) if later else None,
            partial(self._context.finish_lesson, puzzle.key),
        )

    def retry(self, mistake: Mistake) -> None:
        try:
            with as_bad_file(self._book.path(mistake)):
                challenge = mistake.challenge()
        except BadFile as bad:
            self._window.warn(bad)
            return
        own = self._own_mistakes(mistake.game)
        later = [each for each in own if not each.is_solved and each != mistake]
        self._open(
            challenge,
            partial(self._back_to_list, mistake.game, 0),
            partial(self.retry, later[0]) if later else None,
            partial(self._change, self._book.write, mistake._replace(is_solved=True)),
        )

    def keep_mistakes(self, match: Match, review: Review) -> None:
        """Add the costliest turns of a whole review to their players' lists."""
        if self._context.is_persistent:
            for mistake in mistakes_of(match, review, _today().isoformat()):
                self._change(self._book.add, mistake)

    def _own_mistakes(self, game: str) -> list[Mistake]:
        """A turn played under no name is anybody's, and a solver with no name sees them all."""
        solver, mistakes = name_key(self._context.progress.learner), self._book.of(game)
        return [each for each in mistakes if not solver or name_key(each.player) in ("", solver)]

    def _forget(self, mistake: Mistake) -> None:
        self._change(self._book.remove, mistake)
        self.show_list(mistake.game, 0)

    def _change(self, change: Callable[[Mistake], None], mistake: Mistake) -> None:
        try:
            change(mistake)
        except OSError as error:
            self._window.warn(cannot_write(self._book.path(mistake), error))

    def _open(
        self,
        challenge: Challenge,
        to_list: Callable[[], object],
        to_next: Callable[[], object] | None,
        on_solved: Callable[[], object],
    ) -> None:
        onward = Action(Message("puzzle-next"), to_next) if to_next else None
        leave = Action(Message("puzzle-list"), to_list)
        session = ChallengeSession(challenge, self._context, leave, onward)
        session.solved.connect(on_solved)
        self._routes.set_session(session)

    def _back_to_list(self, game: str, page: int) -> None:
        self._routes.go_home()
        self.show_list(game, page)


def _today() -> date:
    return datetime.now(UTC).astimezone().date()

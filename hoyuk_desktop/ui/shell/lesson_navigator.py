"""Leads the window through a game's lessons."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.engine.box import Box
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.learn.lessons import Lesson, lesson_files, load_course, load_lesson
from hoyuk_desktop.learn.runner import LessonRun, walk
from hoyuk_desktop.storage.disk.files import BadFile, as_bad_file
from hoyuk_desktop.storage.settings import Lineup
from hoyuk_desktop.ui.kit.idle import when_idle
from hoyuk_desktop.ui.screens.course import CourseActions, CourseSheet
from hoyuk_desktop.ui.screens.setup.draft import Draft
from hoyuk_desktop.ui.services.household import Household
from hoyuk_desktop.ui.session.base import RunState, Session
from hoyuk_desktop.ui.session.lesson import LessonSession
from hoyuk_desktop.ui.session.state import Action

from .window import Window


class Routes(NamedTuple):
    """Where a lesson can lead."""

    show_sheet: Callable[[Callable[[], QWidget]], object]
    set_session: Callable[[Session], bool]
    go_home: Callable[[], object]
    start_game: Callable[[Box, Lineup], object]


class LessonNavigator:
    def __init__(self, window: Window, routes: Routes, show_rules: Callable[[str], object]) -> None:
        self._window, self._context = window, window.context
        self._routes, self._show_rules = routes, show_rules

    def show_course(self, game: str) -> None:
        close = self._window.close_sheet
        actions = CourseActions(
            self.show_course, self.take_lesson, self.first_game, self._show_rules, close
        )
        self._routes.show_sheet(lambda: CourseSheet(self._context, game, actions))

    def take_lesson(self, path: Path) -> None:
        try:
            lesson = load_lesson(path)
            with as_bad_file(path):
                run = LessonRun(lesson, self._context.progress.learner)
        except BadFile as bad:
            self._window.warn(bad)
            return
        Household(self._context).add_player(self._context.progress.learner)
        if session := self._open(run, self._sequels(lesson, path)):
            when_idle(session, self._check(session, lesson, path))

    def _check(self, session: Session, lesson: Lesson, path: Path) -> Iterator[object]:
        """Play the lesson through unseen, so that a dead end is reported before anyone meets it."""
        try:
            with as_bad_file(path):
                yield from takewhile(
                    lambda _: session.run_state is not RunState.CLOSED, walk(lesson)
                )
        except BadFile as bad:
            self._back_to_course(lesson.game)
            self._window.warn(bad)

    def _open(self, run: LessonRun, sequels: tuple[Action, ...]) -> Session | None:
        session = LessonSession(run, self._context, sequels)
        session.left_table.connect(partial(self._open, run, sequels))
        return session if self._routes.set_session(session) else None

    def _sequels(self, lesson: Lesson, path: Path) -> tuple[Action, ...]:
        """Returns the buttons that follow a finished lesson. The last is proposed."""
        files = lesson_files(lesson.game)
        later = [file for file in files if file > path][:1]
        following = next(iter(load_course(later).values()), None)
        overview = Action(Message("all-lessons"), partial(self._back_to_course, lesson.game))
        play = Action(Message("first-game"), partial(self.first_game, lesson.game))
        if not isinstance(following, Lesson):
            return overview, play
        onward = Action(Message("next-lesson"), partial(self.take_lesson, later[0]))
        if lesson.is_basic:
            return (overview, onward) if following.is_basic else (overview, onward, play)
        return overview, play, onward

    def _back_to_course(self, game: str) -> None:
        self._routes.go_home()
        self.show_course(game)

    def first_game(self, game: str) -> None:
        """Start the shortest basic game, against the easy computer."""
        box = BOXES[game]
        draft = Draft.begin(box, None)
        draft.offer(Household(self._context).profiles(), seats_latest=False)
        draft.rename(0, self._context.progress.learner)
        self._routes.start_game(box, draft.lineup)

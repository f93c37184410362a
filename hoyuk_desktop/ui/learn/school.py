"""Leads the window through the lessons, and to the rules."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING

from ...core.match import Match, Player
from ...core.messages import Message
from ...core.positions import begin_match
from ...games import BOXES, load_game
from ...learn.lessons import Lesson, lesson_files, load_course, load_lesson
from ...learn.runner import Run, walk
from ...storage.files import BadFile, blaming
from ..idle import when_idle
from ..screens.draft import Draft
from .course import CourseActions, CourseSheet
from .reviewer import Reviewer
from .rules import RulesSheet
from .tutor import Sequel, Tutor

if TYPE_CHECKING:
    from ..window import Window


class School:
    def __init__(self, window: Window) -> None:
        self._window, self._desk = window, window.desk

    def show_course(self, game: str) -> None:
        window = self._window
        actions = CourseActions(
            self.show_course, self.take_lesson, self.first_game, self.show_rules, window.close_sheet
        )
        window.show_sheet(lambda: CourseSheet(self._desk, game, actions))

    def show_rules(self, game: str = "") -> None:
        """Those of the game on the table, at its present phase; or else of a first game."""
        window = self._window
        if window.director and window.table and game in ("", window.director.match.game.box.id):
            match, about, games = window.director.match, window.table.guidance.subjects(), {}
        else:
            box = BOXES[game or next(iter(BOXES))]
            table = Draft.begin(box, self._desk.settings.tables.get(box.id)).table
            match, about = begin_match(load_game(box.id), table.options, table.players, 0), ()
            games = {each.id: self._desk.skin.words(each.title) for each in BOXES.values()}
        window.show_sheet(
            lambda: RulesSheet(
                self._desk.skin, match, about, window.close_sheet, games, self.show_rules
            )
        )

    def take_lesson(self, path: Path) -> None:
        try:
            lesson = load_lesson(path)
            with blaming(path):
                run = Run(lesson, self._desk.progress.learner)
        except BadFile as bad:
            self._window.warn(bad)
            return
        self._seat(run, self._sequels(lesson, path))
        if table := self._window.table:
            when_idle(table, self._check(lesson, path))

    def _check(self, lesson: Lesson, path: Path) -> Iterator[object]:
        """It is played through unseen, so that a dead end is named before it strands anyone."""
        table = self._window.table
        try:
            with blaming(path):
                yield from takewhile(lambda _: self._window.table is table, walk(lesson))
        except BadFile as bad:
            self._back_to_course(lesson.game)
            self._window.warn(bad)

    def _seat(self, run: Run, sequels: tuple[Sequel, ...]) -> None:
        tutor = Tutor(run, self._desk, sequels)
        tutor.left_table.connect(partial(self._seat, run, sequels))
        self._window.hand_table_to(tutor)

    def _sequels(self, lesson: Lesson, path: Path) -> tuple[Sequel, ...]:
        files = lesson_files(lesson.game)
        later = [file for file in files if file > path][:1]
        following = next(iter(load_course(later).values()), None)
        overview = Sequel(Message("all-lessons"), partial(self._back_to_course, lesson.game))
        play = Sequel(Message("first-game"), partial(self.first_game, lesson.game))
        if not isinstance(following, Lesson):
            return overview, play
        onward = Sequel(Message("next-lesson"), partial(self.take_lesson, later[0]))
        if lesson.is_basic:
            return (overview, onward) if following.is_basic else (overview, onward, play)
        return overview, play, onward

    def _back_to_course(self, game: str) -> None:
        self._window.go_home()
        self.show_course(game)

    def review(self) -> None:
        """The game on the table waits, and comes back when the review is closed."""
        window = self._window
        director, keeper = window.director, window.keeper
        if director and director.is_real_game:
            close = partial(window.hand_table_to, director, keeper)
            window.hand_table_to(Reviewer(director.match, self._desk, self._play_on, close))

    def _play_on(self, match: Match) -> None:
        if self._window.sit_down(match) and self._window.keeper:
            self._window.keeper.autosave()

    def first_game(self, game: str) -> None:
        """The shortest basic game, against the easy computer."""
        box = BOXES[game]
        table = Draft.begin(box, None).table
        players = (Player(self._desk.progress.learner), *table.players[1:])
        self._window.start_game(box, table._replace(players=players))

"""The lessons of each game, with those that the learner has finished."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from hoyuk_desktop.games import BOXES
from hoyuk_desktop.learn.lessons import Lesson, lesson_files, load_course
from hoyuk_desktop.learn.runner import LessonRun
from hoyuk_desktop.storage.disk.files import BadFile
from hoyuk_desktop.ui.kit.controls import (
    Picture,
    button,
    choices,
    column,
    discard,
    label,
    row,
    row_or_column,
)
from hoyuk_desktop.ui.kit.cover import Cover
from hoyuk_desktop.ui.kit.idle import when_idle
from hoyuk_desktop.ui.kit.sheet import Sheet
from hoyuk_desktop.ui.services.context import AppContext
from hoyuk_desktop.ui.table.preloading import preload_game, prerender_table

from .learner import learner_combo


class CourseActions(NamedTuple):
    choose_game: Callable[[str], object]
    take_lesson: Callable[[Path], object]
    first_game: Callable[[str], object]
    rules: Callable[[str], object]
    close: Callable[[], object]


class CourseSheet(Sheet):
    """Lists a game's lessons, and proposes the first that the learner has not finished."""

    def __init__(self, context: AppContext, game: str, actions: CourseActions) -> None:
        self._context, self._style, self._actions = context, context.style, actions
        self._course = load_course(lesson_files(game))
        self._lessons: QWidget | None = None
        self._proposed: Lesson | None = None
        style, tr = self._style, self._style.tr
        titles = {box.id: tr(box.title) for box in BOXES.values()}
        self.name = learner_combo(context, self._fill)
        others = row(
            style,
            button(style, tr("rules"), partial(actions.rules, game), icon="app/book"),
            button(style, tr("first-game"), partial(actions.first_game, game)),
        )
        foot = row_or_column(style, row(style, label(tr("learner")), self.name), None, others)
        self._body = column(style, choices(style, titles, game, actions.choose_game), gap=14)
        self._body.setContentsMargins(0, 0 if style.is_compact else style.px(26), 0, 0)
        cover = Cover(BOXES[game], 92)
        super().__init__(style, tr("learn"), self._body, 900, actions.close, cover, foot)
        self.anchor_to_top(style.px(40))
        self._fill()
        when_idle(self, self._prepare(game))

    def _prepare(self, game: str) -> Iterator[object]:
        """Preload the proposed lesson while the learner chooses."""
        yield from preload_game(self._style, game)
        if lesson := self._proposed:
            yield from prerender_table(self._context, self, lambda: LessonRun(lesson).match)

    def _fill(self) -> None:
        style, progress = self._style, self._context.progress
        finished = progress.finished.get(progress.learner, set())
        grid, lines, following = QGridLayout(), [0, 0], None
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(style.px(16))
        grid.setVerticalSpacing(style.px(6))

        def add(widget: QWidget, side: int) -> None:
            below, beside = (side, 0) if style.is_tall and style.is_cramped else (0, side)
            grid.addWidget(widget, lines[side] + below * (len(self._course) + 1), beside)
            grid.setColumnStretch(beside, 1)
            lines[side] += 1

        for side, part in enumerate(("basics", "further")):
            add(label(style.tr("course-part", part=part), "heading"), side)
        for number, (path, lesson) in enumerate(self._course.items(), 1):
            if isinstance(lesson, BadFile):
                add(label(lesson.text(self._context.language), "muted", wrap=True), 1)
            else:
                side, done = int(not lesson.is_basic), lesson.key in finished
                choice = self._lesson_button(number, path, lesson, done, not (done or following))
                if not (done or following):
                    following, self._proposed = choice, lesson
                add(choice, side)
        discard(self._lessons)
        self._lessons = QWidget()
        self._lessons.setLayout(grid)
        self._body.insertWidget(1, self._lessons)
        if following and not self.name.hasFocus():
            self.setFocusProxy(following)

    def _lesson_button(
        self, number: int, path: Path, lesson: Lesson, done: bool, is_next: bool
    ) -> QPushButton:
        style, tr = self._style, self._style.tr
        title = tr("lesson-title", number=number, title=lesson.title)
        choice = button(style, "", partial(self._actions.take_lesson, path), "row")
        choice.setObjectName(lesson.id)
        choice.setAccessibleName(title)
        choice.setAccessibleDescription(tr("lesson-finished") if done else "")
        choice.setFixedHeight(style.room(54))
        parts: list[QWidget] = [Picture(style, lesson.icon, 36), label(title, "strong", wrap=True)]
        if done or is_next:
            parts.append(
                Picture(style, "app/check", 24) if done else label(tr("lesson-next"), "score")
            )
        layout = row(style, *parts, gap=12, margin=9)
        layout.setStretch(1, 1)
        for part in parts:
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            layout.setAlignment(part, Qt.AlignmentFlag.AlignVCenter)
        choice.setLayout(layout)
        return choice

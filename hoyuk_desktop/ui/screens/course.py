"""The lessons of each game, with those that the learner has finished."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QGridLayout, QPushButton, QWidget

from hoyuk_desktop.core.engine.match import LONGEST_NAME
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.learn.lessons import Lesson, lesson_files, load_course
from hoyuk_desktop.learn.runner import Run
from hoyuk_desktop.storage.disk.files import BadFile
from hoyuk_desktop.ui.kit.controls import (
    Picture,
    button,
    choices,
    column,
    discard,
    label,
    plain_line,
    row,
)
from hoyuk_desktop.ui.kit.cover import Cover
from hoyuk_desktop.ui.kit.idle import when_idle
from hoyuk_desktop.ui.kit.sheet import Sheet
from hoyuk_desktop.ui.services.context import Desk
from hoyuk_desktop.ui.table.preloading import prepare_game, prepare_pixels


class CourseActions(NamedTuple):
    choose_game: Callable[[str], object]
    take_lesson: Callable[[Path], object]
    first_game: Callable[[str], object]
    rules: Callable[[str], object]
    close: Callable[[], object]


class CourseSheet(Sheet):
    def __init__(self, desk: Desk, game: str, actions: CourseActions) -> None:
        self._desk, self._skin, self._actions = desk, desk.skin, actions
        self._course = load_course(lesson_files(game))
        self._lessons: QWidget | None = None
        self._proposed: Lesson | None = None
        skin, words = self._skin, self._skin.words
        titles = {box.id: words(box.title) for box in BOXES.values()}
        self.name = self._name_box()
        foot = row(
            skin,
            label(words("learner")),
            self.name,
            None,
            button(skin, words("rules"), partial(actions.rules, game), icon="app/book"),
            button(skin, words("first-game"), partial(actions.first_game, game)),
        )
        self._body = column(skin, choices(skin, titles, game, actions.choose_game), foot, gap=14)
        self._body.setContentsMargins(0, skin.px(26), 0, 0)
        super().__init__(
            skin, words("learn"), self._body, 900, actions.close, Cover(BOXES[game], 92)
        )
        self.hang_from_top(skin.px(40))
        self._fill()
        when_idle(self, self._prepare(game))

    def _prepare(self, game: str) -> Iterator[object]:
        """All that a lesson needs, while the learner chooses one."""
        yield from prepare_game(self._skin, game)
        if lesson := self._proposed:
            yield from prepare_pixels(self._desk, self, lambda: Run(lesson).match)

    def _name_box(self) -> QComboBox:
        progress, tables = self._desk.progress, self._desk.settings.tables.values()
        players = (player.name for table in tables for player in table.players if not player.bot)
        box = QComboBox()
        box.setEditable(True)
        box.addItems(sorted({*progress.finished, *players} - {""}))
        box.setEditText(progress.learner)
        box.setAccessibleName(self._skin.words("learner"))
        box.setMinimumWidth(self._skin.px(200))
        if field := box.lineEdit():
            field.setMaxLength(LONGEST_NAME)
            field.setValidator(plain_line(field))
            field.setPlaceholderText(self._skin.words("learner-name"))
        box.editTextChanged.connect(self._rename)
        return box

    def _rename(self, name: str) -> None:
        self._desk.progress.learner = name.strip()
        self._fill()

    def _fill(self) -> None:
        skin, progress = self._skin, self._desk.progress
        finished = progress.finished.get(progress.learner, set())
        grid, lines, following = QGridLayout(), [1, 1], None
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(skin.px(16))
        grid.setVerticalSpacing(skin.px(6))
        for side, part in enumerate(("basics", "further")):
            grid.addWidget(label(skin.words("course-part", part=part), "heading"), 0, side)
            grid.setColumnStretch(side, 1)
        for number, (path, lesson) in enumerate(self._course.items(), 1):
            if isinstance(lesson, BadFile):
                side, entry = 1, label(lesson.text(self._desk.language), "muted", wrap=True)
                grid.addWidget(entry, lines[side], side)
            else:
                side, done = int(not lesson.is_basic), lesson.key in finished
                choice = self._lesson_button(number, path, lesson, done, not (done or following))
                if not (done or following):
                    following, self._proposed = choice, lesson
                grid.addWidget(choice, lines[side], side)
            lines[side] += 1
        discard(self._lessons)
        self._lessons = QWidget()
        self._lessons.setLayout(grid)
        self._body.insertWidget(1, self._lessons)
        if following and not self.name.hasFocus():
            self.setFocusProxy(following)

    def _lesson_button(
        self, number: int, path: Path, lesson: Lesson, done: bool, is_next: bool
    ) -> QPushButton:
        skin, words = self._skin, self._skin.words
        title = words("lesson-title", number=number, title=lesson.title)
        choice = button(skin, "", partial(self._actions.take_lesson, path), "row")
        choice.setObjectName(lesson.id)
        choice.setAccessibleName(title)
        choice.setAccessibleDescription(words("lesson-finished") if done else "")
        choice.setFixedHeight(skin.room(54))
        parts: list[QWidget] = [Picture(skin, lesson.icon, 36), label(title, "strong", wrap=True)]
        if done or is_next:
            parts.append(
                Picture(skin, "app/check", 24) if done else label(words("lesson-next"), "score")
            )
        layout = row(skin, *parts, gap=12, margin=9)
        layout.setStretch(1, 1)
        for part in parts:
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            layout.setAlignment(part, Qt.AlignmentFlag.AlignVCenter)
        choice.setLayout(layout)
        return choice

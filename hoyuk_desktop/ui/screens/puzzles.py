"""The puzzles of each game by grade, and the solver's own mistakes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QPushButton, QWidget

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.engine.match import Player, names_of
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.learn.commentary import cost_text
from hoyuk_desktop.learn.puzzles.mistakes import Mistake
from hoyuk_desktop.learn.puzzles.setting import demands_of, goal_text, title_of
from hoyuk_desktop.learn.puzzles.shipped import GRADES, Puzzle, number_of, puzzles_of
from hoyuk_desktop.ui.kit.controls import (
    Picture,
    button,
    choices,
    column,
    discard,
    focus_following_scroll,
    icon_button,
    label,
    row,
)
from hoyuk_desktop.ui.kit.cover import Cover
from hoyuk_desktop.ui.kit.sheet import Sheet
from hoyuk_desktop.ui.services.context import AppContext

from .learner import learner_combo

_MISTAKES = 0


class PuzzleActions(NamedTuple):
    #: It is given a game, and a grade or 0 for the mistakes.
    show: Callable[[str, int], object]
    solve: Callable[[Puzzle], object]
    retry: Callable[[Mistake], object]
    forget: Callable[[Mistake], object]
    #: A game's mistakes that are the present solver's.
    mistakes: Callable[[str], Sequence[Mistake]]
    today: Callable[[], object]
    close: Callable[[], object]


class PuzzlesSheet(Sheet):
    """Shows one grade of one game at a time, and proposes the first puzzle not yet solved."""

    def __init__(
        self, context: AppContext, game: str, page: int | None, actions: PuzzleActions
    ) -> None:
        """Without a `page`, it opens at the grade of that puzzle."""
        self._context, self._game, self._actions = context, game, actions
        self._style = style = context.style
        self._tr = tr = style.tr.about(game, ())
        unsolved = (each.grade for each in puzzles_of(game) if not self._is_solved(each))
        self._page = next(unsolved, GRADES[0]) if page is None else page
        self._tabs: QWidget | None = None
        self._list: QWidget | None = None
        self.name = learner_combo(context, self._fill)
        today = button(style, tr("puzzle-today"), actions.today, icon="app/puzzle")
        titles = {box.id: tr(box.title) for box in BOXES.values()}
        games = choices(style, titles, game, lambda other: actions.show(other, self._page))
        foot = row(style, label(tr("learner")), self.name, None, today)
        # What is rebuilt has a parent of its own, which keeps its place in the order of Tab.
        pages = QWidget()
        self._pages = column(style, gap=10)
        pages.setLayout(self._pages)
        body = column(style, games, pages, gap=10)
        body.setStretch(1, 1)
        body.setContentsMargins(0, 0 if style.is_compact else style.px(26), 0, 0)
        cover, height = Cover(BOXES[game], 92), 880 if style.is_tall else 494 * style.text
        super().__init__(style, tr("puzzles"), body, 980, actions.close, cover, foot, height)
        self.anchor_to_top(style.px(10))
        self._fill()

    def _is_solved(self, puzzle: Puzzle) -> bool:
        return self._context.progress.has_finished(puzzle.key)

    def _fill(self) -> None:
        tr, self._mistakes = self._tr, self._actions.mistakes(self._game)
        names = {}
        for grade in GRADES:
            solved = [self._is_solved(each) for each in self._puzzles(grade)]
            name = Message("puzzle-grade", grade=grade)
            names[grade] = tr("puzzle-count", grade=name, solved=sum(solved), count=len(solved))
        names[_MISTAKES] = tr("puzzle-mistakes", count=len(self._mistakes))
        discard(self._tabs)
        self._tabs = choices(self._style, names, self._page, self._turn_to)
        self._pages.insertWidget(0, self._tabs)
        self._turn_to(self._page)

    def _puzzles(self, grade: int) -> list[Puzzle]:
        return [each for each in puzzles_of(self._game) if each.grade == grade]

    def _turn_to(self, page: int) -> None:
        style, self._page = self._style, page
        self._proposed: QWidget | None = None
        grid, columns = QGridLayout(), 1 if style.is_narrow else 2
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(style.px(6))
        entries = [*map(self._puzzle_row, self._puzzles(page))]
        if page == _MISTAKES:
            entries = [*map(self._mistake_row, self._mistakes)]
        for index, entry in enumerate(entries):
            grid.addLayout(entry, *divmod(index, columns))
        for side in range(columns):
            grid.setColumnStretch(side, 1)
        empty = [] if entries else [label(self._style.tr("puzzle-no-mistakes"), "muted", wrap=True)]
        discard(self._list)
        self._list = focus_following_scroll(column(style, grid, *empty, None))
        self._pages.insertWidget(1, self._list, 1)
        if self._proposed and not self.focusWidget():
            self.setFocusProxy(self._proposed)

    def _puzzle_row(self, puzzle: Puzzle) -> QLayout:
        tr, solve = self._tr, partial(self._actions.solve, puzzle)
        goal, number = tr(goal_text(puzzle)), label(str(number_of(puzzle)), "strong")
        number.setFixedWidth(self._style.room(22))
        icon = Picture(self._style, demands_of(puzzle)[0].icon, 30)
        name = tr("two-sentences", first=tr(title_of(puzzle)) + ".", second=goal)
        entry = self._entry((number, icon), goal, name, self._is_solved(puzzle), solve)
        entry.setObjectName(puzzle.id)
        return row(self._style, entry)

    def _mistake_row(self, mistake: Mistake) -> QLayout:
        style, tr, actions = self._style, self._tr, self._actions
        locale = QLocale("en_GB" if tr.language == "en" else tr.language)
        day = locale.toString(QDate.fromString(mistake.day, Qt.DateFormat.ISODate), "d MMM yyyy")
        who = names_of([Player(name) for name in mistake.names])[mistake.seat]
        title = tr("puzzle-mistake", who=who, round=mistake.round, date=day)
        text, icon = f"{title}\n{tr(cost_text(mistake.turn))}", Picture(style, "app/replay", 26)
        retry, forget = partial(actions.retry, mistake), partial(actions.forget, mistake)
        entry = self._entry((icon,), text, text, mistake.is_solved, retry)
        return row(
            style, entry, icon_button(style, "app/trash", tr("puzzle-forget"), forget), gap=4
        )

    def _entry(
        self,
        marks: Sequence[QWidget],
        text: str,
        name: str,
        is_solved: bool,
        action: Callable[[], object],
    ) -> QPushButton:
        style = self._style
        entry = button(style, "", action, "row")
        entry.setAccessibleName(name)
        entry.setAccessibleDescription(self._style.tr("puzzle-is-solved") if is_solved else "")
        entry.setFixedHeight(style.room(62 if style.is_cramped else 56))
        parts = [*marks, label(text, wrap=True), *[Picture(style, "app/check", 22)][:is_solved]]
        layout = row(style, *parts, gap=8)
        layout.setContentsMargins(style.px(9), 0, style.px(9), 0)
        layout.setStretch(len(marks), 1)
        for part in parts:
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        entry.setLayout(layout)
        if not (is_solved or self._proposed):
            self._proposed = entry
        return entry

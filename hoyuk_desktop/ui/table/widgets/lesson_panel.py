"""What a lesson says, in the side panel."""

from PySide6.QtWidgets import QProgressBar, QWidget

from hoyuk_desktop.core.display.reports import Note, Tone
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.learn.lessons import Lesson
from hoyuk_desktop.ui.kit.controls import (
    Item,
    Picture,
    button,
    column,
    framed,
    label,
    row,
    scrolled,
)
from hoyuk_desktop.ui.kit.palette import shade
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.kit.theme import TONES
from hoyuk_desktop.ui.session.state import LessonPage, TableState

from .side_panel import SidePage


class LessonPanel(SidePage):
    def __init__(self, style: UiStyle, lesson: Lesson) -> None:
        super().__init__(style.tr("lesson"))
        self._style = style
        self._page: LessonPage | None = None
        self._bar = QProgressBar()
        self._bar.setRange(0, len(lesson.steps))
        self._bar.setTextVisible(False)
        self._bar.setAccessibleName(style.tr("lesson"))
        self._task = label("")
        self._scroll = scrolled(self._task)
        title = row(
            style, Picture(style, lesson.icon, 32), label(style.tr(lesson.title), "strong", True)
        )
        self.setLayout(column(style, title, self._bar, self._scroll, gap=8, margin=4))

    def follow(self, state: TableState) -> None:
        if state.lesson and state.lesson != self._page:
            self._show(state.lesson)
        self._task.setVisible(state.status is Status.PERSON)

    def _show(self, page: LessonPage) -> None:
        style, self._page = self._style, page
        self._bar.setValue(page.step)
        good = [note for note in page.answer if note.tone is Tone.GOOD]
        others = [note for note in page.answer if note not in good]
        messages = filter(None, (page.saying, *(note.message for note in page.answer)))
        self.text = " ".join(map(style.tr, messages))
        items: list[Item] = [*map(self._note, good)]
        items.append(label(style.tr(page.saying) if page.saying else "", "large", wrap=True))
        task = style.tr("lesson-task", task=page.task) if page.task else ""
        self._task = label(task, "heading", wrap=True)
        items.append(self._task)
        items += map(self._note, others)
        if not page.task:
            items.insert(0, row(style, None, Picture(style, "app/trophy", 72), None))
            items += (button(style, style.tr(text), run) for text, run in page.sequels if run)
        body = QWidget()
        body.setProperty("kind", "plain")
        body.setLayout(column(style, *items, None, gap=10))
        self._scroll.setWidget(body)
        self.setAccessibleName(self.text)

    def _note(self, note: Note) -> QWidget:
        style = self._style
        text = label(style.tr(note.message), wrap=True)
        text.setStyleSheet(f"color: {shade(TONES[note.tone])}")
        icon = column(style, Picture(style, note.icon, 20), None)
        return framed(row(style, icon, text, gap=6, margin=7), "well")

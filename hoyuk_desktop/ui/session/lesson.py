"""A lesson: its script moves for the others, and wrong moves are answered but not played."""

from dataclasses import replace

from PySide6.QtCore import Signal

from hoyuk_desktop.core.data.messages import Message, Refusal
from hoyuk_desktop.core.display.reports import PollText, Prompt
from hoyuk_desktop.core.display.sprites import Layout
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.core.engine.rules import Poll
from hoyuk_desktop.learn.lessons import Task
from hoyuk_desktop.learn.runner import LessonRun
from hoyuk_desktop.learn.staging import LENSES, staged
from hoyuk_desktop.ui.services.context import AppContext

from .base import command
from .playing import PlayingSession
from .state import Action, Buttons, LessonPage, TableState

#: A learner gets the time to read every line.
_MILLISECONDS = {Status.COMPUTER: 600, Status.FORCED: 450, Status.BREATH: 450, Status.STEP: 1000}
_MILLISECONDS_A_LINE = 650


class LessonSession(PlayingSession):
    #: The lesson has moved to a new position, which needs a new session.
    left_table = Signal()

    def __init__(self, run: LessonRun, context: AppContext, sequels: tuple[Action, ...]) -> None:
        """Open a lesson's position.

        `sequels` are what may follow the lesson. The last is proposed.
        """
        super().__init__(run.match, context)
        self.run, self._sequels = run, sequels
        self._automatic: dict[tuple[int, int], str | None] = {}
        self._page = self._present_page()
        self._lens, self._scripted_lens = None, ""
        self.playback.confirms_turns = False
        self._name_rivals()
        context.language_changed.connect(self._name_rivals)

    def _name_rivals(self) -> None:
        """Name the other players as the lesson's text does."""
        match, tr = self.match, self._context.style.tr
        _, *sides = match.game.box.seated(match.setup.options)
        rivals = (Player(tr(side.nickname or side.label), "easy") for side in sides)
        match.players = match.players[0], *rivals

    @property
    def status(self) -> Status:
        status, step = self.playback.status, self.run.step
        if self.playback.is_mid_move:
            return status
        if self._automatic_move():
            return Status.FORCED if status is Status.FORCED else Status.COMPUTER
        return Status.PERSON if step and step.task is not Task.READ else Status.HELD

    @command
    def note_refusal(self, refusal: Refusal) -> None:
        self.run.hear(refusal)
        self._reschedule()
        self._publish()

    @command
    def read_on(self) -> None:
        if self.status is not Status.HELD:
            return
        self._card = None
        self.run.go_on()
        if self.run.match is self.match:
            self._reschedule()
            self._publish()
        else:
            self.left_table.emit()

    def _attempt(self, move: str) -> None:
        if self.run.allows(move):
            self._card = None
            self._play(move)
        else:
            self._publish()

    def _answer_for_all(self, poll: Poll, wording: PollText) -> None:
        self.play(poll.idle_move)

    def _automatic_move(self) -> str | None:
        """Returns the script's next move, cached since the status is read several times."""
        moment = self.run.index, len(self.run.match.played)
        if moment not in self._automatic:
            self._automatic[moment] = self.run.automatic_move()
        return self._automatic[moment]

    def _automatic_step(self) -> None:
        if move := self._automatic_move():
            self._play(move)

    def _play(self, move: str, *remarks: Event) -> None:
        self.run.follow(move)
        super()._play(move, *remarks)

    def _next_delay(self) -> int | None:
        status = self.status
        lines = len(self._card.content.notes) if self._card and status is Status.STEP else 0
        delay = _MILLISECONDS.get(status)
        return delay and delay + _MILLISECONDS_A_LINE * lines

    def _start_work(self) -> None:
        super()._start_work()
        if not self.run.step:
            self._context.finish_lesson(self.run.lesson.key)

    def _build_state(self) -> TableState:
        """Add the lesson's page to the state.

        The next words wait until the table has shown what the last move did.
        """
        has_caught_up = self.status in (Status.PERSON, Status.HELD)
        if has_caught_up:
            self._page = self._present_page()
        self._follow_scripted_lens()
        state = super()._build_state()
        hidden = self.run.lesson.hidden_at(self._page.step)
        return replace(
            state,
            layout=staged(state.layout, hidden),
            hidden=hidden,
            lesson=self._page,
            pointed=self.run.pointed if has_caught_up else (),
        )

    def _allows_lenses(self) -> bool:
        return LENSES not in self.run.lesson.hidden_at(self._page.step) and super()._allows_lenses()

    def _follow_scripted_lens(self) -> None:
        """Switch to the lens that a step names, once: the learner may then choose another."""
        steps = self.run.lesson.steps[: self._page.step + 1]
        name = next((step.lens for step in reversed(steps) if step.lens), "")
        if name != self._scripted_lens:
            lenses = {lens.id: lens for lens in self.match.game.presenter.lenses}
            self._lens, self._scripted_lens = lenses.get(name), name

    def _present_page(self) -> LessonPage:
        run = self.run
        if run.step:
            return LessonPage(run.index, run.saying, run.answer, run.step.task, ())
        return LessonPage(
            run.index, Message("lesson-finished"), run.answer, None, self._sequels[:-1]
        )

    def _instruction(self, status: Status, prompt: Prompt) -> Message:
        """The game's own prompt could ask for something else than the step does."""
        if status is Status.PERSON:
            return Message("do-lesson-task")
        return Message("do-read") if status is Status.HELD else super()._instruction(status, prompt)

    def _buttons(self, status: Status, layout: Layout) -> Buttons:
        if status is not Status.HELD:
            return super()._buttons(status, layout)
        return Buttons(
            Action(Message("continue"), self.read_on) if self.run.step else self._sequels[-1]
        )

"""The director of a lesson: the script moves for the others, and wrong moves are not played."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Signal

from ...core.events import Event
from ...core.match import Player
from ...core.messages import Message, Refusal
from ...core.playback import Status
from ...core.reports import Poll
from ...learn.lessons import Task
from ...learn.runner import Run
from ..desk import Desk
from ..skin import Skin
from ..table.actions import Action
from ..table.director import Director, Holding
from ..table.side import SidePage

_SHOWING = (Status.END_TURN, Status.BREATH, Status.STEP, Status.CONTINUE)


class Sequel(NamedTuple):
    """What may follow a lesson. The last is proposed."""

    label: Message
    run: Callable[[], object]


class Tutor(Director):
    #: The lesson has moved to a new position, which needs a new table.
    left_table = Signal()
    is_real_game = False

    def __init__(self, run: Run, desk: Desk, sequels: tuple[Sequel, ...]) -> None:
        super().__init__(run.match, desk, resumed=False)
        self.run, self.sequels = run, sequels
        self.told = None
        self._automatic: dict[tuple[int, int], str | None] = {}
        self.playback.confirms_turns = False
        self.playback.can_rewind = False
        self._name_rivals()
        desk.language_changed.connect(self._name_rivals)

    def _name_rivals(self) -> None:
        """As the lesson's own words call them."""
        match, words = self.match, self._desk.skin.words
        _, *sides = match.game.box.seated(match.setup.options)
        rivals = (Player(words(side.nickname or side.label), "easy") for side in sides)
        match.players = match.players[0], *rivals

    @property
    def status(self) -> Status:
        status, step = self.playback.status, self.run.step
        if status in _SHOWING:
            return status
        if self._automatic_move():
            return Status.FORCED if status is Status.FORCED else Status.COMPUTER
        return Status.PERSON if step and step.task is not Task.READ else Status.HELD

    @property
    def is_showing(self) -> bool:
        """Whether the table has yet to catch up with the lesson."""
        return self.status not in (Status.PERSON, Status.HELD)

    @property
    def pointed(self) -> tuple[str, ...]:
        return () if self.is_showing else self.run.pointed

    @property
    def holding(self) -> Holding:
        onward = Message("continue") if self.run.step else self.sequels[-1].label
        return Holding(Message("do-read"), Action(onward, self.go_on))

    def side_page(self, skin: Skin) -> SidePage:
        from .coach import Coach

        return Coach(skin, self)

    def play(self, move: str) -> None:
        if self.run.allows(move):
            super().play(move)
        else:
            self.shown.emit([])

    def waive(self, poll: Poll) -> None:
        self.play(poll.idle_move)

    def hear(self, refusal: Refusal) -> None:
        before = self.run.index
        self.run.hear(refusal)
        if self.run.index != before:
            self._show_again()

    def go_on(self) -> None:
        if self.status is not Status.HELD:
            super().go_on()
        elif not self.run.step:
            self.sequels[-1].run()
        else:
            self.told = None
            self.run.go_on()
            if self.run.match is self.match:
                self._show_again()
            else:
                self.left_table.emit()

    def _automatic_move(self) -> str | None:
        """Worked out once for each step and move, since the status is read many times a frame."""
        moment = self.run.index, len(self.run.match.steps)
        if moment not in self._automatic:
            self._automatic[moment] = self.run.automatic_move()
        return self._automatic[moment]

    def _show_again(self) -> None:
        self._schedule()
        self.shown.emit([])

    def _schedule(self) -> None:
        super()._schedule()
        if not self.run.step:
            self._desk.finish_lesson(self.run.lesson.key)

    def _play(self, move: str, *remarks: Event) -> None:
        self.run.follow(move)
        super()._play(move, *remarks)

    def _advance(self) -> None:
        if self.status not in _SHOWING and (move := self._automatic_move()):
            self._play(move)
        else:
            self._next_beat()

    def _on_settings(self) -> None:
        """A lesson never asks to confirm a turn."""

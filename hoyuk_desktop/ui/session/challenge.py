"""A challenge: one seat plays one turn, as often as it likes, and each attempt is checked."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Signal

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.reports import Note, PollText, Prompt, Report, Tone
from hoyuk_desktop.core.display.sprites import Layout
from hoyuk_desktop.core.engine.events import Wait
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.core.engine.rules import Poll
from hoyuk_desktop.learn.challenge import Answer, Challenge
from hoyuk_desktop.learn.review.turns import Moves, ends_turn, moves_of
from hoyuk_desktop.ui.services.context import AppContext

from .base import command
from .playing import PlayingSession
from .state import Action, Buttons, DrawnPlan, PlanKind, TableState

_FORCED_MILLISECONDS = 450


class ChallengeSession(PlayingSession):
    #: An attempt has met the challenge, and the answer had not been shown.
    solved = Signal()

    def __init__(
        self, challenge: Challenge, context: AppContext, leave: Action, onward: Action | None = None
    ) -> None:
        """`onward` is proposed once the challenge is met; failing that, `leave` is."""
        self._start = len(challenge.match.played)
        super().__init__(challenge.match.up_to(self._start), context)
        self.challenge, self._leave, self._onward = challenge, leave, onward
        #: To the attempt on the table, once it is whole and checked.
        self.answer: Answer | None = None
        self._shows_solution = False
        #: How many of the worded hints are given, and how many moves of the solution are drawn.
        self._hints = self._drawn = 0
        assert self.match.to_act is not None
        self.playback.seat_alone(self.match.to_act)

    @property
    def attempt(self) -> Moves:
        return moves_of(self.match, range(self._start, len(self.match.played)))

    @property
    def status(self) -> Status:
        if self.attempt:
            match, step = self.match, self.match.played[-1]
            before = match.state_before(len(match.played) - 1)
            if step.move in self.challenge.last_moves or ends_turn(match.game.rules, before, step):
                return Status.HELD
        return self.playback.status

    @property
    def notes(self) -> tuple[Note, ...]:
        """What is said beside the board."""
        if self.answer:
            return self.answer.notes
        if self._shows_solution:
            return self.challenge.explanation
        hints = (Note(hint, "app/hint") for hint in self.challenge.hints[: self._hints])
        steps = tuple(map(Note, self.challenge.steps[: self._drawn]))
        return *self.challenge.task, *(steps or hints)

    @property
    def offers(self) -> tuple[Action, ...]:
        """The buttons beside the board."""
        solution = Action(Message("challenge-show"), self.show_solution)
        return solution, *filter(None, (self._onward, self._leave))

    @command
    def start_again(self) -> None:
        self.playback.go_to(self._start)
        self._after_going_back()

    @command
    def show_solution(self) -> None:
        """Draw the solution, which is then there to be played."""
        self._shows_solution, self._drawn = True, len(self.challenge.solution)
        self.start_again()

    @command
    def hint(self) -> None:
        """Say the next hint; or draw one more move, from the start if the attempt has strayed."""
        hints, solution, made = self.challenge.hints, self.challenge.solution, len(self.attempt)
        is_worded = self._hints < len(hints) and not self._shows_solution
        if self.status is Status.HELD or not (is_worded or solution[:made] == self.attempt):
            self.start_again()
        if is_worded:
            self._hints += 1
        else:
            self._drawn = max(self._drawn, len(self.attempt)) + 1
        self._publish()

    @command
    def undo(self) -> None:
        if self.attempt:
            self.playback.undo()
            self.playback.go_to(max(self._start, len(self.match.played)))
            self._after_going_back()

    def _after_going_back(self) -> None:
        self.answer = self._card = None
        self._reschedule()
        self._publish()

    def _attempt(self, move: str) -> None:
        self._card = None
        self._play(move)

    @property
    def _is_held_back(self) -> bool:
        """Whether the attempt's last move is only drawn, since it would run on past the turn."""
        return self.status is Status.HELD and self.playback.wait is not Wait.END_TURN

    def _show_beat(self) -> None:
        if self._is_held_back:
            self.playback.hold_back()
        super()._show_beat()

    def _take_cards(self, reports: Sequence[Report]) -> None:
        """What follows a whole attempt would cover its answer."""
        if self.status is not Status.HELD:
            super()._take_cards(reports)

    def _answer_for_all(self, poll: Poll, wording: PollText) -> None:
        self.play(poll.idle_move)

    def _automatic_step(self) -> None:
        if move := self.playback.forced_move():
            self._play(move)

    def _next_delay(self) -> int | None:
        return _FORCED_MILLISECONDS if self.status is Status.FORCED else None

    def _start_work(self) -> None:
        super()._start_work()
        if self.status is not Status.HELD or self.answer:
            return
        if self.challenge.is_quick:
            self._take_answer(self.challenge.check(self.attempt))
        else:
            self._bots.run(self.challenge.check, (self.attempt,), self._on_answer)

    def _on_answer(self, answer: Answer | None) -> None:
        failure = Note(Message("challenge-failed"), "app/warning", tone=Tone.WARNING)
        self._take_answer(answer or Answer(False, (failure,)))
        self._publish()

    def _take_answer(self, answer: Answer) -> None:
        self.answer = answer
        if answer.is_solved and not self._shows_solution:
            self.solved.emit()

    def _build_state(self) -> TableState:
        return replace(
            super()._build_state(),
            recap=(),
            plans=self._plans(),
            can_hint=not (self.answer and self.answer.is_solved),
            can_undo=bool(self.attempt),
        )

    def _plans(self) -> tuple[DrawnPlan, ...]:
        solution, made = self.challenge.solution, len(self.attempt)
        if self._is_held_back:
            return (DrawnPlan(self.attempt[-1:], PlanKind.PLAYED, made),)
        drawn = solution[made : self._drawn] if solution[:made] == self.attempt else ()
        return (DrawnPlan(drawn, first=made + 1),) if drawn else ()

    def _instruction(self, status: Status, prompt: Prompt) -> Message:
        if status is not Status.HELD:
            return super()._instruction(status, prompt)
        return self.answer.notes[0].message if self.answer else Message("challenge-checking")

    def _buttons(self, status: Status, layout: Layout) -> Buttons:
        if status is not Status.HELD:
            return super()._buttons(status, layout)
        again = Action(Message("try-again"), self.start_again)
        if not self.answer:
            return Buttons(Action(Message("continue"), None), other=again)
        if self.answer.is_solved:
            return Buttons(self._onward or self._leave, other=again)
        return Buttons(again)

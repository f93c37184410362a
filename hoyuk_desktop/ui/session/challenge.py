"""A challenge: one seat plays one turn, as often as it likes, and each attempt is checked."""

from dataclasses import replace

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.reports import Note, PollText, Prompt, Tone
from hoyuk_desktop.core.display.sprites import Layout
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.core.engine.rules import Poll
from hoyuk_desktop.learn.challenge import Answer, Challenge
from hoyuk_desktop.learn.review.turns import Moves, ends_turn, moves_of
from hoyuk_desktop.ui.services.context import AppContext

from .base import command
from .playing import PlayingSession
from .state import Action, Buttons, DrawnPlan, TableState

_FORCED_MILLISECONDS = 450


class ChallengeSession(PlayingSession):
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
        assert self.match.to_act is not None
        self.playback.seat_alone(self.match.to_act)

    @property
    def attempt(self) -> Moves:
        return moves_of(self.match, range(self._start, len(self.match.played)))

    @property
    def status(self) -> Status:
        match = self.match
        last = len(match.played) - 1
        if self.attempt and ends_turn(match.game.rules, match.state_before(last), match.played[-1]):
            return Status.HELD
        return self.playback.status

    @property
    def notes(self) -> tuple[Note, ...]:
        """What is said beside the board."""
        if self.answer:
            return self.answer.notes
        return self.challenge.explanation if self._shows_solution else self.challenge.task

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
        self._shows_solution = True
        self.start_again()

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

    def _answer_for_all(self, poll: Poll, wording: PollText) -> None:
        self.play(poll.idle_move)

    def _automatic_step(self) -> None:
        if move := self.playback.forced_move():
            self._play(move)

    def _next_delay(self) -> int | None:
        return _FORCED_MILLISECONDS if self.status is Status.FORCED else None

    def _start_work(self) -> None:
        super()._start_work()
        if self.status is Status.HELD and not self.answer:
            self._bots.run(self.challenge.check, (self.attempt,), self._on_answer)

    def _on_answer(self, answer: Answer | None) -> None:
        failure = Note(Message("challenge-failed"), "app/warning", tone=Tone.WARNING)
        self.answer = answer or Answer(False, (failure,))
        self._publish()

    def _build_state(self) -> TableState:
        solution, made = self.challenge.solution, len(self.attempt)
        is_drawn = self._shows_solution and solution[:made] == self.attempt and solution[made:]
        return replace(
            super()._build_state(),
            recap=(),
            plans=(DrawnPlan(solution[made:]),) if is_drawn else (),
            can_undo=bool(made),
        )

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

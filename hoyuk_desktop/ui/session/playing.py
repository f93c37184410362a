"""What a game and a lesson share: people move, and a timer paces all that is automatic."""

from collections.abc import Sequence
from functools import partial

from hoyuk_desktop.core.data.messages import Message, Who
from hoyuk_desktop.core.display.reports import InfoCard, Note, PollText, Prompt, Report
from hoyuk_desktop.core.display.sprites import Button, Layout
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.core.engine.rules import Poll
from hoyuk_desktop.storage.settings import Motion
from hoyuk_desktop.ui.services.context import AppContext

from .base import Session, command
from .state import Action, Buttons, ShownCard

_PACE = {Motion.SLOW: 1.7, Motion.NORMAL: 1.0, Motion.FAST: 0.4, Motion.NONE: 0.0}


class PlayingSession(Session):
    """The base of `GameSession` and `LessonSession`."""

    def __init__(self, match: Match, context: AppContext) -> None:
        super().__init__(match)
        self._context = context
        self._is_skipping = False
        self._timer.timeout.connect(self._advance)

    # Commands.

    @command
    def play(self, move: str) -> None:
        """Play a person's move, or show why it is refused.

        The table offers all that the viewer cannot rule out, so the match may yet refuse it.
        """
        if not self.state.takes_moves:
            return
        if refusal := self.match.why_not(move):
            self._show_card(ShownCard(InfoCard(None, (Note(refusal, "app/refused"),))))
        else:
            self._attempt(move)

    @command
    def go_on(self) -> None:
        """End turn, Continue, or lift the curtain."""
        if self._question:
            return
        if self.status is Status.CURTAIN:
            self.playback.peek()
            self._publish()
        elif self.status in (Status.END_TURN, Status.CONTINUE):
            self._card = None
            self._continue()

    @command
    def skip(self) -> None:
        """Hurry through the automatic steps."""
        self._is_skipping = True
        self._reschedule()

    @command
    def peek(self) -> None:
        """Open or close a secret.

        The first press on a secret warns the others, the second opens it, and the third closes it.
        """
        seat = self.playback.acting
        if seat is None or self._question or not self.playback.can_peek():
            return
        text = Note(Message("look-away-text", who=Who(seat)))
        warning = ShownCard(InfoCard(Message("look-away"), (text,)))
        if self.playback.exposed is not None:
            self._close_secrets()
        elif self._card == warning:
            self.playback.peek()
            self._show_card(None)
        else:
            self._show_card(warning)

    # Moving on.

    def _attempt(self, move: str) -> None:
        """Play a person's legal move, or say why not yet."""
        raise NotImplementedError

    def _answer_for_all(self, poll: Poll, wording: PollText) -> None:
        raise NotImplementedError

    def _automatic_step(self) -> None:
        """Make the forced move or the computer's."""
        raise NotImplementedError

    def _next_delay(self) -> int | None:
        """Returns the milliseconds until the table moves on by itself, if it does."""
        raise NotImplementedError

    def _start_work(self) -> None:
        status = self.status
        self._is_skipping &= status in (Status.STEP, Status.FORCED)
        if (delay := self._next_delay()) is not None:
            pace = 0 if self._is_skipping else _PACE[self._context.settings.motion]
            self._timer.start(round(delay * pace))

    def _advance(self) -> None:
        if self.playback.is_mid_move:
            self._next_beat()
        else:
            self._automatic_step()

    def _continue(self) -> None:
        self._next_beat()

    def _play(self, move: str, *remarks: Event) -> None:
        self.playback.play(move, *remarks)
        self._show_beat()

    def _next_beat(self) -> None:
        if self.playback.status is Status.STEP:
            self._card = None
        self.playback.go_on()
        self._show_beat()

    def _show_beat(self) -> None:
        reports, self._question = self.playback.news, None
        self._take_cards(reports)
        if self.status is Status.PERSON:
            self._consulted = None
        self._reschedule()
        self._publish(reports)

    def _take_cards(self, reports: Sequence[Report]) -> None:
        for report in reports:
            if report.info_card:
                self._card = ShownCard(report.info_card, report.places)

    # State.

    def _instruction(self, status: Status, prompt: Prompt) -> Message:
        seat = self.playback.acting
        if status is Status.PERSON:
            return prompt.message
        if status is Status.END_TURN:
            return Message("do-end-turn")
        if status is Status.CONTINUE:
            return Message("do-continue")
        if seat is None:
            return Message("do-watch")
        if status is Status.CURTAIN:
            return Message("curtain-title", who=Who(seat))
        if seat in self.playback.people:
            return Message("do-nothing")
        return Message("do-wait", who=Who(seat))

    def _buttons(self, status: Status, layout: Layout) -> Buttons:
        match status:
            case Status.PERSON:
                return self._move_buttons(layout)
            case Status.END_TURN:
                undo = Action(Message("undo"), self.undo)
                return Buttons(Action(Message("end-turn"), self.go_on), back=undo)
            case Status.CONTINUE:
                return Buttons(Action(Message("continue"), self.go_on))
            case Status.CURTAIN:
                return Buttons(Action(Message("curtain-lift"), self.go_on))
            case Status.STEP:
                return Buttons(Action(Message("skip"), self.skip))
        return Buttons()

    def _legal_buttons(self, layout: Layout) -> list[Button]:
        rules, view = self.match.game.rules, self.playback.view
        return [each for each in layout.buttons if rules.refusal(view, (each.word,)) is None]

    def _move_buttons(self, layout: Layout) -> Buttons:
        game, view, legal = self.match.game, self.playback.view, self._legal_buttons(layout)
        main = next((each for each in legal[::-1] if not (each.gives_up or each.warning)), None)
        give_up, other, *_ = *(self._pressing(each) for each in legal if each != main), None, None
        if game.presenter.poll_text and (poll := self.playback.poll_to_waive()):
            wording = game.presenter.poll_text(view, poll)
            other = Action(wording.label, partial(self._answer_for_all, poll, wording))
        return Buttons(main and self._pressing(main), give_up, other)

    def _pressing(self, button: Button) -> Action:
        return Action(button.label, partial(self.play, button.word))

    def _shown_card(self, status: Status) -> ShownCard | None:
        card, seat = self._card, self.playback.acting
        if status is Status.CURTAIN and seat is not None:
            emblem = self.match.game.box.seated(self.match.setup.options)[seat].emblem
            text = Note(Message("curtain-text"))
            curtain = InfoCard(Message("curtain-title", who=Who(seat)), (text,), emblem)
            return ShownCard(curtain, (), (Action(Message("curtain-lift"), self.go_on),), False)
        if card and status is Status.CONTINUE:
            onward = Action(Message("continue"), self.go_on)
            return card._replace(actions=(onward,), can_close=False)
        return card and card._replace(can_close=status is not Status.STEP)

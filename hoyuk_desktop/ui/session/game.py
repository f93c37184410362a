"""A real game: it is saved at every move, and has computer players, undo, hints and warnings."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.reports import InfoCard, Note, PollText, Prompt, Report
from hoyuk_desktop.core.display.sprites import Layout
from hoyuk_desktop.core.engine.cautions import Cautions
from hoyuk_desktop.core.engine.events import BotFailed, Event, Wait
from hoyuk_desktop.core.engine.match import Help, Match, Player, Usage
from hoyuk_desktop.core.engine.pacing import AUTOMATIC, Pacer
from hoyuk_desktop.core.engine.playback import Declined, Status
from hoyuk_desktop.core.engine.rules import Poll
from hoyuk_desktop.core.engine.scoreboard import verdict
from hoyuk_desktop.learn.hints import Grade, Hint, Opinion
from hoyuk_desktop.ui.services.context import AppContext

from .base import RunState, command
from .bot_runner import Plan
from .clock import Clock
from .coach import Coach, Step
from .computer_turn import ComputerTurn
from .notice import Notice
from .playing import PlayingSession
from .state import Action, Buttons, ShownCard, TableState

_GO_BACK = Message("go-back")
#: The level that finishes the game for a person who resigns.
_STAND_IN = "normal"
_TIMED = (Status.PERSON, Status.END_TURN, Status.COMPUTER)


def _told(title: Message, text: Message) -> ShownCard:
    return ShownCard(InfoCard(title, (Note(text),)))


_THINKING = _told(Message("hint"), Message("hint-thinking"))


class GameSession(PlayingSession):
    """The session of a real game."""

    #: The last beat of the game has been shown.
    finished = Signal()
    #: A seat has changed hands, and may have another name.
    reseated = Signal()
    #: The Results button has been pressed.
    results_asked = Signal()

    def __init__(
        self, match: Match, context: AppContext, autosave: Callable[[], object], resumed: bool
    ) -> None:
        super().__init__(match, context)
        self._autosave = autosave
        self._clock = Clock(match)
        self._is_paused = False
        self._cautions = Cautions(match)
        self._pacer, self._notice = Pacer(self.playback), Notice()
        self._computer = ComputerTurn(match, self._bots)
        self._coach = Coach(self.playback)
        self.playback.spares_presses = True
        self.playback.confirms_turns = context.settings.confirm_turns
        context.settings_changed.connect(self._on_settings)
        #: Computers wait until the people have found their bearings.
        self._is_waiting = resumed and self.playback.status in (Status.COMPUTER, Status.FORCED)
        if not resumed and not match.played:
            self._card = self._aims()

    @property
    def status(self) -> Status:
        status = self.playback.status
        # Everybody reads how to win, before the others are asked to look away.
        if self._is_waiting or (status is Status.CURTAIN and self._card == self._aims()):
            status = Status.CONTINUE
        return Status.HELD if self._is_paused and status is not Status.OVER else status

    # Questions.

    def _ask(
        self, title: Message, texts: Sequence[Message], yes: Action, no: Message = _GO_BACK
    ) -> None:
        """Ask for confirmation.

        Play stops until it is answered. Only `yes`, which is not the gold button, agrees.
        """
        answers = (
            yes._replace(run=partial(self._agree, yes)),
            Action(no, self.dismiss),
        )
        self._question = ShownCard(InfoCard(title, tuple(map(Note, texts))), (), answers, False)
        self._reschedule()
        self._publish()

    @command
    def _agree(self, yes: Action) -> None:
        if self._question and yes.run:
            self._question = None
            yes.run()

    # People's moves.

    def _attempt(self, move: str) -> None:
        button = next((each for each in self.state.layout.buttons if each.word == move), None)
        if warning := (button and button.warning) or self._caution(move):
            label = Message("anyway", action=button.label) if button else Message("play-anyway")
            anyway = Action(label, partial(self._go_ahead, move, warning))
            self._ask(Message("caution-title"), [warning], anyway)
        else:
            self._choose(move)

    def _caution(self, move: str) -> Message | None:
        return self._cautions.before(move, self.playback.viewer)

    def _move_buttons(self, layout: Layout) -> Buttons:
        """A button whose move draws a warning keeps its place, but is not gold."""
        buttons = super()._move_buttons(layout)
        label = buttons.main and buttons.main.label
        moves = (each.word for each in self._legal_buttons(layout) if each.label == label)
        if any(self._cautions.about(move, self.playback.viewer) for move in moves):
            return buttons._replace(main=None, back=buttons.main)
        return buttons

    def _go_ahead(self, move: str, warning: Message) -> None:
        self._cautions.overrule(warning)
        self._choose(move)

    def _choose(self, move: str) -> None:
        self._clear_cards()
        self._play(move)

    @command
    def _answer_for_all(self, poll: Poll, wording: PollText) -> None:
        if not self.state.takes_moves:
            return
        guided = [seat for seat in self.playback.people if self._is_guided(seat)]
        warnings = {seat: text for seat, text in wording.warnings if seat in guided}
        own = None if self.match.to_act in warnings else self._caution(poll.idle_move)
        if texts := [*filter(None, (own,)), *warnings.values()]:
            anyway = Action(Message("anyway", action=wording.label), partial(self._waive, poll))
            self._ask(Message("caution-title"), texts, anyway)
        else:
            self._waive(poll)

    def _is_guided(self, seat: Seat) -> bool:
        return self.match.players[seat].help is Help.GUIDE

    def _waive(self, poll: Poll) -> None:
        self._clear_cards()
        self.playback.waive(poll)
        self._save_and_show()

    @command
    def _decline(self, series: Declined) -> None:
        if not self._question and self.status in (Status.PERSON, Status.END_TURN):
            self._clear_cards()
            self.playback.decline(series)
            self._save_and_show()

    @command
    def _ask_again(self) -> None:
        self.playback.ask_again()
        self._reschedule()
        self._publish()

    def _clear_cards(self) -> None:
        self._card = None
        self._notice.forget()

    def _take_cards(self, reports: Sequence[Report]) -> None:
        super()._take_cards(reports)
        if self.playback.status is not Status.STEP:
            self._card = self._notice.joined_to(self._card)
        elif self.playback.wait is Wait.CONTINUE:
            self._notice.keep(reports)

    def _play(self, move: str, *remarks: Event) -> None:
        self.playback.play(move, *remarks)
        self._save_and_show()

    def _save_and_show(self) -> None:
        self._clock.run_for(None)
        self._autosave()
        self._show_beat()

    def _show_beat(self) -> None:
        self._follow_hint()
        super()._show_beat()
        if self.status is Status.OVER:
            self.finished.emit()

    def _continue(self) -> None:
        if self._is_waiting or self.playback.status is Status.CURTAIN:
            self._is_waiting = False
            self._reschedule()
            self._publish()
        else:
            super()._continue()

    # Undo.

    @command
    def undo(self) -> None:
        if not self.state.can_undo:
            return
        if self.playback.undo_hides_something():
            anyway = Action(Message("undo-anyway"), self._undo)
            self._ask(
                Message("undo-title"), [Message("undo-reveals")], anyway, Message("keep-playing")
            )
        else:
            self._undo()

    def _undo(self) -> None:
        self.playback.undo()
        self._after_undo_or_redo()

    @command
    def redo(self) -> None:
        if self.state.can_redo:
            self.playback.redo()
            self._after_undo_or_redo()

    def _after_undo_or_redo(self) -> None:
        self._clear_cards()
        self._is_waiting = False
        self._save_and_show()

    # Seats.

    @command
    def change_seat(self, seat: Seat, player: Player) -> None:
        """Hand a seat to the computer, take it over, or change its level or its help."""
        if self.match.players[seat].bot and not player.bot and self.playback.has_secrets(seat):
            yes = Action(Message("take-over"), partial(self._reseat, seat, player))
            self._ask(Message("take-over-title", who=Who(seat)), [Message("take-over-text")], yes)
        else:
            self._reseat(seat, player)

    def _reseat(self, seat: Seat, player: Player, resigns: bool = False) -> None:
        self.playback.change_seat(seat, player, resigns)
        self._autosave()
        self._is_paused, self._question = False, None
        self._hide_hint()
        self._is_waiting &= self.playback.status in (Status.COMPUTER, Status.FORCED)
        if self.status not in (Status.CONTINUE, Status.STEP):
            self._card = None
        self._reschedule()
        self._publish()
        self.reseated.emit()

    @command
    def toggle_pause(self) -> None:
        """Pause or resume a table of computers."""
        self._is_paused, self._is_waiting = not self._is_paused, False
        self._reschedule()
        self._publish()

    @command
    def step(self) -> None:
        """Advance by one move, or one beat of a move, while paused."""
        if self.status is Status.HELD and not (self._question or self.is_working):
            self._advance()

    # Ending early.

    @command
    def resign(self, seat: Seat) -> None:
        """Ask whether a person gives the game up, and leaves the seat to the computer."""
        if self.state.can_resign and seat in self.playback.people:
            stand_in = self.match.players[seat]._replace(bot=_STAND_IN)
            yes = Action(Message("resign"), partial(self._reseat, seat, stand_in, resigns=True))
            title = Message("resign-title", who=Who(seat))
            self._ask(title, [Message("resign-text")], yes, Message("keep-playing"))

    @command
    def stop(self) -> None:
        """Ask whether the table agrees to stop, and to count as things stand."""
        if self.state.can_stop:
            texts = [Message("stop-text")]
            if self.playback.is_mid_move:
                texts.append(Message("stop-after-move"))
            yes = Action(Message("stop-and-count"), self._stop)
            self._ask(Message("stop-title"), texts, yes, Message("keep-playing"))

    def _stop(self) -> None:
        self._clear_cards()
        self._hide_hint()
        self._is_paused = self._is_waiting = False
        self.playback.stop()
        self._save_and_show()

    # Computer players.

    def _automatic_step(self) -> None:
        if move := self.playback.forced_move():
            self._play(move)
        elif (seat := self.match.to_act) is not None:
            self._computer.when_ready(partial(self._on_plan, seat))

    def _reschedule(self) -> None:
        is_timed = self.run_state is RunState.RUNNING and self.status in _TIMED
        self._clock.run_for(self.playback.acting if is_timed else None)
        super()._reschedule()

    def _next_delay(self) -> int | None:
        return self._pacer.next_delay() if self.status is self.playback.status else None

    def _needs_its_search(self) -> bool:
        return self.status in AUTOMATIC and self._computer.is_up_to_date

    def _on_plan(self, seat: Seat, plan: Plan) -> None:
        self._play(plan.moves[0], *([BotFailed(seat)] if plan.is_fallback else []))

    # Hints. One is being thought out for as long as its card says so.

    @command
    def hint(self) -> None:
        coach = self._coach
        if not self.state.can_hint or self._card is _THINKING:
            return
        if not self.state.takes_moves:
            self.what_about(None)
        elif coach.left:
            self._show_hint(Step(min(coach.step + 1, Step.PLAN)))
        else:
            coach.ask(Step.MATTER)
            self._show_card(_THINKING)

    @command
    def what_about(self, move: str | None) -> None:
        if not self.state.can_hint:
            return
        if self._coach.ask_about(move):
            self._show_card(_THINKING)
        else:
            self._show_card(_told(Message("what-about"), Message("opinion-how")))

    @command
    def _show_hint(self, step: Step) -> None:
        if not self._coach.left:
            return
        self._coach.show(step)
        label = Message("hint-show-piece") if step is Step.MATTER else Message("hint-show-plan")
        onward = () if step is Step.PLAN else (Action(label, self.hint),)
        self._show_card(ShownCard(self._coach.card(), actions=onward, keeps_aside=True))

    def _show_opinion(self, grade: Grade) -> None:
        coach, actions = self._coach, []
        if coach.start == len(self.match.played):
            actions.append(Action(Message("opinion-show"), partial(self._show_hint, Step.PLAN)))
        elif grade in (Grade.NEAR, Grade.WORSE) and not coach.has_revealed:
            actions.append(Action(Message("opinion-take-back"), self._take_back))
        self._show_card(ShownCard(coach.card(), actions=tuple(actions), keeps_aside=True))

    @command
    def _take_back(self) -> None:
        while len(self.match.played) > self._coach.start and self.playback.can_undo():
            self.playback.undo()
        self._after_undo_or_redo()
        self._show_hint(Step.PLAN)

    def _on_answer(self, answer: Hint | Opinion | None) -> None:
        if answer is None:
            self._show_card(_told(Message("hint"), Message("hint-failed")))
            return
        self._coach.take(answer)
        if (seat := self.playback.acting) is not None:
            self.match.charge(seat, Usage(hints=1))
            self._autosave()
        if isinstance(answer, Opinion):
            self._show_opinion(answer.grade)
        elif self._coach.left:
            self._show_hint(self._coach.step)
        else:
            self._show_card(None)

    def _follow_hint(self) -> None:
        """After a move of the plan: think again if it revealed something, or name a button."""
        coach = self._coach
        if coach.step is not Step.PLAN:
            coach.hide()
        elif coach.is_overtaken:
            coach.ask(Step.PLAN)
            self._card = _THINKING
        elif coach.awaits_button:
            self._card = ShownCard(coach.card(with_reasons=False))

    def _hide_hint(self) -> None:
        self._coach.hide()

    def _show_card(self, card: ShownCard | None) -> None:
        was_thinking, self._card = self._card is _THINKING, card
        self._notice.forget()
        if was_thinking or card is _THINKING:
            self._reschedule()
        self._publish()

    def _start_work(self) -> None:
        if self._card is _THINKING:
            self._computer.forget()
            self._bots.run(*self._coach.task(self._computer.seed()), self._on_answer)
            return
        super()._start_work()
        self._computer.hold_back()
        if self.status in AUTOMATIC and not self.playback.forced_move():
            self._computer.think()

    # State.

    def _on_settings(self) -> None:
        confirms = self._context.settings.confirm_turns
        if self.run_state is not RunState.CLOSED and self.playback.confirms_turns != confirms:
            self.playback.confirms_turns = confirms
            self._close_secrets()  # the turn may now end by itself
            self._reschedule()
            self._publish()

    def _build_state(self) -> TableState:
        state, playback = super()._build_state(), self.playback
        return replace(
            state,
            can_undo=not state.has_question and playback.can_undo(),
            can_redo=not state.has_question and playback.can_redo(),
            can_hint=state.status in (Status.PERSON, Status.END_TURN) and not state.has_question,
            can_resign=not state.has_question and self.match.to_act is not None,
            can_stop=not state.has_question and self.match.why_not_stop() is None,
            suggested=self._coach.suggested,
            plans=self._coach.plans,
            gives_tips=any(map(self._is_guided, playback.people)),
        )

    def _instruction(self, status: Status, prompt: Prompt) -> Message:
        if status is Status.OVER:
            return verdict(self.match)
        if status is Status.HELD:
            return Message("do-paused")
        return super()._instruction(status, prompt)

    def _buttons(self, status: Status, layout: Layout) -> Buttons:
        if status is Status.OVER:
            return Buttons(Action(Message("results"), self.results_asked.emit))
        if status is Status.HELD:
            resume = Action(Message("resume"), self.toggle_pause)
            return Buttons(resume, other=Action(Message("one-move"), self.step))
        buttons = super()._buttons(status, layout)
        if self.playback.people or status is Status.CONTINUE:
            return self._with_series(buttons)
        return Buttons(Action(Message("pause"), self.toggle_pause), other=buttons.main)

    def _with_series(self, buttons: Buttons) -> Buttons:
        """Add the button that declines a series of polls, or the one that takes that back."""
        wording = self.match.game.presenter.poll_text
        if wording and (series := self.playback.series_to_decline()):
            if label := wording(series.view, series.poll).decline:
                decline = Action(label, partial(self._decline, series))
                return buttons._replace(give_up=decline, other=buttons.give_up)
        elif wording and (series := self.playback.declined):
            label = wording(series.view, series.poll).ask_again
            if label and not buttons.other:
                return buttons._replace(other=Action(label, self._ask_again))
        return buttons

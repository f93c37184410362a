"""The base of all sessions: their run state, and the `TableState` that they publish."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from hoyuk_desktop.core.data.messages import Message, Refusal, Seat, Who
from hoyuk_desktop.core.display.reports import InfoCard, Prompt, Report
from hoyuk_desktop.core.display.sprites import Layout, seat_word
from hoyuk_desktop.core.engine.match import Help, Match
from hoyuk_desktop.core.engine.playback import Playback, Status
from hoyuk_desktop.core.engine.recap import Frame, Recap
from hoyuk_desktop.core.engine.scoreboard import scoreboard
from hoyuk_desktop.core.engine.turns import TurnHistory, summarise

from .bot_runner import BotRunner
from .replay import Replay, caption
from .state import Action, Buttons, ShownCard, TableState

P = ParamSpec("P")
S = TypeVar("S", bound="Session")


class RunState(Enum):
    RUNNING = auto()
    #: It has no timer and no search running, and its match cannot change.
    SUSPENDED = auto()
    CLOSED = auto()


def command(method: Callable[Concatenate[S, P], None]) -> Callable[Concatenate[S, P], None]:
    """Decorate a method that input may call, so that a session that is not running ignores it."""

    @wraps(method)
    def guarded(session: S, /, *args: P.args, **kwargs: P.kwargs) -> None:
        if session.run_state is RunState.RUNNING:
            method(session, *args, **kwargs)

    return guarded


class Session(QObject):
    """Owns a match on the table. It begins suspended; see `resume`, `suspend` and `close`.

    Whatever it waits for is derived from its fields by `_start_work`, so stopping loses nothing.
    """

    #: There is a new `state`. The argument is the reports of what has just happened.
    changed = Signal(object)

    def __init__(self, match: Match) -> None:
        super().__init__()
        self.match = match
        self.playback = Playback(match)
        self.run_state = RunState.SUSPENDED
        self._state: TableState | None = None
        #: The card that lies over the board, when no question does.
        self._card: ShownCard | None = None
        self._question: ShownCard | None = None
        #: The seat whose board lies in the tray, where that is not the acting one.
        self._consulted: Seat | None = None
        self._lens = next(iter(match.game.presenter.lenses), None)
        self._turns, self._recap = TurnHistory(self.playback), Recap(self.playback)
        self._replay = Replay(self)
        self._replay.advanced.connect(self._show_frame)
        self._bots = BotRunner(self)
        self._timer = QTimer(self, singleShot=True)

    # Run state.

    def resume(self) -> None:
        if self.run_state is RunState.SUSPENDED:
            self.run_state = RunState.RUNNING
            self._reschedule()

    def suspend(self) -> None:
        if self.run_state is RunState.RUNNING:
            self.run_state = RunState.SUSPENDED
            self._reschedule()
            self._close_secrets(even_private=True)

    def close(self) -> None:
        self.run_state = RunState.CLOSED
        self._reschedule()

    @property
    def is_working(self) -> bool:
        """Whether a timer or a bot's search is running."""
        return self._timer.isActive() or self._bots.is_thinking or self._replay.frame is not None

    def _reschedule(self) -> None:
        self._timer.stop()
        is_running = self.run_state is RunState.RUNNING and self._question is None
        if not (is_running and self._needs_its_search()):
            self._bots.stop()
        if self._replay.stop():
            self._publish()
        if is_running:
            self._start_work()

    def _needs_its_search(self) -> bool:
        """Whether the search under way still serves the present state."""
        return False

    def _start_work(self) -> None:
        """Start the timer or the search that the present state needs, if any."""

    # Commands. Those without a body mean nothing to a session in which nobody plays.

    def play(self, move: str) -> None:
        """Play a person's move."""

    def note_refusal(self, refusal: Refusal) -> None:
        """React to a person's attempt at an illegal move."""

    def undo(self) -> None:
        """Take back a person's last choice."""

    def redo(self) -> None:
        """Make that choice again."""

    def hint(self) -> None:
        """Show the next step of the expert's plan."""

    def what_about(self, move: str | None) -> None:
        """Compare a move, or else the turn so far, with the expert's plan."""

    def peek(self) -> None:
        """React to the acting person pressing one of their secrets."""

    @command
    def close_secrets(self) -> None:
        self._close_secrets()

    def _close_secrets(self, even_private: bool = False) -> None:
        """Close the open secrets, with any hint or question that was made from them."""
        if self.playback.close_secrets(even_private):
            self._card, self._question = None, None
            self._hide_hint()
            self._reschedule()
            self._publish()

    @command
    def dismiss(self) -> None:
        """Say no to the question, or else close the open secret, or else the card."""
        if self._question:
            self._question = None
            self._reschedule()
            self._publish()
        elif self.playback.exposed is not None:
            self._close_secrets()
        elif self.state.card.can_close if self.state.card else self.state.plans:
            self._hide_hint()
            self._show_card(None)

    def _hide_hint(self) -> None:
        """Take a hint's marks off the table."""

    @command
    def show_aims(self) -> None:
        if self.status not in (Status.CONTINUE, Status.STEP):
            self._hide_hint()
            self._show_card(self._aims())

    @command
    def next_lens(self) -> None:
        """Go to the game's next lens. After the last comes none."""
        if self.state.has_lenses:
            lenses = (None, *self.match.game.presenter.lenses, None)
            self._lens = lenses[lenses.index(self._lens) + 1]
            self._publish()

    @command
    def consult(self, word: str) -> None:
        """Put the board of the seat with this word in the tray, or take it away again."""
        if self.match.game.presenter.look_at:
            seat = next(s for s in range(len(self.match.players)) if seat_word(s) == word)
            is_own = self.status is Status.PERSON and seat == self.match.to_act
            self._consulted = None if is_own or seat == self._consulted else seat
            self._publish()

    @command
    def clear_table(self) -> None:
        """Close the card and any other seat's board, when a piece is picked up or put back."""
        if self.state.takes_moves and (self._consulted is not None or self._card):
            self._consulted = None
            self._show_card(None)

    @command
    def dismiss_recap(self) -> None:
        self._recap.dismiss()
        self._publish()

    @command
    def replay(self) -> None:
        """Show the others' last moves again. All play waits meanwhile."""
        if not self._question and (frames := self._recap.frames()):
            self._close_secrets(even_private=True)
            self._timer.stop()
            self._bots.stop()
            self._replay.start(frames)

    @command
    def end_replay(self) -> None:
        if self.state.is_replay:
            self._reschedule()

    def _show_frame(self) -> None:
        if frame := self._replay.frame:
            self._publish(frame.reports)
        else:
            self._reschedule()

    def _show_card(self, card: ShownCard | None) -> None:
        self._card = card
        self._publish()

    def _aims(self) -> ShownCard:
        aims = self.match.game.box.aims(self.match.setup.options)
        return ShownCard(InfoCard(Message("how-to-win"), aims))

    # State.

    @property
    def status(self) -> Status:
        return self.playback.status

    @property
    def state(self) -> TableState:
        if self._state is None:
            state, frame = self._build_state(), self._replay.frame
            self._state = self._replaying(state, frame) if frame else state
        return self._state

    def _publish(self, reports: Sequence[Report] = ()) -> None:
        self._state = None
        self.changed.emit(reports)

    def _build_state(self) -> TableState:
        game, playback, status = self.match.game, self.playback, self.status
        view, acting = playback.view, playback.acting
        layout, prompt = self._layout(view, acting), game.presenter.prompt(view, ())
        if question := self._question:
            instruction, buttons = Message("do-answer"), Buttons(question.actions[-1])
        else:
            instruction, buttons = self._instruction(status, prompt), self._buttons(status, layout)
        if self._consulted is not None and game.presenter.look_at:
            layout = game.presenter.look_at(view, self._consulted)
            instruction = Message("do-consult", who=Who(self._consulted))
        has_lenses = bool(game.presenter.lenses) and self._allows_lenses()
        return TableState(
            status=status,
            view=view,
            layout=layout,
            prompt=prompt,
            acting=acting,
            help=Help.GUIDE if acting is None else self.match.players[acting].help,
            instruction=instruction,
            buttons=buttons,
            card=question or self._shown_card(status),
            has_question=question is not None,
            moves_made=len(self.match.played),
            exposed=playback.exposed,
            turns=self._turns.update(playback.history()),
            report=playback.report,
            summarise=partial(summarise, playback),
            recap=self._recap.summaries(),
            standings=scoreboard(game, view, playback.is_mid_move),
            has_lenses=has_lenses,
            lens=self._lens if has_lenses else None,
            consulted=self._consulted,
            waiting=self._waiting_seat(acting),
        )

    def _allows_lenses(self) -> bool:
        """Whether the help level allows lenses: the acting person's, or else any person's."""
        acting, people = self.playback.acting, self.playback.people
        seats = [seat for seat in people if seat == acting] or people
        return not seats or any(self.match.players[seat].help is not Help.TABLE for seat in seats)

    def _layout(self, view: Any, acting: Seat | None) -> Layout:
        """While a computer acts, the tray keeps the board of the person who waits."""
        presenter, waiting = self.match.game.presenter, self._waiting_seat(acting)
        if presenter.look_at and waiting is not None:
            return presenter.look_at(view, waiting)
        return presenter.layout(view, ())

    def _waiting_seat(self, acting: Seat | None) -> Seat | None:
        people, reader = self.playback.people, self._recap.reader
        if not people or acting is None or acting in people:
            return None
        return people[0] if reader is None else reader

    def _replaying(self, state: TableState, frame: Frame) -> TableState:
        return replace(
            state,
            status=Status.HELD,
            view=frame.view,
            layout=self._layout(frame.view, frame.seat),
            acting=frame.seat,
            standings=scoreboard(self.match.game, frame.view, True),
            instruction=caption(frame),
            buttons=Buttons(Action(Message("replay-stop"), self.end_replay)),
            card=None,
            is_replay=True,
            suggested=(),
            plans=(),
            pointed=(),
            can_undo=False,
            can_redo=False,
            can_hint=False,
            can_resign=False,
            can_stop=False,
            gives_tips=False,
        )

    def _instruction(self, status: Status, prompt: Prompt) -> Message:
        raise NotImplementedError

    def _buttons(self, status: Status, layout: Layout) -> Buttons:
        raise NotImplementedError

    def _shown_card(self, status: Status) -> ShownCard | None:
        return self._card

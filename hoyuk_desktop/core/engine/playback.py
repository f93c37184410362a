"""Paces a match for the table: one beat at a time, with turns to confirm and choices to undo."""

from collections import deque
from collections.abc import Hashable, Iterator, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.reports import Note, Report, Tone
from hoyuk_desktop.core.kit.records import replaced

from .events import BotFailed, Event, Pause, SeatTakenOver, Stopped, Wait
from .match import STOP, Match, PlayedMove, Player, Takeover, Usage, names_of
from .rules import Decision, Poll


class Status(Enum):
    """What the table is waiting for."""

    PERSON = auto()
    #: The person who is to choose among secrets has yet to take the computer.
    CURTAIN = auto()
    COMPUTER = auto()
    #: A move that needs no asking: the only one, or the answer given for everyone.
    FORCED = auto()
    END_TURN = auto()
    #: The end of a turn that nobody has to confirm.
    BREATH = auto()
    STEP = auto()
    CONTINUE = auto()
    #: Play is held: by a pause, a lesson or a review.
    HELD = auto()
    OVER = auto()


class Beat(NamedTuple):
    """Some events of a move, and the state after them."""

    events: list[Event]
    state: Any
    wait: Wait | None = None


def beats_of(step: PlayedMove) -> Iterator[Beat]:
    """Splits a move's events at its pauses."""
    events: list[Event] = []
    for event in step.events:
        if isinstance(event, Pause):
            yield Beat(events, event.state, event.wait)
            events = []
        else:
            events.append(event)
    yield Beat(events, step.state)


class Declined(NamedTuple):
    """A series of polls that the lone person has declined."""

    poll: Poll
    #: The view at that moment, and the index of the move that went with the answer.
    view: Any
    move: int


class Playback:
    """Shows a match beat by beat, and knows who is waited for and whose secrets are open."""

    def __init__(self, match: Match, confirms_turns: bool = True) -> None:
        self.match = match
        self.confirms_turns = confirms_turns
        #: In the review of a finished game, each seat's secrets show on its turn.
        self.opens_secrets = False
        #: Whether a lone person among computers is spared the presses that decide nothing.
        self.spares_presses = False
        self._seat_players()
        self._remarks: dict[int, Event] = {}
        self._cached_view: tuple[Any, Seat | None, Any] = (None, None, None)
        #: The seat that has its secrets open, among several people.
        self._peeking: Seat | None = None
        self._beat = Beat([], match.state)
        self._coming: deque[Beat] = deque()
        self._waived_poll: Hashable = None
        self._waived_steps: set[int] = set()
        self._declined: Declined | None = None

    def _seat_players(self) -> None:
        match = self.match
        self.people = [seat for seat, player in enumerate(match.players) if not player.bot]
        ever = {*self.people, *(takeover.seat for takeover in match.takeovers)}
        #: Whose secrets lie open: those of the only seat that a person has ever played.
        self.viewer = self.people[0] if len(self.people) == len(ever) == 1 else None
        self._first_view = match.game.rules.view(match.start, self.viewer)

    def seat_alone(self, seat: Seat) -> None:
        """Let one person play this seat alone, with its secrets open, whoever played it before."""
        self.people, self.viewer = [seat], seat
        self._first_view = self.match.game.rules.view(self.match.start, seat)

    def look_on(self) -> None:
        """Report events as an onlooker knows them, whoever sits at the table."""
        self.viewer = None
        self._first_view = self.match.game.rules.view(self.match.start, None)

    def change_seat(self, seat: Seat, player: Player, resigns: bool = False) -> None:
        """Give a seat another player. That never opens a secret to anyone new."""
        match = self.match
        if bool(match.players[seat].bot) != bool(player.bot):
            match.takeovers.append(Takeover(len(match.played), seat, bool(player.bot), resigns))
        elif match.players[seat].bot != player.bot and any(s.seat == seat for s in match.played):
            match.charge(seat, Usage(level_changes=1))
        match.players = replaced(match.players, seat, player)
        people = self.people
        self._seat_players()
        if self.people != people:
            self.ask_again()
        self.close_secrets(even_private=True)

    def has_secrets(self, seat: Seat) -> bool:
        """Whether a seat knows anything that an onlooker does not."""
        game, states = self.match.game, (self._beat.state, self.match.state)
        return any(game.rules.view(state, seat) != game.rules.view(state, None) for state in states)

    @property
    def seen_by(self) -> Seat | None:
        """Whose secrets lie open just now."""
        if self.opens_secrets:
            return self.match.to_act
        return self.viewer if self._peeking is None else self._peeking

    @property
    def view(self) -> Any:
        """What is on the table now, which may be a moment in the middle of the last move."""
        viewer = self.seen_by
        state, (seen, seen_by, view) = self._beat.state, self._cached_view
        if seen is not state or seen_by != viewer:
            view = self.match.game.rules.view(state, viewer)
            self._cached_view = state, viewer, view
        return view

    @property
    def is_mid_move(self) -> bool:
        """Whether some of the last move has yet to be shown."""
        return bool(self._coming)

    @property
    def beats_to_come(self) -> int:
        return len(self._coming)

    @property
    def wait(self) -> Wait | None:
        """Why the table has stopped within a move."""
        return self._beat.wait

    def coming_waits(self) -> list[Wait]:
        """The stops that the last move has yet to make."""
        return [beat.wait for beat in self._coming if beat.wait]

    @property
    def _is_brisk(self) -> bool:
        return self.spares_presses and len(self.people) == 1

    @property
    def acting(self) -> Seat | None:
        """Whose turn the table shows. None while the game itself is acting."""
        is_automatic = self._beat.wait in (Wait.STEP, Wait.CONTINUE, Wait.COUNT)
        return None if is_automatic else self.match.game.rules.to_act(self._beat.state)

    def shown_match(self) -> Match:
        """A copy of the match, with only the moves that the table has shown in full."""
        return self.match.up_to(len(self.match.played) - self.is_mid_move)

    @property
    def news(self) -> list[Report]:
        """What has just happened."""
        return [self.report(event) for event in self._beat.events]

    @property
    def status(self) -> Status:
        match self._beat.wait:
            case Wait.END_TURN:
                return Status.END_TURN if self._needs_confirming() else Status.BREATH
            case Wait.CONTINUE if self.people and not self._is_brisk:
                return Status.CONTINUE
            case Wait.CONTINUE | Wait.COUNT if self.people and self._is_last_stop():
                return Status.CONTINUE
            case Wait.STEP | Wait.CONTINUE | Wait.COUNT:
                return Status.STEP
        seat = self.match.to_act
        if seat is None:
            return Status.OVER
        if self.forced_move():
            return Status.FORCED
        if seat not in self.people:
            return Status.COMPUTER
        hidden = seat not in (self.viewer, self._peeking) and self._is_private(self.match.state)
        return Status.CURTAIN if hidden else Status.PERSON

    def _is_last_stop(self) -> bool:
        return self.match.to_act is None and not self.coming_waits()

    def can_peek(self) -> bool:
        """Whether a person has the turn, and others could see that person's secrets."""
        return self.viewer is None and self.status in (Status.PERSON, Status.END_TURN)

    def peek(self) -> None:
        """Open the secrets of whoever has the turn."""
        self._peeking = self.match.game.rules.to_act(self._beat.state)

    @property
    def exposed(self) -> Seat | None:
        """The seat that keeps its secrets open among several people, outside a choice of them."""
        is_open = self._peeking is not None and not self._is_private(self._beat.state)
        return self._peeking if is_open else None

    def close_secrets(self, even_private: bool = False) -> bool:
        """Hides the open secrets, and returns whether it did.

        Those still being chosen among stay open, unless `even_private`.
        """
        state, before = self._beat.state, self._peeking
        if before is not None and (
            even_private
            or self.match.game.rules.to_act(state) != before
            or not self._is_private(state)
        ):
            self._peeking = None
        return self._peeking != before

    def _decision(self, state: Any) -> Decision:
        rules = self.match.game.rules
        return rules.decision(rules.view(state, self.viewer))

    def _is_private(self, state: Any) -> bool:
        return self._decision(state).private

    def _is_asked(self, state: Any, moves: Sequence[str]) -> bool:
        """Whether the seat is asked: for all that the table knows, it might have a choice."""
        if len(moves) > 1:
            return True
        game, decision = self.match.game, self._decision(state)
        if decision.private or decision.deliberate:
            return True
        return len(game.rules.legal_moves(game.rules.view(state, self.viewer))) > 1

    def forced_move(self) -> str | None:
        """The move to make without asking: the only one, or the answer given for everyone."""
        moves = self.match.legal_moves
        if moves and not self._is_asked(self.match.state, moves):
            return moves[0]
        is_answered = self._waived_poll is not None or self._declined
        if not (is_answered and self.match.to_act in self.people and (poll := self._poll())):
            return None
        is_declined = (declined := self.declined) and declined.poll.series == poll.series
        return poll.idle_move if is_declined or poll.key == self._waived_poll else None

    def play(self, move: str, *remarks: Event) -> None:
        index = len(self.match.played)
        waived = move == self.forced_move()
        step = self.match.play(move)
        if self._declined and self._declined.move >= index:  # that answer has been undone
            self.ask_again()
        step.events[:0] = remarks
        self._begin(step)
        self._waived_steps.discard(index)
        if waived:
            self._waived_steps.add(index)

    def stop(self) -> None:
        """Go straight to the final count. What was left to show of the last move is only logged."""
        self.ask_again()
        self._waived_steps.discard(len(self.match.played))
        self._begin(self.match.stop())

    def go_on(self) -> None:
        """Show the next beat of the last move."""
        self._beat = self._coming.popleft()
        self.close_secrets()

    def hold_back(self) -> None:
        """Keep the table as it was before the move just played, all of which is then to come."""
        self._coming.appendleft(self._beat)
        self._beat = Beat([], self.match.state_before(len(self.match.played) - 1))

    def poll_to_waive(self) -> Poll | None:
        """The question going round, if one answer for all would spare several people."""
        poll = self._poll() if self.status is Status.PERSON else None
        return poll if poll and sum(seat in self.people for seat in poll.seats) > 1 else None

    def waive(self, poll: Poll) -> None:
        """Give the do-nothing answer for this person and for all those still to be asked."""
        self.play(poll.idle_move)
        self._waived_poll = poll.key

    def series_to_decline(self) -> Declined | None:
        """The series that the lone person is being asked, or has just made a move in."""
        status, match = self.status, self.match
        if not self._is_brisk or self.declined or status not in (Status.PERSON, Status.END_TURN):
            return None
        now = len(match.played) - (status is Status.END_TURN)
        # A move of several parts may have left the poll by its last one.
        for index in range(now, -1, -1) if status is Status.END_TURN else (now,):
            state = match.state if index == len(match.played) else match.state_before(index)
            if index < now and not self._continues_turn(index):
                break
            if poll := self._decision(state).poll:
                return None if poll.series is None else Declined(poll, self.view, now)
        return None

    def _continues_turn(self, index: int) -> bool:
        """Whether the seat that made this move made the next one too, in the same turn."""
        step, following = self.match.played[index : index + 2]
        return step.seat == following.seat and not any(
            isinstance(event, Pause) or event.reveals for event in step.events
        )

    def decline(self, series: Declined) -> None:
        """Pass, or end the turn, and give the do-nothing answer to the rest of the series."""
        if self.is_mid_move:
            self.go_on()
        else:
            self.play(series.poll.idle_move)
        self._declined = series

    @property
    def declined(self) -> Declined | None:
        """The series that is being declined, until the round or the game ends."""
        declined, rules, state = self._declined, self.match.game.rules, self.match.state
        if declined is None or declined.move >= len(self.match.played):
            return None
        is_current = rules.round(declined.view) == rules.round(state)
        return declined if is_current and self.match.to_act is not None else None

    def ask_again(self) -> None:
        """Ask the rest of a declined series after all."""
        self._declined = None

    def history(self) -> list[Event]:
        """Every event shown so far. Only `report` may read them, since they can hold secrets."""
        steps, events, done = self.match.played, [], 0
        for number, each in enumerate(self.match.takeovers):
            until = max(done, min(each.moves, len(steps)))
            events += self._shown(done, until)
            remark = SeatTakenOver(each.seat, each.by_computer, each.resigned)
            events.append(self._remarks.setdefault(number, remark))
            done = until
        return events + self._shown(done, len(steps))

    def report(self, event: Event) -> Report:
        """How the table shows an event, as its viewer may know it."""
        if isinstance(event, BotFailed):
            failed = Message("bot-failed", who=Who(event.seat))
            return Report((Note(failed, "app/warning", tone=Tone.WARNING),))
        if isinstance(event, Stopped):
            return Report((Note(Message("table-stopped"), "app/hourglass"),))
        if isinstance(event, SeatTakenOver) and event.resigned:
            people = [player._replace(bot="") for player in self.match.players]
            resigned = Message("seat-resigned", who=names_of(people)[event.seat])
            return Report((Note(resigned, "app/computer", event.seat),))
        if isinstance(event, SeatTakenOver):
            by = "computer" if event.by_computer else "person"
            taken = Message("seat-taken-over", who=Who(event.seat), by=by)
            return Report((Note(taken, "app/computer", event.seat),))
        return self.match.game.presenter.report(self._first_view, event.seen_by(self.viewer))

    def _shown(self, first: int, stop: int) -> list[Event]:
        """The events of these steps, less those of the beats still to come."""
        steps = self.match.played
        events = [e for step in steps[first:stop] for e in step.events if not isinstance(e, Pause)]
        coming = sum(len(beat.events) for beat in self._coming) if stop == len(steps) else 0
        return events[: max(0, len(events) - coming)]

    def can_undo(self) -> bool:
        return self._last_choice() is not None

    def undo_hides_something(self) -> bool:
        """Whether undoing would take back something that came to light."""
        steps = self.match.played[self._last_choice() :]
        revealed = sum(event.reveals for step in steps for event in step.events)
        return revealed > sum(event.reveals for beat in self._coming for event in beat.events)

    def undo(self) -> None:
        """Go back to the last real choice of a person."""
        index = self._last_choice()
        if index is not None:
            if self.undo_hides_something():
                self.match.charge(self.match.played[index].seat, Usage(undone_reveals=1))
            while len(self.match.played) > index:
                self.match.undo()
            self._settle()

    def can_redo(self) -> bool:
        return bool(self.match.undone)

    def redo(self) -> None:
        """Go forward to the next real choice of a person."""
        match = self.match
        if not match.undone:
            return
        match.redo()
        while match.undone and not self._is_choice(len(match.played)):
            match.redo()
        self._settle()
        if not match.undone:  # what followed this move may never have been seen
            self._begin(match.played[-1])

    def go_to(self, moves: int) -> None:
        """The position after so many moves, undone ones included."""
        match = self.match
        while len(match.played) > moves:
            match.undo()
        while len(match.played) < moves and match.undone:
            match.redo()
        self._settle()

    def _begin(self, step: PlayedMove) -> None:
        self._coming = deque(beats_of(step))
        self.go_on()

    def _settle(self) -> None:
        self._beat = Beat([], self.match.state)
        self._coming.clear()
        self._waived_poll = None
        self.close_secrets()

    def _poll(self) -> Poll | None:
        return self._decision(self.match.state).poll

    def _is_choice(self, index: int) -> bool:
        match = self.match
        game, state = match.game, match.state_before(index)
        step = match.played[index] if index < len(match.played) else match.undone[-1]
        return step.move == STOP or (
            game.rules.to_act(state) in self.people
            and index not in self._waived_steps
            and self._is_asked(state, game.rules.legal_moves(state))
        )

    def _last_choice(self) -> int | None:
        has_choices = self.people or self.match.is_stopped
        indices = reversed(range(len(self.match.played))) if has_choices else ()
        return next((index for index in indices if self._is_choice(index)), None)

    def _needs_confirming(self) -> bool:
        """Whether a person made a real choice in the turn that has just ended."""
        index = self._last_choice()
        if not self.confirms_turns or index is None:
            return False
        if self._is_brisk and self._decision(self.match.state_before(index)).imposed:
            return False
        *before, last = self.match.played[index:]
        return all(
            step.seat == last.seat and not any(isinstance(e, Pause) for e in step.events)
            for step in before
        )

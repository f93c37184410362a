"""What the others have done since a person's last turn, summed up and ready to replay."""

from itertools import groupby
from typing import Any, NamedTuple, TypeAlias

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.display.overview import TurnSummary
from hoyuk_desktop.core.display.reports import Report

from .events import Pause, Wait
from .match import PlayedMove
from .playback import Beat, Playback, beats_of
from .turns import Turn, own_events, summarise


class Frame(NamedTuple):
    """One moment of a replay, as the viewer saw it."""

    view: Any
    seat: Seat | None
    reports: list[Report]


#: A line of the recap: its seat, and whether it is the very last turn.
_Entry: TypeAlias = tuple[Seat, bool]


class _MoveFacts(NamedTuple):
    step: PlayedMove
    #: False for a forced move or a poll's idle answer, which the table may have made unseen.
    is_choice: bool
    #: The seats that did something by it.
    doers: frozenset[Seat]


class Recap:
    """Follows a playback, and sums up the moves that its reader has yet to answer."""

    def __init__(self, playback: Playback) -> None:
        self._playback = playback
        #: For each reader, the last move of another seat that they have dismissed.
        self._dismissed: dict[Seat, PlayedMove] = {}
        # Both caches hold on to their steps, so that no other can take the same id.
        self._known: dict[int, _MoveFacts] = {}
        self._summaries: dict[_Entry, tuple[object, Turn, TurnSummary | None]] = {}

    @property
    def reader(self) -> Seat | None:
        """The person who has the turn, or else the one who has waited longest for it."""
        people, acting = self._playback.people, self._playback.acting
        if acting in people or not people:
            return acting
        match = self._playback.match
        waiting = sorted(people, key=lambda seat: (seat - (acting or 0)) % len(match.players))
        for step in reversed(match.played):
            if len(waiting) == 1:
                break
            if step.seat in waiting:
                waiting.remove(step.seat)
        return waiting[0]

    def summaries(self) -> tuple[TurnSummary, ...]:
        """One for each other seat that has done something, the last to play first.

        The very last turn is told by itself, apart from that seat's earlier deeds.
        """
        steps, reader = self._playback.match.played, self.reader
        unread = self._unread()
        last_seat, start = self._last_turn(unread)
        moves: dict[_Entry, list[int]] = {}
        last_deeds: dict[_Entry, int] = {}
        for index in unread:
            step = steps[index]
            for seat in {step.seat, *(event.doer(step.seat) for event in step.events)}:
                if seat != reader:
                    entry = seat, seat == last_seat and index >= start
                    moves.setdefault(entry, []).append(index)
                    last_deeds |= {entry: index} if seat in self._facts(index).doers else {}
        order = sorted(moves, key=lambda e: (e[1], last_deeds.get(e, -1), moves[e][0]))
        found = (self._summary(entry, moves[entry]) for entry in reversed(order))
        told = [summary for summary in found if summary and summary.notes]
        earlier = (s for s in told[1:] if s.seat != told[0].seat or not (s.is_minor or s.is_pass))
        return (*told[:1], *earlier)

    def _last_turn(self, unread: range) -> tuple[Seat | None, int]:
        """Who last did something, and the index where their run of deeds in that round begins."""
        match, reader = self._playback.match, self.reader
        deeds = [
            (seat, match.game.rules.round(match.state_before(index)), index)
            for index in unread
            for seat in sorted(self._facts(index).doers)
            if seat != reader
        ]
        for (seat, _), run in groupby(reversed(deeds), lambda deed: deed[:2]):
            return seat, min(index for *_, index in run)
        return None, 0

    def dismiss(self) -> None:
        steps, reader = self._playback.match.played, self.reader
        others = [steps[index] for index in self._unread() if steps[index].seat != reader]
        if others and reader is not None:
            self._dismissed[reader] = others[-1]

    def frames(self) -> list[Frame]:
        """The table before those moves, even dismissed ones, then after each visible change."""
        playback, indices = self._playback, self._unread() or self._since_last_turn()
        match, frames = playback.match, []
        for index in indices:
            for beat in self._shown_beats(index):
                reports = [playback.report(event) for event in beat.events]
                if any(report.places or report.travels for report in reports):
                    is_automatic = beat.wait in (Wait.STEP, Wait.CONTINUE)
                    seat = None if is_automatic else match.played[index].seat
                    frames.append(Frame(self._view(beat.state), seat, reports))
        if not frames:
            return []
        return [Frame(self._view(match.state_before(indices[0])), frames[0].seat, []), *frames]

    def _view(self, state: Any) -> Any:
        return self._playback.match.game.rules.view(state, self._playback.viewer)

    def _unread(self) -> range:
        indices, reader = self._since_last_turn(), self.reader
        dismissed = None if reader is None else self._dismissed.get(reader)
        steps = self._playback.match.played
        start = next((index + 1 for index in indices if steps[index] is dismissed), indices.start)
        return range(start, indices.stop)

    def _since_last_turn(self) -> range:
        """The moves between the reader's last real turn and the present one, in two rounds."""
        playback, reader = self._playback, self.reader
        match, rules = playback.match, playback.match.game.rules
        steps, stop = match.played, len(match.played)
        if reader is None or (match.to_act is None and playback.acting is None):
            return range(0)
        if playback.acting == reader:
            while stop and steps[stop - 1].seat == reader and not self._has_ended_turn(stop - 1):
                stop -= 1
        start, oldest = stop, rules.round(playback.view) - 1
        while start and rules.round(match.state_before(start - 1)) >= oldest:
            if steps[start - 1].seat == reader and self._facts(start - 1).is_choice:
                break
            start -= 1
        while start < stop and steps[start].seat == reader:
            start += 1
        return range(start, stop)

    def _has_ended_turn(self, index: int) -> bool:
        """Whether the table has gone past a pause in this move."""
        events = self._playback.match.played[index].events
        return any(isinstance(e, Pause) for e in events) and len(self._shown_beats(index)) > 1

    def _shown_beats(self, index: int) -> list[Beat]:
        steps = self._playback.match.played
        beats = list(beats_of(steps[index]))
        return beats[: len(beats) - self._playback.beats_to_come * (index == len(steps) - 1)]

    def _facts(self, index: int) -> _MoveFacts:
        playback = self._playback
        step, rules = playback.match.played[index], playback.match.game.rules
        if id(step) not in self._known:
            view = self._view(playback.match.state_before(index))
            poll = rules.decision(view).poll
            is_idle = poll is not None and step.move == poll.idle_move
            is_forced = step.seat in playback.people and len(rules.legal_moves(view)) == 1
            doers = {event.doer(step.seat) for event in own_events(step)}
            doers -= {step.seat} if is_idle else set()
            self._known[id(step)] = _MoveFacts(step, not (is_idle or is_forced), frozenset(doers))
        return self._known[id(step)]

    def _summary(self, entry: _Entry, indices: list[int]) -> TurnSummary | None:
        playback, seat = self._playback, entry[0]
        beats = [(playback.match.played[i].seat, b) for i in indices for b in self._shown_beats(i)]
        events = (e for mover, beat in beats for e in beat.events if e.doer(mover) == seat)
        turn = Turn(seat, tuple(events), beats[-1][1].state)
        key = playback.viewer, id(turn.state), len(turn.events)
        if entry not in self._summaries or self._summaries[entry][0] != key:
            self._summaries[entry] = key, turn, summarise(playback, turn) or self._plain(seat, turn)
        return self._summaries[entry][2]

    def _plain(self, seat: Seat, turn: Turn) -> TurnSummary:
        """For moves that the game does not sum up: the last two lines that mark a place."""
        reports = [r for r in map(self._playback.report, turn.events) if r.marks == seat]
        notes = tuple(note for report in reports for note in report.notes)
        return TurnSummary(seat, notes[-2:], tuple(p for report in reports for p in report.places))

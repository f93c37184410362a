"""Groups the events of a match into turns, for the log."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import Any, NamedTuple

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.display.overview import TurnSummary

from .events import BotFailed, Event, GameEnded, LastRound, RoundBegan, Stopped, Wait
from .match import PlayedMove
from .playback import Playback, beats_of


class Turn(NamedTuple):
    """Events in a row that are one seat's doing, or else the game's own."""

    seat: Seat | None
    events: tuple[Event, ...]
    #: The state after them. Like the events, it can hold secrets.
    state: Any


def own_events(step: PlayedMove) -> Iterator[Event]:
    """Yields what a move itself did, without the automatic steps or the round that it set off."""
    beat = next(beats_of(step))
    is_automatic = beat.wait in (Wait.STEP, Wait.CONTINUE)
    for event in takewhile(lambda event: event.is_deed or not is_automatic, beat.events):
        if isinstance(event, RoundBegan | GameEnded | Stopped):
            return
        if not isinstance(event, BotFailed | LastRound):
            yield event


def summarise(playback: Playback, turn: Turn) -> TurnSummary | None:
    """The game's summary of a turn, from what the table's viewer saw of it."""
    game, viewer = playback.match.game, playback.viewer
    if turn.seat is None:
        return None
    seen = [event.seen_by(viewer) for event in turn.events if not isinstance(event, BotFailed)]
    return game.presenter.summary(game.rules.view(turn.state, viewer), turn.seat, seen)


class TurnHistory:
    """The turns shown so far. One that has not changed stays the same object."""

    def __init__(self, playback: Playback) -> None:
        self._playback = playback
        self._turns: list[Turn] = []
        self._length = 0

    def update(self, history: Sequence[Event]) -> list[Turn]:
        """Returns the turns of the playback's history, and regroups only its changed end."""
        turns = self._turns
        while turns and not (
            self._length <= len(history) and history[self._length - 1] is turns[-1].events[-1]
        ):
            self._length -= len(turns.pop().events)
        if self._length < len(history):
            last = turns.pop() if turns else Turn(None, (), None)
            first, *others = self._group(history[self._length - len(last.events) :])
            turns += last if len(first.events) == len(last.events) else first, *others
            self._length = len(history)
        return turns.copy()

    def _group(self, events: Sequence[Event]) -> Iterator[Turn]:
        seats: dict[int, Seat] = {}
        states: dict[int, Any] = {}
        for step in reversed(self._playback.match.played):
            seats |= {id(event): event.doer(step.seat) for event in own_events(step)}
            states |= {id(event): beat.state for beat in beats_of(step) for event in beat.events}
            if id(events[0]) in states:
                break
        for seat, run in groupby(events, lambda event: seats.get(id(event))):
            together = tuple(run)
            yield Turn(seat, together, states.get(id(together[-1])))

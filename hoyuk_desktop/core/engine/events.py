"""What happens during a move. Each game adds events of its own."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile
from typing import Any, ClassVar

from hoyuk_desktop.core.data.messages import Seat


class Event:
    """Something that happened during a move, for the log, previews and animations."""

    __slots__ = ()

    #: Whether something unknown comes to light: a preview stops here, and undo asks first.
    reveals: ClassVar[bool] = False
    #: Whether it is a seat's own doing even where an automatic step follows it in the same beat.
    is_deed: ClassVar[bool] = False

    def seen_by(self, seat: Seat | None) -> "Event":
        """The event as this seat may know it; None is an onlooker."""
        return self

    def doer(self, mover: Seat) -> Seat:
        """The seat whose deed this is, when it follows from the mover's move."""
        return mover


@dataclass(slots=True)
class RoundBegan(Event):
    round: int


@dataclass(slots=True)
class LastRound(Event):
    #: Who brought the end; None when the rounds, or the room to build, have run out.
    seat: Seat | None


@dataclass(slots=True)
class GameEnded(Event):
    """The game is over, and the final count follows."""


@dataclass(slots=True)
class Stopped(Event):
    """The table has agreed to stop and count as things stand. The match adds this, not a game."""


@dataclass(slots=True)
class BotFailed(Event):
    """The easy player has stood in for a failed search. The table adds this, not a game."""

    seat: Seat


@dataclass(slots=True)
class SeatTakenOver(Event):
    """A seat has passed between a person and the computer. The table adds this too."""

    seat: Seat
    by_computer: bool
    resigned: bool = False


class Wait(Enum):
    """Why the table stops at a `Pause`."""

    #: A turn is complete: the person who played it confirms before anything follows.
    END_TURN = auto()
    #: One of a run of automatic steps, shown for a moment.
    STEP = auto()
    #: Something that everybody must see before the game goes on.
    CONTINUE = auto()
    #: A part of the final count. Only the last one waits for a person.
    COUNT = auto()


@dataclass(slots=True)
class Pause(Event):
    """A moment inside a move at which the table stops, and the state that it shows then."""

    wait: Wait
    state: Any

    def seen_by(self, seat: Seat | None) -> "Pause":
        return Pause(self.wait, None)


def foreseeable(events: Iterable[Event], seat: Seat | None) -> list[Event]:
    """What a seat may know of a move before making it: all up to the first thing revealed."""
    return [event.seen_by(seat) for event in takewhile(lambda event: not event.reveals, events)]


def final_count(state: Any, parts: Iterable[Event]) -> Iterator[Event]:
    """Yields the events of the final count, each followed by a pause.

    A pause shows a copy of the state whose `counted` is the number of parts so far.
    """
    for counted, event in enumerate((GameEnded(), *parts)):
        shown = state.copy()
        shown.counted = counted
        yield from (event, Pause(Wait.COUNT, shown))

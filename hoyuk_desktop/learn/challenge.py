"""A position in which a player looks for a good turn, and the check of what they find."""

from collections.abc import Callable
from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.reports import Note
from hoyuk_desktop.core.engine.match import Match


class Answer(NamedTuple):
    """What is said of one attempt."""

    is_solved: bool
    notes: tuple[Note, ...]


class Challenge(NamedTuple):
    """One turn for the seat to act to find."""

    #: It is never changed.
    match: Match
    title: Message
    task: tuple[Note, ...]
    #: Judges the moves of an attempt. It runs in another process, so it must be picklable.
    check: Callable[[tuple[str, ...]], Answer]
    #: A turn that the check accepts, and why.
    solution: tuple[str, ...]
    explanation: tuple[Note, ...]
    #: What the first hints say. Those after them draw the solution, a move at a time.
    hints: tuple[Message, ...] = ()
    #: The moves of the solution in words, each said as a hint draws it.
    steps: tuple[Message, ...] = ()
    #: The moves that end an attempt although the same seat has more to settle.
    last_moves: tuple[str, ...] = ()
    #: Whether the check is over at once, and so needs no other process.
    is_quick: bool = False

"""The lines into which the log turns reports and summaries, before they are measured."""

from collections.abc import Iterable
from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Message, Seat

from .overview import TurnSummary
from .reports import Note, Report


class Line(NamedTuple):
    """A heading, a sentence about an event, or the summary of a turn."""

    #: The index of its turn.
    turn: int
    notes: tuple[Note, ...] = ()
    places: tuple[str, ...] = ()
    heading: Message | None = None
    #: What an event's line opens into, and the message whose rule it links to.
    details: tuple[Note, ...] = ()
    subject: Message | None = None
    #: What a summary unfolds into.
    events: tuple["Line", ...] = ()
    #: For a summary and the lines that it unfolds into: whose turn it was.
    seat: Seat | None = None

    @property
    def is_nested(self) -> bool:
        return self.seat is not None and not self.events


def event_lines(turn: int, reports: Iterable[Report]) -> list[Line]:
    """A line for each heading and note. One that only repeats the last is counted on it."""
    lines: list[Line] = []
    last: tuple[Note, ...] = ()
    count = 0
    for report in reports:
        is_repeat = report.notes == last and len(last) == 1 and not report.heading
        last, count = report.notes, count + 1 if is_repeat else 1
        if report.heading:
            lines.append(Line(turn, heading=report.heading))
        for note in report.notes:
            printed, places = note, report.places
            if is_repeat:
                printed = note._replace(message=Message("repeated", line=note.message, count=count))
                places = lines.pop().places + places
            lines.append(Line(turn, (printed,), places, None, _details(report, note), note.message))
    return lines


def summary_line(turn: int, summary: TurnSummary, events: Iterable[Line]) -> Line:
    nested = tuple(line._replace(seat=summary.seat) for line in events)
    return Line(turn, summary.notes, summary.places, events=nested, seat=summary.seat)


def _details(report: Report, note: Note) -> tuple[Note, ...]:
    """Returns a line's details, or else its info card's notes, except those of other seats."""
    card_notes = report.info_card.notes if report.info_card else ()
    details = report.details or tuple(each for each in card_notes if each not in report.notes)
    shared = len(report.notes) > 1 and note.seat is not None
    return tuple(each for each in details if not shared or each.seat in (None, note.seat))

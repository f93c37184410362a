"""A record in words, for the window and the command line."""

from collections.abc import Iterator
from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.text import Translator

from .record import Record


class RecordText(NamedTuple):
    game: str
    winners: str
    scores: str
    time: str
    remarks: str


def record_text(record: Record, tr: Translator) -> RecordText:
    box, names = record.box, record.names
    ranked = sorted(zip(record.seats, names, strict=True), key=lambda each: each[0].place)
    options = ", ".join(map(tr, box.chosen(record.options)))
    winners = tuple(names[seat] for seat in record.winners)
    seconds = sum(seat.seconds for seat in record.seats)
    return RecordText(
        tr("save-title", game=box.title, options=options) if options else tr(box.title),
        tr("name", who=winners) if winners else tr("record-stand-in"),
        ", ".join(tr("record-score", who=name, score=seat.score) for seat, name in ranked),
        tr(duration(seconds)) if seconds else "",
        " · ".join(map(tr, _remarks(record))),
    )


def times_text(record: Record, tr: Translator) -> str:
    """The time that each seat took; empty for a game that was not timed."""
    if not any(seat.seconds for seat in record.seats):
        return ""
    seats = zip(record.seats, record.names, strict=True)
    return " · ".join(tr("named", name=name, text=duration(seat.seconds)) for seat, name in seats)


def duration(seconds: int) -> Message:
    if seconds < 60:
        return Message("duration-seconds", seconds=seconds)
    hours, minutes = divmod(round(seconds / 60), 60)
    if hours:
        return Message("duration-hours", hours=hours, minutes=f"{minutes:02}")
    return Message("duration-minutes", minutes=minutes)


def _remarks(record: Record) -> Iterator[Message]:
    if record.is_struck:
        yield Message("record-struck")
    if record.is_branch:
        yield Message("record-branch")
    if record.is_stopped:
        yield Message("record-stopped")
    for seat, who in zip(record.seats, record.names, strict=True):
        if seat.resigned:
            yield Message("record-resigned", who=who)
        if seat.changed_hands:
            yield Message("record-changed-hands", who=who)
        if seat.hints:
            yield Message("record-hints", who=who, count=seat.hints)
        if seat.undone_reveals:
            yield Message("record-undone-reveals", who=who, count=seat.undone_reveals)

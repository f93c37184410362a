"""The reasons given with a hint."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.reports import Note

from ..rules.majorities import aspects_led
from ..rules.model.state import State
from ..rules.model.village import Village
from ..rules.scoring import by_seat, final_counts, source_of
from ..table.art import art, aspect_art, mini_art
from ..table.tips import aspect_names
from ..terms import Aspect, Piece, Stage


def hint_reasons(before: State, after: State, seat: Seat) -> tuple[Note, ...]:
    """What a seat has gained between two views, the weightiest first."""
    notes = []
    if (points := after.points[seat] - before.points[seat]) > 0:
        notes.append(Note(Message("merit-points", count=points), mini_art(Piece.WILD)))
    if not (before.last_round and before.stage is Stage.CARDS_4):
        notes += _lead_reasons(before, after, seat)
        notes += _village_reasons(before, after, seat)
    return (*notes, *_final_reasons(before, after, seat))


def _lead_reasons(before: State, after: State, seat: Seat) -> Iterator[Note]:
    old, new = before.village, after.village
    taken: list[Aspect] = []
    ended: dict[Seat, set[Aspect]] = {}
    for block, _, _ in new.blocks:
        was = old.block_at(block & old.houses)
        won = aspects_led(before, new, block, seat) - aspects_led(before, old, was, seat)
        taken += won
        for rival in set(old.residents(was)) - {seat}:
            if (
                lost := aspects_led(before, old, was, rival)
                - aspects_led(before, new, block, rival)
                - won
            ):
                ended.setdefault(rival, set()).update(lost)
    if taken:
        message = Message("merit-leads", aspects=aspect_names(set(taken)), count=len(taken))
        yield Note(message, aspect_art(min(taken)), covers="lead")
    for rival, lost in ended.items():
        message = Message("merit-ends-lead", who=Who(rival), aspects=aspect_names(lost))
        yield Note(message, aspect_art(min(lost)), covers=f"lead-{rival}")


def _village_reasons(before: State, after: State, seat: Seat) -> Iterator[Note]:
    old, new = before.village, after.village
    if (shared := _shared_blocks(new, seat)) > _shared_blocks(old, seat):
        yield Note(Message("merit-shares", count=shared), art("inspect"))
    if (families := len(new.families(seat))) > len(old.families(seat)):
        yield Note(Message("merit-families", count=families), art("family"), covers="family")
    if new.shaman & new.clans[seat] & ~old.shaman:
        guarded = new.block_at(new.shaman) & new.clans[seat]
        yield Note(Message("merit-shaman", count=guarded.bit_count()), art("shaman"))


def _shared_blocks(village: Village, seat: Seat) -> int:
    residents = (village.residents(block.cells) for block in village.blocks)
    return sum(seat in seats and len(seats) > 1 for seats in residents)


def _final_reasons(before: State, after: State, seat: Seat) -> Iterator[Note]:
    for old, new in zip(final_counts(before), final_counts(after), strict=True):
        points = by_seat(after, new.prizes)[seat]
        if new.aspect and points > by_seat(before, old.prizes)[seat]:
            message = Message("merit-final", source=new.aspect, count=points)
            yield Note(message, source_of(new)[1])

"""Sums up what one clan did: what it bought, and where it spread or starved."""

from collections.abc import Iterator, Sequence

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.overview import TurnSummary
from hoyuk_desktop.core.display.reports import Note, Tone
from hoyuk_desktop.core.engine.events import Event

from ..rules.model import events as ev
from ..rules.model.state import State
from .art import art, clan_art
from .places import areas_beside
from .reports import report
from .tips import card_title
from .zones.board import member_id

#: What is told of a turn that changed nothing on the table, the most telling and latest first.
_MINOR = (ev.TileLaid, ev.Scrapped, ev.Dropped, (ev.Stayed, ev.Passed), ev.Offered, ev.Answered)


def summary(view: State, seat: Seat, events: Sequence[Event]) -> TurnSummary | None:
    own = [event for event in events if getattr(event, "seat", None) == seat]
    notes = [*_purchases(seat, own), *_growth(view, seat, own)]
    if len(notes) < 2:
        notes += _neutrals(view, seat, own)
    if len(notes) == 1 and isinstance(own[-1], ev.Offered | ev.Answered | ev.Dropped):
        notes += report(view, own[-1]).notes[:1]
    is_minor = not notes and not any(isinstance(e, ev.TileLaid | ev.Stayed) for e in own)
    is_pass = not notes and any(isinstance(event, ev.Stayed) for event in own)
    if not notes:
        minor = (event for kind in _MINOR for event in own[::-1] if isinstance(event, kind))
        notes = [note for event in minor for note in report(view, event).notes][:1]
    places = dict.fromkeys(place for event in own for place in _places(view, event))
    found = TurnSummary(seat, tuple(notes), tuple(places), is_minor=is_minor, is_pass=is_pass)
    return found if notes else None


def _places(view: State, event: Event) -> tuple[str, ...]:
    """What to mark: a new member itself, since its space may be shared."""
    if isinstance(event, ev.Settled):
        return (member_id(event.clan, event.space),)
    return report(view, event).places if isinstance(event, ev.Starved | ev.TileLaid) else ()


def _purchases(seat: Seat, events: Sequence[Event]) -> Iterator[Note]:
    if bought := [event for event in events if isinstance(event, ev.Bought)]:
        cards = tuple(card_title(event.card) for event in bought)
        paid = sum(event.card.price - event.bonus for event in bought)
        message = Message("buys", who=Who(seat), card=cards, count=paid)
        yield Note(message, bought[-1].card.face.picture, seat)


def _growth(view: State, seat: Seat, events: Sequence[Event]) -> Iterator[Note]:
    settled = [event for event in events if isinstance(event, ev.Settled) and event.clan == seat]
    starved = [event.space for event in events if isinstance(event, ev.Starved)]
    who, paid = Who(seat), sum(sum(event.cost) for event in settled)
    where = areas_beside(view.land, [settled[-1].space] if settled else starved)
    if starved:
        message = (
            Message(
                "starves-and-spreads", who=who, lost=len(starved), count=len(settled), food=paid
            )
            if settled
            else Message("starves", who=who, count=len(starved), where=where)
        )
        yield Note(message, art("famine"), seat, Tone.WARNING)
    elif settled:
        message = (
            Message("spreads", who=who, count=len(settled), food=paid, where=where)
            if len(settled) > 1
            else Message("settles", who=who, count=paid, where=where)
        )
        yield Note(message, clan_art(view, seat, "member"), seat)


def _neutrals(view: State, seat: Seat, events: Sequence[Event]) -> Iterator[Note]:
    if placed := [e for e in events if isinstance(e, ev.Settled) and e.clan != seat]:
        where = areas_beside(view.land, [placed[-1].space])
        message = Message("places-neutral", who=Who(seat), count=len(placed), where=where)
        yield Note(message, clan_art(view, placed[0].clan, "member"), seat)

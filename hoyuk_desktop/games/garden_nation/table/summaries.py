"""Sums up a seat's turn in two lines, with an arrow to where it sent the crane."""

from collections.abc import Iterable, Iterator, Sequence

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.overview import Arrow, TurnSummary
from hoyuk_desktop.core.display.reports import Note, Tone
from hoyuk_desktop.core.engine.events import Event

from ..rules.model import events as ev
from ..rules.model.garden import AREA_WORDS, Area, territory_of
from ..rules.model.state import State
from .art import art, own_art
from .tips import project_name, territories_name


def summary(view: State, seat: Seat, events: Sequence[Event]) -> TurnSummary | None:
    """Returns what a seat did in the garden, then what it claimed or where it left the crane."""
    own = list(_events_of(seat, events))
    lines = _actions_line(view, seat, own), _claims_line(seat, own) or _crane_line(own)
    if not (notes := tuple(filter(None, lines))):
        return None
    places = dict.fromkeys(AREA_WORDS[area] for area in _changed_areas(own))
    return TurnSummary(seat, notes, tuple(places), tuple(dict.fromkeys(_arrows(own))))


def _events_of(seat: Seat, events: Iterable[Event]) -> Iterator[Event]:
    """Yields a seat's own events. The crane is sent by whoever has just acted."""
    actor = None
    for event in events:
        match event:
            case ev.Built() | ev.Abandoned():
                actor = event.building.owner
            case ev.Invaded() | ev.CraneMoved() | ev.RoofMoved() | ev.Passed() | ev.Claimed():
                actor = event.seat
            case ev.CraneSent():
                pass
            case _:
                continue
        if actor == seat:
            yield event


def _territories(areas: Iterable[Area]) -> Message:
    return territories_name(tuple(dict.fromkeys(map(territory_of, areas))))


def _deeds(events: Sequence[Event]) -> Iterator[Message]:
    """Yields a clause for each action, in order. Floors are added up, as are buildings left."""
    abandoned = [event for event in events if isinstance(event, ev.Abandoned)]
    built = [event for event in events if isinstance(event, ev.Built)]
    for event in events:
        match event:
            case ev.Abandoned():
                where = _territories(each.area for each in abandoned)
                gain = sum(each.gain for each in abandoned)
                yield Message("deed-abandons", count=len(abandoned), where=where, gain=gain)
            case ev.Built():
                where = _territories(each.area for each in built)
                price = Message("so-many-inhabitants", count=sum(each.price for each in built))
                yield Message("deed-builds", count=len(built), where=where, price=price)
            case ev.Invaded(area=area, building=building):
                other = Who(building.owner)
                yield Message("deed-invades", other=other, territory=territory_of(area))
            case ev.RoofMoved(target=target):
                yield Message("deed-moves-roof", territory=territory_of(target))
            case ev.CraneMoved(territory=territory, ploy=ploy) if ploy:
                yield Message("deed-moves-crane", territory=territory)
            case ev.Passed():
                yield Message("deed-passes")


def _actions_line(view: State, seat: Seat, events: Sequence[Event]) -> Note | None:
    if not (deeds := tuple(dict.fromkeys(_deeds(events)))):
        return None
    invaded = any(isinstance(event, ev.Invaded) for event in events)
    picture = art("ploy-invade") if invaded else own_art(view, seat, "hedgehog")
    return Note(Message("summary-deeds", who=Who(seat), deeds=deeds), picture, seat)


def _claims_line(seat: Seat, events: Sequence[Event]) -> Note | None:
    if not (projects := [event.project for event in events if isinstance(event, ev.Claimed)]):
        return None
    message = Message(
        "summary-claims",
        who=Who(seat),
        count=len(projects),
        names=tuple(map(project_name, projects)),
        points=sum(project.points for project in projects),
    )
    return Note(message, art("project"), seat, Tone.GOOD)


def _crane_line(events: Sequence[Event]) -> Note | None:
    stops = [e.territory for e in events if isinstance(e, ev.CraneSent | ev.CraneMoved)]
    if not stops:
        return None
    return Note(Message("summary-crane", territory=stops[-1]), art("crane"), tone=Tone.QUIET)


def _changed_areas(events: Iterable[Event]) -> Iterator[Area]:
    for event in events:
        if isinstance(event, ev.Built | ev.Abandoned | ev.Invaded | ev.Claimed):
            yield event.area
        elif isinstance(event, ev.RoofMoved):
            yield from (event.source, event.target)


def _arrows(events: Sequence[Event]) -> Iterator[Arrow]:
    """Yields an arrow for each roof moved, and one from the last area played to the crane's perch.

    The crane's earlier journeys would cover the garden in arrows.
    """
    for event in events:
        if isinstance(event, ev.RoofMoved):
            yield Arrow(AREA_WORDS[event.source], AREA_WORDS[event.target])
    if sent := [event for event in events if isinstance(event, ev.CraneSent)]:
        yield Arrow(AREA_WORDS[sent[-1].area], f"perch-t{sent[-1].territory}")

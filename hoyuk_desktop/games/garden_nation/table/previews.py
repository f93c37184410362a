"""What a move would change, said to the player about to make it."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from hoyuk_desktop.core.data.messages import Message, Who
from hoyuk_desktop.core.display.reports import Note, Tone
from hoyuk_desktop.core.engine.events import Event, Pause
from hoyuk_desktop.core.kit.records import replaced

from ..rules import control
from ..rules.model import events as ev
from ..rules.model.garden import Area, territory_of
from ..rules.model.state import Building, State
from ..rules.scoring import inhabitant_points
from .art import art, own_art
from .tips import final_worth, project_name


def preview(view: State, events: Sequence[Event]) -> tuple[Note, ...]:
    """Describes a move from its events, as far as the first pause."""
    own = takewhile(lambda event: not isinstance(event, Pause), events)
    notes = [note for event in own for note in _notes(view, event)]
    # The crane and the projects matter more than the lead, which comes last.
    return tuple(sorted(notes, key=lambda note: note.icon == art("majority")))


def _notes(view: State, event: Event) -> Iterator[Note]:
    match event:
        case ev.Built(area=area, building=building, price=price):
            yield from _balance(view, -price)
            yield from _lead_change(view, area, building)
        case ev.Abandoned(area=area, building=building, gain=gain):
            yield from _balance(view, gain)
            floors = Message("preview-floors-back", count=building.floors)
            yield Note(floors, own_art(view, view.turn, "floor"))
            yield from _lead_change(view, area, None)
        case ev.Invaded(area=area, building=building, price=price):
            yield from _balance(view, -price)
            paid = Message("preview-invade", who=Who(building.owner), count=price)
            yield Note(paid, art("ploy"), tone=Tone.WARNING)
            yield from _lead_change(view, area, Building(view.turn, building.floors))
        case ev.CraneSent(territory=territory, stays=stays, again=bool(again)):
            actor = "you" if again else "next"
            kept = Message("preview-crane-stays", territory=territory, actor=actor)
            sent = Message("preview-crane", territory=territory, actor=actor)
            yield Note(kept if stays else sent, art("crane"))
        case ev.CraneMoved(ploy=None):
            yield Note(Message("preview-free"), art("crane"), tone=Tone.GOOD)
        case ev.CraneMoved() | ev.RoofMoved():
            left = view.ploys[view.turn] - 1
            yield Note(Message("preview-ploy", count=left), art("ploy"), tone=Tone.WARNING)
        case ev.ProjectsMet(projects=projects):
            for project in projects:
                met = Message("preview-project", name=project_name(project), count=project.points)
                yield Note(met, art("project"), tone=Tone.GOOD)
        case ev.Claimed(project=project):
            yield Note(
                Message("project-scores", count=project.points), art("project"), tone=Tone.GOOD
            )
            yield Note(Message("roof-rule"), art("roof"))
        case ev.NextChosen(other=seat, actions=actions) if view.crane:
            chosen = Message("preview-next", who=Who(seat), count=actions, territory=view.crane)
            yield Note(chosen, own_art(view, seat, "hedgehog"))
        case ev.LastRound():
            yield Note(Message("preview-last-floor"), "app/hourglass", tone=Tone.WARNING)


def _balance(view: State, change: int) -> Iterator[Note]:
    left = view.inhabitants[view.turn] + change
    if change < 0:
        yield Note(Message("preview-pay", count=-change, left=left), art("inhabitants"))
    else:
        gain = Message("preview-gain", count=change, left=left)
        yield Note(gain, art("inhabitants"), tone=Tone.GOOD)
    if inhabitant_points(view.config.components, left) < 0:
        yield final_worth(view, left)._replace(icon="app/warning")


def _lead_change(view: State, area: Area, building: Building | None) -> Iterator[Note]:
    after, territory = view.copy(), territory_of(area)
    after.buildings = replaced(view.buildings, area, building)
    before, now = (_standing(state, territory) for state in (view, after))
    if now != before:
        tone = Tone.GOOD if _STANDINGS.index(now) > _STANDINGS.index(before) else Tone.WARNING
        lead = Message("preview-lead", standing=now, territory=territory)
        yield Note(lead, art("majority"), tone=tone)


_STANDINGS = ("behind", "shared", "alone")


def _standing(state: State, territory: int) -> str:
    leading, _ = control.leaders(state, territory)
    return _STANDINGS[0 if state.turn not in leading else 1 if len(leading) > 1 else 2]

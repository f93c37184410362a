"""The details under a line of the log: the arithmetic behind each result."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.layout_parts import signed
from hoyuk_desktop.core.display.reports import Note, quiet

from ..rules.model import events as ev
from ..rules.model.components import Tally
from ..rules.model.garden import DIRECTIONS, Area, territory_of
from ..rules.model.state import State
from .art import art
from .tips import mission_roofs, mission_text, project_text


def _sum(*terms: int) -> str:
    return " + ".join(map(str, terms))


def of_action(view: State, event: ev.Built | ev.Abandoned | ev.Invaded) -> tuple[Note, ...]:
    cost, floors = view.garden.plots[event.area].cost, event.building.floors
    if isinstance(event, ev.Built):
        return (Note(Message("why-price", cost=cost, beneath=floors - 1, price=event.price)),)
    worth = event.gain if isinstance(event, ev.Abandoned) else event.price
    doubled = Note(Message("why-worth", costs=_sum(*range(cost, cost + floors)), worth=worth))
    return doubled, *[quiet(Message("why-roof-returns"))] * event.building.roof


def of_crane(area: Area) -> tuple[Note, ...]:
    return (Note(Message("why-crane", direction=list(DIRECTIONS)[area % 7]), art("crane")),)


def of_claim(claimed: ev.Claimed) -> tuple[Note, ...]:
    return Note(project_text(claimed.project)), quiet(Message("roof-rule"))


def of_control(ended: ev.ControlEnded) -> Iterator[Note]:
    for won in ended.territories:
        for seat in won.leaders:
            message = Message(
                "why-control",
                territory=won.territory,
                floors=won.floors,
                rival=won.runner_up,
                gain=won.gain,
            )
            yield Note(message, seat=seat)
    yield quiet(Message("control-rule"))


def of_mission(scored: ev.MissionScored) -> tuple[Note, ...]:
    mission, points = scored.mission, scored.points
    territories = tuple(dict.fromkeys(map(territory_of, scored.areas)))
    if mission.tally is Tally.MAJORITY and not territories:
        count = Message("why-no-majority")
    elif mission.tally is Tally.MAJORITY:
        count = Message("why-majorities", held=len(territories), territories=territories)
    else:
        each = mission.points[0]
        number = points // each if each else 0
        count = Message("why-mission", tally=mission.tally, count=number, each=each, points=points)
    return Note(mission_text(mission)), Note(count), quiet(mission_roofs(mission))


def of_inhabitants(view: State, scored: ev.InhabitantsScored) -> Iterator[Note]:
    steps = [fewest for fewest, _ in view.config.components.inhabitant_points]
    for seat, (count, points) in enumerate(zip(scored.inhabitants, scored.points, strict=True)):
        above = next((fewest for fewest in steps[1:] if fewest > count), None)
        if above is None:
            message = Message("why-top-step", fewest=steps[-1], points=signed(points))
        else:
            message = Message("why-step", points=signed(points), missing=above - count)
        yield Note(message, seat=seat)

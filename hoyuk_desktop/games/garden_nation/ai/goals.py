"""What a puzzle may ask of a turn."""

from hoyuk_desktop.core.data.messages import Message, Seat
from hoyuk_desktop.core.engine.goals import Goals, Measure

from ..rules import control, missions
from ..rules.model.state import State
from ..table.art import art
from ..terms import TERRITORIES


def _projects(start: State, end: State, seat: Seat) -> int:
    return sum(project.points for project in end.claimed[seat][len(start.claimed[seat]) :])


def _missions(_: State, end: State, seat: Seat) -> int:
    return sum(missions.score(end, seat, kept)[0] for kept in end.missions[seat] if kept)


def _sole_leaders(state: State) -> list[Seat]:
    leading = (control.leaders(state, territory)[0] for territory in TERRITORIES)
    return [seats[0] for seats in leading if len(seats) == 1]


def _territories(_: State, end: State, seat: Seat) -> int:
    return _sole_leaders(end).count(seat)


def _rival_territories(_: State, end: State, seat: Seat) -> int:
    return sum(leader != seat for leader in _sole_leaders(end))


def _inhabitants(_: State, end: State, seat: Seat) -> int:
    return end.inhabitants[seat]


GOALS = Goals(
    measures={
        "projects": Measure(_projects, art("project")),
        "missions": Measure(_missions, art("mission")),
        "territories": Measure(_territories, art("majority")),
        "rival-territories": Measure(_rival_territories, art("ploy-invade"), is_ceiling=True),
        "inhabitants": Measure(_inhabitants, art("inhabitants")),
    },
    demand=lambda measure, count: Message("goal-demand", measure=measure, count=count),
    figure=lambda measure, count: Message("goal-figure", measure=measure, count=count),
    tip=lambda measure: Message("goal-tip", measure=measure),
    nudge=lambda idea: Message("idea-nudge", idea=idea),
    moral=lambda idea: Message("idea-moral", idea=idea),
)

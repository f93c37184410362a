"""What a puzzle may ask of a turn."""

from hoyuk_desktop.core.data.messages import Message, Seat
from hoyuk_desktop.core.engine.goals import Goals, Measure

from ..rules import hunt
from ..rules.model.state import State
from ..table.art import art
from ..terms import FOODS


def _members(_: State, end: State, seat: Seat) -> int:
    return end.size(seat)


def _areas(_: State, end: State, seat: Seat) -> int:
    return sum(end.land.areas_reached(end.members[seat], food) for food in FOODS)


def _kinds(_: State, end: State, seat: Seat) -> int:
    return sum(end.land.areas_reached(end.members[seat], food) > 0 for food in FOODS)


def _hunt(_: State, end: State, seat: Seat) -> int:
    return hunt.income(end, seat)


def _food(_: State, end: State, seat: Seat) -> int:
    return end.food[seat]


GOALS = Goals(
    measures={
        "members": Measure(_members, art("clan")),
        "areas": Measure(_areas, art("area-bears")),
        "kinds": Measure(_kinds, art("food-mammoths")),
        "hunt": Measure(_hunt, art("hunt")),
        "food": Measure(_food, art("food")),
    },
    demand=lambda measure, count: Message("goal-demand", measure=measure, count=count),
    figure=lambda measure, count: Message("goal-figure", measure=measure, count=count),
    tip=lambda measure: Message("goal-tip", measure=measure),
    nudge=lambda idea: Message("idea-nudge", idea=idea),
    moral=lambda idea: Message("idea-moral", idea=idea),
)

"""What a puzzle may ask of a turn."""

from hoyuk_desktop.core.data.messages import Message, Seat
from hoyuk_desktop.core.engine.goals import Goals, Measure

from ..rules import scoring
from ..rules.model.state import State
from ..table.art import art
from ..terms import Region


def _score(state: State, seat: Seat) -> int:
    return sum(scoring.points(state, state.realms[seat], scoring.controlled(state)[seat]))


def _points(start: State, end: State, seat: Seat) -> int:
    return _score(end, seat) - _score(start, seat)


def _centre(_: State, end: State, seat: Seat) -> int:
    board = end.config.map
    centres = (place for place in board.places if board.region(place) is Region.CENTRE)
    return sum(scoring.controller(end, place) == seat for place in centres)


def _territory(_: State, end: State, seat: Seat) -> int:
    held = scoring.controlled(end)[seat]
    return sum(scoring.HEX_POINTS[end.config.map.region(place)] for place in held)


def _victories(start: State, end: State, seat: Seat) -> int:
    then, now = (s.realms[seat].ghosts + len(s.realms[seat].trophies) for s in (start, end))
    return now - then


def _gems(start: State, end: State, seat: Seat) -> int:
    return end.realms[seat].gems - start.realms[seat].gems


def _cubes(start: State, end: State, seat: Seat) -> int:
    return scoring.coloured_cubes(end.realms[seat]) - scoring.coloured_cubes(start.realms[seat])


GOALS = Goals(
    measures={
        "points": Measure(_points, "app/trophy"),
        "centre": Measure(_centre, art("crystal")),
        "territory": Measure(_territory, art("control")),
        "victories": Measure(_victories, art("attack")),
        "gems": Measure(_gems, art("gem")),
        "cubes": Measure(_cubes, art("cube-any")),
    },
    demand=lambda measure, count: Message("goal-demand", measure=measure, count=count),
    figure=lambda measure, count: Message("goal-figure", measure=measure, count=count),
    tip=lambda measure: Message("goal-tip", measure=measure),
    nudge=lambda idea: Message("idea-nudge", idea=idea),
    moral=lambda idea: Message("idea-moral", idea=idea),
    last_moves=("end",),
)

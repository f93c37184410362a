"""The final count, and who wins."""

from collections.abc import Iterator
from itertools import islice

from hoyuk_desktop.core.data.messages import Message, Seat
from hoyuk_desktop.core.engine.events import Event, final_count
from hoyuk_desktop.core.kit.standings import ScoreSource, best, totals

from ..terms import Stage
from . import missions
from .model.components import Components
from .model.events import InhabitantsScored, MissionScored
from .model.state import State


def inhabitant_points(components: Components, inhabitants: int) -> int:
    reached = [points for fewest, points in components.inhabitant_points if inhabitants >= fewest]
    return reached[-1] if reached else components.inhabitant_points[0][1]


def _missions_scored(state: State) -> Iterator[MissionScored]:
    """Yields the score of each kept mission. A view's hidden ones are left out."""
    for seat, kept in enumerate(state.missions):
        for mission in filter(None, kept):
            yield MissionScored(seat, mission, *missions.score(state, seat, mission))


def _inhabitants_scored(state: State) -> InhabitantsScored:
    points = (inhabitant_points(state.config.components, count) for count in state.inhabitants)
    return InhabitantsScored(state.inhabitants, tuple(points))


def end_game(state: State, events: list[Event]) -> None:
    state.stage = Stage.OVER
    events += final_count(state, (*_missions_scored(state), _inhabitants_scored(state)))


def _projects(state: State) -> ScoreSource:
    points = tuple([sum([project.points for project in won]) for won in state.claimed])
    return ScoreSource(Message("source-projects"), "garden-nation/project", points)


def _sources(state: State, counted: int | None) -> tuple[ScoreSource, ...]:
    earned = [0] * len(state.seats)
    for scored in islice(_missions_scored(state), counted):
        earned[scored.seat] += scored.points
    sources = (
        _projects(state),
        ScoreSource(Message("source-missions"), "garden-nation/mission", tuple(earned)),
    )
    if counted is not None and counted <= sum(map(len, state.missions)):
        return sources
    points = _inhabitants_scored(state).points
    return *sources, ScoreSource(Message("inhabitants"), "garden-nation/inhabitants", points)


def scores(state: State) -> tuple[ScoreSource, ...]:
    return _sources(state, state.counted) if state.stage is Stage.OVER else (_projects(state),)


def outlook(state: State) -> list[int]:
    """Returns each seat's score if the game ended now."""
    return totals(_sources(state, None))


def winners(state: State) -> list[Seat]:
    return best(outlook(state)) if state.stage is Stage.OVER else []


def tie_break(state: State) -> Message | None:
    return Message("tie-is-shared") if len(winners(state)) > 1 else None

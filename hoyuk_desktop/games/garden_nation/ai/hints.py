"""The reasons given with a hint."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat
from hoyuk_desktop.core.display.reports import Note, Tone

from ..rules import control, missions
from ..rules.model.components import Mission, Tally
from ..rules.model.state import State
from ..table.art import art
from ..table.near_projects import one_floor_short
from ..table.tips import mission_name, project_name
from ..terms import TERRITORIES, Stage


def hint_reasons(before: State, after: State, seat: Seat) -> tuple[Note, ...]:
    """What a seat has gained between two views, the weightiest first."""
    weighed = (
        *_points_won(before, after, seat),
        *_ground_won(before, after, seat),
        *(() if after.last_round else _prospects(before, after, seat)),
    )
    return tuple(
        Note(message, art(picture), tone=Tone.GOOD, subject=picture)
        for _, message, picture in sorted(weighed, key=lambda reason: -reason[0])
    )


#: Roughly what it is worth in points, its sentence and its picture.
_Reason = tuple[float, Message, str]


def _points_won(before: State, after: State, seat: Seat) -> Iterator[_Reason]:
    for project in after.claimed[seat][len(before.claimed[seat]) :]:
        claim = Message("merit-project", name=project_name(project), count=project.points)
        yield project.points, claim, "project"
    for mission in filter(None, after.missions[seat]):
        then, now = (missions.score(state, seat, mission)[0] for state in (before, after))
        if now > then:
            raised = Message("merit-mission", name=mission_name(mission), count=now)
            yield now - then, raised, "mission"


def _ground_won(before: State, after: State, seat: Seat) -> Iterator[_Reason]:
    for territory in TERRITORIES:
        then, now = (control.income_from(state, seat, territory) for state in (before, after))
        if now > then:
            standing = "alone" if now == control.SOLE_GAIN else "shared"
            lead = Message("preview-lead", standing=standing, territory=territory)
            yield 0.35 * (now - then), lead, "majority"
    then, now = before.inhabitants[seat], after.inhabitants[seat]
    if now > then:
        yield 0.25 * (now - then), Message("merit-inhabitants", count=now), "inhabitants"


def _prospects(before: State, after: State, seat: Seat) -> Iterator[_Reason]:
    was, now = (state.copy() for state in (before, after))
    for state in (was, now):
        state.turn, state.stage = seat, Stage.ACTION
    # A card drawn during the planned turn is one that the seat has not seen.
    for project in (project for project in after.row if project in before.row):
        if one_floor_short(now, project) and not one_floor_short(was, project):
            near = Message("merit-near-project", name=project_name(project))
            yield 0.3 * project.points, near, "project"
    for mission in filter(None, after.missions[seat]):
        if _nearly(after, seat, mission) > _nearly(before, seat, mission):
            near = Message("merit-near-mission", name=mission_name(mission))
            yield 0.25 * mission.points[0], near, "mission"


def _nearly(state: State, seat: Seat, mission: Mission) -> int:
    """The points that a mission would add if it asked for one floor fewer."""
    if mission.tally is Tally.MAJORITY or mission.floors == 1:
        return 0
    lower = mission._replace(floors=mission.floors - 1)
    return missions.score(state, seat, lower)[0] - missions.score(state, seat, mission)[0]

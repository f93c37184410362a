"""The smaller gains of a plan, which are told when it has none in points, control or means."""

from collections.abc import Iterator
from itertools import permutations

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.contrasts import Contrast

from ..rules import missions
from ..rules.building import worth
from ..rules.model.components import Mission, Project, Requirement, Tally
from ..rules.model.garden import Area
from ..rules.model.state import State
from ..table.art import art
from ..table.near_projects import completing_areas
from ..table.tips import mission_name, project_name


def groundwork(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    """Yields what one outcome prepares for a seat, against the other."""
    yield from _rivals(one, other, seat)
    if not one.last_round:
        yield from _projects(one, other, seat)
        yield from _missions(one, other, seat)
        yield from _buildings(one, other, seat)


def _shown(one: State, other: State) -> list[Project]:
    """The projects in both rows. A card drawn during a planned turn has not been seen."""
    return list(dict.fromkeys(project for project in one.row if project in other.row))


def _projects(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    for project in _shown(one, other):
        floors = sum(need.floors for need in (project.building, *project.beside))
        count, instead = (_floors_towards(state, seat, project) for state in (one, other))
        begun = Message(
            "edge-towards-project",
            name=project_name(project),
            points=project.points,
            floors=floors,
            count=count,
            instead=instead,
        )
        each = 0.1 * project.points * max(count, instead) / floors**2
        yield Contrast(begun, art("project"), each, Message("matter-prepare"))


def _floors_towards(state: State, seat: Seat, project: Project) -> int:
    """How many of a project's floors the seat has built, on the best site that can still serve."""
    garden, needs, most = state.garden, (project.building, *project.beside), 0
    for main, terrain in enumerate(state.terrains):
        if terrain is needs[0].terrain and project.central in (None, garden.is_central(main)):
            for others in permutations(garden.neighbours[main], len(project.beside)):
                pairs = zip((main, *others), needs, strict=True)
                built = [_floors_on(state, seat, area, need) for area, need in pairs]
                most = most if None in built else max(most, sum(filter(None, built)))
    return most


def _floors_on(state: State, seat: Seat, area: Area, need: Requirement) -> int | None:
    """None if the area cannot serve: it has another terrain, or a building that is in the way."""
    if state.terrains[area] is not need.terrain:
        return None
    if not (building := state.buildings[area]):
        return 0
    is_usable = need.floors and building.owner == seat and not building.roof
    return min(building.floors, need.floors) if is_usable else None


def _missions(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    for mission in filter(None, one.missions[seat]):
        if _begun(one, seat, mission) > _begun(other, seat, mission):
            begun = Message("edge-mission-begun", name=mission_name(mission), floors=mission.floors)
            yield Contrast(begun, art("mission"), 0.2, Message("matter-missions"))


def _begun(state: State, seat: Seat, mission: Mission) -> int:
    """The points that a mission would score if it asked for a single floor."""
    if mission.tally is Tally.MAJORITY or mission.floors == 1:
        return 0
    return missions.score(state, seat, mission._replace(floors=1))[0]


def _buildings(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    count, instead = _refund(one, seat), _refund(other, seat)
    refund = Message("edge-refund", count=count, instead=instead)
    yield Contrast(refund, art("abandon"), 0.03, Message("matter-refund"))
    count, instead = _unroofed(one, seat), _unroofed(other, seat)
    free = Message("edge-unroofed", count=count, instead=instead)
    yield Contrast(free, art("roof"), 0.1, Message("matter-roof"))


def _refund(state: State, seat: Seat) -> int:
    return sum(worth(state, at) for at, b in enumerate(state.buildings) if b and b.owner == seat)


def _unroofed(state: State, seat: Seat) -> int:
    return sum(b.floors for b in state.buildings if b and b.owner == seat and not b.roof)


def _rivals(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    for rival in (each for each in one.seats if each != seat):
        who, ends = Who(rival), (one, other)
        count, instead = (state.inhabitants[rival] for state in ends)
        means = Message("edge-rival-inhabitants", who=who, count=count, instead=instead)
        yield Contrast(means, art("inhabitants"), -0.05, Message("matter-rivals"))
        for project in _shown(one, other):
            now, then = (bool(completing_areas(state, rival, project)) for state in ends)
            if then and not now:
                name = project_name(project)
                denied = Message("edge-denied", who=who, name=name, points=project.points)
                yield Contrast(denied, art("project"), 0.5, Message("matter-rivals"))

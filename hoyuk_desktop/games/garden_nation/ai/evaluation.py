"""How a computer player evaluates a position. All weights are in points."""

from collections.abc import Iterable

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.kit.standings import advantage

from ..rules import control, missions, projects, rounds, scoring
from ..rules.building import worth
from ..rules.model.components import Mission, Project, Requirement, Tally
from ..rules.model.garden import Area
from ..rules.model.state import State
from ..terms import TERRITORIES, Stage
from .weights import WEIGHTS, Weights

#: What a mission usually brings, to choose among them.
_PROMISE = {Tally.FLOOR: 7, Tally.BUILDING: 9, Tally.TERRITORY: 17, Tally.MAJORITY: 8}


def value(state: State, seat: Seat, w: Weights = WEIGHTS) -> float:
    """A seat's prospects in points, less a share of its rivals'."""
    if state.stage is Stage.MISSIONS or not any(state.buildings):
        chosen = sum(_PROMISE[mission.tally] for mission in state.missions[seat] if mission)
        if state.crane is None:
            return chosen
    prospects = [_public_prospects(state, each, w) for each in state.seats]
    prospects[seat] += sum(_mission(state, seat, m, w) for m in state.missions[seat] if m)
    if not state.last_round:
        prospects[seat] += sum(_project(state, seat, project, w) for project in state.row)
    return advantage(prospects, seat, w.rivalry)


def _public_prospects(state: State, seat: Seat, w: Weights) -> float:
    inhabitants = state.inhabitants[seat]
    points: float = sum(project.points for project in state.claimed[seat])
    if state.built is not None and seat == state.turn:
        points += max(project.points for project in projects.claimable(state, state.built)) - 0.5
    final = scoring.inhabitant_points(state.config.components, inhabitants)
    built = w.floor * (state.config.floors - state.floors[seat])
    if state.last_round:
        return points + built + final
    own = (area for area, b in enumerate(state.buildings) if b and b.owner == seat)
    cash = w.cashed * sum(worth(state, area) for area in own)
    led = (control.leaders(state, territory)[0] for territory in TERRITORIES)
    return (
        points
        + built
        + w.inhabitant * min(inhabitants + cash, w.enough)
        - w.shortage * max(0, w.purse - inhabitants)
        + w.control * sum(control.gain_of(leading) for leading in led if seat in leading)
        + w.ploy * state.ploys[seat]
    )


def _mission(state: State, seat: Seat, mission: Mission, w: Weights) -> float:
    points = missions.score(state, seat, mission)[0]
    if state.last_round or mission.floors == 1:
        return points
    lower = (mission._replace(floors=floors) for floors in range(1, mission.floors))
    begun = sum((missions.score(state, seat, m)[0] - points) * m.floors for m in lower)
    return points + w.on_the_way * begun / mission.floors**2


def _project(state: State, seat: Seat, project: Project, w: Weights) -> float:
    """Values a seat's progress towards a project.

    The nearer its best site is to the pattern, the more each floor there counts.
    """
    needs, garden, best = (project.building, *project.beside), state.garden, 0
    for area, building in enumerate(state.buildings):
        if building and project.central in (None, garden.is_central(area)):
            places = ((area,), *(garden.neighbours[area],) * len(project.beside))
            laid = [_laid(state, seat, *pair) for pair in zip(places, needs, strict=True)]
            best = max(best, sum(laid)) if min(laid) >= 0 else best
    wanted = sum(need.floors for need in needs)
    # A whole pattern still takes a floor, since only building claims it.
    return w.begun * project.points * (min(best, wanted - 1) / wanted) ** 2


def _laid(state: State, seat: Seat, areas: Iterable[Area], need: Requirement) -> int:
    """Returns how many of a requirement's floors the seat has built, on the best of these areas.

    An empty area of the right terrain gives 0, and floors beyond those required do not count.
    Returns -1 if no area can serve: each has the wrong terrain, or a building that is in the way.
    """
    most = -1
    for area in areas:
        if state.terrains[area] is need.terrain:
            if not (building := state.buildings[area]):
                most = max(most, 0)
            elif need.floors and building.owner == seat and not building.roof:
                most = max(most, min(building.floors, need.floors))
    return most


def ordered_moves(state: State) -> list[str]:
    """Returns the legal moves in the order in which a search should try them.

    Actions keep the rules' order: building, abandoning, then the ploys. When choosing who plays
    next, the list starts with the seat after the acting one. The first of equally good moves is
    played, so a fixed order would always favour the lowest seats.
    """
    moves = rounds.legal_moves(state)
    if state.stage is Stage.NEXT_PLAYER:
        return sorted(moves, key=lambda move: move < f"seat-{rounds.to_act(state)}")
    return moves

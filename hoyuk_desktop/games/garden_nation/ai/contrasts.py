"""How the outcomes of two plans differ, for hints and the review."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.contrasts import Contrast

from ..rules import control, missions, turns
from ..rules.model.components import Mission, Tally
from ..rules.model.garden import territory_of
from ..rules.model.state import State
from ..rules.scoring import inhabitant_points
from ..table.art import art
from ..table.near_projects import completing_areas
from ..table.tips import mission_name, mission_text, project_name
from ..terms import TERRITORIES


def contrasts(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    """Yields how a seat stands in one outcome, against the other."""
    yield from _projects(one, other, seat)
    yield from _missions(one, other, seat)
    yield from _control(one, other, seat)
    yield from _means(one, other, seat)
    yield from _next_player(one, other, seat)
    count, instead = _left_open(one, seat), _left_open(other, seat)
    if count is not None and instead is not None:
        left = Message("edge-crane", count=count, instead=instead)
        yield Contrast(left, art("crane"), -0.4, Message("matter-crane"))


def tally(state: State, seat: Seat) -> Message:
    inhabitants, income = state.inhabitants[seat], _income(state, seat)
    return Message("tally-own", points=_claimed(state, seat), count=inhabitants, income=income)


def _next_player(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    """Giving the turn to a rival who can do less with it, or who should not play last."""
    if len({seat, one.turn, other.turn}) < 3:
        return
    who, rival, matter = Who(one.turn), Who(other.turn), Message("matter-next")
    funds, more = one.inhabitants[one.turn], other.inhabitants[other.turn]
    if 1 < funds < more:
        poorer = Message("edge-next-player", who=who, other=rival, funds=funds, more=more)
        yield Contrast(poorer, art("inhabitants"), 0.1, matter)
    elif (lag := _claimed(one, other.turn) - _claimed(one, one.turn)) > 0:
        behind = Message("edge-next-behind", who=who, other=rival, lag=lag)
        yield Contrast(behind, art("project"), 0.1, matter)
    if one.crane is None or (one.crane, one.buildings) != (other.crane, other.buildings):
        return
    floors = control.floors_in(one, one.crane)
    if (own := floors[one.turn]) < (most := floors[other.turn]):
        fewer = Message("edge-next-floors", who=who, other=rival, floors=own, more=most)
        yield Contrast(fewer, art("crane"), 0.1, matter)
    what = "game" if one.last_round else "round"
    not_last = Message("edge-next-not-last", who=who, what=what)
    yield Contrast(not_last, art("crane"), 0.05, Message("matter-last", what=what))


def _claimed(state: State, seat: Seat) -> int:
    return sum(project.points for project in state.claimed[seat])


def _left_open(state: State, seat: Seat) -> int | None:
    """The best project that the next player completes with one floor where the crane stands.

    None unless the turn is over, and another seat is known to be next.
    """
    if state.turn != seat:
        following = [state.turn]
    else:
        following = [] if state.actions_left else turns.waiting(state)
    if len(following) != 1:
        return None
    within = (
        project.points
        for project in state.row
        if state.crane
        in [territory_of(at) for at in completing_areas(state, following[0], project)]
    )
    return max(within, default=0)


def _projects(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    count, instead = _claimed(one, seat), _claimed(other, seat)
    points = Message("edge-projects", count=count, instead=instead)
    yield Contrast(points, art("project"), 1, Message("matter-projects"))
    # A card drawn during a planned turn is one that the seat has not seen.
    for project in dict.fromkeys(p for p in one.row if p in other.row and not one.last_round):
        if completing_areas(one, seat, project) and not completing_areas(other, seat, project):
            near = Message("edge-near-project", name=project_name(project), count=project.points)
            yield Contrast(near, art("project"), 0.3 * project.points, Message("matter-prepare"))


def _missions(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    matter = Message("matter-missions")
    for mission in filter(None, one.missions[seat]):
        name = mission_name(mission)
        if mission not in other.missions[seat]:
            kept = Message("edge-new-mission", name=name, text=mission_text(mission))
            yield Contrast(kept, art("mission"), 1, matter)
        count, instead = (missions.score(state, seat, mission)[0] for state in (one, other))
        if mission.tally is Tally.MAJORITY:  # these all have the same name
            first, second = mission.territories
            points = Message(
                "edge-majorities", one=first, other=second, count=count, instead=instead
            )
        else:
            points = Message("edge-mission", name=name, count=count, instead=instead)
        yield Contrast(points, art("mission"), 1, matter)
        if not one.last_round and _nearly(one, seat, mission) > _nearly(other, seat, mission):
            near = Message("edge-near-mission", name=name)
            yield Contrast(near, art("mission"), 0.25 * mission.points[0], matter)


def _nearly(state: State, seat: Seat, mission: Mission) -> int:
    """The points that a mission would add if it asked for one floor fewer."""
    if mission.tally is Tally.MAJORITY or mission.floors == 1:
        return 0
    lower = mission._replace(floors=mission.floors - 1)
    return missions.score(state, seat, lower)[0] - missions.score(state, seat, mission)[0]


def _income(state: State, seat: Seat) -> int:
    return sum(control.income_from(state, seat, territory) for territory in TERRITORIES)


def _control(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    matter = Message("matter-control")
    for each in one.seats:
        count, instead = _income(one, each), _income(other, each)
        if each == seat:
            income = Message("edge-control", count=count, instead=instead)
            yield Contrast(income, art("majority"), 0.6, matter)
        else:
            income = Message("edge-rival-control", who=Who(each), count=count, instead=instead)
            yield Contrast(income, art("majority"), -0.35, matter)


def _means(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    matter, icon = Message("matter-inhabitants"), art("inhabitants")
    count, instead = one.inhabitants[seat], other.inhabitants[seat]
    yield Contrast(Message("edge-inhabitants", count=count, instead=instead), icon, 0.25, matter)
    if one.last_round or other.last_round:
        count, instead = (
            inhabitant_points(
                state.config.components, state.inhabitants[seat] + _income(state, seat)
            )
            for state in (one, other)
        )
        yield Contrast(Message("edge-scale", count=count, instead=instead), icon, 1, matter)
    else:
        ploys = Message("edge-ploys", count=one.ploys[seat], instead=other.ploys[seat])
        yield Contrast(ploys, art("ploy"), 0.7, Message("matter-ploys"))

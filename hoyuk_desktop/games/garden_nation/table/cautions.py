"""Warnings before a plainly wasteful move."""

from collections.abc import Iterator
from heapq import nlargest
from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Message, Who

from ..rules import actions, building, control, missions, ploys, projects, scoring
from ..rules.model.components import Mission, Project
from ..rules.model.garden import AREA_OF_WORD, Area
from ..rules.model.state import State
from ..rules.scoring import inhabitant_points
from ..terms import TERRITORIES, Stage, Terrain
from .tips import area_name, project_name

#: The fewest points that a final action must throw away to be worth a word.
_BLUNDER = 5
#: A lead that what is left of one round hardly ever makes up.
_OUT_OF_REACH = 12


def caution(view: State, move: str) -> Message | None:
    """From a view that hides the missions, only a warning that holds whatever they are."""
    if view.stage is Stage.CLAIM:
        return _on_claim(view, move)
    if view.stage is not Stage.ACTION:
        return None
    return _on_last_floor(view, move) or _on_final_action(view, move)


def _mission_loss(state: State, other: State) -> int:
    """How much less the acting seat's missions give in the other state: at worst, if hidden."""
    seat, kept = state.turn, state.missions[state.turn]

    def loss(mission: Mission) -> int:
        return missions.score(state, seat, mission)[0] - missions.score(other, seat, mission)[0]

    possible = set(state.config.components.missions).difference(kept) if None in kept else ()
    hidden = nlargest(kept.count(None), map(loss, possible))
    return sum(map(loss, filter(None, kept))) + sum(hidden)


def _roofed(state: State, area: Area) -> State:
    roofed = state.copy()
    building.set_roof(roofed, area, True)
    return roofed


def _is_final(state: State) -> bool:
    """Whether the acting seat will have no action after this one."""
    turns_to_come = len(state.config.track) - len(state.order)
    return state.last_round and state.actions_left == 1 and turns_to_come < len(state.seats)


def _on_claim(view: State, move: str) -> Message | None:
    assert view.built is not None
    met, cost = projects.claimable(view, view.built), _mission_loss(view, _roofed(view, view.built))
    best = max(met, key=lambda project: project.points)
    chosen = next((project for project in met if projects.project_word(project) == move), None)
    if chosen and cost > chosen.points and None not in view.missions[view.turn]:
        elsewhere = set(ploys.roof_targets(view, view.built)) - {view.built}
        if _is_final(view) or not (view.ploys[view.turn] and elsewhere):
            return Message("caution-roof", points=chosen.points, lost=cost)
    if _is_final(view) and best.points > (chosen.points if chosen else cost):
        return Message("caution-last-claim", name=project_name(best), points=best.points)
    return None


def _on_last_floor(view: State, move: str) -> Message | None:
    """Warns of bringing the end from far behind, where some other action would put it off."""
    if view.last_round or not _brings_end(view, move):
        return None
    if all(_brings_end(view, other) for other in actions.moves(view)):
        return None
    after, seat = _acted(view, move), view.turn
    is_hidden = any(None in kept for kept in view.missions)
    # A seat's own missions may rule the warning out, but the figure favours nobody's.
    known = scoring.outlook(after)
    if is_hidden:
        after.missions = ((),) * len(after.seats)
    totals = scoring.outlook(after)
    leader = max(after.seats, key=totals.__getitem__)
    met = projects.claimable(after, AREA_OF_WORD[move.split()[1]])
    claim = max((project.points for project in met), default=0)
    if (gap := totals[leader] - totals[seat]) - claim < _OUT_OF_REACH or known[seat] >= max(known):
        return None
    counted = "public" if is_hidden else "all"
    return Message("caution-last-floor", who=Who(leader), count=gap, counted=counted)


def _brings_end(view: State, move: str) -> bool:
    return move.startswith(("floor", "invade")) and _acted(view, move).last_round


def _on_final_action(view: State, move: str) -> Message | None:
    """Ploys are left out of the comparison: the better action must be in plain sight."""
    plain = [each for each in actions.moves(view) if each.startswith(("floor", "abandon"))]
    if move not in plain or not _is_final(after := _acted(view, move)):
        return None
    left = _inhabitants_after_control(after)
    lost = -inhabitant_points(view.config.components, left)
    chosen = list(_endings(view, move))
    rivals = (other for other in plain if _is_final(_acted(view, other)))
    endings = ((other, ending) for other in rivals for ending in _endings(view, other))
    for other, ending in sorted(endings, key=lambda each: -each[1].points):
        if any(_lead(ending, own) < _BLUNDER for own in chosen):
            continue
        if lost > 0:
            return Message("caution-red-zone", count=left, lost=lost)
        if project := ending.project:
            area, name = area_name(AREA_OF_WORD[other.split()[1]]), project_name(project)
            return Message("caution-last-project", area=area, name=name, points=project.points)
    return None


def _acted(view: State, move: str) -> State:
    """Just after a floor is laid, or a building invaded or abandoned, before anything follows."""
    after, (piece, place, *token) = view.copy(), move.split()
    if piece == "floor":
        building.build(after, AREA_OF_WORD[place], Terrain(token[0]) if token else None, [])
    elif piece == "invade":
        building.invade(after, AREA_OF_WORD[place], [])
    else:
        building.abandon(after, AREA_OF_WORD[place], [])
    return after


def _inhabitants_after_control(state: State) -> int:
    return state.inhabitants[state.turn] + sum(
        control.income_from(state, state.turn, territory) for territory in TERRITORIES
    )


class _Ending(NamedTuple):
    """A garden as the acting seat leaves it, and what it would yet score besides its missions."""

    state: State
    points: int
    project: Project | None = None


def _endings(view: State, move: str) -> Iterator[_Ending]:
    """After a final action: without a claim, and with the best one."""
    after, area = _acted(view, move), AREA_OF_WORD[move.split()[1]]
    people = inhabitant_points(view.config.components, _inhabitants_after_control(after))
    yield _Ending(after, people)
    if after.buildings[area] and (met := projects.claimable(after, area)):
        best = max(met, key=lambda project: project.points)
        yield _Ending(_roofed(after, area), people + best.points, best)


def _lead(ending: _Ending, other: _Ending) -> int:
    """The points by which one ending is sure to beat the other."""
    return ending.points - other.points - _mission_loss(other.state, ending.state)

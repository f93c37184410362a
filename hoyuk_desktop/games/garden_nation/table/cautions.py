"""Warnings before a plainly wasteful move."""

from collections.abc import Iterator
from heapq import nlargest
from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Message

from ..rules import actions, building, control, missions, ploys, projects
from ..rules.model.components import Mission
from ..rules.model.garden import AREA_OF_WORD, Area
from ..rules.model.state import State
from ..rules.scoring import inhabitant_points
from ..terms import TERRITORIES, Stage, Terrain
from .tips import project_name

#: The fewest points that a final action must throw away to be worth a word.
_BLUNDER = 5


def caution(view: State, move: str) -> Message | None:
    """From a view that hides the missions, only a warning that holds whatever they are."""
    if view.stage is Stage.CLAIM:
        return _on_claim(view, move)
    return _on_final_action(view, move) if view.stage is Stage.ACTION else None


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


def _on_final_action(view: State, move: str) -> Message | None:
    """Ploys are left out of the comparison: the better action must be in plain sight."""
    plain = [each for each in actions.moves(view) if each.startswith(("floor", "abandon"))]
    if move not in plain or not _is_final(after := _acted(view, move)):
        return None
    left = _inhabitants_after_control(after)
    lost = -inhabitant_points(view.config.components, left)
    if lost <= 0:
        return None
    chosen = list(_endings(view, move))
    rivals = (other for other in plain if _is_final(_acted(view, other)))
    for ending in (ending for other in rivals for ending in _endings(view, other)):
        if all(_lead(ending, own) >= _BLUNDER for own in chosen):
            return Message("caution-red-zone", count=left, lost=lost)
    return None


def _acted(view: State, move: str) -> State:
    """Just after a floor is laid or a building abandoned, before anything follows."""
    after, (piece, place, *token) = view.copy(), move.split()
    if piece == "floor":
        building.build(after, AREA_OF_WORD[place], Terrain(token[0]) if token else None, [])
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


def _endings(view: State, move: str) -> Iterator[_Ending]:
    """After a final action: without a claim, and with the best one."""
    after, area = _acted(view, move), AREA_OF_WORD[move.split()[1]]
    people = inhabitant_points(view.config.components, _inhabitants_after_control(after))
    yield _Ending(after, people)
    if after.buildings[area] and (met := projects.claimable(after, area)):
        yield _Ending(_roofed(after, area), people + max(project.points for project in met))


def _lead(ending: _Ending, other: _Ending) -> int:
    """The points by which one ending is sure to beat the other."""
    return ending.points - other.points - _mission_loss(other.state, ending.state)

"""Common projects, claimed with the building just built on or invaded."""

from itertools import permutations

from hoyuk_desktop.core.data.messages import Refusal, Seat, Words, not_a_move
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.kit.records import replaced, without

from ..terms import Stage
from . import turns
from .building import set_roof
from .model.components import Project, Requirement
from .model.events import Claimed, Declined, ProjectShown, ProjectsMet
from .model.garden import AREA_WORDS, Area
from .model.state import State


def project_word(project: Project) -> str:
    return f"project-{project.id}"


def _meets(state: State, seat: Seat, area: Area, need: Requirement) -> bool:
    if state.terrains[area] is not need.terrain:
        return False
    building = state.buildings[area]
    if not building:
        return not need.floors
    return building.owner == seat and not building.roof and building.floors >= need.floors > 0


def pattern(state: State, seat: Seat, project: Project, built: Area) -> tuple[Area, ...]:
    """The areas of a project that this building is part of, in any role; or none."""
    garden = state.garden
    for main in (built, *garden.neighbours[built]) if project.beside else (built,):
        if not _meets(state, seat, main, project.building):
            continue
        if project.central not in (None, garden.is_central(main)):
            continue
        for others in permutations(garden.neighbours[main], len(project.beside)):
            needs = zip(others, project.beside, strict=True)
            if built in (main, *others) and all(_meets(state, seat, *need) for need in needs):
                return main, *others
    return ()


def claimable(state: State, area: Area) -> list[Project]:
    """Returns the projects that the building on an area completes, if a roof is left."""
    met = [project for project in state.row if pattern(state, state.turn, project, area)]
    return met if met and state.roofs_left() else []


def offer(state: State, area: Area, events: list[Event]) -> bool:
    """Ask the acting seat to claim, if there is anything to claim."""
    if met := claimable(state, area):
        state.stage, state.built = Stage.CLAIM, area
        events.append(ProjectsMet(tuple(met)))
    return bool(met)


def moves(state: State) -> list[str]:
    assert state.built is not None
    return [*map(project_word, claimable(state, state.built)), "done"]


def _project_in_row(state: State, word: str) -> Project | None:
    return next((project for project in state.row if project_word(project) == word), None)


def refusal(state: State, words: Words) -> Refusal | None:
    assert state.built is not None
    if words == ("done",):
        return None
    if len(words) > 1 or not words[0].startswith("project-"):
        return not_a_move()
    if not (project := _project_in_row(state, words[0])):
        return Refusal("project-not-shown")
    if project not in claimable(state, state.built):
        return Refusal("project-not-met").with_culprits((AREA_WORDS[state.built],))
    return None


def play(state: State, words: list[str], events: list[Event]) -> None:
    seat, area = state.turn, state.built
    assert area is not None
    if project := _project_in_row(state, words[0]):
        events.append(Claimed(seat, project, area, pattern(state, seat, project, area)))
        set_roof(state, area, True)
        state.claimed = replaced(state.claimed, seat, (*state.claimed[seat], project))
        _replace(state, project, events)
    else:
        events.append(Declined(seat))
    state.stage, state.built = Stage.ACTION, None
    turns.end_action(state, events)


def _replace(state: State, project: Project, events: list[Event]) -> None:
    if state.deck and (drawn := state.deck[0]):
        state.row, state.deck = replaced(state.row, state.row.index(project), drawn), state.deck[1:]
        events.append(ProjectShown(drawn))
    else:
        state.row = without(state.row, project)

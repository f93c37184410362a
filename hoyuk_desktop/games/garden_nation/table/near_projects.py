"""Finds where one more floor would complete a project."""

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.kit.records import replaced

from ..rules import projects
from ..rules.building import tokens
from ..rules.model.components import Project
from ..rules.model.garden import AREA_WORDS, Area
from ..rules.model.state import Building, State
from ..terms import Stage, Terrain


def completing_areas(view: State, seat: Seat, project: Project) -> list[Area]:
    """Returns the areas, anywhere, on which a seat's next floor would complete a project."""
    if not (view.floors[seat] and view.roofs_left()):
        return []
    after, found = view.copy(), []
    wanted = {need.terrain for need in (project.building, *project.beside) if need.floors}
    cleared = wanted.intersection(tokens(view))
    for area, (terrain, building) in enumerate(zip(view.terrains, view.buildings, strict=True)):
        if building and (building.roof or building.owner != seat):
            continue
        for chosen in cleared if terrain is Terrain.BRAMBLE else wanted & {terrain}:
            taller = Building(seat, building.floors + 1 if building else 1)
            after.buildings = replaced(view.buildings, area, taller)
            after.terrains = replaced(view.terrains, area, chosen)
            if projects.pattern(after, seat, project, area):
                found.append(area)
                break
    return found


def one_floor_short(view: State, project: Project) -> tuple[str, ...]:
    """Returns the words of the acting seat's completing areas, while it has an action to take."""
    areas = completing_areas(view, view.turn, project) if view.stage is Stage.ACTION else ()
    return tuple(AREA_WORDS[area] for area in areas)

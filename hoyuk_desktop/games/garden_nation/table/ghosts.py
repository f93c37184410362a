"""What would change on the board: the building, where the crane would go, the projects met."""

from collections.abc import Iterator
from math import hypot

from hoyuk_desktop.core.data.messages import Words
from hoyuk_desktop.core.display.colours import LEGAL
from hoyuk_desktop.core.display.sprites import Art, Lines, Plate, Sprite
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.core.kit.records import replaced

from ..rules import projects
from ..rules.model.garden import AREA_OF_WORD, TERRITORY_OF_WORD, Area, Territory
from ..rules.model.state import Building, State
from ..terms import Terrain
from .art import art
from .geometry import area_rect, crane_rect
from .zones.board import halo, tower
from .zones.margins import project_rect

_AWAY = "#8fe3ff"


def ghost(view: State, words: Words) -> tuple[Sprite, ...]:
    """Returns the sprites that preview the move being composed."""
    if len(words) < 2:
        return ()
    if words[0] == "crane":
        return (_crane(view, TERRITORY_OF_WORD[words[1]]),)
    area = AREA_OF_WORD[words[-1] if words[0] == "transfer" else words[1]]
    before = view.buildings[area]
    floors = before.floors if before else 0
    if words[0] == "transfer":
        roofed = tower(view, area, Building(view.turn, floors, roof=True))
        return tuple(s for s in roofed if s.id.startswith("roof-") and len(words) > 2)
    territory = view.garden.sends_crane(area)
    sprites = [halo(view, territory, _AWAY, dashed=True)]
    if territory != view.crane:
        crane = _crane(view, territory)
        sprites += crane, *_arrow(area_rect(view.garden, area), crane.rect)
    if words[0] != "abandon":
        building = Building(view.turn, floors + (words[0] == "floor"))
        sprites += *tower(view, area, building), *_projects_met(view, area, building, words[2:])
    return tuple(sprites)


def _crane(view: State, territory: Territory) -> Sprite:
    return Sprite("crane", crane_rect(view.garden, territory), Art(art("crane")), z=40)


def _arrow(source: Rect, target: Rect) -> Iterator[Sprite]:
    (x1, y1), (x2, y2) = source.centre, target.centre
    length = hypot(x2 - x1, y2 - y1)
    if length > 110:
        across, down = (x2 - x1) / length, (y2 - y1) / length
        x, y = x2 - 40 * across, y2 - 40 * down
        shaft = (x1 + 40 * across, y1 + 40 * down, x, y)
        barbs = [(x - 18 * across + s * down, y - 18 * down - s * across, x, y) for s in (-12, 12)]
        yield Sprite("arrow", Rect(0, 0, 1, 1), Lines((shaft, *barbs), _AWAY, 5, "#102838"), z=39)


def _projects_met(view: State, area: Area, building: Building, token: Words) -> Iterator[Sprite]:
    after = view.copy()
    after.buildings = replaced(view.buildings, area, building)
    if token:
        after.terrains = replaced(view.terrains, area, Terrain(token[0]))
    for project in projects.claimable(after, area):
        rect = project_rect(view.row.index(project)).grown(3)
        yield Sprite(project.id, rect, Plate("#30fff6c8", 16, LEGAL, thickness=7), z=40)

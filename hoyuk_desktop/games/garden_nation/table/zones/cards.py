"""Project and mission cards, which draw their own patterns."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.faces import Face
from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.colours import ACCENT, GOLD, INK, TEXT
from hoyuk_desktop.core.display.layout_parts import CREAM, icon, line, printed
from hoyuk_desktop.core.display.sprites import Art, Label, Plate, Sprite, part
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.core.kit.hexes import HEXAGON, ORIGIN, STEPS, hex_rect

from ...rules.model.components import Mission, Project, Tally
from ...terms import Terrain
from ..art import art
from ..tips import mission_text, project_brief, project_name
from .markers import rosette, territory_number

PROJECT_WIDTH, PROJECT_HEIGHT = 214, 180
MISSION_WIDTH, MISSION_HEIGHT = 208, 74
BLUEPRINT = "#27466b"
_PLUM = "#5a2f52"


def _plot(
    x: float, y: float, width: float, terrain: Terrain | None, floors: int
) -> Iterator[Sprite]:
    """An area, of any terrain if none is given, with a tower on it."""
    rect, unit = hex_rect(x, y, width), width / 80
    if terrain:
        yield part(rect, Art(art(f"area-{terrain}")))
    else:
        yield part(rect.grown(-2 * unit), Plate("#8d8474", border=INK, corners=HEXAGON))
    if not floors:
        outline = Plate("#40000000", 14 * unit, CREAM, dashed=True, thickness=2.5 * unit)
        yield part(Rect.around(x, y, 46 * unit, 28 * unit), outline)
    for level in range(floors):
        place = Rect.around(x, y - 14 * unit * level, 56 * unit, 40 * unit)
        yield part(place, Art(art("floor-any")))
    if terrain:
        yield icon(x + 25 * unit, y + 30 * unit, 36 * unit, art(f"terrain-{terrain}"))


def _garden_plan(x: float, y: float, central: bool) -> Iterator[Sprite]:
    """The seven territories, with those allowed in gold."""
    for place in (ORIGIN, *STEPS.values()):
        across, down = place.centre(23)
        fill = GOLD if central == (place == ORIGIN) else "#d9cdb0"
        yield part(hex_rect(x + across, y + down, 21), Plate(fill, border=INK, corners=HEXAGON))


def _heading(face: Face, room: Rect, size: float, colour: str) -> Iterator[Sprite]:
    """A card's name, after its picture if it has one."""
    x, y, width, height = room
    if face.picture:
        yield icon(x + height / 2 - 2, y + height / 2, height - 3, face.picture)
        room = Rect(x + height, y, width - height, height)
    yield line(room, face.name, size, colour, bold=True)


def project_face(project: Project) -> tuple[Sprite, ...]:
    """Draws a project card: its name and points, its pattern, and the same in words."""
    needs = [*project.beside[1:], project.building, *project.beside[:1]]
    count, width = len(needs) + (project.central is not None), 60
    x, y = PROJECT_WIDTH / 2 - width * (count - 1) / 2, 78
    card = Rect(0, 0, PROJECT_WIDTH, PROJECT_HEIGHT)
    children = [
        part(card, Plate(BLUEPRINT, 14, "#0e1a2a", thickness=2)),
        part(Rect(5, 36, PROJECT_WIDTH - 10, PROJECT_HEIGHT - 41), Plate(CREAM, 9, fade="#e2d2ae")),
        *_heading(project.face, Rect(10, 2, PROJECT_WIDTH - 57, 33), 19, TEXT),
        rosette(PROJECT_WIDTH - 22, 21, 42, project.points),
        part(Rect(8, 112, PROJECT_WIDTH - 16, 63), Label(project_brief(project), 17, INK)),
    ]
    for index, need in enumerate(needs):
        children += _plot(x + width * index - 8 * (count - len(needs)), y, width, *need)
    if project.central is not None:
        children += _garden_plan(x + width + 10, y - 1, project.central)
    return printed(*children)


def _mission_pattern(mission: Mission, x: float, y: float, width: float) -> Iterator[Sprite]:
    if mission.tally is not Tally.MAJORITY:
        yield from _plot(
            x, y + width * 0.05 * mission.floors, width, mission.terrain, mission.floors
        )
        return
    yield icon(x, y - width * 0.3, width * 0.62, art("majority"))
    for side, territory in zip((-1, 1), mission.territories, strict=True):
        yield territory_number(x + side * width * 0.27, y + width * 0.3, width * 0.5, territory)


def mission_face(
    mission: Mission | None, points: int | None = None, opens: bool = False
) -> tuple[Sprite, ...]:
    """Draws a mission card, or its back for None.

    `points` is what it is worth so far. With `opens`, the back says that a click reveals it.
    """
    card = Rect(0, 0, MISSION_WIDTH, MISSION_HEIGHT)
    if mission is None:
        hint = Message("secret-hint") if opens else Message("mission-rule")
        return printed(
            part(card, Plate(_PLUM, 8, "#a97c9f", "#3a1d36")),
            icon(34, 37, 44, art("mission")),
            line(Rect(66, 8, 136, 20), Message("mission-title"), 13, bold=True),
            line(Rect(66, 28, 136, 38), hint, 11),
        )
    worth = () if points is None else (rosette(MISSION_WIDTH - 17, 15, 25, points),)
    return printed(
        part(card, Plate(CREAM, 8, _PLUM, "#e2d2ae", thickness=2)),
        *_mission_pattern(mission, 29, 38, 44),
        *_heading(mission.face, Rect(58, 4, 146 - 26 * len(worth), 19), 12.5, _PLUM),
        line(Rect(57, 24, 144, 46), mission_text(mission), 11, INK),
        *worth,
    )


def small_mission(mission: Mission | None, width: float, height: float) -> tuple[Sprite, ...]:
    card = Rect(0, 0, width, height)
    if mission is None:
        return (part(card, Art(art("mission-back"))),)
    pattern = _mission_pattern(mission, width / 2, height / 2, width * 0.82)
    return printed(part(card, Plate(CREAM, 4, _PLUM)), *pattern)


def small_project(project: Project, width: float, height: float, named: bool) -> tuple[Sprite, ...]:
    """Draws a claimed project as a strip: its points, and its name if `named`."""
    plate, size = part(Rect(0, 0, width, height), Plate(BLUEPRINT, 4)), min(11, height * 0.72)
    points = Label(str(project.points), size, ACCENT, bold=True)
    if not named:
        return printed(plate, part(Rect(0, 0, width, height), points))
    name = line(Rect(20, 0, width - 21, height), project_name(project), size)
    return printed(plate, part(Rect(1, 0, 18, height), points), name)

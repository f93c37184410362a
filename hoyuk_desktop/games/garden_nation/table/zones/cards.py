"""Project and mission cards, which draw their own patterns."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.layout_parts import CREAM, disc, icon, line
from hoyuk_desktop.core.display.sprites import ACCENT, INK, Art, Label, Plate, Sprite, part
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.core.kit.hexes import HEXAGON, ORIGIN, STEPS, hex_rect

from ...rules.model.components import Mission, Project, Tally
from ...terms import Terrain
from ..art import art
from ..tips import mission_name, mission_text, project_name

PROJECT_WIDTH, PROJECT_HEIGHT = 214, 180
MISSION_WIDTH, MISSION_HEIGHT = 208, 74
_BLUEPRINT, _PLUM = "#27466b", "#5a2f52"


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
        yield icon(x + 24 * unit, y + 27 * unit, 26 * unit, art(f"terrain-{terrain}"))


def _garden_plan(x: float, y: float, central: bool) -> Iterator[Sprite]:
    """The seven territories, with those allowed in gold."""
    for place in (ORIGIN, *STEPS.values()):
        across, down = place.centre(27)
        fill = ACCENT if central == (place == ORIGIN) else "#d9cdb0"
        yield part(hex_rect(x + across, y + down, 25), Plate(fill, border=INK, corners=HEXAGON))


def project_face(project: Project) -> tuple[Sprite, ...]:
    needs = [*project.beside[1:], project.building, *project.beside[:1]]
    count = len(needs) + (project.central is not None)
    width = 64 if count > 2 else 76
    x, y = PROJECT_WIDTH / 2 - width * (count - 1) / 2, 118
    children = [
        part(
            Rect(0, 0, PROJECT_WIDTH, PROJECT_HEIGHT), Plate(_BLUEPRINT, 14, "#0e1a2a", thickness=2)
        ),
        part(Rect(6, 50, PROJECT_WIDTH - 12, PROJECT_HEIGHT - 56), Plate(CREAM, 9, fade="#e2d2ae")),
        line(Rect(12, 3, PROJECT_WIDTH - 62, 46), project_name(project), 20, bold=True),
        icon(PROJECT_WIDTH - 27, 26, 46, "app/rosette"),
        part(Rect.around(PROJECT_WIDTH - 27, 26, 40), Label(str(project.points), 22, INK, True)),
    ]
    for index, need in enumerate(needs):
        children += _plot(x + width * index - 8 * (count - len(needs)), y, width, *need)
    if project.central is not None:
        children += _garden_plan(x + width + 10, y - 3, project.central)
    return tuple(children)


def _mission_pattern(mission: Mission, x: float, y: float, width: float) -> Iterator[Sprite]:
    if mission.tally is not Tally.MAJORITY:
        yield from _plot(
            x, y + width * 0.05 * mission.floors, width, mission.terrain, mission.floors
        )
        return
    yield icon(x, y - width * 0.3, width * 0.62, art("majority"))
    for side, territory in zip((-1, 1), mission.territories, strict=True):
        yield disc(x + side * width * 0.27, y + width * 0.3, width * 0.5, str(territory))


def mission_face(
    mission: Mission | None, points: int | None = None, opens: bool = False
) -> tuple[Sprite, ...]:
    """Draws a mission card, or its back for None.

    `points` is what it is worth so far. With `opens`, the back says that a click reveals it.
    """
    card = Rect(0, 0, MISSION_WIDTH, MISSION_HEIGHT)
    if mission is None:
        hint = Message("secret-hint") if opens else Message("mission-rule")
        return (
            part(card, Plate(_PLUM, 8, "#a97c9f", "#3a1d36")),
            icon(34, 37, 44, art("mission")),
            line(Rect(66, 8, 136, 20), Message("mission-title"), 13, bold=True),
            line(Rect(66, 28, 136, 38), hint, 11),
        )
    worth = () if points is None else (disc(MISSION_WIDTH - 17, 14, 20, str(points), ACCENT, INK),)
    return (
        part(card, Plate(CREAM, 8, _PLUM, "#e2d2ae", thickness=2)),
        *_mission_pattern(mission, 29, 38, 44),
        line(Rect(58, 4, 146 - 26 * len(worth), 19), mission_name(mission), 12.5, _PLUM, True),
        line(Rect(57, 24, 144, 46), mission_text(mission), 11, INK),
        *worth,
    )


def small_mission(mission: Mission | None, width: float, height: float) -> tuple[Sprite, ...]:
    card = Rect(0, 0, width, height)
    if mission is None:
        return (part(card, Art(art("mission-back"))),)
    pattern = _mission_pattern(mission, width / 2, height / 2, width * 0.82)
    return part(card, Plate(CREAM, 4, _PLUM)), *pattern


def small_project(project: Project, width: float, height: float) -> tuple[Sprite, ...]:
    points = Label(str(project.points), height * 0.4, bold=True)
    card = Rect(0, 0, width, height)
    return part(card, Plate(_BLUEPRINT, 4, "#9dbbdd")), part(card, points)

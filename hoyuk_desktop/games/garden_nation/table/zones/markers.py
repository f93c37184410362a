"""The numbers and owners' marks drawn on the garden. Each kind of number has its own shape."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.display.colours import BACKGROUND, INK
from hoyuk_desktop.core.display.layout_parts import CREAM, icon, signed
from hoyuk_desktop.core.display.sprites import LABEL_Z, Art, Label, Plate, Sprite, part
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.core.kit.hexes import HEXAGON, hex_rect

from ...rules import control
from ...rules.model.garden import Territory
from ...rules.model.state import State
from ..art import art, own_art, own_colour, own_ink
from ..geometry import leaders_point

#: Above every tower.
BADGE = 27


def _filled(rect: Rect, plate: Art | Plate, label: Label) -> Sprite:
    return Sprite("", rect, plate, (part(Rect(0, 0, rect.width, rect.height), label),))


def territory_number(x: float, y: float, width: float, territory: Territory) -> Sprite:
    """A territory's number, on a black hexagon."""
    plate = Plate(BACKGROUND, border=CREAM, thickness=width / 18, corners=HEXAGON)
    return _filled(hex_rect(x, y, width), plate, Label(str(territory), width * 0.72, bold=True))


def height_tag(view: State, x: float, y: float, owner: Seat, floors: int) -> Sprite:
    """A building's number of floors, on a tag of its owner's colour."""
    text = f"×{floors}"
    plate = Plate(own_colour(view, owner), 3, CREAM, thickness=1.5)
    label = Label(text, 17, own_ink(view, owner), bold=True)
    return _filled(Rect.around(x, y, 5 + 12 * len(text), 21), plate, label)


def rosette(x: float, y: float, size: float, points: int) -> Sprite:
    """A number of points, on the rosette that stands for points everywhere."""
    label = Label(str(points), size * 0.5, INK, bold=True)
    return _filled(Rect.around(x, y, size), Art("app/rosette"), label)


def outline(name: str, rect: Rect, colour: str) -> Sprite:
    """A hexagon in an owner's colour, with a pale edge that sets it off from any terrain."""
    pen = Plate(border=colour, thickness=5, corners=HEXAGON)
    under = Plate(border=CREAM, thickness=8, corners=HEXAGON)
    return Sprite(name, rect, under, (part(Rect(0, 0, *rect[2:]), pen),), z=4)


def leader_badges(view: State, territory: Territory) -> Iterator[Sprite]:
    """Yields the badge of each of a territory's leaders, under its number."""
    (x, y), (leading, _) = leaders_point(view.garden, territory), control.leaders(view, territory)
    for index, seat in enumerate(leading):
        across = 19 * (index - (len(leading) - 1) / 2)
        badge = icon(x + across, y, BADGE, own_art(view, seat, "badge"))
        yield badge._replace(id=f"leader-t{territory}-{seat}", z=LABEL_Z)


def lead_plaque(view: State, territory: Territory) -> Sprite:
    """A led territory's standing: its leaders and floors, then the inhabitants that each gains."""
    leading, floors = control.leaders(view, territory)
    is_sole = len(leading) == 1
    fill, ink = BACKGROUND, CREAM
    if is_sole:
        fill, ink = own_colour(view, leading[0]), own_ink(view, leading[0])
    children = [
        icon(15 + 17 * index, 15, BADGE, own_art(view, seat, "badge"))
        for index, seat in enumerate(leading)
    ]
    x = 12 + 17 * len(leading)
    score = f"{floors}–{control.runner_up_floors(view, territory)}" if is_sole else f"={floors}"
    width = 4 + 11 * len(score)
    children.append(part(Rect(x, 0, width, 30), Label(score, 17, ink, bold=True)))
    x += width
    gain = Label(signed(control.gain_of(leading)), 17, INK, bold=True)
    children += (
        part(Rect(x, 2, 50, 26), Plate(CREAM, 13)),
        part(Rect(x + 1, 0, 26, 30), gain),
        icon(x + 37, 14, 24, art("inhabitants")),
    )
    rect = Rect.around(*leaders_point(view.garden, territory), x + 52, 30)
    plate = Plate(fill, 15, INK, thickness=1.5)
    return Sprite(f"lead-t{territory}", rect, plate, tuple(children), z=LABEL_Z + 1)

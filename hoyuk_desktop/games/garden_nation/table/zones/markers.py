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
    """A led territory's standing: its leaders, and their floors against the runner-up's."""
    leading, floors = control.leaders(view, territory)
    if len(leading) == 1:
        score = f"{floors}–{control.runner_up_floors(view, territory)}"
        label = Label(score, 17, own_ink(view, leading[0]), bold=True)
    else:
        label = Label(score := f"={floors}", 17, CREAM, bold=True)
    return _plaque(view, territory, part(Rect(0, 0, 6 + 11 * len(score), 30), label))


def gain_plaque(view: State, territory: Territory) -> Sprite:
    """A led territory's leaders, and the inhabitants that each gains. It covers their standing."""
    leading, _ = control.leaders(view, territory)
    gain = Label(signed(control.gain_of(leading)), 17, INK, bold=True)
    children = part(Rect(1, -2, 26, 30), gain), icon(37, 12, 24, art("inhabitants"))
    plaque = _plaque(view, territory, Sprite("", Rect(0, 2, 50, 26), Plate(CREAM, 13), children))
    return plaque._replace(id=f"count-{plaque.id}", z=plaque.z + 1)


def _plaque(view: State, territory: Territory, figure: Sprite) -> Sprite:
    """The leaders' badges and one figure. Any wider, it would hide a neighbour's height."""
    leading, _ = control.leaders(view, territory)
    pitch = 17 if len(leading) < 3 else 24 / (len(leading) - 1)
    badges = (
        icon(15 + pitch * index, 15, BADGE, own_art(view, seat, "badge"))
        for index, seat in enumerate(leading)
    )
    x = 29 + pitch * (len(leading) - 1)
    children = *badges, figure._replace(rect=figure.rect._replace(x=x))
    rect = Rect.around(*leaders_point(view.garden, territory), x + figure.rect.width + 2, 30)
    fill = own_colour(view, leading[0]) if len(leading) == 1 else BACKGROUND
    plate = Plate(fill, 15, INK, thickness=1.5)
    return Sprite(f"lead-t{territory}", rect, plate, children, z=LABEL_Z + 1)

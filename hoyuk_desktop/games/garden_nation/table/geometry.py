"""Where areas, territories and the crane lie on the board."""

from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.core.kit.hexes import hex_rect

from ..rules.model.garden import AREAS_OF, Area, Garden, Territory

WIDTH, HEIGHT = 1280, 790
#: An area's width.
AREA = 88
_CENTRE_X, _CENTRE_Y = 640, HEIGHT / 2


def area_rect(garden: Garden, area: Area) -> Rect:
    x, y = garden.hexes[area].centre(AREA)
    return hex_rect(_CENTRE_X + x, _CENTRE_Y + y, AREA)


def territory_rect(garden: Garden, territory: Territory) -> Rect:
    return hex_rect(*area_rect(garden, AREAS_OF[territory][0]).centre, 3 * AREA)


def number_point(garden: Garden, territory: Territory) -> tuple[float, float]:
    """Returns where a territory's number lies: in its bottom corner, which no tower reaches."""
    x, y = territory_rect(garden, territory).centre
    return x, y + 117


def leaders_point(garden: Garden, territory: Territory) -> tuple[float, float]:
    """Returns where a territory's leaders are shown: just under its number."""
    x, y = number_point(garden, territory)
    return x, y + 33


def crane_rect(garden: Garden, territory: Territory | None) -> Rect:
    """Returns where the crane stands: in its territory's top corner, or beside the garden."""
    if territory is None:
        return Rect.around(322, 186, 92)
    x, y = territory_rect(garden, territory).centre
    return Rect.around(x, y - 138, 68)

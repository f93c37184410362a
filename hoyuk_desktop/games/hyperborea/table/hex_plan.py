"""Where things lie within a hex, in bands that do not overlap.

From the top: its name, its sites with their occupants, what the sites give, and the armies.
Lengths are shares of the hex's width, and heights from its middle are shares of its height.
"""

from hoyuk_desktop.core.kit.geometry import Rect

from ..rules.model.geography import Place, Site
from ..rules.model.state import State
from .geometry import BoardTransform

#: The height of the name, and of the band under the sites.
NAME_HEIGHT, YIELD_HEIGHT = 0.17, 0.2
_YIELD_Y = 0.03


def _rect(
    transform: BoardTransform, place: Place, x: float, y: float, width: float, height: float
) -> Rect:
    return transform.rect(
        place, x, y * transform.hexagon(place).height / transform.width, width, height
    )


def _offset(view: State, site: Site) -> float:
    face = view.faces[site // 2]
    return (0.24 if site % 2 else -0.24) if face and len(face.sites) > 1 else 0


def name_rect(transform: BoardTransform, place: Place, width: float) -> Rect:
    return _rect(transform, place, 0, -0.34, width, NAME_HEIGHT)


def yield_rect(view: State, transform: BoardTransform, site: Site, width: float) -> Rect:
    """Where a city's effect or a ruin's tokens lie."""
    return _rect(transform, site // 2, _offset(view, site), _YIELD_Y, width, YIELD_HEIGHT)


def _standing(
    view: State, transform: BoardTransform, site: Site, x: float, width: float, height: float
) -> Rect:
    """A rectangle that stands on the band under a site."""
    rect = transform.rect(site // 2, x, 0, width, height)
    return rect._replace(y=yield_rect(view, transform, site, 0).y - rect.height)


def site_rect(view: State, transform: BoardTransform, site: Site) -> Rect:
    rect = _standing(view, transform, site, _offset(view, site), 0.4, 0.33)
    return rect._replace(y=rect.y + 0.08 * transform.width)


def occupant_rect(view: State, transform: BoardTransform, site: Site) -> Rect:
    return _standing(view, transform, site, _offset(view, site) * 1.5 or -0.3, 0.23, 0.28)


def army_rect(transform: BoardTransform, place: Place, x: float) -> Rect:
    """Where warriors stand outside the sites."""
    band, rect = (
        _rect(transform, place, 0, _YIELD_Y, 0, YIELD_HEIGHT),
        transform.rect(place, x, 0, 0.25, 0.31),
    )
    return rect._replace(y=band.y + band.height + 0.1 * rect.height)

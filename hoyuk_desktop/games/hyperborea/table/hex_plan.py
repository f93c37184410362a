"""Where things lie within a hex, in three bands that do not overlap.

At the top is its name. In the middle is what its sites give, between their occupants. At the
bottom stand the armies. All lengths are shares of the hex's width.
"""

from hoyuk_desktop.core.kit.geometry import Rect

from ..rules.model.effects import Effect
from ..rules.model.geography import Place, Site
from ..rules.model.state import State
from ..terms import Metal
from .geometry import BoardTransform
from .icons import effect_glyphs

#: The height of a city's icons, and the margin round them.
ICON, MARGIN = 0.172, 0.008
#: The middle band: where it lies, and its width between two occupants.
_YIELD_Y, _YIELD_HEIGHT, _YIELD_ROOM = -0.025, ICON + 2 * MARGIN, 0.6


def name_rect(transform: BoardTransform, place: Place) -> Rect:
    return transform.rect(place, 0, -0.315, 0.36, 0.145)


def _side(view: State, site: Site) -> int:
    """Returns -1 for the left site of two, 1 for the right, and 0 for a hex's only site."""
    face = view.faces[site // 2]
    return (1 if site % 2 else -1) if face and len(face.sites) > 1 else 0


def site_rect(view: State, transform: BoardTransform, site: Site) -> Rect:
    side = _side(view, site)
    return transform.rect(site // 2, side * 0.24 or -0.14, -0.09, 0.42, 0.35)


def occupant_rect(view: State, transform: BoardTransform, site: Site) -> Rect:
    if side := _side(view, site):
        return transform.rect(site // 2, side * 0.402, -0.06, 0.2, 0.27)
    return transform.rect(site // 2, -0.3, -0.08, 0.24, 0.3)


def _yield_width(kind: Effect | Metal) -> float:
    if isinstance(kind, Effect):
        return ICON * sum(glyph.width for glyph in effect_glyphs(kind)) + 2 * MARGIN
    return 0.215


def yield_rect(view: State, transform: BoardTransform, site: Site) -> Rect:
    """Where a city's effect or a ruin's tokens lie: beside a lone site, or in front of two."""
    widths = {each: _yield_width(kind) for each, kind in view.sites(site // 2)}
    width = widths[site] * min(1, _YIELD_ROOM / sum(widths.values()))
    side = _side(view, site)
    x = side * (_YIELD_ROOM - width) / 2 if side else min(0.06 + width / 2, 0.45 - width / 2)
    return transform.rect(site // 2, x, _YIELD_Y, width, _YIELD_HEIGHT)


def army_rect(transform: BoardTransform, place: Place, x: float) -> Rect:
    """Where warriors stand outside the sites."""
    return transform.rect(place, x, 0.245, 0.25, 0.28)


def ground_id(word: str) -> str:
    """Names the ground on which a hex's armies stand. Arrows end there, clear of its sites."""
    return f"ground-{word}"

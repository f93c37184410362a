"""Where the hexes, their sites and their figures lie in the board's zone."""

from functools import lru_cache
from typing import NamedTuple

from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.core.kit.hexes import HEX_HEIGHT_RATIO, Hex

from ..rules.model.geography import Map, Place

WIDTH, HEIGHT = 780, 600
#: The map has empty corners, so it may reach into the margin that the table leaves round a board.
_MAP = Rect(-14, -15, WIDTH + 28, HEIGHT + 22)
#: The map is seen from a little to the south.
_TILT = 0.75
_MAX_WIDTH = 190


class BoardTransform(NamedTuple):
    """Maps places on the map to rectangles in the board's zone."""

    #: The width of a hex.
    width: float
    centres: tuple[tuple[float, float], ...]

    def rect(self, place: Place, x: float, y: float, width: float, height: float = 0) -> Rect:
        """Returns a rectangle centred on a point of a hex.

        All four numbers are shares of its width.
        """
        across, down, unit = *self.centres[place], self.width
        return Rect.around(
            across + x * unit, down + y * unit, width * unit, (height or width) * unit
        )

    def hexagon(self, place: Place) -> Rect:
        return self.rect(place, 0, 0, 1, HEX_HEIGHT_RATIO * _TILT)


@lru_cache(maxsize=8)
def board_transform(game_map: Map) -> BoardTransform:
    """Fits the map to its area, turned the way that makes its hexes largest."""
    cells, plans = game_map.cells, []
    for _ in range(3):
        plans.append(_fitted(cells))
        cells = tuple(Hex(-cell.r, cell.q + cell.r) for cell in cells)
    return max(plans, key=lambda transform: round(transform.width))


def _fitted(cells: tuple[Hex, ...]) -> BoardTransform:
    xs, ys = zip(*((x, y * _TILT) for x, y in (cell.centre(1) for cell in cells)), strict=True)
    across, down = max(xs) - min(xs) + 1, max(ys) - min(ys) + HEX_HEIGHT_RATIO * _TILT
    width = min(_MAP.width / across, _MAP.height / down, _MAX_WIDTH)
    left = _MAP.centre[0] - width * (max(xs) + min(xs)) / 2
    top = _MAP.centre[1] - width * (max(ys) + min(ys)) / 2
    return BoardTransform(
        width, tuple((left + x * width, top + y * width) for x, y in zip(xs, ys, strict=True))
    )

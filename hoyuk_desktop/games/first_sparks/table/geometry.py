"""Where cells, spaces and members lie on the board."""

from collections.abc import Collection
from functools import lru_cache
from math import cos, radians, sin
from typing import NamedTuple

from hoyuk_desktop.core.kit.geometry import Corners, Rect
from hoyuk_desktop.core.kit.hexes import HEX_HEIGHT_RATIO, Hex, hex_rect

from ..rules import laying
from ..rules.model.landscape import Space
from ..rules.model.state import State
from ..terms import Stage

WIDTH, HEIGHT = 1280, 790
#: The room for the landscape, under the market and between the two tracks.
LAND = Rect(186, 232, 880, 562)
_WIDEST = 250
#: How far the mountains on two opposite edges stick out, in hexagons.
_PEAKS = 0.16

#: Where the members of a space stand: along its border and away from the middle, in hexagons.
_STANDS = ((0, 0.36), (-0.16, 0.33), (0.16, 0.33), (-0.3, 0.29), (0.3, 0.29), (0, 0.49))


class BoardTransform(NamedTuple):
    """Maps hexes to board coordinates, given a hexagon's width and the origin."""

    width: float
    x: float
    y: float

    def centre(self, cell: Hex) -> tuple[float, float]:
        x, y = cell.centre(self.width)
        return self.x + x, self.y + y

    def hexagon(self, cell: Hex) -> Rect:
        return hex_rect(*self.centre(cell), self.width)

    def towards(self, cell: Hex, corner: int, out: float, along: float = 0) -> tuple[float, float]:
        """Returns the point `out` widths towards a corner of a cell, and `along` to the side."""
        (x, y), angle = self.centre(cell), radians(60 * corner)
        across, down = sin(angle), -cos(angle)
        return (
            x + self.width * (out * across - along * down),
            y + self.width * (out * down + along * across),
        )

    def corner(self, cell: Hex, corner: int) -> tuple[float, float]:
        return self.towards(cell, corner, HEX_HEIGHT_RATIO / 2)

    @lru_cache(maxsize=256)  # noqa: B019 (a transform is a small value)
    def rhombus(self, space: Space) -> tuple[Rect, Corners]:
        """Returns a space's bounding rectangle, and its corners as fractions of that."""
        rim = (self.corner(space.cell, space.corner + turn) for turn in (-1, 0, 1))
        points = [self.centre(space.cell), *rim]
        xs, ys = zip(*points, strict=True)
        rect = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        shares = (((x - rect.x) / rect.width, (y - rect.y) / rect.height) for x, y in points)
        return rect, tuple(shares)

    def stand(self, space: Space, index: int) -> Rect:
        """Returns the rectangle of the nth member on a space."""
        along, out = _STANDS[index % len(_STANDS)]
        x, y = self.towards(space.cell, space.corner, out, along)
        return Rect.around(x, y - self.width * 0.02, self.width * 0.19, self.width * 0.2375)


def open_cells(view: State) -> list[Hex]:
    """The cells that the tile in hand could cover."""
    if view.stage is not Stage.TILE or not view.pile:
        return []
    return sorted({cell for cells in laying.placements(view.land) for cell in cells})


def board_transform(view: State) -> BoardTransform:
    """Returns the transform that fits the landscape and any open cells on the board."""
    return _fitted([*view.land.hexagons, *open_cells(view)])


def _fitted(cells: Collection[Hex]) -> BoardTransform:
    xs, ys = zip(*(cell.centre(1) for cell in cells), strict=True)
    across, down = max(xs) - min(xs) + 1 + _PEAKS, max(ys) - min(ys) + HEX_HEIGHT_RATIO + _PEAKS / 2
    width = min(LAND.width / across, LAND.height / down, _WIDEST)
    x, y = LAND.centre
    return BoardTransform(
        width, x - width * (max(xs) + min(xs)) / 2, y - width * (max(ys) + min(ys)) / 2
    )

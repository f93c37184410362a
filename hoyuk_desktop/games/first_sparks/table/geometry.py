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

#: A hexagon's width on the board, and the smallest board, so that a first tile is not huge.
_HEXAGON, _SMALLEST = 260, (940, 550)
#: How far the mountains on two opposite edges stick out, in hexagons.
_PEAKS = 0.16
#: The width of a hunting area's disc, in hexagons.
AREA = 0.36


class BoardTransform(NamedTuple):
    """Maps hexes to board coordinates, given a hexagon's width and the origin."""

    width: float
    x: float
    y: float
    #: The board's width and height.
    size: tuple[float, float] = _SMALLEST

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

    @lru_cache(maxsize=512)  # noqa: B019 (a transform is a small value)
    def wedge(self, space: Space, index: int = 0, count: int = 1) -> tuple[Rect, Corners]:
        """Returns the nth of so many slices of a space, by default the whole of it.

        It is given as its bounding rectangle, and its corners as fractions of that.
        """
        tip = self.corner(space.cell, space.corner)

        def on_rim(turn: float) -> tuple[float, float]:
            x, y = self.corner(space.cell, space.corner + (1 if turn > 0 else -1))
            return tip[0] + (x - tip[0]) * abs(turn), tip[1] + (y - tip[1]) * abs(turn)

        start, end = 2 * index / count - 1, 2 * (index + 1) / count - 1
        turns = (start, 0, end) if start < 0 < end else (start, end)
        points = [self.centre(space.cell), *map(on_rim, turns)]
        xs, ys = zip(*points, strict=True)
        rect = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        shares = (((x - rect.x) / rect.width, (y - rect.y) / rect.height) for x, y in points)
        return rect, tuple(shares)

    @lru_cache(maxsize=512)  # noqa: B019
    def stand(self, space: Space, index: int, count: int) -> Rect:
        """Returns the rectangle of the nth of the members on a space, who stand side by side."""
        along = (index - (count - 1) / 2) * min(0.26, 0.72 / count)
        x, y = self.towards(space.cell, space.corner, 0.35 - abs(along) * 0.2, along)
        width = self.width * (0.23 if count < 3 else 0.2)
        return Rect.around(x, y - self.width * 0.015, width, width * 1.25)

    def vacancy(self, space: Space, count: int) -> Rect:
        """Returns where a newcomer is shown, beside the members that are on a space."""
        return self.stand(space, count + 1, count + 2) if count else self.stand(space, 0, 1)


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
    width, height = max(across * _HEXAGON, _SMALLEST[0]), max(down * _HEXAGON, _SMALLEST[1])
    x, y = width - _HEXAGON * (max(xs) + min(xs)), height - _HEXAGON * (max(ys) + min(ys))
    return BoardTransform(_HEXAGON, x / 2, y / 2, (width, height))

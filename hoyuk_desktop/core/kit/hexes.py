"""Pointy-top hexagons, in axial coordinates."""

from __future__ import annotations

from math import sqrt
from typing import NamedTuple

from .geometry import Corners, Rect

#: A hexagon's height, for a width of 1.
HEX_HEIGHT_RATIO = 2 / sqrt(3)
HEXAGON: Corners = ((0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25))


class Hex(NamedTuple):
    #: Steps to the east, and to the south-east.
    q: int
    r: int

    def moved(self, step: Hex, times: int = 1) -> Hex:
        return Hex(self.q + step.q * times, self.r + step.r * times)

    def neighbours(self) -> list[Hex]:
        return [self.moved(step) for step in STEPS.values()]

    def distance(self, other: Hex) -> int:
        q, r = self.q - other.q, self.r - other.r
        return max(abs(q), abs(r), abs(q + r))

    def centre(self, width: float) -> tuple[float, float]:
        return width * (self.q + self.r / 2), width * self.r * 0.75 * HEX_HEIGHT_RATIO


ORIGIN = Hex(0, 0)
#: Clockwise.
STEPS = {
    "nw": Hex(0, -1),
    "ne": Hex(1, -1),
    "e": Hex(1, 0),
    "se": Hex(0, 1),
    "sw": Hex(-1, 1),
    "w": Hex(-1, 0),
}


def hex_rect(x: float, y: float, width: float) -> Rect:
    """The bounding rectangle of a hexagon centred on a point."""
    return Rect.around(x, y, width, width * HEX_HEIGHT_RATIO)

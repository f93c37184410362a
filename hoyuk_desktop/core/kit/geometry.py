"""Rectangles, polygons and line segments, as plain values."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

#: A straight line: x1, y1, x2, y2.
Stroke: TypeAlias = tuple[float, float, float, float]
#: The corners of a convex shape, clockwise, as shares of a rectangle's width and height.
Corners: TypeAlias = tuple[tuple[float, float], ...]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float | None = None) -> Rect:
        """A rectangle centred on a point; a square if no height is given."""
        height = width if height is None else height
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> Rect:
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def overlap(self, other: Rect) -> float:
        """The area that two rectangles share."""
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        if across <= 0:
            return 0
        return across * max(
            min(self.y + self.height, other.y + other.height) - max(self.y, other.y), 0
        )

    def contains(self, x: float, y: float, reach: float = 0) -> bool:
        """Whether a point is inside, or outside by less than a share of the shorter side."""
        left, top, width, height = self
        slack = reach and reach * min(width, height)
        return -slack <= x - left < width + slack and -slack <= y - top < height + slack

"""How imprecise a finger is, in pixels. These do not scale with the window, as fingers do not."""

from collections.abc import Iterator
from math import cos, sin, tau

from PySide6.QtCore import QLineF, QPointF

#: The least side of something that a finger can be sure to hit.
FINGERTIP = 32
_SLOP, _RING, _RAYS = 12, 3, 8


def has_slid(start: QPointF, place: QPointF) -> bool:
    """Whether a finger has gone further than it rolls in a tap."""
    return QLineF(start, place).length() > _SLOP


def around(place: QPointF, reach: int) -> Iterator[QPointF]:
    """Points on rings round a place, the nearest first."""
    for radius in range(_RING, reach + 1, _RING):
        for ray in range(_RAYS):
            yield place + QPointF(cos(tau * ray / _RAYS), sin(tau * ray / _RAYS)) * radius

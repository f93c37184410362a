"""Finding room for a card of text where it hides the least."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from PySide6.QtCore import QRect, QRectF

#: Areas to keep in sight, each with how much that matters.
Obstacles: TypeAlias = Sequence[tuple[QRectF, float]]

VITAL = 20


def least_covering(places: Iterable[QRect], obstacles: Obstacles) -> QRect:
    """Returns the first of the places that cover the least weight of obstacles."""

    def hidden(place: QRect) -> float:
        meets = QRectF(place).intersects
        return sum(weight for area, weight in obstacles if meets(area))

    return min(places, key=hidden)

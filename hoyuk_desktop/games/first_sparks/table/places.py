"""Names the hunting areas, so that the log can say where something happened."""

from collections.abc import Iterable
from itertools import pairwise

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.kit.hexes import Hex

from ..rules.model.landscape import Landscape

_SIDES = ("west", "east"), ("north", "south")


def area_place(land: Landscape, cell: Hex) -> Message:
    """Returns a name such as "the western lake", which tells an area from others of its kind."""
    food = land.hexagons[cell].food
    alike = [other for other, hexagon in land.hexagons.items() if hexagon.food is food]
    return Message("the-area", food=food, side=_side(cell, alike) if len(alike) > 1 else "only")


def _side(cell: Hex, alike: list[Hex]) -> str:
    """Where a cell lies among others, along the axis that sets them furthest apart."""

    def smallest_gap(axis: int) -> float:
        positions = sorted(other.centre(1)[axis] for other in alike)
        return min(b - a for a, b in pairwise(positions))

    axis = max((0, 1), key=smallest_gap)
    first, *_, last = sorted(alike, key=lambda other: (other.centre(1)[axis], other))
    return {first: _SIDES[axis][0], last: _SIDES[axis][1]}.get(cell, "middle")


def areas_beside(land: Landscape, spaces: Iterable[str]) -> tuple[Message, ...]:
    """Returns the names of the hunting areas that these spaces border, each once."""
    cells = dict.fromkeys(land.spaces[land.named[word]].cell for word in spaces)
    return tuple(area_place(land, cell) for cell in cells)

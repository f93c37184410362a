"""The board: seven territories of seven areas. Numbers belong to tiles, directions to the table."""

from typing import NamedTuple, TypeAlias

from hoyuk_desktop.core.kit.hexes import ORIGIN, STEPS, Hex

from ...terms import TERRITORIES
from .components import Components, Plot

#: From 0 to 48: seven for each territory, in the order of `DIRECTIONS`.
Area: TypeAlias = int
#: The number on a tile, from 1.
Territory: TypeAlias = int

#: Of an area in its territory, and of a territory in the garden.
DIRECTIONS = {"c": ORIGIN, **STEPS}
AREAS_OF = {t: range(7 * t - 7, 7 * t) for t in TERRITORIES}
AREA_WORDS = tuple(f"t{t}{direction}" for t in TERRITORIES for direction in DIRECTIONS)
AREA_OF_WORD = {word: area for area, word in enumerate(AREA_WORDS)}
TERRITORY_OF_WORD = {f"t{t}": t for t in TERRITORIES}


class Tile(NamedTuple):
    """A territory's tile, and how it is rotated."""

    territory: Territory
    #: Sixths of a turn, clockwise.
    turns: int


class Garden(NamedTuple):
    """The board as laid out: its tiles, and each area's plot, hex and neighbours."""

    #: In the order of `DIRECTIONS`.
    tiles: tuple[Tile, ...]
    plots: tuple[Plot, ...]
    hexes: tuple[Hex, ...]
    neighbours: tuple[tuple[Area, ...], ...]

    def sends_crane(self, area: Area) -> Territory:
        """The territory that lies in the garden as this area lies in its territory."""
        return self.tiles[area % 7].territory

    def is_central(self, area: Area) -> bool:
        return territory_of(area) == self.tiles[0].territory


def territory_of(area: Area) -> Territory:
    return area // 7 + 1


def following(territory: Territory, steps: int = 1) -> Territory:
    """Returns the territory `steps` numbers further on, with 1 after 7."""
    return (territory + steps - 1) % 7 + 1


def lay_garden(components: Components, tiles: tuple[Tile, ...]) -> Garden:
    """Builds the board from its tiles, and works out which areas touch."""
    plots: list[Plot] = []
    hexes: list[Hex] = []
    for (territory, turns), slot in sorted(zip(tiles, DIRECTIONS.values(), strict=True)):
        centre, *ring = components.plots[territory - 1]
        plots += centre, *(ring[(index - turns) % 6] for index in range(6))
        # Three steps apart, two tiles touch in the one pair of areas that face each other.
        hexes += (step.moved(slot, 3) for step in DIRECTIONS.values())
    area_at = {place: area for area, place in enumerate(hexes)}
    neighbours = (tuple(area_at[n] for n in place.neighbours() if n in area_at) for place in hexes)
    return Garden(tiles, tuple(plots), tuple(hexes), tuple(neighbours))

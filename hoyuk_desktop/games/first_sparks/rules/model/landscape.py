"""The board: tiles of two hexagons, each a hunting area with three spaces round it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeAlias

from hoyuk_desktop.core.kit.grid import each
from hoyuk_desktop.core.kit.hexes import STEPS, Hex

from ...terms import FOODS, Food

#: A set of spaces, as bits: three for each hexagon, in the order in which they were laid.
Spaces: TypeAlias = int

#: Clockwise. Corner n lies between sides n and n + 1, and a space spans the sides of its corner.
SIDES = tuple(STEPS)
CORNERS = ("n", "ne", "se", "s", "sw", "nw")
_STEPS = tuple(STEPS.values())
_EAST = SIDES.index("e")

#: The table's cells are named by column and row, with `i9` in the middle.
CELLS = {
    f"{letter}{r + 9}": Hex(q, r)
    for q, letter in enumerate("abcdefghijklmnopq", -8)
    for r in range(-8, 9)
}
CELL_WORDS = {cell: word for word, cell in CELLS.items()}


class Hexagon(NamedTuple):
    """Half a tile: a hunting area, its three spaces and its mountains."""

    food: Food
    #: The corner of its first space: 0 or 1.
    corner: int
    #: The sides that show a mountain, and the corners to which one runs from the middle.
    mountains: frozenset[int]
    ridges: frozenset[int]

    def turned(self, sixths: int) -> "Hexagon":
        """Returns the hexagon rotated clockwise by so many sixths of a turn."""
        mountains, ridges = (frozenset((n + sixths) % 6 for n in ns) for ns in self[2:])
        return Hexagon(self.food, (self.corner + sixths) % 2, mountains, ridges)


class Tile(NamedTuple):
    """A landscape tile as it is printed."""

    number: int
    west: Hexagon
    east: Hexagon
    fewest_players: int
    stand_in: bool


class PlacedTile(NamedTuple):
    """A tile, and where it lies on the board."""

    tile: Tile
    #: The cells of its west and its east hexagon.
    cells: tuple[Hex, Hex]

    def hexagons(self) -> Iterator[tuple[Hex, Hexagon]]:
        one, other = self.cells
        sixths = one.neighbours().index(other) - _EAST
        yield one, self.tile.west.turned(sixths)
        yield other, self.tile.east.turned(sixths)


class Space(NamedTuple):
    """A third of a hexagon, on which members stand."""

    word: str
    cell: Hex
    corner: int
    #: The spaces that share a border with it, and those of them with no mountain between.
    neighbours: Spaces
    level: Spaces


@dataclass(frozen=True)
class Landscape:
    """The tiles laid so far, with cached look-ups of their areas and spaces."""

    tiles: tuple[PlacedTile, ...]

    @cached_property
    def hexagons(self) -> dict[Hex, Hexagon]:
        return dict(half for laid in self.tiles for half in laid.hexagons())

    @cached_property
    def around(self) -> dict[Hex, Spaces]:
        """The three spaces round each hunting area."""
        return {cell: 0b111 << 3 * index for index, cell in enumerate(self.hexagons)}

    @cached_property
    def areas(self) -> dict[Food, tuple[Spaces, ...]]:
        """For each food, the spaces round each of its hunting areas."""
        cells = self.hexagons.items()
        return {f: tuple(self.around[cell] for cell, h in cells if h.food is f) for f in FOODS}

    @cached_property
    def spaces(self) -> dict[Spaces, Space]:
        """Each space, by its bit."""
        found = {}
        for cell, hexagon in self.hexagons.items():
            for corner in range(hexagon.corner, 6, 2):
                borders = list(self._borders(cell, corner))
                found[self._at(cell, corner)] = Space(
                    CELL_WORDS[cell] + CORNERS[corner],
                    cell,
                    corner,
                    neighbours=sum(space for space, _ in borders),
                    level=sum(space for space, mountain in borders if not mountain),
                )
        return found

    @cached_property
    def named(self) -> dict[str, Spaces]:
        """Each space's bit, by its word."""
        return {space.word: bit for bit, space in self.spaces.items()}

    def _at(self, cell: Hex, side: int) -> Spaces:
        """The space that spans this side."""
        first = self.around[cell] & -self.around[cell]
        return first << (side - self.hexagons[cell].corner) % 6 // 2

    def _borders(self, cell: Hex, corner: int) -> Iterator[tuple[Spaces, bool]]:
        """Each neighbour of a space, and whether a mountain lies between."""
        hexagon = self.hexagons[cell]
        for way in (-1, 1):
            yield self._at(cell, corner + 2 * way), (corner + way) % 6 in hexagon.ridges
        for side in (corner, (corner + 1) % 6):
            beyond, facing = cell.moved(_STEPS[side]), (side + 3) % 6
            if other := self.hexagons.get(beyond):
                mountain = side in hexagon.mountains or facing in other.mountains
                yield self._at(beyond, facing), mountain

    def beside(self, spaces: Spaces) -> Spaces:
        found = 0
        for space in each(spaces):
            found |= self.spaces[space].neighbours
        return found

    def is_connected(self, spaces: Spaces) -> bool:
        """Returns whether the spaces form one group, by flood fill."""
        group = spaces & -spaces
        while (grown := group | self.beside(group) & spaces) != group:
            group = grown
        return group == spaces

    def areas_reached(self, spaces: Spaces, food: Food) -> int:
        """Returns how many hunting areas of a food these spaces border."""
        return sum([area & spaces != 0 for area in self.areas[food]])

    def space_words(self, spaces: Spaces) -> list[str]:
        return [self.spaces[space].word for space in each(spaces)]

    def tiles_touched(self, cells: tuple[Hex, Hex]) -> int:
        near = {*cells[0].neighbours(), *cells[1].neighbours()}
        return sum(not near.isdisjoint(laid.cells) for laid in self.tiles)


@lru_cache(maxsize=256)
def landscape(tiles: tuple[PlacedTile, ...]) -> Landscape:
    """Returns the landscape of these tiles, cached so that its borders are found once."""
    return Landscape(tiles)

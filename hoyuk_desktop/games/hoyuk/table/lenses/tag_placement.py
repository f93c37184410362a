"""Finds room on the empty steppe for a block's tag, so that it covers no piece."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.core.kit.grid import Cells, SquareGrid, each, first

from ..zones.block_marks import CELL

#: Tags are laid out in slots, four to a cell.
SLOT = CELL // 2
#: A set of slots, as a bitboard.
_Slots: TypeAlias = int
#: How many slots from its block a tag may lie, in turn.
_DISTANCES = (1, 3, 8)


class Shape(NamedTuple):
    """One way to arrange a tag's groups of slots."""

    columns: int
    rows: int
    #: The column and the row of each slot of each group.
    groups: tuple[tuple[tuple[int, int], ...], ...]


def shapes(lengths: Sequence[int]) -> list[Shape]:
    """Returns the groups wrapped at every width, across and down, the most compact first."""
    found = set[Shape]()
    for width in range(max(lengths), sum(lengths) + 1):
        groups, column, row = [], 0, 0
        for length in lengths:
            if column + length > width:
                column, row = 0, row + 1
            groups.append(tuple((column + step, row) for step in range(length)))
            column += length
        columns = 1 + max(group[-1][0] for group in groups)
        turned = tuple(tuple((y, x) for x, y in group) for group in groups)
        found |= {Shape(columns, row + 1, tuple(groups)), Shape(row + 1, columns, turned)}
    return sorted(found, key=lambda s: ((s.columns + 1) * (s.rows + 1), s.rows, s.groups))


class FreeSpace:
    """The slots of the board that neither a piece nor a tag has taken."""

    def __init__(self, grid: SquareGrid, built: Cells) -> None:
        self._grid = grid
        # A spare bit after each row keeps a sideways shift from wrapping round.
        self._stride = 2 * grid.columns + 1
        self._free = self._area(2 * grid.columns, 2 * grid.rows) & ~self._slots(built)
        self._built = built

    def reserve_name(self, block: Cells) -> None:
        """Keeps tags off a block's letter, which lies above its first cell."""
        column, row = self._grid.place(first(block))
        if row:
            self._free &= ~(self._area(2, 1) << (2 * row - 1) * self._stride + 2 * column)

    def take(self, block: Cells, options: Sequence[Shape]) -> tuple[Shape, Rect] | None:
        """Takes the place nearest to a block in which one of the shapes fits, if any."""
        near, reached = self._slots(block), 0
        others = self._grown(self._slots(self._built & ~block))
        for distance in _DISTANCES:
            for _ in range(distance - reached):
                near = self._grown(near)
            reached = distance
            for shape in options:
                if areas := [area for area in self._fits(shape) if area & near]:
                    area = max(
                        areas, key=lambda a: (a & near).bit_count() - (a & others).bit_count()
                    )
                    self._free &= ~self._grown(area)
                    row, column = divmod(first(area).bit_length() - 1, self._stride)
                    size = shape.columns * SLOT, shape.rows * SLOT
                    return shape, Rect(column * SLOT, row * SLOT, *size)
        return None

    def _fits(self, shape: Shape) -> Iterator[_Slots]:
        """Yields every free rectangle of a shape's size."""
        corners = self._free
        for _ in range(shape.columns - 1):
            corners &= corners >> 1
        for _ in range(shape.rows - 1):
            corners &= corners >> self._stride
        area = self._area(shape.columns, shape.rows)
        return (area * corner for corner in each(corners))

    def _area(self, columns: int, rows: int) -> _Slots:
        return sum((1 << columns) - 1 << row * self._stride for row in range(rows))

    def _slots(self, cells: Cells) -> _Slots:
        square, places = self._area(2, 2), map(self._grid.place, each(cells))
        return sum(square << 2 * (row * self._stride + column) for column, row in places)

    def _grown(self, slots: _Slots) -> _Slots:
        board = self._area(2 * self._grid.columns, 2 * self._grid.rows)
        sideways = slots << 1 | slots >> 1
        return (slots | sideways | slots << self._stride | slots >> self._stride) & board

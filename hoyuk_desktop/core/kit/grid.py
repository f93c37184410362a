"""A board of square cells, with sets of cells as bitboards."""

from collections.abc import Iterator
from functools import cache, lru_cache
from string import ascii_lowercase
from typing import TypeAlias

from .geometry import Stroke

#: A set of cells. One cell is a set with one bit.
Cells: TypeAlias = int


def each(cells: Cells) -> Iterator[Cells]:
    """The cells of a set, in reading order."""
    while cells:
        cell = cells & -cells
        yield cell
        cells ^= cell


def first(cells: Cells) -> Cells:
    """The first cell of a set, in reading order."""
    return cells & -cells


class SquareGrid:
    """Bitboard operations for one size of board. Cells are named from `a1`, at the top left."""

    def __init__(self, columns: int, rows: int) -> None:
        self.columns = columns
        self.rows = rows
        # A spare bit after each row keeps a sideways shift from wrapping round.
        self.stride = columns + 1
        self.cell = {
            f"{ascii_lowercase[column]}{row + 1}": 1 << (row * self.stride + column)
            for row in range(rows)
            for column in range(columns)
        }
        self.name = {cell: name for name, cell in self.cell.items()}
        self.all = sum(self.name)
        north, east, south, west = self.steps(self.all)
        self.edge = self.all & ~(north & east & south & west)

    def steps(self, cells: Cells) -> tuple[Cells, Cells, Cells, Cells]:
        """The set moved one step north, east, south and west."""
        stride, board = self.stride, self.all
        return cells >> stride, cells << 1 & board, cells << stride & board, cells >> 1 & board

    def beside(self, cells: Cells) -> Cells:
        """The cells that share a side with one of these."""
        stride = self.stride
        return (cells << 1 | cells >> 1 | cells << stride | cells >> stride) & self.all

    def diagonal(self, cells: Cells) -> Cells:
        """The cells one diagonal step from one of these."""
        sideways = (cells << 1 | cells >> 1) & self.all
        return (sideways << self.stride | sideways >> self.stride) & self.all

    def groups(self, cells: Cells) -> Iterator[Cells]:
        """The connected parts of a set, in reading order."""
        while cells:
            group = cells & -cells
            while (grown := group | self.beside(group) & cells) != group:
                group = grown
            yield group
            cells ^= group

    def place(self, cell: Cells) -> tuple[int, int]:
        """The column and the row of a cell, from 0."""
        row, column = divmod(cell.bit_length() - 1, self.stride)
        return column, row

    def outline(self, cells: Cells, size: float, inset: float = 0) -> tuple[Stroke, ...]:
        """The border of a set, drawn a little inside it, for cells of this size."""
        places = {self.place(cell) for cell in each(cells)}
        half, strokes = size / 2, []
        for column, row in sorted(places):
            for out_x, out_y in ((0, -1), (1, 0), (0, 1), (-1, 0)):
                if (column + out_x, row + out_y) in places:
                    continue
                ends = []
                for along_x, along_y in ((out_y, -out_x), (-out_y, out_x)):
                    reach = half
                    if (column + along_x, row + along_y) not in places:
                        reach -= inset
                    elif (column + along_x + out_x, row + along_y + out_y) in places:
                        reach += inset
                    x = column * size + half + out_x * (half - inset) + along_x * reach
                    y = row * size + half + out_y * (half - inset) + along_y * reach
                    ends.append((x, y))
                strokes.append((*ends[0], *ends[1]))
        return tuple(strokes)

    def names(self, cells: Cells) -> tuple[str, ...]:
        return tuple(self.name[cell] for cell in each(cells))

    def spell(self, cells: Cells, before: str, after: str = "") -> list[str]:
        """The name of each cell between two texts: the fast way to list moves."""
        spelled: list[str] = []
        stride = self.stride
        one_row = (1 << stride) - 1
        row = 1
        while cells:
            if bits := cells & one_row:
                spelled += _spell_row(bits, row, before, after)
            cells >>= stride
            row += 1
        return spelled


@lru_cache(maxsize=4096)
def _spell_row(bits: int, row: int, before: str, after: str) -> tuple[str, ...]:
    words = _row_words(row, before, after)
    return tuple([words[column] for column in range(bits.bit_length()) if bits >> column & 1])


@lru_cache(maxsize=1024)
def _row_words(row: int, before: str, after: str) -> tuple[str, ...]:
    return tuple(f"{before}{letter}{row}{after}" for letter in ascii_lowercase)


@cache
def square_grid(columns: int, rows: int) -> SquareGrid:
    """The one grid of this size, so that states on it compare equal."""
    return SquareGrid(columns, rows)

"""What stands on the board."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.kit.grid import Cells, SquareGrid, first
from hoyuk_desktop.core.kit.records import Record, replaced

from ...terms import Aspect, Piece


class Block(NamedTuple):
    """Connected houses, ruins and pens."""

    cells: Cells
    #: Its cells and those beside them.
    reach: Cells
    #: The cells that touch one of its houses or ruins at a corner only.
    corners: Cells


_FIELD_OF_PIECE = {
    Piece.HOUSE: "houses",
    Piece.OVEN: "ovens",
    Piece.SHRINE: "shrines",
    Piece.PEN: "pens",
    Piece.CATTLE: "cattle",
    Piece.VILLAGER: "villagers",
    Piece.SHAMAN: "shaman",
}


@dataclass
class Village(Record):
    """The pieces on the board, as one bitboard for each kind.

    Never changed once it is in a state: each change makes a new village.
    """

    grid: SquareGrid
    #: The houses of each seat.
    clans: tuple[Cells, ...]
    houses: Cells = 0
    #: The two-storey houses.
    storeys: Cells = 0
    ruins: Cells = 0
    pens: Cells = 0
    #: The pens whose house lies to their north, east, south and west.
    gates: tuple[Cells, ...] = (0, 0, 0, 0)
    ovens: Cells = 0
    shrines: Cells = 0
    cattle: Cells = 0
    villagers: Cells = 0
    shaman: Cells = 0
    #: In the reading order of their first cells; kept up to date rather than searched for.
    blocks: tuple[Block, ...] = ()
    #: A cell of each block, in the order of founding. It names them, and no rule reads it.
    foundations: tuple[Cells, ...] = field(default=(), compare=False)

    def pieces(self, piece: Piece) -> Cells:
        cells: Cells = getattr(self, _FIELD_OF_PIECE[piece])
        return cells

    def counted(self, aspect: Aspect) -> Cells:
        """Returns the cells that count for an aspect."""
        cells: Cells = getattr(self, aspect)
        return cells

    def pens_of(self, houses: Cells) -> Cells:
        to_north, to_east, to_south, to_west = self.gates
        north, east, south, west = self.grid.steps(houses)
        return to_north & south | to_east & west | to_south & north | to_west & east

    def house_of(self, pen: Cells) -> Cells:
        return self.grid.steps(pen)[self.gate_of(pen)]

    def gate_of(self, pen: Cells) -> int:
        """Returns the side of a pen on which its house lies, clockwise from 0 for north."""
        return next(side for side, pens in enumerate(self.gates) if pens & pen)

    def with_pens(self, houses: Cells) -> Cells:
        """Returns these houses and their pens."""
        return houses | self.pens_of(houses)

    def owned(self, seat: Seat) -> Cells:
        """Returns a seat's houses and pens."""
        return self.with_pens(self.clans[seat])

    def owner(self, cell: Cells) -> Seat:
        """Whose house or pen this is."""
        house = self.house_of(cell) if cell & self.pens else cell
        return next(seat for seat, houses in enumerate(self.clans) if houses & house)

    def families(self, seat: Seat) -> list[Cells]:
        """Returns each group of a seat's houses that touch side to side."""
        return list(self.grid.groups(self.clans[seat]))

    def family_at(self, house: Cells) -> Cells:
        return next(family for family in self.families(self.owner(house)) if family & house)

    def block_at(self, cell: Cells) -> Cells:
        """The block that a cell is in or beside, or no cells."""
        return next((block.cells for block in self.blocks if block.reach & cell), 0)

    def residents(self, block: Cells) -> list[Seat]:
        return [seat for seat, houses in enumerate(self.clans) if houses & block]

    def tiles(self, seat: Seat) -> int:
        """How many of a seat's house tiles are standing."""
        houses = self.clans[seat]
        return houses.bit_count() + (houses & self.storeys).bit_count()

    def with_piece(self, seat: Seat, piece: Piece, cell: Cells, house: Cells = 0) -> Village:
        """The village with one more piece. A pen needs the house that owns it."""
        village = self.copy()
        if piece is Piece.HOUSE and cell & self.houses:
            village.storeys |= cell
            village._clear(cell)
        elif piece is Piece.HOUSE:
            village.houses |= cell
            village.clans = replaced(self.clans, seat, self.clans[seat] | cell)
            village.ruins &= ~cell
            village._grow_block(cell)
        elif piece is Piece.PEN:
            side = self.grid.steps(cell).index(house)
            village.pens |= cell
            village.gates = replaced(self.gates, side, self.gates[side] | cell)
            village._grow_block(cell)
        elif piece is Piece.SHAMAN:
            village.shaman = cell
        else:
            setattr(village, _FIELD_OF_PIECE[piece], self.pieces(piece) | cell)
        return village

    def without(self, piece: Piece, cell: Cells) -> Village:
        """The village with a piece gone, and all that rested on it. A house leaves a ruin."""
        village = self.copy()
        pens = 0
        if piece is Piece.HOUSE:
            pens = self.pens_of(cell)
            village.houses &= ~cell
            village.clans = tuple([houses & ~cell for houses in self.clans])
            village.storeys &= ~cell
            village.shaman &= ~cell
            village.ruins |= cell
            village._clear(cell)
        elif piece is Piece.PEN:
            pens = cell
        else:
            setattr(village, _FIELD_OF_PIECE[piece], self.pieces(piece) & ~cell)
        if pens:
            village.pens &= ~pens
            village.cattle &= ~pens
            village.gates = tuple([side & ~pens for side in self.gates])
            parts = list(self.grid.groups(self.block_at(cell) & ~pens))
            village._replace_block(cell, parts)
            founded = sum(self.foundations)
            village.foundations += tuple(
                first(part & ~self.pens) for part in parts if not part & founded
            )
        return village

    def with_blocks_recomputed(self) -> Village:
        """The village with its blocks found afresh."""
        village = self.copy()
        built = self.houses | self.ruins | self.pens
        village.blocks = tuple(self._block(cells) for cells in self.grid.groups(built))
        village.foundations = tuple(first(block.cells & ~self.pens) for block in village.blocks)
        return village

    def _clear(self, house: Cells) -> None:
        """Removes the oven, shrine and villager of a house."""
        self.ovens &= ~house
        self.shrines &= ~house
        self.villagers &= ~house

    def _grow_block(self, cell: Cells) -> None:
        block = self.block_at(cell)
        if not block:
            self.foundations += (cell,)
        self._replace_block(cell, [block | cell])

    def _replace_block(self, cell: Cells, parts: list[Cells]) -> None:
        blocks = [block for block in self.blocks if not block.reach & cell]
        blocks += map(self._block, parts)
        blocks.sort(key=lambda block: block.cells & -block.cells)
        self.blocks = tuple(blocks)

    def _block(self, cells: Cells) -> Block:
        reach = cells | self.grid.beside(cells)
        return Block(cells, reach, self.grid.diagonal(cells & ~self.pens) & ~reach)

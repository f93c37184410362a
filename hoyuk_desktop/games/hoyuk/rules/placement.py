"""Where each piece may stand. The legal cells and the refusals come from the same bans."""

from collections.abc import Iterator
from typing import TypeAlias

from hoyuk_desktop.core.data.messages import Refusal, Seat
from hoyuk_desktop.core.kit.grid import Cells, each

from ..terms import Piece
from .model.village import Village

#: A rule's refusal code, and the cells that it closes.
Ban: TypeAlias = tuple[str, Cells]


def bans(village: Village, seat: Seat, piece: Piece) -> Iterator[Ban]:
    """Yields each rule for placing a piece, with the cells that it forbids."""
    if piece is Piece.HOUSE:
        return _house_bans(village, seat)
    if piece is Piece.PEN:
        return _pen_bans(village, seat)
    if piece is Piece.CATTLE:
        return _cattle_bans(village, seat)
    return _roof_bans(village, seat, piece)


def _house_bans(village: Village, seat: Seat) -> Iterator[Ban]:
    grid, houses, own = village.grid, village.houses, village.clans[seat]
    near = between = corners = settled = abandoned = 0
    for cells, reach, block_corners in village.blocks:
        between |= near & reach
        near |= reach
        corners |= block_corners
        if cells & own:
            settled |= reach
        elif not cells & houses:
            abandoned |= reach
    ground = ~houses

    yield "cell-has-pen", village.pens
    yield "storey-on-other-clan", houses & ~own
    yield "already-two-storeys", village.storeys
    yield "no-open-side", houses & ~_with_open_side(village)
    yield "joins-two-blocks", ground & between
    yield "touches-at-corner", ground & corners
    yield "away-from-family", ground & settled & ~grid.beside(own)
    yield "only-on-ruins", abandoned & ~village.ruins
    yield "not-beside-house", ground & near & ~abandoned & ~grid.beside(houses)
    yield "encloses-pen", _last_pen_openings(village)


def _pen_bans(village: Village, seat: Seat) -> Iterator[Ban]:
    near = between = 0
    for _, reach, _ in village.blocks:
        between |= near & reach
        near |= reach

    yield "pen-needs-empty-cell", village.houses | village.pens
    yield "pen-on-ruin", village.ruins
    yield "pen-needs-house", ~village.grid.beside(village.clans[seat])
    yield "pen-joins-two-blocks", between
    yield "pen-shut-in", ~_with_open_side(village)
    yield "encloses-pen", _last_pen_openings(village)


def _cattle_bans(village: Village, seat: Seat) -> Iterator[Ban]:
    yield "needs-pen", ~village.pens
    yield "not-your-pen", ~village.owned(seat)
    yield "pen-has-cattle", village.cattle


def _roof_bans(village: Village, seat: Seat, piece: Piece) -> Iterator[Ban]:
    yield "needs-house", ~village.houses
    yield "not-your-house", ~village.clans[seat]
    if piece is Piece.VILLAGER:
        yield "house-has-villager", village.villagers
    elif piece is not Piece.SHAMAN:
        yield "house-has-oven", village.ovens
        yield "house-has-shrine", village.shrines


def _open_ground(village: Village) -> Cells:
    return village.grid.all & ~(village.houses | village.pens)


def _with_open_side(village: Village) -> Cells:
    """The cells that face an empty cell, a ruin or the edge of the board."""
    return village.grid.edge | village.grid.beside(_open_ground(village))


def shut_in_pens(village: Village) -> Cells:
    return village.pens & ~_with_open_side(village)


def _last_pen_openings(village: Village) -> Cells:
    """The cells that are the only open side of some pen."""
    grid = village.grid
    inner_pens = village.pens & ~grid.edge
    if not inner_pens:
        return 0
    ground = _open_ground(village)
    a, b, c, d = grid.steps(ground)
    two_or_more = a & b | c & d | (a | b) & (c | d)
    return grid.beside(inner_pens & ~two_or_more) & ground


def legal_cells(village: Village, seat: Seat, piece: Piece) -> Cells:
    """Returns the cells that no ban covers."""
    banned = 0
    for _, cells in bans(village, seat, piece):
        banned |= cells
    return village.grid.all & ~banned


def why_not_there(village: Village, seat: Seat, piece: Piece, cell: Cells) -> Refusal | None:
    """Returns the refusal of the first ban that covers a cell, or None."""
    for code, cells in bans(village, seat, piece):
        if cells & cell:
            blamed = _to_blame(village, seat, code, cell)
            return Refusal(code, piece=piece).with_culprits(village.grid.names(blamed))
    return None


def _to_blame(village: Village, seat: Seat, code: str, cell: Cells) -> Cells:
    """Returns the cells to highlight as the cause of a refusal."""
    grid = village.grid
    beside = grid.beside(cell)
    block = village.block_at(cell)
    match code:
        case "joins-two-blocks" | "pen-joins-two-blocks" | "not-beside-house":
            return beside & (village.houses | village.ruins | village.pens)
        case "no-open-side" | "pen-shut-in":
            return beside
        case "touches-at-corner":
            return grid.diagonal(cell) & (village.houses | village.ruins) & ~block
        case "away-from-family":
            return block & village.clans[seat]
        case "only-on-ruins":
            return block
        case "encloses-pen":
            others = _open_ground(village) & ~cell
            pens = each(beside & village.pens & ~grid.edge)
            return sum(pen for pen in pens if not grid.beside(pen) & others)
    return 0

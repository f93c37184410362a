"""The village as plain data: a mapping from each occupied cell to what stands there."""

from hoyuk_desktop.core.data.fields import Data, Field
from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.kit.grid import Cells, each
from hoyuk_desktop.core.kit.records import replaced
from hoyuk_desktop.core.kit.stock import check_supply

from ...terms import Piece
from ..model.state import Config
from ..model.village import Village
from ..placement import shut_in_pens

_ON_HOUSE = (Piece.OVEN, Piece.SHRINE, Piece.VILLAGER, Piece.SHAMAN)


def write_village(village: Village) -> Data:
    built = village.houses | village.pens | village.ruins
    return {village.grid.name[cell]: _write_cell(village, cell) for cell in each(built)}


def _write_cell(village: Village, cell: Cells) -> Data:
    if cell & village.ruins:
        return {"kind": "ruin"}
    if cell & village.pens:
        house = village.grid.name[village.house_of(cell)]
        return {"kind": "pen", "house": house, "cattle": bool(cell & village.cattle)}
    return {
        "kind": "house",
        "owner": village.owner(cell),
        "storeys": 2 if cell & village.storeys else 1,
        **{piece.value: bool(cell & village.pieces(piece)) for piece in _ON_HOUSE},
    }


def read_village(board: Field, config: Config) -> Village:
    """Reads the `board` key of a position, and checks it against the supply."""
    grid = config.components.grid
    village = Village(grid, (0,) * len(config.clans))
    pens = []
    for cell, entry in board.keyed(grid.cell).items():
        kind = entry["kind"].choice(("house", "pen", "ruin"))
        if kind == "house":
            village = _with_house(village, cell, entry, config)
        elif kind == "pen":
            pens.append((cell, entry.only("kind", "house", "cattle")))
        else:
            entry.only("kind")
            village.ruins |= cell
    for cell, entry in pens:
        house = entry["house"].lookup(grid.cell)
        if not house & village.houses & grid.beside(cell):
            raise entry.fault(Message("hoyuk-fault-pen-without-house"))
        village = village.with_piece(0, Piece.PEN, cell, house)
        village = _with_flagged(village, Piece.CATTLE, cell, entry, config)
    for pen in each(shut_in_pens(village)):
        raise board.get(grid.name[pen], None).fault(Message("hoyuk-fault-pen-shut-in"))
    supply = config.components.supply.items()
    check_supply(board, {p.value: count - village.pieces(p).bit_count() for p, count in supply})
    return village.with_blocks_recomputed()


def _with_house(village: Village, cell: Cells, entry: Field, config: Config) -> Village:
    entry.only("kind", "owner", "storeys", *_ON_HOUSE)
    owner = entry["owner"].integer(0, len(config.clans) - 1)
    village.houses |= cell
    village.clans = replaced(village.clans, owner, village.clans[owner] | cell)
    if entry.get("storeys", 1).integer(1, 2) == 2:
        village.storeys |= cell
    for piece in _ON_HOUSE:
        village = _with_flagged(village, piece, cell, entry, config)
    if village.ovens & village.shrines:
        raise entry.fault(Message("hoyuk-fault-oven-and-shrine"))
    return village


def _with_flagged(
    village: Village, piece: Piece, cell: Cells, entry: Field, config: Config
) -> Village:
    if not entry.get(piece, False).flag():
        return village
    in_box = (
        config.advanced and not village.shaman if piece is Piece.SHAMAN else piece in config.pieces
    )
    if not in_box:
        raise entry.fault(Message("fault-more-than-box", item=piece.value))
    return village.with_piece(0, piece, cell)

"""The steppe, and the village on it."""

from collections.abc import Iterator
from functools import cache, lru_cache

from hoyuk_desktop.core.data.messages import Message, Who, Words
from hoyuk_desktop.core.display.memo import each_per_view
from hoyuk_desktop.core.display.reports import InfoCard, Note, quiet
from hoyuk_desktop.core.display.sprites import (
    LABEL_Z,
    Art,
    Backdrop,
    Lines,
    Role,
    Sprite,
    Zone,
    part,
)
from hoyuk_desktop.core.kit.geometry import Rect, Stroke
from hoyuk_desktop.core.kit.grid import Cells, SquareGrid, each, first

from ...rules import cards, inspection, powers
from ...rules.building import parse_piece_word
from ...rules.majorities import Census
from ...rules.model.state import State
from ...rules.model.village import Village
from ...terms import BUILDABLE, Clan, Piece, Stage
from ..art import art
from ..tips import block_notes
from .block_marks import CELL, cell_rect, final_count_marks, name_marks, name_rect, outline

_ABOVE_ALL = LABEL_Z + 100
_IN_A_HOUSE = (Piece.HOUSE, Piece.OVEN, Piece.SHRINE, Piece.VILLAGER, Piece.SHAMAN)
_GLOW_CELL, _GLOW_NEW_BLOCK = art("glow-cell"), art("glow-new-block")
_GLOW_PIECE, _GLOW_STOREY, _GLOW_LOSS = art("glow-piece"), art("glow-storey"), art("glow-loss")


def held_piece(state: State, words: Words) -> Piece | None:
    """What the words chosen so far would build."""
    if not words:
        return None
    if words[0] == "card-wild":
        return BUILDABLE.get(words[2]) if len(words) > 2 else Piece.WILD
    if loot := parse_piece_word(state, words[0]):
        return loot[0]
    return (BUILDABLE | cards.CARD_OF_WORD | powers.GIFT_OF_WORD).get(words[0])


def legend(view: State, words: Words) -> tuple[Note, ...]:
    """Explains the cell highlights while a house or a wild card is in hand."""
    piece = held_piece(view, words)
    if piece not in (Piece.HOUSE, Piece.WILD) or len(words) > 1:
        return ()
    return (
        Note(Message("legend-extend"), _GLOW_CELL),
        Note(Message("legend-new-block"), _GLOW_NEW_BLOCK),
        Note(Message("legend-storey"), _GLOW_STOREY),
        Note(
            Message("legend-piece") if piece is Piece.WILD else Message("legend-ruin"), _GLOW_PIECE
        ),
    )


def board_zone(view: State, words: Words) -> Zone:
    grid = view.village.grid
    sprites = (
        *_cells(view, words),
        *_blocks(view),
        *name_marks(view),
        *final_count_marks(view),
        _info_marker(view),
    )
    return Zone("board", grid.columns * CELL, grid.rows * CELL, sprites, _backdrop(grid))


def _info_marker(view: State) -> Sprite:
    """A mark at the corner, whose tooltip is about the board itself."""
    grid = view.village.grid
    notes = (quiet(Message("stand-in-grid")),) if view.config.components.stand_in_grid else ()
    tip = InfoCard(Message("grid-name", columns=grid.columns, rows=grid.rows), notes)
    return Sprite("cairn", Rect(-27, grid.rows * CELL - 28, 27, 27), Art("app/info"), tip=tip)


@cache
def _backdrop(grid: SquareGrid) -> Backdrop:
    width, height = grid.columns * CELL, grid.rows * CELL
    lines: list[Stroke] = [(x, 0, x, height) for x in range(0, width + 1, CELL)]
    lines += [(0, y, width, y) for y in range(0, height + 1, CELL)]
    border = [tooth for y in (-13, height + 7) for tooth in _zigzag(width, y)]
    border += [(b, a, d, c) for x in (-13, width + 7) for a, b, c, d in _zigzag(height, x)]
    markings = Lines(tuple(lines), "#38603a14"), Lines(tuple(border), "#fbe9c3", 1.6, "#80a04a22")
    # The art is drawn round 16×12 cells, and stretches with any other grid.
    across, down = grid.columns / 16, grid.rows / 12
    ground = Rect(-700 * across, -400 * down, 2424 * across, 1568 * down)
    return Backdrop(art("ground"), ground, "#c08b44", markings)


def _zigzag(length: int, y: int) -> list[Stroke]:
    return [(x, y + x % 16 * 0.75, x + 8, y + 6 - x % 16 * 0.75) for x in range(0, length, 8)]


@cache
def _cell(grid: SquareGrid, cell: Cells, glow: str) -> Sprite:
    name, rect = grid.name[cell], cell_rect(grid, cell)
    # The highlight of a built cell lies over what is built there.
    z = _depth(cell) + 0.5 if glow in (_GLOW_PIECE, _GLOW_STOREY) else -1
    return Sprite(name, rect, role=Role.PLACE, word=name, z=z, glow=glow, group="board")


def _cells(view: State, words: Words) -> Iterator[Sprite]:
    village = view.village
    grid, built = village.grid, village.houses | village.pens | village.ruins
    near = grid.beside(built)
    storeys = village.houses if held_piece(view, words) is Piece.HOUSE else 0
    for cell in grid.name:
        if cell & built:
            yield _cell(grid, cell, _GLOW_STOREY if cell & storeys else _GLOW_PIECE)
        else:
            yield _cell(grid, cell, _GLOW_CELL if cell & near else _GLOW_NEW_BLOCK)


@each_per_view
def _blocks(view: State) -> Iterator[Sprite]:
    village = view.village
    grid, census = village.grid, Census(view.config, village)
    families = [family for seat in range(len(view.hands)) for family in village.families(seat)]
    for block, _, _ in village.blocks:
        border = _outline(grid, "block", block, Lines((), "#fffdf0", 3, edge="#b02a1c08"))
        notes = block_notes(view, census, block)
        yield border
        for family in (family for family in families if family & block):
            ring = _outline(grid, "family", family, Lines((), "#ffd23c", 3.5, edge="#d02a1c08"), 5)
            yield ring
            about = (quiet(Message("family-size", count=family.bit_count())), *notes)
            for cell in each(village.with_pens(family)):
                yield from _pieces(view, cell, about, (border.id, ring.id))
        for cell in each(block & village.ruins):
            tip = InfoCard(Message("ruin-name"), (Note(Message("ruin-rule")), *notes))
            ruin = Sprite(f"ruin-{grid.name[cell]}", cell_rect(grid, cell), Art(art("ruin")))
            yield ruin._replace(z=_depth(cell), tip=tip, lights=(border.id,))
        if block & view.swarmed:
            x, y, _, _ = name_rect(grid, block)
            swarm = Rect(x - 38, y - 2, 36, 36)
            yield Sprite(f"locusts-{border.id}", swarm, Art(art("locusts")), z=_ABOVE_ALL)
        if view.stage is Stage.INSPECTION:
            tip = InfoCard(Message("block-name"), notes)
            yield from _block_handles(view, block, tip, border.id)


def _block_handles(view: State, block: Cells, tip: InfoCard, border: str) -> Iterator[Sprite]:
    """Yields a click target on each cell of a block, any of which chooses the block."""
    grid = view.village.grid
    for cell in each(block):
        yield Sprite(
            f"handle-{grid.name[cell]}",
            cell_rect(grid, cell),
            role=Role.PIECE,
            word=inspection.block_word(view, block),
            z=LABEL_Z - 1,
            tip=tip,
            lights=(border,),
            glow=_GLOW_PIECE,
            group="board",
        )


@lru_cache(maxsize=256)
def _outline(grid: SquareGrid, kind: str, cells: Cells, pen: Lines, inset: int = 0) -> Sprite:
    line = outline(grid, f"outline-{kind}-{grid.name[first(cells)]}", cells, pen, inset)
    return line._replace(role=Role.OVERLAY, z=_ABOVE_ALL + inset)


def _depth(cell: Cells) -> int:
    """Returns a cell's z-order.

    Nearer rows cover farther ones, and shadows fall under the neighbour to the right.
    """
    return cell.bit_length()


def _pieces(
    view: State, cell: Cells, about: tuple[Note, ...], lights: tuple[str, ...]
) -> Iterator[Sprite]:
    village = view.village
    seat = village.owner(cell)
    for piece in (Piece.PEN, Piece.CATTLE) if cell & village.pens else _IN_A_HOUSE:
        if cell & village.pieces(piece):
            kind = "storey" if piece is Piece.HOUSE and cell & village.storeys else piece
            tip = InfoCard(Message("standing-piece", piece=kind, who=Who(seat)), about)
            sprite = piece_sprite(village, view.config.clans[seat], piece, cell)
            if glow := _glow_if_taken(view, piece):
                sprite = sprite._replace(role=Role.PIECE, word=sprite.id, glow=glow, group="board")
            yield sprite._replace(tip=tip, lights=lights)


def _glow_if_taken(view: State, piece: Piece) -> str:
    """The highlight of a standing piece, at the moments when such pieces are pointed at."""
    if view.stage is Stage.CATASTROPHE and piece is view.catastrophes_seen[-1].piece:
        return _GLOW_LOSS
    robbing = view.power and powers.acting_clan(view) is Clan.OLEYLI
    return _GLOW_PIECE if robbing and piece in powers.LOOT else ""


def piece_sprite(village: Village, clan: Clan, piece: Piece, cell: Cells) -> Sprite:
    """Returns the sprite of a piece that stands on a cell of the village."""
    if cell & village.pens:
        side, stocked = village.gate_of(cell), bool(cell & village.cattle)
        return _in_pen(village.grid, clan, piece, cell, side, stocked)
    tall, furnished = bool(cell & village.storeys), bool(cell & (village.ovens | village.shrines))
    return _in_house(village.grid, clan, piece, cell, tall, furnished)


@lru_cache(maxsize=256)
def _in_pen(
    grid: SquareGrid, clan: Clan, piece: Piece, cell: Cells, side: int, stocked: bool
) -> Sprite:
    rect, name, z = cell_rect(grid, cell), f"{piece}-{grid.name[cell]}", _depth(cell)
    if piece is Piece.PEN:
        gate = part(Rect(0, 0, CELL, CELL), Art(art(f"gate-{clan}"), 90 * side))
        hay = () if stocked else (part(Rect.around(32, 34, 26), Art(art("hay"))),)
        return Sprite(name, rect, Art(art(f"pen-{'nesw'[side]}")), (*hay, gate), z=z)
    (x, y), (across, down) = rect.centre, ((0, 7), (-6, 2), (0, -5), (6, 2))[side]
    return Sprite(name, Rect.around(x + across, y + down, 36), Art(art(piece)), z=z + 0.1)


@lru_cache(maxsize=512)
def _in_house(
    grid: SquareGrid, clan: Clan, piece: Piece, cell: Cells, tall: bool, furnished: bool
) -> Sprite:
    """Returns the sprite of a house, or of a piece that stands on one.

    The roof takes an oven or a shrine; a villager who finds it taken stands at the door.
    """
    rect, name, z = cell_rect(grid, cell), f"{piece}-{grid.name[cell]}", _depth(cell)
    if piece is Piece.HOUSE:
        return Sprite(name, rect, Art(art(f"house-tall-{clan}" if tall else f"house-{clan}")), z=z)
    x, y = rect.centre
    if piece is Piece.SHAMAN:
        return Sprite(name, Rect.around(x - 15, y + 15, 34), Art(art(piece)), z=z + 1.3)
    if piece is Piece.VILLAGER and furnished:
        return Sprite(name, Rect.around(x + 15, y + 17, 28), Art(art(piece)), z=z + 1.3)
    picture = art("oven-smoking" if piece is Piece.OVEN else piece)
    return Sprite(name, Rect.around(x + 13, y - 14 - 4 * tall, 33), Art(picture), z=z + 1.2)

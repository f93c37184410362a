"""The ghost of a move: the piece in hand, drawn where it would stand."""

from hoyuk_desktop.core.data.messages import Words
from hoyuk_desktop.core.display.sprites import Art, Sprite

from ..rules.building import parse_piece_word
from ..rules.model.state import State
from ..terms import Piece
from .art import art
from .zones.block_marks import cell_rect
from .zones.board import held_piece, piece_sprite


def ghost(view: State, words: Words) -> tuple[Sprite, ...]:
    village, seat = view.village, view.turn
    grid, piece = village.grid, held_piece(view, words)
    if len(words) < 2 or words[1] not in grid.cell:
        return ()
    cell = grid.cell[words[1]]
    if words[0] == "raid":
        village, piece = village.without(Piece.HOUSE, cell), Piece.HOUSE
    if piece is None or piece is Piece.WILD:
        return ()
    if piece is Piece.PEN and (len(words) < 3 or words[-1] not in grid.cell):
        return (Sprite("ghost", cell_rect(grid, cell), Art(art("pen"))),)
    if loot := parse_piece_word(view, words[0]):
        village = village.without(*loot)
    house = grid.cell.get(words[-1], 0)
    built = village.with_piece(seat, piece, cell, house)
    return (piece_sprite(built, view.config.clans[seat], piece, cell),)

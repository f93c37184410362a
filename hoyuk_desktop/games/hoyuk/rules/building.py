"""Putting a piece in the village and taking one out, whether by a board, a card or a power."""

from hoyuk_desktop.core.data.messages import Refusal, Seat, Words, not_a_move, unfinished
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.kit.grid import Cells, each
from hoyuk_desktop.core.kit.records import added

from ..terms import BUILDABLE, Piece
from .model.events import Built, LastRound, Lost, ShamanLeft
from .model.state import State
from .placement import legal_cells, why_not_there


def open_cells(state: State, piece: Piece) -> Cells:
    """Where the acting seat can build a piece, if there is one to take."""
    if not state.in_supply(state.turn, piece):
        return 0
    return legal_cells(state.village, state.turn, piece)


def placements(state: State, piece: Piece, before: str, after: str = "") -> list[str]:
    """Returns the moves that build a piece: `before`, a cell, `after`, and a pen's house."""
    grid, cells = state.village.grid, open_cells(state, piece)
    if piece is not Piece.PEN:
        return grid.spell(cells, before, after)
    own, name = state.village.clans[state.turn], grid.name
    return [
        f"{before}{name[cell]}{after} {name[house]}"
        for cell in each(cells)
        for house in each(grid.beside(cell) & own)
    ]


def why_not_build(state: State, piece: Piece, place: Words) -> Refusal | None:
    """Returns why the acting seat cannot build a piece at a place, or None.

    The place is a cell, and for a pen its house too.
    """
    village, seat = state.village, state.turn
    grid = village.grid
    length = 2 if piece is Piece.PEN else 1
    if len(place) > length or not all(word in grid.cell for word in place):
        return Refusal("goes-on-board") if len(place) == 1 else not_a_move()
    if not state.in_supply(seat, piece):
        if piece is Piece.HOUSE:
            return Refusal("no-house-left")
        return Refusal("supply-empty", piece=piece)
    if not place:
        if legal_cells(village, seat, piece):
            return unfinished()
        return Refusal("nowhere-to-build", piece=piece)
    cell = grid.cell[place[0]]
    if refusal := why_not_there(village, seat, piece, cell):
        return refusal
    if len(place) < length:
        return unfinished()
    if piece is Piece.PEN and not grid.cell[place[1]] & grid.beside(cell) & village.clans[seat]:
        return Refusal("pen-wrong-house").with_culprits(place[:1])
    return None


def build(state: State, piece: Piece, place: list[str], source: str, events: list[Event]) -> None:
    """Puts a piece in the village. `source` is the word of what was picked up to build it."""
    village, seat = state.village, state.turn
    cell = village.grid.cell[place[0]]
    house = village.grid.cell[place[1]] if piece is Piece.PEN else 0
    state.village = village.with_piece(seat, piece, cell, house)
    events.append(Built(seat, piece, cell, house, source, village))
    if piece is Piece.SHAMAN:
        state.shaman_used = False
    elif piece is Piece.HOUSE and not state.last_round and not state.in_supply(seat, piece):
        state.last_round = True
        events.append(LastRound(seat))


def remove_piece(
    state: State, piece: Piece, cell: Cells, events: list[Event], taker: Seat | None = None
) -> None:
    """Takes a piece out of the village. `taker` is the seat whose power does so, if any."""
    village = state.village
    owner = village.owner(cell)
    events.append(Lost(owner, piece, cell, taker, village))
    if piece is Piece.HOUSE:
        tiles = 2 if cell & village.storeys else 1
        state.lost_tiles = added(state.lost_tiles, owner, tiles)
        if cell & village.shaman:
            recall_shaman(state, events)
    state.village = state.village.without(piece, cell)


def recall_shaman(state: State, events: list[Event]) -> None:
    """Returns the shaman to the supply, if he is in the village."""
    if cell := state.village.shaman:
        state.village = state.village.without(Piece.SHAMAN, cell)
        state.shaman_used = False
        events.append(ShamanLeft(cell))


def parse_piece_word(state: State, word: str) -> tuple[Piece, Cells] | None:
    """The piece and the cell in a word like `oven-f3`, whether or not such a piece is there."""
    name, _, cell = word.partition("-")
    cells = state.village.grid.cell
    return (BUILDABLE[name], cells[cell]) if name in BUILDABLE and cell in cells else None

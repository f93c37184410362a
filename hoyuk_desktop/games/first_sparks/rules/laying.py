"""Laying the landscape, one tile each."""

from hoyuk_desktop.core.data.messages import Refusal, Seat, Words, not_a_move, unfinished
from hoyuk_desktop.core.engine.events import Event, Pause, Wait
from hoyuk_desktop.core.kit.hexes import ORIGIN, Hex

from ..terms import Stage
from .model.events import TileDrawn, TileLaid
from .model.landscape import CELL_WORDS, CELLS, Landscape, PlacedTile, landscape
from .model.state import State


def seat_to_lay(state: State) -> Seat:
    """Who lays the next tile. Of two players, the first lays two."""
    laid = len(state.land.tiles)
    return state.order[laid // 2 if state.has_neutral else laid]


def free_cells(land: Landscape) -> list[Hex]:
    """Returns the empty cells near enough for a new tile to cover."""
    if not land.tiles:
        return [ORIGIN, *ORIGIN.neighbours()]
    near = {cell for laid in land.hexagons for cell in laid.neighbours()}
    within = near.union(*(cell.neighbours() for cell in near))
    return sorted(cell for cell in within if cell in CELL_WORDS and cell not in land.hexagons)


def _why_not(land: Landscape, one: Hex, other: Hex) -> Refusal | None:
    if one in land.hexagons or other in land.hexagons:
        return Refusal("tile-overlaps")
    if one.distance(other) != 1:
        return Refusal("halves-touch")
    if not land.tiles:
        return None if one == ORIGIN else Refusal("first-tile-in-middle")
    needed = min(len(land.tiles), 2)
    if land.tiles_touched((one, other)) < needed:
        return Refusal("tile-must-touch", count=needed)
    return None


def placements(land: Landscape) -> list[tuple[Hex, Hex]]:
    """Returns each pair of cells on which the next tile may be laid."""
    cells = free_cells(land)
    pairs = ((one, other) for one in cells for other in one.neighbours() if other in cells)
    return [pair for pair in pairs if not _why_not(land, *pair)]


def moves(state: State) -> list[str]:
    return [f"tile {CELL_WORDS[one]} {CELL_WORDS[other]}" for one, other in placements(state.land)]


def refusal(state: State, words: Words) -> Refusal | None:
    if words[0] != "tile" or len(words) > 3:
        return not_a_move()
    if len(words) == 1:
        return unfinished()
    if any(word in state.land.named for word in words[1:]):
        return Refusal("tile-overlaps")
    if not all(word in CELLS for word in words[1:]):
        return not_a_move()
    one = CELLS[words[1]]
    if len(words) == 3:
        return _why_not(state.land, one, CELLS[words[2]])
    refusals = [_why_not(state.land, one, other) for other in one.neighbours()]
    if None in refusals:
        return unfinished()
    return next((why for why in refusals if why != Refusal("tile-overlaps")), refusals[0])


def play(state: State, words: list[str], events: list[Event]) -> None:
    tile, state.pile = state.pile[0], state.pile[1:]
    assert tile
    laid = PlacedTile(tile, (CELLS[words[1]], CELLS[words[2]]))
    state.land = landscape((*state.land.tiles, laid))
    paused = state.copy()
    paused.pile = (None,) * len(state.pile)  # the next tile is not drawn until the turn ends
    events += TileLaid(state.turn, laid), Pause(Wait.END_TURN, paused)
    if state.pile:
        state.turn = seat_to_lay(state)
        events.append(TileDrawn())
    else:
        state.stage, state.turn = Stage.FIRST_MEMBER, state.order[-1]

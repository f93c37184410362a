"""Which moves a computer player tries first."""

from collections import Counter
from functools import lru_cache

from hoyuk_desktop.core.kit.grid import Cells, SquareGrid

from ..rules import inspection, rounds
from ..rules.majorities import Census
from ..rules.model.state import State
from ..terms import Stage


def ordered_moves(state: State) -> list[str]:
    """Orders the legal moves so that the first few differ most.

    One of each kind first: a new block, or a piece in each block, on each sort of house.
    """
    if state.stage is Stage.INSPECTION:
        return inspection.distinct_moves(state)
    village, census = state.village, Census(state.config, state.village)
    near = shared = 0
    for block in village.blocks:
        near |= block.reach
        shared |= block.reach * census.is_shared(block.cells)
    crowded = village.grid.beside(near) & ~near
    furnished = village.ovens | village.shrines | village.villagers
    layers = village.houses, village.storeys, furnished
    tried: Counter[object] = Counter()
    ranked = []
    for remote, cell, action, move in sorted(
        [_parts(village.grid, move) for move in rounds.legal_moves(state)]
    ):
        if cell & crowded:
            ranked.append((village.grid.columns, remote, move))
            continue
        place = (village.block_at(cell), *[cell & x > 0 for x in layers]) if cell & near else ()
        is_idle = cell & near & ~shared and (cell & village.houses or "house" not in action)
        ranked.append((2 * tried[action, place] + bool(is_idle), remote, move))
        tried[action, place] += 1
    return [move for *_, move in sorted(ranked)]


@lru_cache(maxsize=8192)
def _parts(grid: SquareGrid, move: str) -> tuple[float, Cells, str, str]:
    """How far from the middle a move builds, where, and what it does there."""
    first, *rest = move.split()
    if not rest or rest[0] not in grid.cell:
        return -1, 0, move, move
    column, row = grid.place(grid.cell[rest[0]])
    remote = abs(column - (grid.columns - 1) / 2) + abs(row - (grid.rows - 1) / 2)
    action = " ".join([first, *(word for word in rest if word not in grid.cell)])
    return remote, grid.cell[rest[0]], action, move

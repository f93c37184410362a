"""What is drawn round the blocks: outlines, letters, and the points that pieces score."""

from collections.abc import Iterator
from functools import cache, lru_cache

from hoyuk_desktop.core.display.colours import INK, TEXT
from hoyuk_desktop.core.display.layout_parts import icon, signed
from hoyuk_desktop.core.display.memo import each_per_view
from hoyuk_desktop.core.display.sprites import LABEL_Z, Label, Lines, Plate, Sprite, part
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.core.kit.grid import Cells, SquareGrid, each, first

from ...box import COLOURS
from ...rules.model.events import Prize
from ...rules.model.state import State
from ...rules.scoring import final_counts
from ...terms import Aspect, Stage
from ..art import CLAN_TINTS, aspect_art
from ..block_names import named_blocks

CELL = 64
#: Over every piece.


@cache
def cell_rect(grid: SquareGrid, cell: Cells) -> Rect:
    column, row = grid.place(cell)
    return Rect(column * CELL, row * CELL, CELL, CELL)


@lru_cache(maxsize=512)
def outline(grid: SquareGrid, name: str, cells: Cells, pen: Lines, inset: float = -1) -> Sprite:
    """Returns a line round some cells, by default just outside them."""
    look = pen._replace(strokes=grid.outline(cells, CELL, inset))
    return Sprite(name, Rect(0, 0, grid.columns * CELL, grid.rows * CELL), look, z=LABEL_Z - 2)


def name_rect(grid: SquareGrid, block: Cells) -> Rect:
    """Returns where a block's letter lies: over the top edge of its first cell."""
    x, y, _, _ = cell_rect(grid, first(block))
    return Rect.around(x + 34, y - 9, 28)


@each_per_view
def name_marks(view: State) -> Iterator[Sprite]:
    for name, block in named_blocks(view.village):
        rect = name_rect(view.village.grid, block)
        letter = part(Rect(0, 0, *rect[2:]), Label(name, 19, TEXT, bold=True))
        plate = Plate("#4a2a10", 14, "#fbe9c3", thickness=1.5)
        yield Sprite(f"block-name-{name}", rect, plate, (letter,), z=LABEL_Z + 1)


def prize_marks(view: State, kind: str, prize: Prize, aspect: Aspect) -> Iterator[Sprite]:
    """Yields a prize's points in its owner's colour, and for a family a line round it."""
    village, clan = view.village, view.config.clans[prize.seat]
    grid, name = village.grid, f"{kind}-{aspect}-{village.grid.name[first(prize.cells)]}"
    if aspect is Aspect.HOUSES and prize.cells.bit_count() > 1:
        pen = Lines((), COLOURS[clan], 3, edge="#fff4dc")
        yield outline(grid, f"{name}-outline", prize.cells, pen, 1)._replace(z=LABEL_Z - 1)
    x, y = cell_rect(grid, _least_crowded(view, prize.cells)).centre
    points = Label(signed(prize.points), 18, INK, bold=True)
    plate = Plate(CLAN_TINTS[clan], 12, INK, thickness=1.5)
    if aspect is Aspect.HOUSES:
        width = 36 if prize.points < 10 else 44
        children: tuple[Sprite, ...] = (part(Rect(0, 0, width, 23), points),)
        rect = Rect(x - 32, y + 9, width, 23)
    else:
        children = icon(14, 13, 26, aspect_art(aspect)), part(Rect(26, 0, 34, 26), points)
        rect = Rect.around(x, y - 22, 62, 26)
    yield Sprite(name, rect, plate, children, z=LABEL_Z)


def _least_crowded(view: State, cells: Cells) -> Cells:
    """Returns the cell on which a label hides the least."""
    village = view.village
    roofed = village.ovens | village.shrines
    return min(
        each(cells),
        key=lambda c: (c & village.shaman > 0, c & village.villagers > 0, c & roofed > 0),
    )


def final_count_marks(view: State) -> Iterator[Sprite]:
    """Yields the points of each part of the final count that has been shown."""
    if view.stage is Stage.OVER:
        for count in list(final_counts(view))[: view.counted]:
            if count.aspect:
                for prize in count.prizes:
                    yield from prize_marks(view, "final", prize, count.aspect)

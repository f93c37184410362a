"""The lens that gives the chance that the next catastrophe strikes each block."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.colours import INK, TEXT
from hoyuk_desktop.core.display.layout_parts import icon
from hoyuk_desktop.core.display.overview import Lens, LensView
from hoyuk_desktop.core.display.reports import Note
from hoyuk_desktop.core.display.sprites import LABEL_Z, Label, Lines, Plate, Sprite, part
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.core.kit.grid import Cells

from ...rules import catastrophes
from ...rules.model.state import State
from ..art import art
from ..block_names import named_blocks
from ..zones.block_marks import CELL, name_rect, outline

#: From which percentage a block takes which colour, ink and thickness of outline.
_GRADES = ((40, "#b3231a", TEXT, 6), (20, "#f08a24", INK, 4), (0, "#fff4dc", INK, 2))


def _draw(view: State) -> LensView:
    cards = catastrophes.possible_next(view)
    if not cards:
        return LensView((), Message("lens-risk-none"), ())
    threats, sprites, notes = catastrophes.threats(view), list[Sprite](), []
    for name, block in named_blocks(view.village):
        if block in threats:
            count = len(threats[block])
            percent = round(100 * count / len(cards))
            is_guarded = bool(block & catastrophes.next_guard(view))
            sprites += _marks(view, name, block, percent, is_guarded)
            message = (
                Message("risk-guarded", block=name)
                if is_guarded
                else Message("risk-of-block", block=name, percent=percent, count=count)
            )
            notes.append(Note(message))
    return LensView(tuple(sprites), Message("lens-risk-legend", count=len(cards)), tuple(notes))


def _marks(view: State, name: str, block: Cells, percent: int, guarded: bool) -> Iterator[Sprite]:
    """Yields a block's outline, and its percentage beside its letter."""
    grid = view.village.grid
    _, colour, ink, thickness = next(grade for grade in _GRADES if percent >= grade[0])
    yield outline(grid, f"risk-outline-{name}", block, Lines((), colour, thickness))
    letter, width = name_rect(grid, block), 82 if guarded else 58
    # At the right edge there is room only to the left of the letter.
    is_flipped = letter.x + letter.width + width > grid.columns * CELL + 20
    left, height = 3 if is_flipped else letter.width, letter.height
    text = Label(Message("percent", number=percent), 19, ink, bold=True)
    children = [part(Rect(left, 0, 54, height), text)]
    if guarded:
        children.append(icon(left + 66, height / 2, 26, art("shaman")))
    rect = Rect(letter.x - width * is_flipped, letter.y, letter.width + width, height)
    yield Sprite(f"risk-{name}", rect, Plate(colour, height / 2, INK), tuple(children), z=LABEL_Z)


RISK = Lens("risk", Message("lens-risk"), art("catastrophe-back"), _draw)

"""The face of a technology card."""

from functools import lru_cache

from hoyuk_desktop.core.display.colours import INK
from hoyuk_desktop.core.display.layout_parts import icon, line, printed
from hoyuk_desktop.core.display.sprites import Label, Plate, Sprite, part
from hoyuk_desktop.core.kit.geometry import Rect

from ..rules.model.components import Card
from .art import DECK_TINTS, POINTS, art
from .icons import glyph_row, line_glyphs
from .phrases import card_name, card_text

CARD_WIDTH, CARD_HEIGHT = 215, 125
#: Where a card says in words what it does, and how large.
TEXT_AREA, TEXT_SIZE = Rect(8, 63, CARD_WIDTH - 16, 58), 13
_LEFT, _SLOT = 52, 25


@lru_cache(maxsize=256)
def card_face(card: Card, with_waste: bool = False) -> tuple[Sprite, ...]:
    """Returns the sprites that draw a card: its name and points, its line, and its sentence."""
    width, height, slots = CARD_WIDTH, CARD_HEIGHT, card.line.slots
    tint, gives = DECK_TINTS[card.deck], _LEFT + _SLOT * len(slots) + 4
    return printed(
        part(Rect(0, 0, width, height), Plate(tint, 10, "#0c0e18", "#232538", thickness=2)),
        icon(27, 31, 46, card.face.picture),
        line(Rect(_LEFT, 3, width - _LEFT - 32, 25), card_name(card), 15, bold=True),
        icon(width - 17, 16, 26, POINTS),
        part(Rect.around(width - 17, 16, 22), Label(str(card.gems), 14, INK, bold=True)),
        *(
            icon(_LEFT + _SLOT * (index + 0.5), 44, _SLOT - 1, art(f"slot-{slot}"))
            for index, slot in enumerate(slots)
        ),
        part(Rect(gives, 31, width - gives - 5, 26), Plate("#a0141826", 7)),
        *glyph_row(line_glyphs(card.line), Rect(gives + 2, 33, width - gives - 9, 22), True),
        part(Rect(4, 61, width - 8, height - 65), Plate("#d8141826", 7)),
        part(TEXT_AREA, Label(card_text(card.line), TEXT_SIZE)),
        *[icon(14, 49, 20, art("cube-grey"))] * with_waste,
    )

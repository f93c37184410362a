"""The face of a technology card."""

from functools import lru_cache

from hoyuk_desktop.core.display.layout_parts import icon, line
from hoyuk_desktop.core.display.sprites import ACCENT, Label, Plate, Sprite, part
from hoyuk_desktop.core.kit.geometry import Rect

from ..rules.model.components import Card
from .art import DECK_TINTS, art
from .icons import glyph_row, line_glyphs
from .phrases import card_name

CARD_WIDTH, CARD_HEIGHT = 180, 144


@lru_cache(maxsize=128)
def card_face(card: Card) -> tuple[Sprite, ...]:
    """Returns the sprites that draw a technology card."""
    width, height, slots = CARD_WIDTH, CARD_HEIGHT, card.line.slots
    tint = DECK_TINTS[card.deck]
    return (
        part(Rect(0, 0, width, height), Plate(tint, 10, "#0c0e18", "#232538", thickness=2)),
        line(Rect(8, 2, width - 50, 30), card_name(card), 18, bold=True),
        part(Rect(width - 44, 3, 18, 28), Label(str(card.gems), 19, ACCENT, bold=True)),
        icon(width - 16, 17, 22, art("gem")),
        icon(35, 64, 58, art(f"card-{card.id}")),
        *(icon(88 + 35 * index, 64, 33, art(f"slot-{slot}")) for index, slot in enumerate(slots)),
        part(Rect(5, 97, width - 10, 42), Plate("#c0141826", 7)),
        *glyph_row(line_glyphs(card.line), Rect(9, 101, width - 18, 34), centred=True),
    )

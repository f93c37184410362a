"""The faces of the technology cards."""

from collections.abc import Iterator
from functools import lru_cache

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.layout_parts import CREAM, disc, icon, line
from hoyuk_desktop.core.display.sprites import ACCENT, INK, Art, Label, Plate, Sprite, part
from hoyuk_desktop.core.kit.geometry import Rect

from ...rules.model.components import SHUFFLE, Card
from ...terms import PREY, Kind
from ..art import art, food_art
from ..tips import card_name, yield_table

CARD_WIDTH, CARD_HEIGHT = 150, 196
TOOL_WIDTH, TOOL_HEIGHT = 90, 76

_COLOURS = {
    Kind.HERBS: "#3f6b2f",
    Kind.FIELD: "#3f6b2f",
    Kind.BASKET: "#9c2f3c",
    Kind.ROD: "#27608f",
    Kind.BOW: "#8a5d2a",
    Kind.SPEAR: "#54361f",
}
_KNOWLEDGE = "#56417a"
_DULL = "#6b5c45"


def colour_of(card: Card) -> str:
    return _COLOURS.get(card.kind, _KNOWLEDGE)


def _yields(card: Card, room: Rect, size: float) -> Iterator[Sprite]:
    """Draws what a tool yields: its crops, or each stock above the tokens taken from it."""
    x, y, width, height = room
    if card.crops:
        yield icon(x + width / 2 - size, y + height / 2, height * 0.8, food_art(None))
        crops = Label(f"×{card.crops}", size * 1.35, INK, bold=True)
        yield part(Rect(x + width / 2 - size * 0.2, y, size * 2.6, height), crops)
        return
    table, margin = yield_table(card), height * (0.62 if len(card.takes) < 4 else 0)
    pitch = (width - margin) / len(table)
    if margin:
        yield icon(x + margin / 2, y + height / 2, margin, food_art(PREY[card.kind]))
    for index, (stock, tokens) in enumerate(table):
        left = x + margin + pitch * index
        yield part(Rect(left, y, pitch, height * 0.45), Label(f"{stock}+", size * 0.95, _DULL))
        yield disc(left + pitch / 2, y + height * 0.72, height * 0.5, str(tokens), colour_of(card))


@lru_cache(maxsize=64)
def card_face(card: Card, now: Message | None) -> tuple[Sprite, ...]:
    """Draws a technology card. `now` is a caption on what it would bring the acting clan."""
    width, height = CARD_WIDTH, CARD_HEIGHT
    children = [
        part(Rect(0, 0, width, height), Plate(colour_of(card), 12, "#140c04", thickness=2)),
        part(Rect(5, 32, width - 10, 62), Art(art(f"scene-{card.kind}"))),
        part(Rect(5, 94, width - 10, 73 if now else 96), Plate(CREAM, 3, fade="#e2d2ae")),
        line(Rect(8, 2, width - 42, 29), card_name(card), 17, bold=True),
    ]
    if card is not SHUFFLE:
        children += (
            part(Rect(width - 38, 2, 34, 29), Label(str(card.rank), 17)),
            part(Rect(2, 60, 64, 32), Plate(ACCENT, 16, INK, thickness=1.5)),
            icon(20, 76, 28, art("food")),
            part(Rect(32, 60, 30, 32), Label(str(card.price), 22, INK, bold=True)),
        )
    if card.is_tool:
        children += _yields(card, Rect(7, 101, width - 14, 58), 18)
    else:
        short = Label(Message("card-short", kind=card.kind), 17, INK)
        children.append(part(Rect(8, 95, width - 16, 71 if now else 94), short))
    if now:
        children.append(part(Rect(4, 168, width - 8, 25), Label(now, 17, bold=True)))
    return tuple(children)


def tool_face(card: Card, now: Message) -> tuple[Sprite, ...]:
    width, height = TOOL_WIDTH, TOOL_HEIGHT
    return (
        part(Rect(0, 0, width, height), Plate(colour_of(card), 7, "#140c04")),
        line(Rect(5, 1, width - 26, 17), card_name(card), 11, bold=True),
        part(Rect(width - 21, 1, 18, 17), Label(str(card.rank), 10.5)),
        part(Rect(3, 19, width - 6, 39), Plate(CREAM, 2, fade="#e2d2ae")),
        *_yields(card, Rect(4, 20, width - 8, 35), 11),
        part(Rect(2, 58, width - 4, 17), Label(now, 10.5, bold=True)),
    )


def chip(card: Card, size: float) -> tuple[Sprite, ...]:
    """Draws a card as a small icon, for a seat's panel."""
    plate = Plate(CREAM, size / (5 if card.is_tool else 2), colour_of(card), thickness=1.5)
    return part(Rect(0, 0, size, size), plate), icon(size / 2, size / 2, size - 3, art(card.kind))

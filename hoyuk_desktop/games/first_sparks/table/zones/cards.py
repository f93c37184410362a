"""The faces of the technology cards."""

from collections.abc import Iterator
from functools import lru_cache

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.colours import GOLD, INK
from hoyuk_desktop.core.display.layout_parts import CREAM, icon, line, printed, signed
from hoyuk_desktop.core.display.sprites import Align, Art, Label, Plate, Sprite, part
from hoyuk_desktop.core.kit.geometry import Rect

from ...rules.model.components import SHUFFLE, Card, usual_face
from ...terms import Kind
from ..art import art, food_art
from ..tips import card_name, tokens, yield_table

CARD_WIDTH, CARD_HEIGHT = 98, 146
TOOL_WIDTH, TOOL_HEIGHT = 92, 76

_COLOURS = {
    Kind.HERBS: "#3f6b2f",
    Kind.FIELD: "#3f6b2f",
    Kind.BASKET: "#9c2f3c",
    Kind.ROD: "#27608f",
    Kind.BOW: "#8a5d2a",
    Kind.SPEAR: "#54361f",
}
_KNOWLEDGE = "#56417a"
_DULL = "#5c4e39"


def colour_of(card: Card) -> str:
    return _COLOURS.get(card.kind, _KNOWLEDGE)


def _yields(card: Card, room: Rect) -> Iterator[Sprite]:
    """Draws what a tool yields: its crops, or each stock above the tokens taken from it."""
    x, y, width, height = room
    if card.crops:
        yield icon(x + 10, y + height / 2, 21, food_art(None))
        yield line(Rect(x + 23, y, width - 22, height), tokens(None, card.crops), 11, INK, True)
        return
    table, half = yield_table(card), height / 2
    margin = 38 if len(table) < 4 else 32
    pitch = (width - margin) / len(table)
    yield line(Rect(x, y, margin, half), Message("yield-stock"), 9.5, _DULL)
    yield line(Rect(x, y + half, margin, half), Message("yield-takes"), 9.5, INK, bold=True)
    for index, (stock, count) in enumerate(table):
        left, needed = x + margin + pitch * index, f"{stock}+" if len(table) < 4 else str(stock)
        cell = Rect(left + 1, y + half, pitch - 2, half)
        yield part(Rect(left, y, pitch, half), Label(needed, 10, _DULL))
        yield part(cell, Plate(colour_of(card), 4))
        yield part(cell, Label(str(count), 11, bold=True))


def _rank(card: Card) -> Message:
    return Message("card-rank", rank=card.rank)


def _header(card: Card, width: float) -> Iterator[Sprite]:
    yield line(Rect(5, 1, width - 33, 17), card_name(card), 11, bold=True)
    if card is not SHUFFLE:
        yield part(Rect(width - 32, 1, 28, 17), Label(_rank(card), 10, align=Align.RIGHT))


def _scene(card: Card, room: Rect) -> Iterator[Sprite]:
    """The scene of a card's kind, or its own picture on paper."""
    if card.face.picture == usual_face(card.kind).picture:
        yield part(room, Art(art(f"scene-{card.kind}")))
    else:
        yield part(room, Plate(CREAM, 2))
        yield part(room.grown(-1), Art(card.face.picture))


@lru_cache(maxsize=64)
def card_face(card: Card, now: Message | None, worth: int) -> tuple[Sprite, ...]:
    """Draws a technology card.

    `now` is a caption on what it would bring the acting clan, and `worth` that of one token.
    """
    width, height = CARD_WIDTH, CARD_HEIGHT
    body = Rect(3, 60, width - 6, 67 if now or card.is_tool else 83)
    children = [
        part(Rect(0, 0, width, height), Plate(colour_of(card), 8, "#140c04")),
        *_scene(card, Rect(3, 19, width - 6, 41)),
        part(body, Plate(CREAM, 2, fade="#e2d2ae")),
        *_header(card, width),
    ]
    if card is not SHUFFLE:
        children += (
            part(Rect(1, 38, 42, 21), Plate(GOLD, 10.5, INK)),
            icon(13, 48.5, 19, art("food")),
            part(Rect(21, 38, 20, 21), Label(str(card.price), 14, INK, bold=True)),
        )
    if card.is_tool:
        does = Label(Message("tool-short", kind=card.kind, count=worth), 10.5, INK)
        children.append(part(Rect(4, 61, width - 8, 31), does))
        children += _yields(card, Rect(5, 93, width - 10, 31))
    else:
        children.append(part(body.grown(-2), Label(Message("card-short", kind=card.kind), 11, INK)))
    if now:
        children.append(part(Rect(2, 128, width - 4, 17), Label(now, 10.5, bold=True)))
    return printed(*children)


@lru_cache(maxsize=64)
def tool_face(card: Card, now: Message) -> tuple[Sprite, ...]:
    width, height = TOOL_WIDTH, TOOL_HEIGHT
    return printed(
        part(Rect(0, 0, width, height), Plate(colour_of(card), 7, "#140c04")),
        *_header(card, width),
        part(Rect(2, 19, width - 4, 39), Plate(CREAM, 2, fade="#e2d2ae")),
        *_yields(card, Rect(4, 21, width - 8, 34)),
        part(Rect(2, 58, width - 4, 17), Label(now, 10.5, bold=True)),
    )


def knowledge_chip(card: Card, size: float) -> tuple[Sprite, ...]:
    """Draws a knowledge card as a round icon, for a seat's panel."""
    plate = Plate(CREAM, size / 2, colour_of(card), thickness=1.5)
    return part(Rect(0, 0, size, size), plate), icon(
        size / 2, size / 2, size - 1, card.face.picture
    )


@lru_cache(maxsize=128)
def tool_chip(card: Card, brings: int, width: float, height: float) -> tuple[Sprite, ...]:
    """Draws a tool for a seat's panel: its picture, its rank and the food that it would bring."""
    size = min(height, 26)
    room, is_wide = width - size, width - size > 38
    rank, catch = Rect(size, 0, room * 0.52, height), Rect(size + room / 2, 0, room / 2, height)
    if height > 26:
        rank, catch = Rect(size, 1, room, 14), Rect(size, 14, room, height - 15)
    number = _rank(card) if is_wide or height > 26 else str(card.rank)
    return printed(
        part(Rect(0, 0, width, height), Plate(colour_of(card), 5)),
        part(Rect(0, 0, size, height), Plate(CREAM, 5)),
        icon(size / 2, height / 2, size - 1, card.face.picture),
        part(rank, Label(number, 9.5)),
        part(catch, Label(signed(brings), 11.5, bold=True)),
    )

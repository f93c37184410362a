"""Parts of a layout that look the same in every game."""

from collections.abc import Sequence
from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.kit.geometry import Rect

from .colours import ACCENT, BACKGROUND, BORDER, MUTED, TEXT, WELL
from .reports import InfoCard, Note
from .sprites import (
    PANEL_WIDTH,
    TRAY_HEIGHT,
    Align,
    Art,
    Label,
    Market,
    Plate,
    Role,
    Sprite,
    Zone,
    panel_height,
    part,
)

#: The margins within a panel.
LEFT, RIGHT = 8, PANEL_WIDTH - 8
INNER = RIGHT - LEFT
#: What the zones of the tray share.
TRAY_WIDTH = 862
#: The buttons, in the tray's bottom right corner.
CORNER_WIDTH = 146
#: The paper of cards.
CREAM = "#f4ead2"
#: What lies under a track or a row of cards, on a board.
BOARD_PLATE = Plate("#e01d1b22", 14, BORDER)


def icon(x: float, y: float, size: float, name: str, opacity: float = 1) -> Sprite:
    """A child that is a square picture about a point."""
    return part(Rect.around(x, y, size), Art(name), opacity)


def line(
    rect: Rect, text: Message | str, size: float, colour: str = TEXT, bold: bool = False
) -> Sprite:
    """A child that is a text, set from the left."""
    return part(rect, Label(text, size, colour, bold, Align.LEFT))


def disc(
    x: float, y: float, size: float, text: str, fill: str = BACKGROUND, ink: str = TEXT
) -> Sprite:
    """A child that is a short number on a round plate."""
    width = size * (0.7 + 0.3 * len(text))
    number = part(Rect(0, 0, width, size), Label(text, size * 0.68, ink, bold=True))
    border = MUTED if fill == BACKGROUND else ink
    return Sprite("", Rect.around(x, y, width, size), Plate(fill, size / 2, border), (number,))


def count_badge(x: float, y: float, count: int, size: float = 16) -> Sprite:
    """A child that says how many alike things a sprite stands for."""
    return disc(x, y, size, str(count))


def printed(*parts: Sprite) -> tuple[Sprite, ...]:
    """The parts of a component, which keep their colours in both themes."""
    return tuple(each._replace(is_printed=True) for each in parts)


def scaled(sprite: Sprite, scale: float, x: float = 0, y: float = 0) -> Sprite:
    """A copy of a sprite, scaled and moved. Strokes keep their size."""
    left, top, width, height = (length * scale for length in sprite.rect)
    rect, look = Rect(x + left, y + top, width, height), sprite.look
    if scale == 1:
        return sprite._replace(rect=rect)
    if isinstance(look, Label):
        look = look._replace(size=look.size * scale)
    children = tuple(scaled(child, scale) for child in sprite.children)
    return sprite._replace(rect=rect, look=look, children=children)


def cut_in_two(market: Market) -> Zone:
    """A market's zone, with what lies beyond its cut moved under the rest, or beside it."""
    zone, cut = market.zone, market.cut
    if not 0 < cut < (zone.width if market.on_top else zone.height):
        return zone
    if market.on_top:
        width, height, shift = max(cut, zone.width - cut), 2 * zone.height, (-cut, zone.height)
    else:
        width, height, shift = 2 * zone.width, max(cut, zone.height - cut), (zone.width, -cut)

    def moved(sprite: Sprite) -> Sprite:
        start, length = sprite.rect[not market.on_top :: 2]
        if start < cut < start + length:  # a frame round both halves
            return sprite._replace(rect=Rect(0, 0, width, height))
        return scaled(sprite, 1, *shift) if start >= cut else sprite

    return Zone(zone.id, width, height, tuple(map(moved, zone.sprites)))


def signed(number: int) -> str:
    """A number with its sign, such as `+2` or `−1`."""
    return f"{number:+}".replace("-", "−") if number else "0"


def heading(sprite_id: str, x: float, width: float, text: Message, raised: bool = False) -> Sprite:
    """The small title at the top of a zone. Raised, it clears the highlights of pieces under it."""
    label = Label(text, 10, ACCENT, bold=True, align=Align.LEFT, capitals=True)
    return Sprite(sprite_id, Rect(x, 1.5, width, 16) if raised else Rect(x, 3.5, width, 18), label)


def board_title(text: Message, width: float, colour: str = ACCENT) -> Sprite:
    """A child that is the title of a `BOARD_PLATE`."""
    return part(Rect(0, 5, width, 26), Label(text, 17, colour, bold=True, capitals=True))


def caption(
    sprite_id: str, frame: Rect, title: Message, body: Message, x: float, width: float
) -> Sprite:
    """A plate in the tray that explains the present step. Its text leaves room on either side."""
    children = (
        line(Rect(x, 4, width, 22), title, 13, ACCENT, bold=True),
        line(Rect(x, 25, width, frame.height - 29), body, 12),
    )
    return Sprite(sprite_id, frame, Plate(WELL, 10, BORDER), children)


def illustrated_caption(
    step: str, x: float, width: float, title: Message, body: Message, picture: str = ""
) -> list[Sprite]:
    """A caption as high as the tray, with its picture."""
    frame, inset = Rect(x, 7, width, TRAY_HEIGHT - 14), 76 if picture else 12
    sprites = [caption(f"caption-{step}", frame, title, body, inset, width - inset - 8)]
    if picture:
        sprites.append(
            icon(x + 39, TRAY_HEIGHT / 2, 52, picture)._replace(id=f"picture-{step}", z=1)
        )
    return sprites


def waiting_caption(acting: Seat, width: float) -> list[Sprite]:
    """What stands in the tray of a seat that has nothing to do."""
    title, text = Message("waiting-title", who=Who(acting)), Message("waiting-text")
    return illustrated_caption("waiting", 0, width, title, text, "app/hourglass")


def inert(zone: Zone) -> Zone:
    """The same zone, with nothing in it to pick up or to open."""
    return zone._replace(
        sprites=tuple(s._replace(role=Role.SCENERY, word="") for s in zone.sprites)
    )


def tool(word: str, x: float, picture: str, name: Message, tip: InfoCard) -> tuple[Sprite, Sprite]:
    """A piece of the tray in a named slot, 66 wide, under a heading."""
    label = part(Rect(1, 54, 64, 19), Label(name, 11, bold=True))
    slot = Sprite(f"slot-{word}", Rect(x, 23, 66, 74), Plate(WELL, 8), (label,))
    rect = Rect.around(x + 33, 52, 44)
    piece = Sprite(f"tool-{word}", rect, Art(picture), (), Role.PIECE, word, 1, tip=tip)
    return slot, piece._replace(group="tools")


class ItemCount(NamedTuple):
    """A kind of piece and how many there are, drawn as a picture and a number."""

    id: str
    picture: str
    number: int
    tip: InfoCard


def supply_zone(items: Sequence[ItemCount]) -> Zone:
    """The zone that counts what is left in the common supply."""
    width = INNER / len(items)
    sprites = [heading("supply-title", LEFT + 2, INNER - 2, Message("supply-title"))]
    for index, item in enumerate(items):
        children = (
            icon(width / 2, 26, min(width - 3, 38), item.picture, 1 if item.number else 0.3),
            part(Rect(1, 45, width - 2, 24), Label(str(item.number), 14, bold=True)),
        )
        rect = Rect(LEFT + width * index, 28, width, 66)
        sprites.append(Sprite(f"supply-{item.id}", rect, None, children, tip=item.tip))
    return Zone("supply", PANEL_WIDTH, TRAY_HEIGHT, tuple(sprites))


def counters(items: Sequence[ItemCount], y: float, size: float = 20) -> list[Sprite]:
    """A row across a panel: each picture with its number."""
    pitch = INNER / len(items)
    width = min(pitch, size * 2.2)
    return [
        Sprite(
            item.id,
            Rect.around(LEFT + pitch * (index + 0.5), y, width, size),
            children=(
                icon(size / 2, size / 2, size, item.picture, 1 if item.number else 0.45),
                line(
                    Rect(size + 2, 0, width - size - 2, size),
                    str(item.number),
                    size * 0.6,
                    bold=True,
                ),
            ),
            tip=item.tip,
        )
        for index, item in enumerate(items)
    ]


def counter_names(names: Sequence[Message], y: float, size: float = 9.5) -> list[Sprite]:
    """The labels under a row of `counters`, for a panel that has the room."""
    width = INNER / len(names)
    return [
        Sprite(
            f"name-{index}",
            Rect(LEFT + width * index + 0.5, y, width - 1, 14),
            Label(name, size, MUTED),
        )
        for index, name in enumerate(names)
    ]


def aid_zone(*notes: Note) -> Zone:
    """A player aid of three reminders, for the room under two panels."""
    sprites = [heading("aid-title", LEFT + 2, INNER - 2, Message("aid-title"))]
    for index, note in enumerate(notes):
        children = icon(13, 23, 26, note.icon), line(Rect(34, 0, INNER - 34, 46), note.message, 11)
        rect = Rect(LEFT, 22 + 47 * index, INNER, 46)
        sprites.append(Sprite(f"aid-{index}", rect, None, children))
    return Zone("aid", PANEL_WIDTH, panel_height(2), tuple(sprites))

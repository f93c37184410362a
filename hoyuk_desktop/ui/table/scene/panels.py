"""The part of each seat's panel that all games share, and the plates under the other zones."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.colours import ACCENT, BORDER, PANEL, TEXT, WELL
from hoyuk_desktop.core.display.layout_parts import scaled
from hoyuk_desktop.core.display.reports import InfoCard, Note
from hoyuk_desktop.core.display.sprites import (
    PANEL_HEADER,
    Align,
    Art,
    Label,
    Panel,
    Plate,
    Role,
    Sprite,
    Zone,
    part,
    seat_word,
)
from hoyuk_desktop.core.engine.match import Player, face_of
from hoyuk_desktop.core.engine.scoreboard import Standing
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.ui.kit.palette import mixed
from hoyuk_desktop.ui.kit.style import UiStyle

from .layer import Spot
from .scores import BANKED_WIDTH, SCORE, SCORE_WIDTH, score_sprites

#: The keyboard's group of the seats' panels.
SEATS = "seats"
#: The word of the supply's header, where it folds like a seat's panel.
SUPPLY = "supply-panel"
_NAME_LEFT, _SUPPLY_HEADER = 38, 32
CHIP_WIDTH = 72


def focus_point(spot: Spot) -> QPointF:
    """Where the keyboard points on a place: at a panel's score, or else at its centre."""
    sprites = spot.layer.zone.sprites if spot.sprite.group == SEATS else ()
    shown = next((sprite for sprite in sprites if sprite.id == SCORE), spot.sprite)
    return spot.layer.scene_rect(shown.rect).center()


def on_plate(zone: Zone) -> Zone:
    plate = Sprite("plate", Rect(0, 0, zone.width, zone.height), Plate(PANEL, 10, BORDER), z=-9)
    return zone._replace(sprites=(plate, *zone.sprites))


def folded_seat(zone: Zone) -> Zone:
    """A seat's panel without what lies under its header."""
    plate, *rest = (sprite for sprite in zone.sprites if sprite.rect.y < PANEL_HEADER / 2)
    more = (
        part(Rect(22, 22, 14, 14), Plate(WELL, 7)),
        part(Rect(23, 24, 12, 12), Art("app/chevron-down")),
    )
    plate = plate._replace(
        rect=plate.rect._replace(height=PANEL_HEADER), children=(*plate.children, *more)
    )
    return zone._replace(height=PANEL_HEADER, sprites=(plate, *rest))


def seat_chip(zone: Zone) -> Zone:
    """A seat's panel as its emblem and its score alone."""
    plate, rect = zone.sprites[0], Rect(0, 0, CHIP_WIDTH, PANEL_HEADER)
    tint, emblem, *_ = plate.children
    children = tint._replace(rect=tint.rect._replace(width=CHIP_WIDTH - 2)), emblem
    shift = CHIP_WIDTH - zone.width
    score = (scaled(sprite, 1, shift) for sprite in zone.sprites if sprite.id == SCORE)
    return Zone(zone.id, *rect[2:], (plate._replace(rect=rect, children=children), *score))


def supply_panel(zone: Zone) -> tuple[Zone, Zone] | None:
    """The supply folded to its title, and open. None while a lesson hides it."""
    title = next(_titles(zone.sprites), None)
    if title is None or not isinstance(title.text, Message):
        return None
    rect, tip = Rect(0, 0, zone.width, _SUPPLY_HEADER), InfoCard(title.text, ())
    header = Sprite(SUPPLY, rect, None, (), Role.PLACE, SUPPLY, -8, tip=tip, group=SEATS)
    named = (
        part(Rect(10, 7, zone.width - 32, 18), title),
        part(Rect(zone.width - 20, 9, 14, 14), Art("app/chevron-down")),
    )
    folded = zone._replace(height=_SUPPLY_HEADER, sprites=(header._replace(children=named),))
    return on_plate(folded), on_plate(zone._replace(sprites=(header, *zone.sprites)))


def _titles(sprites: Sequence[Sprite]) -> Iterator[Label]:
    for sprite in sprites:
        if isinstance(sprite.look, Label) and sprite.look.capitals:
            yield sprite.look
        yield from _titles(sprite.children)


def seat_zone(
    style: UiStyle,
    seat: Seat,
    player: Player,
    panel: Panel,
    standings: Sequence[Standing],
    acting: bool,
    asked: bool,
) -> Zone:
    """Add the header and the score to a seat's panel.

    `asked` marks a seat that could still answer the question going round the table.
    """
    side, zone, word = style.sides[seat], panel.zone, seat_word(seat)
    width, room = zone.width, zone.width - _NAME_LEFT - SCORE_WIDTH
    with_banked = any(each.banked != each.projection.total for each in standings)
    tint = Plate(mixed(side.colour, PANEL, 0.62), 9, fade=mixed(side.colour, PANEL, 0.9))
    status = []
    if asked:
        status.append(("app/hourglass", Message("seat-asked")))
    if player.bot:
        status.append((face_of(player.bot), Message("seat-kind", kind=player.bot)))
    name_width = room - 19 * len(status)
    name = Label(Message("name", who=Who(seat)), 13.5, bold=True, align=Align.LEFT)
    # A lesson's rival may be named after its side, which need not be said twice.
    is_twice = player.name and player.name == style.tr(panel.subtitle)
    subtitle = Message("seat-kind", kind=player.bot or "person") if is_twice else panel.subtitle
    header = (
        part(Rect(1, 1, width - 2, PANEL_HEADER - 2), tint),
        part(Rect(5, 5, 28, 28), Art(side.emblem)),
        part(Rect(_NAME_LEFT, 1, name_width, 22), name),
        part(
            Rect(_NAME_LEFT, 20, room - BANKED_WIDTH * with_banked, 16),
            Label(subtitle, 10.5, TEXT, align=Align.LEFT),
        ),
    )
    size = 14.5 if with_banked else 17  # of a status, clear of the banked score under it
    border = Plate(PANEL, 10, ACCENT if acting else BORDER, thickness=2 if acting else 1)
    sprites = [
        Sprite(
            word,
            Rect(0, 0, width, zone.height),
            border,
            header,
            Role.PLACE,
            word,
            -9,
            group=SEATS,
        ),
        *score_sprites(style, seat, standings[seat], width, with_banked),
        *(
            Sprite(
                icon,
                Rect(width - 43 - size - 19 * i, 1.5, size, size),
                Art(icon),
                tip=InfoCard(None, (Note(text),)),
            )
            for i, (icon, text) in enumerate(status)
        ),
    ]
    return zone._replace(sprites=(*sprites, *zone.sprites))

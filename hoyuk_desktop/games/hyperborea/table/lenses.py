"""Who controls each hex and what it scores: the lens, and the map of the final count."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.colours import ACCENT, GOLD, INK, TEXT
from hoyuk_desktop.core.display.layout_parts import CREAM, disc, icon
from hoyuk_desktop.core.display.overview import Lens, LensView
from hoyuk_desktop.core.display.reports import Note
from hoyuk_desktop.core.display.sprites import LABEL_Z, Label, Plate, Sprite, part
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.core.kit.hexes import HEXAGON

from ..box import PEOPLE_COLOURS
from ..rules import scoring
from ..rules.model.geography import HEX_WORDS, Place
from ..rules.model.state import State
from ..terms import GHOST, Region
from .art import PLAQUE, art, people_art
from .geometry import BoardTransform, board_transform
from .hex_plan import name_rect
from .phrases import hex_name


def _control(view: State) -> LensView:
    sprites = () if view.is_over else tuple(control_sprites(view))  # the map then shows them
    return LensView(sprites, Message("lens-control-legend"), tuple(_notes(view)))


def control_sprites(view: State) -> Iterator[Sprite]:
    """Outlines each controlled hex, and sets its points beside its name.

    For the final count, the hex is filled with its holder's colour too.
    """
    transform = board_transform(view.config.map)
    for place in view.config.map.places:
        seat = scoring.controller(view, place)
        if seat is not None:
            colour, width = _colour(view, seat), transform.width
            fill = f"#a0{colour[1:]}" if view.is_over else ""
            edge = Plate(fill, 0, PLAQUE, thickness=width * 0.065, corners=HEXAGON)
            rect = transform.hexagon(place).grown(-width * 0.035)
            outline = edge._replace(fill="", border=colour, thickness=width * 0.045)
            children = (part(Rect(0, 0, *rect[2:]), outline),)
            yield Sprite(f"control-{HEX_WORDS[place]}", rect, edge, children, z=0.5)
        if seat is not None or _is_tied(view, place):
            yield _claim(view, transform, place, seat)


def plaque(view: State, transform: BoardTransform, place: Place, room: bool = False) -> Sprite:
    """A hex's name and points, gilded for the centre, with `room` for a sign before them.

    The name lies exactly over the map's own, which shows through while the lens is dimmed.
    """
    own, word = name_rect(transform, place), HEX_WORDS[place]
    size, is_centre = own.height, view.config.map.region(place) is Region.CENTRE
    left = size * room
    rect = Rect(own.x - left, own.y, left + own.width + size * 0.7, size)
    name = Label(hex_name(word), size * 0.68, INK if is_centre else TEXT, bold=True)
    points = Label(str(_points(view, place)), size * 0.8, INK if is_centre else ACCENT, bold=True)
    children = (
        part(Rect(left, 0, own.width, size), name),
        part(Rect(rect.width - size * 0.9, 0, size * 0.75, size), points),
    )
    plate = Plate(GOLD if is_centre else PLAQUE, size / 2, PLAQUE, thickness=1.5)
    return Sprite(f"holder-{word}", rect, plate, children, z=LABEL_Z)


def _claim(view: State, transform: BoardTransform, place: Place, seat: Seat | None) -> Sprite:
    """A hex's plaque. Where sides share the hex, it has the holder's emblem or a sign of a tie."""
    is_shared = sum(bool(view.present(who, place)) for who in (GHOST, *view.seats)) > 1
    sprite = plaque(view, transform, place, is_shared)
    if not is_shared:
        return sprite
    size = sprite.rect.height
    if seat is None:
        sign = disc(size * 0.45, size / 2, size * 1.1, "=", CREAM, INK)
    else:
        sign = icon(size * 0.45, size / 2, size * 1.2, people_art(view, seat, "badge"))
    return sprite._replace(children=(*sprite.children, sign))


def _colour(view: State, seat: Seat) -> str:
    return PEOPLE_COLOURS[view.config.peoples[seat]]


def _points(view: State, place: Place) -> int:
    return scoring.HEX_POINTS[view.config.map.region(place)]


def _is_tied(view: State, place: Place) -> bool:
    """Whether warriors stand on a hex that nobody controls."""
    is_free = scoring.controller(view, place) is None
    return is_free and any(view.present(seat, place) for seat in view.seats)


def _notes(view: State) -> Iterator[Note]:
    def names(places: list[Place]) -> tuple[Message, ...]:
        return tuple(hex_name(HEX_WORDS[place]) for place in places)

    for seat, held in enumerate(scoring.controlled(view)):
        count = sum(_points(view, place) for place in held)
        text = Message("lens-holds", who=Who(seat), where=names(held), count=count)
        yield Note(text if held else Message("lens-holds-nothing", who=Who(seat)), seat=seat)
    if tied := [place for place in view.config.map.places if _is_tied(view, place)]:
        yield Note(Message("lens-tied", where=names(tied)))


LENSES = (Lens("control", Message("lens-control"), art("control"), _control),)

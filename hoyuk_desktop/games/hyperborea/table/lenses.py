"""Who controls each hex and what it scores: the lens, and the map of the final count."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.layout_parts import icon
from hoyuk_desktop.core.display.overview import Lens, LensView
from hoyuk_desktop.core.display.reports import Note
from hoyuk_desktop.core.display.sprites import ACCENT, MUTED, Label, Plate, Sprite, part
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.core.kit.hexes import HEXAGON

from ..box import PEOPLE_COLOURS
from ..rules import scoring
from ..rules.model.geography import HEX_WORDS, Place
from ..rules.model.state import State
from .art import PLAQUE, art, people_art
from .geometry import BoardTransform, board_transform
from .hex_plan import name_rect
from .phrases import hex_name


def _control(view: State) -> LensView:
    sprites = () if view.is_over else tuple(control_sprites(view))  # the map then shows them
    return LensView(sprites, Message("lens-control-legend"), tuple(_notes(view)))


def control_sprites(view: State) -> Iterator[Sprite]:
    """Tints each controlled hex, and sets its holder and its points beside its name."""
    transform = board_transform(view.config.map)
    for place in view.config.map.places:
        seat = scoring.controller(view, place)
        if seat is not None:
            colour, width = PEOPLE_COLOURS[view.config.peoples[seat]], transform.width
            wash = Plate(f"#{0x90 if view.is_over else 0x48:x}{colour[1:]}", 0, colour)
            wash = wash._replace(thickness=width * 0.05, corners=HEXAGON)
            rect = transform.hexagon(place).grown(-width * 0.035)
            yield Sprite(f"control-{HEX_WORDS[place]}", rect, wash, z=0.5)
        if seat is not None or _is_tied(view, place):
            yield _plaque(view, transform, place, seat)


def _plaque(view: State, transform: BoardTransform, place: Place, seat: Seat | None) -> Sprite:
    """A hex's name between its holder's emblem and its points, or a sign of a tie."""
    rect, word = name_rect(transform, place, 0.64), HEX_WORDS[place]
    size = rect.height
    left, right = Rect(0, 0, size, size), Rect(rect.width - size, 0, size * 0.9, size)
    name = Rect(size, 0, rect.width - 1.8 * size, size)
    points, colour = str(_points(view, place)), MUTED if seat is None else ACCENT
    children = (
        part(left, Label("=", size * 0.8, bold=True))
        if seat is None
        else icon(*left.centre, size, people_art(view, seat, "badge")),
        part(name, Label(hex_name(word), size * 0.58, bold=True)),
        part(right, Label(points, size * 0.76, colour, bold=True)),
    )
    return Sprite(f"holder-{word}", rect, Plate(PLAQUE, size / 2), children, z=4.8)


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

"""The rings, emblems and arrows that show on the board what the others have just done."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from hoyuk_desktop.core.display.overview import TurnSummary
from hoyuk_desktop.core.display.sprites import LABEL_Z, Art, Lines, Plate, Role, Sprite, Zone, part
from hoyuk_desktop.core.engine.box import Side
from hoyuk_desktop.core.kit.geometry import Corners, Rect

_EMBLEM, _HEAD, _BEND, _SEGMENTS = 15, 10, 0.16, 8
#: Places of one seat that lie nearer than this share one emblem.
_NEIGHBOURLY = 40
_RING_Z, _ARROW_Z, _EMBLEM_Z = LABEL_Z - 6, LABEL_Z - 5, LABEL_Z - 4
_LIGHT, _DARK = "#fffdf0", "#d017161b"


def recap_marks(
    summaries: Sequence[TurnSummary], sides: Sequence[Side], board: Zone, unit: float
) -> Iterator[Sprite]:
    """Yields the marks of some summaries, of which the first wins a place that several name.

    `unit` is the size of a pixel in the board's coordinates.
    """
    shown = [sprite for sprite in board.sprites if sprite.role is not Role.OVERLAY]
    named = {s.id: s for s in shown} | {s.word: s for s in reversed(shown) if s.word}
    taken: set[str] = set()
    for summary in summaries:
        side = sides[summary.seat]
        arrows = [
            (named[source], named[target])
            for source, target in dict.fromkeys(summary.arrows)
            if source in named and target in named
        ]
        tagged: list[complex] = []
        for place in summary.places:
            if place in named and place not in taken:
                taken.add(place)
                yield (ring := _ring(named[place], side, unit))
                centre = complex(*ring.rect.centre)
                if all(abs(centre - other) > _NEIGHBOURLY * unit for other in tagged):
                    tagged.append(centre)
                    yield _tag(ring.rect, named[place].corners, side, unit)
        for source, target in arrows:
            yield from _arrow(source.rect, target.rect, side, unit)


def _ring(sprite: Sprite, side: Side, unit: float) -> Sprite:
    """A dashed outline. That of a large place lies under the pieces that stand on it."""
    rect, corners = sprite.rect.grown(-3 * unit if sprite.corners else 0), sprite.corners
    under = Plate("", 6 * unit, _DARK, thickness=5 * unit, corners=corners)
    pens = (
        under._replace(border=side.colour, thickness=3 * unit),
        under._replace(border=_LIGHT, dashed=True, thickness=1.8 * unit),
    )
    children = tuple(part(Rect(0, 0, *rect[2:]), pen) for pen in pens)
    return Sprite("", rect, under, children, z=sprite.z + 0.005 if corners else _RING_Z)


def _tag(place: Rect, corners: Corners, side: Side, unit: float) -> Sprite:
    """The emblem at a place's lower left, on a square that tells it from a piece."""
    across, down = min(corners, key=lambda c: c[0] - c[1] / 2) if corners else (0, 1)
    size = _EMBLEM * unit
    x, y = place.x + across * place.width + size / 4, place.y + down * place.height - size / 4
    emblem = part(Rect(unit, unit, size, size), Art(side.emblem))
    square = Plate(_LIGHT, 3 * unit, _DARK, thickness=unit)
    return Sprite("", Rect.around(x, y, size + 2 * unit), square, (emblem,), z=_EMBLEM_Z)


def _arrow(source: Rect, target: Rect, side: Side, unit: float) -> Iterator[Sprite]:
    """A slight curve, so that the way back differs. It stops short of the piece that arrived."""
    start, end = complex(*source.centre), complex(*target.centre)
    if (length := abs(end - start)) < 2 * _HEAD * unit:
        return
    ahead = (end - start) / length
    start += ahead * min(0.15 * min(source[2:]), 0.15 * length)
    end -= ahead * min(0.3 * min(target[2:]), 0.25 * length)
    shares = (step / _SEGMENTS for step in range(_SEGMENTS + 1))
    points = [start + (end - start) * (t - 2j * _BEND * t * (1 - t)) for t in shares]
    back = (points[-2] - end) / abs(points[-2] - end) * _HEAD * unit
    barbs = [(end, end + back * complex(0.85, turn)) for turn in (0.55, -0.55)]
    strokes = tuple((a.real, a.imag, b.real, b.imag) for a, b in (*pairwise(points), *barbs))
    lines = Lines(strokes, side.colour, 2.4 * unit, _DARK)
    yield Sprite("", Rect(0, 0, 1, 1), lines, z=_ARROW_Z)
    tail = Rect.around(start.real, start.imag, 0.8 * _EMBLEM * unit)
    yield Sprite("", tail, Art(side.emblem), z=_EMBLEM_Z)

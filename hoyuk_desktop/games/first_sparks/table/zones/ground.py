"""What marks the board in the clans' colours: their ground, their tags, the hunt and the count."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.display.colours import MUTED, WELL
from hoyuk_desktop.core.display.layout_parts import icon, scaled, signed
from hoyuk_desktop.core.display.sprites import LABEL_Z, Label, Plate, Sprite, part
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.core.kit.grid import each

from ...rules import scoring
from ...rules.model.landscape import CELL_WORDS, Spaces
from ...rules.model.state import HIDDEN, State
from ...terms import BUYING, PREY, Stage
from ..art import art, clan_art, clan_colour
from ..geometry import AREA, BoardTransform

#: The stages whose outcome is drawn on the board.
RESULTS = (Stage.HUNT, Stage.OVER)
_TAG_HEIGHT, _TAG_ICON, _TAG_LETTER = 38, 32, 14
#: How far a tag may reach into a member, and how much worse it is to cover another tag.
_SLACK, _TAG_WEIGHT = 4, 5
#: A clan's tag grows by this while the open market makes the board smaller.
_UNDER_MARKET = 1.3


class Figure(NamedTuple):
    """A picture and the number beside it, on a tag."""

    picture: str
    text: str = ""


def occupants(view: State, space: Spaces) -> list[int]:
    return [clan for clan, members in enumerate(view.members) if members & space]


def ground(view: State, transform: BoardTransform, clans: Collection[int]) -> Iterator[Sprite]:
    """Tints the spaces of these clans. Clans that share a space have a wedge of it each."""
    for bit, space in view.land.spaces.items():
        present = occupants(view, bit)
        for index, clan in enumerate(present):
            if clan in clans:
                rect, corners = transform.wedge(space, index, len(present))
                tint = Plate(f"#5c{clan_colour(view, clan)[1:]}", corners=corners)
                yield Sprite(f"ground-{clan}-{space.word}", rect, tint, z=1.5)


def tag(name: str, x: float, y: float, figures: Sequence[Figure], colour: str = MUTED) -> Sprite:
    """A dark label about a point, with a row of figures."""
    children, left = [], 4.0
    for picture, text in figures:
        children.append(icon(left + _TAG_ICON / 2, _TAG_HEIGHT / 2, _TAG_ICON, picture))
        left += _TAG_ICON + 1
        if text:
            width = _TAG_LETTER * (len(text) + text.count("→") / 2) + 6
            children.append(part(Rect(left, 0, width, _TAG_HEIGHT), Label(text, 22, bold=True)))
            left += width
    plate = Plate(WELL, _TAG_HEIGHT / 2, colour, thickness=2.5)
    return Sprite(name, Rect.around(x, y, left + 5, _TAG_HEIGHT), plate, tuple(children), z=LABEL_Z)


def clan_tags(
    view: State, transform: BoardTransform, figures: Mapping[Seat, Sequence[Figure]]
) -> Iterator[Sprite]:
    """A tag for each of these clans, with its emblem, where its ground has the most room."""
    taken = [
        transform.stand(space, index, count).grown(-_SLACK)
        for bit, space in view.land.spaces.items()
        for count in [len(occupants(view, bit))]
        for index in range(count)
    ]
    taken += (
        Rect.around(*transform.centre(cell), transform.width * AREA) for cell in view.land.hexagons
    )
    for seat, row in figures.items():
        emblem = Figure(clan_art(view, seat, "badge"))
        label = tag(f"tag-{seat}", 0, 0, [emblem, *row], clan_colour(view, seat))
        if view.stage in BUYING:
            label = scaled(label, _UNDER_MARKET)
        rect = _clearest(_tag_places(view, transform, seat, *label.rect[2:]), taken)
        taken += [rect] * _TAG_WEIGHT
        yield label._replace(rect=rect)


def _tag_places(
    view: State, transform: BoardTransform, seat: Seat, width: float, height: float
) -> Iterator[Rect]:
    """Where a tag may lie within the board: under or over a member, the loneliest first."""
    right, bottom = transform.size[0] - width, transform.size[1] - height
    for bit in sorted(each(view.members[seat]), key=lambda bit: len(occupants(view, bit))):
        present = occupants(view, bit)
        member = transform.stand(view.land.spaces[bit], present.index(seat), len(present))
        for y in (member.y + member.height - _SLACK, member.y - height + _SLACK):
            for share in (0.5, 0.2, 0.8):
                x = member.centre[0] - width * share
                yield Rect(min(max(x, 0), right), min(max(y, 0), bottom), width, height)


def _clearest(places: Iterable[Rect], taken: Sequence[Rect]) -> Rect:
    """The first place that covers nothing, or else the one that covers the least."""
    covered = {}
    edges = [(each.x, each.x + each.width, each.y, each.y + each.height, each) for each in taken]
    for place in places:
        x, y, width, height = place
        near = (
            other
            for left, right, top, bottom, other in edges
            if x < right and left < x + width and y < bottom and top < y + height
        )
        covered[place] = sum(map(place.overlap, near))
        if not covered[place]:
            break
    return min(covered, key=covered.__getitem__)


def results(view: State, transform: BoardTransform) -> Iterator[Sprite]:
    """Shows the hunt so far, or the final count."""
    if view.stage is Stage.HUNT and view.hauls:
        yield from _hunter(view, transform, view.hauls[-1].seat)
        hauls = {
            seat: (Figure(art("hunt"), signed(worth)), Figure(art("hunger"), signed(-mouths)))
            for seat, worth, mouths in view.hauls
            if mouths
        }
        yield from clan_tags(view, transform, hauls)
    elif view.stage is Stage.OVER:
        yield from ground(view, transform, view.seats)
        counts = {seat: list(_final_figures(view, seat)) for seat in view.seats if view.size(seat)}
        yield from clan_tags(view, transform, counts)


def _hunter(view: State, transform: BoardTransform, seat: Seat) -> Iterator[Sprite]:
    """The ground of the clan that hunts, and a ring round each area where it uses a tool."""
    yield from ground(view, transform, [seat])
    foods = [PREY.get(card.kind) for card in view.tools(seat)]
    for cell, spaces in view.land.around.items():
        if spaces & view.members[seat] and view.land.hexagons[cell].food in foods:
            rect = Rect.around(*transform.centre(cell), transform.width * (AREA + 0.08))
            ring = Plate(clan_colour(view, seat), rect.width / 2, WELL, thickness=2)
            yield Sprite(f"hunted-{CELL_WORDS[cell]}", rect, ring, z=4.5)


def _final_figures(view: State, seat: Seat) -> Iterator[Figure]:
    yield Figure(art("clan"), str(view.size(seat)))
    if HIDDEN in view.food or view.counted == 0:
        return
    if scoring.outlook(view).count(view.size(seat)) > 1:
        yield Figure(art("food"), str(view.food[seat]))
    if seat in scoring.winners(view):
        yield Figure("app/trophy")

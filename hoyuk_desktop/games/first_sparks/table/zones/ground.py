"""What marks the board in the clans' colours: their ground, their tags, the hunt and the count."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.display.layout_parts import icon, signed
from hoyuk_desktop.core.display.sprites import MUTED, WELL, Label, Plate, Sprite, part
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.core.kit.grid import each

from ...rules import scoring
from ...rules.model.landscape import CELL_WORDS, Spaces
from ...rules.model.state import HIDDEN, State
from ...terms import PREY, Stage
from ..art import art, clan_art, clan_colour
from ..geometry import AREA, BoardTransform

#: The stages whose outcome is drawn on the board.
RESULTS = (Stage.HUNT, Stage.OVER)
_TAG_HEIGHT, _TAG_ICON, _TAG_LETTER = 38, 31, 14.5
#: By a space's corner, how much a tag at a member's feet would hide of the hunting area.
_IN_THE_WAY = (3, 2, 1, 0, 1, 2)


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
                tint = Plate(f"#8c{clan_colour(view, clan)[1:]}", corners=corners)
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
    return Sprite(name, Rect.around(x, y, left + 5, _TAG_HEIGHT), plate, tuple(children), z=12)


def clan_tag(
    view: State, transform: BoardTransform, seat: Seat, figures: Sequence[Figure]
) -> Sprite:
    """A tag with a clan's emblem, at the feet of whichever member has the most room."""
    spaces = view.land.spaces

    def crowding(bit: Spaces) -> tuple[int, int, int]:
        friends = (spaces[bit].neighbours & view.members[seat]).bit_count()
        return len(occupants(view, bit)), _IN_THE_WAY[spaces[bit].corner], -friends

    bit = min(each(view.members[seat]), key=crowding)
    present = occupants(view, bit)
    member = transform.stand(spaces[bit], present.index(seat), len(present))
    x, y = member.centre[0], member.y + member.height + _TAG_HEIGHT * 0.3
    emblem = Figure(clan_art(view, seat, "badge"))
    label = tag(f"tag-{seat}", x, y, [emblem, *figures], clan_colour(view, seat))
    left = min(max(label.rect.x, 0), transform.size[0] - label.rect.width)
    return label._replace(rect=label.rect._replace(x=left))


def results(view: State, transform: BoardTransform) -> Iterator[Sprite]:
    """Shows the hunt so far, or the final count."""
    if view.stage is Stage.HUNT and view.hauls:
        yield from _hunter(view, transform, view.hauls[-1].seat)
        for seat, worth, mouths in view.hauls:
            haul = Figure(art("hunt"), signed(worth)), Figure(art("hunger"), signed(-mouths))
            if mouths:
                yield clan_tag(view, transform, seat, haul)
    elif view.stage is Stage.OVER:
        yield from ground(view, transform, view.seats)
        for seat in filter(view.size, view.seats):
            yield clan_tag(view, transform, seat, list(_final_figures(view, seat)))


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

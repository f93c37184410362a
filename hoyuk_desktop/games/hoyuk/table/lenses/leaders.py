"""The lens that outlines each block, and says who leads there and whose family scores."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.colours import INK, TEXT
from hoyuk_desktop.core.display.layout_parts import CREAM, icon
from hoyuk_desktop.core.display.overview import Lens, LensView
from hoyuk_desktop.core.display.reports import Note
from hoyuk_desktop.core.display.sprites import Label, Lines, Plate, Sprite, part
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.core.kit.grid import Cells, SquareGrid

from ...rules.majorities import Census
from ...rules.model.state import State
from ...rules.scoring import largest_families
from ...terms import Aspect, Clan, Stage
from ..art import CLAN_TINTS, art, aspect_art
from ..block_names import block_name, named_blocks
from ..tips import aspect_names
from ..zones.block_marks import outline, prize_marks
from .tag_placement import SLOT, FreeSpace, Shape, shapes

_PEN = Lines((), "#e04a2a10", 4)
_DARK = "#4a2a10"
_ICON = 26
#: Under the highlights of the cells.
_TAG_Z = -2


class _Leader(NamedTuple):
    """What one clan leads in a block."""

    seat: Seat
    clan: Clan
    #: The aspects that will give a card, and those that will not.
    paying: tuple[Aspect, ...]
    idle: tuple[Aspect, ...]


class _Tag(NamedTuple):
    name: str
    block: Cells
    leaders: tuple[_Leader, ...]


def _draw(view: State) -> LensView:
    village, blocks = view.village, named_blocks(view.village)
    sprites = [outline(village.grid, f"lens-outline-{name}", block, _PEN) for name, block in blocks]
    if view.stage is Stage.OVER:
        return LensView(tuple(sprites), Message("lens-leaders-over"), ())
    census = Census(view.config, village)
    tags = tuple(_Tag(name, block, tuple(_leaders(view, census, block))) for name, block in blocks)
    sprites += _tags(village.grid, tags)
    notes = [note for tag in tags for note in _notes(tag)]
    for prize in largest_families(view):
        sprites += prize_marks(view, "lens-family", prize, Aspect.HOUSES)
        name = block_name(village, prize.cells)
        message = Message("family-scores", block=name, who=Who(prize.seat), count=prize.points)
        notes.append(Note(message, art("family"), prize.seat))
    return LensView(tuple(sprites), Message("lens-leaders-legend"), tuple(notes))


def _leaders(view: State, census: Census, block: Cells) -> Iterator[_Leader]:
    led = list(census.leaders(block))
    decks = dict(zip(view.config.aspects, view.decks, strict=True))
    gives_cards = _gives_cards(view, block)
    for seat in sorted({seat for _, seat in led}):
        aspects = [aspect for aspect, leader in led if leader == seat]
        paying = tuple(aspect for aspect in aspects if gives_cards and decks[aspect])
        idle = tuple(aspect for aspect in aspects if aspect not in paying)
        yield _Leader(seat, view.config.clans[seat], paying, idle)


def _gives_cards(view: State, block: Cells) -> bool:
    """Returns whether a block will give cards in the inspection under way, or else the next."""
    if view.stage is Stage.INSPECTION and not block & view.uninspected:
        return False
    if view.stage in (Stage.CARDS_4, Stage.RETURN, Stage.MARKER):
        return not view.last_round
    return not block & view.swarmed


def _notes(tag: _Tag) -> Iterator[Note]:
    for seat, _, paying, idle in tag.leaders:
        aspects = aspect_names({*paying, *idle})
        message = Message(
            "leads-in-block", block=tag.name, who=Who(seat), aspects=aspects, count=len(paying)
        )
        yield Note(message, seat=seat)


@lru_cache(maxsize=8)
def _tags(grid: SquareGrid, tags: tuple[_Tag, ...]) -> tuple[Sprite, ...]:
    """Returns a tag beside each block that has a leader. The largest choose their place first."""
    space = FreeSpace(grid, sum(tag.block for tag in tags))
    for tag in tags:
        space.reserve_name(tag.block)
    sprites = []
    for tag in sorted((tag for tag in tags if tag.leaders), key=lambda tag: -sum(_lengths(tag))):
        if placed := space.take(tag.block, shapes(_lengths(tag))):
            sprites.append(_tag_sprite(tag, *placed))
        else:
            # On a crowded board, each leader has a tag of its own.
            for single in (tag._replace(leaders=(leader,)) for leader in tag.leaders):
                if placed := space.take(tag.block, shapes(_lengths(single))):
                    sprites.append(_tag_sprite(single, *placed))
    return tuple(sprites)


def _lengths(tag: _Tag) -> list[int]:
    """Returns the slots taken by the letter, then by each leader's emblem and aspects."""
    return [1, *(1 + len(leader.paying) + len(leader.idle) for leader in tag.leaders)]


def _tag_sprite(tag: _Tag, shape: Shape, rect: Rect) -> Sprite:
    children = [part(Rect(0, 0, SLOT - 2, SLOT - 2), Label(tag.name, 20, TEXT, bold=True))]
    for leader, slots in zip(tag.leaders, shape.groups[1:], strict=True):
        centres = [((x + 0.5) * SLOT - 2, (y + 0.5) * SLOT - 2) for x, y in slots]
        (left, top), (right, bottom) = centres[0], centres[-1]
        band = Rect(left, top, right - left, bottom - top).grown(SLOT / 2 - 2)
        children += (
            part(band, Plate(_DARK, 13, CLAN_TINTS[leader.clan], thickness=1.5)),
            icon(left, top, _ICON, art(f"badge-{leader.clan}")),
        )
        for (x, y), aspect in zip(centres[1:], leader.paying + leader.idle, strict=True):
            pays = aspect in leader.paying
            if pays:
                children.append(part(Rect.around(x, y, SLOT - 3, SLOT - 1), Plate(CREAM, 5, INK)))
            children.append(icon(x, y, _ICON, aspect_art(aspect), 1 if pays else 0.6))
    name, paper = f"lens-tag-{tag.name}-{tag.leaders[0].seat}", Plate("#b84a2a10", 14)
    return Sprite(name, rect.grown(-2), paper, tuple(children), z=_TAG_Z)


LEADERS = Lens("leaders", Message("lens-leaders"), art("inspect"), _draw)

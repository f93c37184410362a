"""The landscape, with its mountains and the clans on it."""

from collections.abc import Iterator
from functools import lru_cache

from hoyuk_desktop.core.data.messages import Message, Words
from hoyuk_desktop.core.display.colours import INK
from hoyuk_desktop.core.display.layout_parts import CREAM, disc
from hoyuk_desktop.core.display.reports import InfoCard, Note
from hoyuk_desktop.core.display.sprites import Art, Backdrop, Lines, Plate, Role, Sprite, Zone, part
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.core.kit.hexes import HEXAGON, Hex

from ...rules import hunt, spreading
from ...rules.model.landscape import CELL_WORDS, Hexagon, PlacedTile, Spaces
from ...rules.model.state import State
from ...terms import Stage
from ..art import art, clan_art
from ..geometry import AREA, BoardTransform, board_transform, open_cells
from ..tips import area_tip, space_tip
from .ground import occupants, results

#: What stands lower on the board covers what stands higher: its `z` grows by this for each unit.
_DEPTH = 1 / 4000
_NOWHERE = Rect(0, 0, 1, 1)
_BORDER, _RIM = "#c84a4028", "#3d3520"
_LANDS = ("land", "land-2", "land-3")


def board_zone(view: State, words: Words) -> Zone:
    transform = board_transform(view)
    sprites = [*_cells(view, transform), *results(view, transform)]
    for laid in view.land.tiles:
        sprites += _on_board(transform, laid, view.stage is Stage.TILE)
    for space in view.land.spaces:
        sprites += _space(view, transform, space, words == ("member",))
    width, height = transform.size
    tundra = Rect.around(width / 2, height / 2, height * 3.2, height * 2)
    return Zone("board", width, height, tuple(sprites), Backdrop(art("ground"), tundra, "#2f3b3a"))


def _cells(view: State, transform: BoardTransform) -> Iterator[Sprite]:
    look = Plate("#20ffffff", border="#70f6ecd9", dashed=True, thickness=2, corners=HEXAGON)
    for cell in open_cells(view):
        word, rect = CELL_WORDS[cell], transform.hexagon(cell).grown(-3)
        yield Sprite(
            f"cell-{word}", rect, look, (), Role.PLACE, word, group="cells", corners=HEXAGON
        )


@lru_cache(maxsize=32)
def _on_board(transform: BoardTransform, laid: PlacedTile, laying: bool) -> tuple[Sprite, ...]:
    """A tile whose hunting areas can be pointed at."""
    sprites = {sprite.id: sprite for sprite in tile_sprites(transform, laid, laying)}
    for cell, hexagon in laid.hexagons():
        word, tip = CELL_WORDS[cell], area_tip(hexagon.food, laid.tile.stand_in)
        sprites[f"area-{word}"] = sprites[f"area-{word}"]._replace(word=word, tip=tip)
    return tuple(sprites.values())


def tile_sprites(
    transform: BoardTransform, laid: PlacedTile, laying: bool = True
) -> Iterator[Sprite]:
    """Yields the sprites of a tile.

    While tiles are being laid, a pale rim shows which hexagons belong together.
    """
    for cell, hexagon in laid.hexagons():
        yield from hexagon_sprites(transform, cell, hexagon)
    sides = [
        (beyond in laid.cells, (*transform.corner(cell, side - 1), *transform.corner(cell, side)))
        for cell in laid.cells
        for side, beyond in enumerate(cell.neighbours())
    ]
    word, joint = CELL_WORDS[laid.cells[0]], next(stroke for inner, stroke in sides if inner)
    yield Sprite(f"joint-{word}", _NOWHERE, Lines((joint,), _BORDER, transform.width / 80), z=3)
    rim = tuple(stroke for inner, stroke in sides if not inner)
    look = (
        Lines(rim, CREAM, transform.width / 36, INK)
        if laying
        else Lines(rim, _RIM, transform.width / 48)
    )
    yield Sprite(f"rim-{word}", _NOWHERE, look, z=4)


def hexagon_sprites(transform: BoardTransform, cell: Hex, hexagon: Hexagon) -> Iterator[Sprite]:
    word, middle, size = CELL_WORDS[cell], transform.centre(cell), transform.width
    land = Art(art(_LANDS[(cell.q - cell.r) % 3]))
    yield Sprite(f"land-{word}", transform.hexagon(cell).grown(0.6), land, z=1)

    corners = [transform.corner(cell, corner) for corner in range(7)]
    sides = [(*corners[side - 1 if side else 5], *corners[side]) for side in range(6)]
    spokes = {corner: (*middle, *corners[corner]) for corner in range(1 - hexagon.corner, 6, 2)}
    borders = Lines(tuple(spokes.values()), _BORDER, size / 80)
    yield Sprite(f"borders-{word}", _NOWHERE, borders, z=3)

    rect, picture = Rect.around(*middle, size * AREA), Art(art(f"area-{hexagon.food}"))
    yield Sprite(f"area-{word}", rect, picture, z=5)

    ranges = [(sides[side], [0.17, 0.39, 0.61, 0.83]) for side in sorted(hexagon.mountains)]
    ranges += [(spokes[corner], [0.48, 0.68, 0.88]) for corner in sorted(hexagon.ridges)]
    for index, ((x1, y1, x2, y2), shares) in enumerate(ranges):
        for peak, share in enumerate(shares):
            x, y = x1 + (x2 - x1) * share, y1 + (y2 - y1) * share
            rect = Rect.around(x, y - size * 0.025, size * 0.165, size * 0.15)
            look = Art(art("peak-2" if peak % 2 else "peak"))
            yield Sprite(f"peak-{word}-{index}-{peak}", rect, look, z=6 + y * _DEPTH)


def _space(
    view: State, transform: BoardTransform, bit: Spaces, is_priced: bool
) -> Iterator[Sprite]:
    space, clans = view.land.spaces[bit], occupants(view, bit)
    (rect, corners), (x, y) = transform.wedge(space), transform.vacancy(space, len(clans)).centre
    price = sum(spreading.cost(view, view.turn, bit)) if is_priced else 0
    yield Sprite(
        space.word,
        rect,
        role=Role.PLACE,
        word=space.word,
        z=2,
        tip=space_tip(view, clans),
        badge=f"−{price}" if price else "",
        badge_at=((x - rect.x) / rect.width, (y - rect.y) / rect.height),
        group="spaces",
        corners=corners,
    )
    starts = view.config.preset.starts if view.land == view.config.preset.ready_map else ()
    if view.stage is Stage.FIRST_MEMBER and bit in starts and not clans:
        tip = InfoCard(None, (Note(Message("suggested-start")),))
        number = disc(x, y, 44, str(starts.index(bit) + 1), "#f4ead2", INK)
        yield number._replace(id=f"start-{space.word}", z=8, tip=tip)
    for index, clan in enumerate(clans):
        member = member_sprite(view, clan, transform.stand(space, index, len(clans)))
        member = member._replace(id=member_id(clan, space.word))
        if view.stage is Stage.STARVE and clan == view.turn:
            word = hunt.member_word(space.word)
            member = member._replace(role=Role.PIECE, word=word, group="members")
        yield member


def member_id(clan: int, space: str) -> str:
    return f"member-{clan}-{space}"


def member_sprite(view: State, clan: int, rect: Rect) -> Sprite:
    width, height = rect[2:]
    children = (
        part(Rect(-0.05 * width, 0.72 * height, 1.2 * width, 0.42 * height), Art("app/shadow")),
        part(Rect(0, 0, width, height), Art(clan_art(view, clan, "member"))),
    )
    return Sprite("member", rect, None, children, z=10 + rect.y * _DEPTH)

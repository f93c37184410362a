"""The garden: its territories, their areas, the buildings and the crane."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Words
from hoyuk_desktop.core.display.colours import ACCENT, INK
from hoyuk_desktop.core.display.layout_parts import CREAM, disc, icon
from hoyuk_desktop.core.display.memo import each_per_view
from hoyuk_desktop.core.display.reports import InfoCard, Note
from hoyuk_desktop.core.display.sprites import (
    LABEL_Z,
    Art,
    Backdrop,
    Plate,
    Role,
    Sprite,
    Zone,
    part,
)
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.core.kit.hexes import HEXAGON

from ...rules.building import floor_price, worth
from ...rules.model.garden import AREA_WORDS, Area, Territory, territory_of
from ...rules.model.state import Building, State
from ...terms import TERRITORIES, Stage, Terrain
from ..art import art, own_art
from ..geometry import AREA, HEIGHT, WIDTH, area_rect, crane_rect, number_point, territory_rect
from ..tips import area_tip, territory_tip
from .counts import count_marks
from .margins import project_row, tracks
from .markers import height_tag, leader_badges, territory_number

_GROUND = Backdrop(art("ground"), Rect.around(WIDTH / 2, HEIGHT / 2, 2400, 1500), "#33452a")
_STOREY, _TALLEST = 14, 5


def board_zone(view: State, words: Words) -> Zone:
    sprites = [sprite for territory in TERRITORIES for sprite in _territory(view, territory)]
    for area, building in enumerate(view.buildings):
        sprites.append(_area(view, area, words))
        sprites += tower(view, area, building) if building else ()
    sprites += *_crane(view), *count_marks(view), *project_row(view), *tracks(view)
    return Zone("board", WIDTH, HEIGHT, tuple(sprites), _GROUND)


@each_per_view
def _territory(view: State, territory: Territory) -> Iterator[Sprite]:
    """The tile, with its number and its leaders' badges."""
    rect, word = territory_rect(view.garden, territory), f"t{territory}"
    tip = territory_tip(view, territory)
    yield Sprite(
        word,
        rect,
        Art(art("territory")),
        role=Role.PLACE,
        word=word,
        tip=tip,
        group="territories",
        corners=HEXAGON,
    )
    # Unseen: arrows point here, clear of the number.
    yield Sprite(f"perch-{word}", crane_rect(view.garden, territory))
    number = territory_number(*number_point(view.garden, territory), 34, territory)
    yield number._replace(id=f"number-{word}", z=LABEL_Z)
    yield from (badge._replace(tip=tip) for badge in leader_badges(view, territory))


def _area(view: State, area: Area, words: Words) -> Sprite:
    plot, terrain, word = view.garden.plots[area], view.terrains[area], AREA_WORDS[area]
    rect = area_rect(view.garden, area)
    x, y = rect.width / 2, rect.height / 2
    children = [disc(x, y + 30, 25, str(plot.cost), CREAM, INK)]
    if terrain is not plot.terrain:
        children.insert(0, icon(x, y - 2, 72, art(f"token-{terrain}")))
    variant = "-2" if area % 2 and plot.terrain is not Terrain.BRAMBLE else ""
    # A whole territory takes the crane, or refuses any other piece for being out of reach.
    whole = words == ("crane",) or view.crane not in (None, territory_of(area))
    role = Role.SCENERY if len(words) == 1 and whole else Role.PLACE
    return Sprite(
        word,
        rect,
        Art(art(f"area-{plot.terrain}{variant}")),
        tuple(children),
        role,
        word if role is Role.PLACE else "",
        z=1,
        tip=area_tip(view, area),
        badge=_price(view, area, words),
        group="areas",
        corners=HEXAGON,
    )


def _price(view: State, area: Area, words: Words) -> str:
    if words == ("floor",):
        return f"−{floor_price(view, area)}"
    sign = {"abandon": "+", "invade": "−"}.get(" ".join(words))
    return f"{sign}{worth(view, area)}" if sign else ""


@each_per_view
def tower(view: State, area: Area, building: Building) -> Iterator[Sprite]:
    """Yields a building's sprites from the ground up. A very tall one is squeezed to fit."""
    word, (x, y) = AREA_WORDS[area], area_rect(view.garden, area).centre
    pitch = _STOREY * min(1, _TALLEST / building.floors)
    pictures = [own_art(view, building.owner, "floor")] * building.floors
    z = 10 + y / AREA
    yield Sprite(f"shadow-{word}", Rect.around(x, y - 3, 56, 40), Art(art("building-shadow")), z=9)
    for level, picture in enumerate(pictures + [art("roof")] * building.roof):
        name = f"floor-{word}-{level}" if level < building.floors else f"roof-{word}"
        rect = Rect.around(x, y - 3 - pitch * level, 56, 40)
        yield Sprite(name, rect, Art(picture), z=z + level / 100)
    if building.floors > 1:
        tag = height_tag(view, x + 31, y - 1, building.owner, building.floors)
        yield tag._replace(id=f"height-{word}", z=LABEL_Z)


def halo(view: State, territory: Territory, colour: str, dashed: bool = False) -> Sprite:
    """An outline round a territory."""
    rect = territory_rect(view.garden, territory).grown(-2)
    pen = Plate(border=colour, dashed=dashed, thickness=5, corners=HEXAGON)
    under = Plate(border="#c02a1c08", thickness=10, corners=HEXAGON)
    return Sprite("halo", rect, under, (part(Rect(0, 0, *rect[2:]), pen),), z=3)


@each_per_view
def _crane(view: State) -> Iterator[Sprite]:
    if view.crane and view.stage not in (Stage.CONTROL, Stage.OVER):
        yield halo(view, view.crane, ACCENT)
    tip = InfoCard(Message("crane-name"), (Note(Message("crane-rule")),))
    rect = crane_rect(view.garden, view.crane)
    yield Sprite(
        "crane", rect, Art(art("crane")), (), Role.PIECE, "crane", 8, tip=tip, group="crane"
    )

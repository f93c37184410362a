"""The lenses: who leads each territory, and which projects are one floor away."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from string import ascii_uppercase

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.layout_parts import CREAM, icon
from hoyuk_desktop.core.display.overview import Lens, LensView
from hoyuk_desktop.core.display.reports import Note
from hoyuk_desktop.core.display.sprites import LABEL_Z, Label, Plate, Sprite, part
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.core.kit.hexes import HEXAGON

from ..rules import control
from ..rules.model.garden import AREA_WORDS, Area, Territory
from ..rules.model.state import State
from ..terms import TERRITORIES, Stage
from .art import art, own_art, own_colour
from .geometry import area_rect, territory_rect
from .near_projects import completing_areas
from .tips import area_name, project_name
from .zones.cards import BLUEPRINT
from .zones.margins import project_rect
from .zones.markers import BADGE, lead_plaque, outline

_TAG = Plate(BLUEPRINT, 8, CREAM, thickness=1.5)


def _leaders(view: State) -> LensView:
    if view.stage is Stage.OVER:  # no lead brings anything now, and the count needs the room
        return LensView((), Message("count-legend"), ())
    sprites: list[Sprite] = []
    notes: list[Note] = []
    for territory in TERRITORIES:
        leading, _ = control.leaders(view, territory)
        if len(leading) == 1:
            # It lies under the areas, and so colours only the ground between them.
            tint = Plate(f"#78{own_colour(view, leading[0])[1:]}", corners=HEXAGON)
            rect = territory_rect(view.garden, territory).grown(-9)
            sprites.append(Sprite(f"tint-t{territory}", rect, tint, z=0.5))
        if leading:
            sprites.append(lead_plaque(view, territory))
            notes.append(_lead_note(view, territory))
    legend = Message("leaders-legend", sole=control.SOLE_GAIN, shared=control.SHARED_GAIN)
    return LensView(tuple(sprites), legend, tuple(notes) or (Note(Message("no-leaders")),))


def _lead_note(view: State, territory: Territory) -> Note:
    leading, floors = control.leaders(view, territory)
    who = tuple(map(Who, leading))
    if len(leading) > 1:
        return Note(Message("lead-shared", who=who, territory=territory, floors=floors))
    rival = control.runner_up_floors(view, territory)
    message = Message("lead-sole", who=who, territory=territory, floors=floors, rival=rival)
    return Note(message, seat=leading[0])


def _near_projects(view: State) -> LensView:
    sprites: list[Sprite] = []
    notes: list[Note] = []
    letters: dict[Area, dict[Seat, str]] = defaultdict(lambda: defaultdict(str))
    for index, project in enumerate(() if view.stage is Stage.OVER else view.row):
        near = {
            seat: areas for seat in view.seats if (areas := completing_areas(view, seat, project))
        }
        for seat, areas in near.items():
            for area in areas:
                letters[area][seat] += ascii_uppercase[index]
            name, places = project_name(project), tuple(map(area_name, areas))
            message = Message("near-project", who=Who(seat), name=name, places=places)
            notes.append(Note(message, art("project"), seat))
        if near:
            sprites.append(_card_tag(view, index, list(near)))
    for area, by_seat in letters.items():
        sprites += _area_tags(view, area, by_seat)
    return LensView(
        tuple(sprites), Message("near-legend"), tuple(notes) or (Note(Message("none-near")),)
    )


def _card_tag(view: State, index: int, seats: list[Seat]) -> Sprite:
    """A tab at a project's right edge: its letter, and the badges of those one floor away."""
    card = project_rect(index)
    children = [part(Rect(0, 0, 32, 30), Label(ascii_uppercase[index], 21, bold=True))]
    children += (
        icon(16, 44 + 28 * row, BADGE, own_art(view, seat, "badge"))
        for row, seat in enumerate(seats)
    )
    rect = Rect(card.x + card.width - 6, card.y + 34, 32, 33 + 28 * len(seats))
    return Sprite(f"near-card-{index}", rect, _TAG, tuple(children), z=LABEL_Z)


def _area_tags(view: State, area: Area, letters: Mapping[Seat, str]) -> Iterator[Sprite]:
    """Yields an area's outline, and for each seat its badge with its projects' letters."""
    rect, word = area_rect(view.garden, area), AREA_WORDS[area]
    colour = own_colour(view, next(iter(letters))) if len(letters) == 1 else BLUEPRINT
    yield outline(f"near-{word}", rect.grown(-5), colour)
    x, y = rect.centre
    # Upwards from just above the price; or clear of the height's tag, where a building stands.
    bottom = y - 34 if view.buildings[area] else y + 2
    for row, (seat, text) in enumerate(letters.items()):
        width = 6 + 13 * len(text)
        children = (
            icon(14, 14, BADGE, own_art(view, seat, "badge")),
            part(Rect(BADGE, 0, width, 28), Label(text, 18, bold=True)),
        )
        tag = Rect.around(x, bottom - 28 * row, BADGE + width + 3, 28)
        yield Sprite(f"near-{word}-{seat}", tag, _TAG._replace(radius=14), children, z=LABEL_Z)


LENSES = (
    Lens("leaders", Message("leaders-lens"), art("majority"), _leaders),
    Lens("projects", Message("near-lens"), art("project"), _near_projects),
)

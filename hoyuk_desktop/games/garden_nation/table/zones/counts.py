"""Territory control and the final count, drawn on the garden in the owners' colours."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.display.colours import MUTED
from hoyuk_desktop.core.display.sprites import LABEL_Z, Sprite

from ...rules import control, missions
from ...rules.model.components import Mission, Tally
from ...rules.model.garden import AREA_WORDS, Area, Territory, territory_of
from ...rules.model.state import State
from ...terms import TERRITORIES, Stage
from ..art import own_colour
from ..geometry import area_rect, territory_rect
from .markers import gain_plaque, outline, rosette


def count_marks(view: State) -> Iterator[Sprite]:
    """Yields the marks of the count that is under way, if any."""
    if view.stage is Stage.CONTROL:
        yield from _control(view)
    elif view.stage is Stage.OVER:
        yield from _final_count(view)


def _territory_outline(view: State, territory: Territory, colour: str) -> Sprite:
    return outline(f"count-t{territory}", territory_rect(view.garden, territory).grown(-7), colour)


def _control(view: State) -> Iterator[Sprite]:
    for territory in TERRITORIES:
        if leading := control.leaders(view, territory)[0]:
            colour = own_colour(view, leading[0]) if len(leading) == 1 else MUTED
            yield _territory_outline(view, territory, colour)
            yield gain_plaque(view, territory)


def _counted_missions(view: State) -> Iterator[tuple[Seat, Mission]]:
    kept = ((seat, mission) for seat in view.seats for mission in view.missions[seat])
    return ((seat, mission) for seat, mission in islice(kept, view.counted) if mission)


def _final_count(view: State) -> Iterator[Sprite]:
    """Yields an outline and its points for each place that a mission has scored so far."""
    by_area: Counter[tuple[Seat, Area]] = Counter()
    by_territory: Counter[tuple[Seat, Territory]] = Counter()
    for seat, mission in _counted_missions(view):
        points, areas = missions.score(view, seat, mission)
        if mission.tally is Tally.MAJORITY:
            held = sorted(set(map(territory_of, areas)))
            for index, territory in enumerate(held):  # shared out, with none lost to rounding
                by_territory[seat, territory] += (points + index) // len(held)
            continue
        for area in areas:
            building = view.buildings[area]
            times = building.floors if building and mission.tally is Tally.FLOOR else 1
            by_area[seat, area] += mission.points[0] * times
    for (seat, area), points in by_area.items():
        rect, word = area_rect(view.garden, area), AREA_WORDS[area]
        yield outline(f"count-{word}", rect.grown(-5), own_colour(view, seat))
        x, y = rect.centre
        yield rosette(x - 27, y - 20, 36, points)._replace(id=f"points-{word}", z=LABEL_Z)
    for (seat, territory), points in by_territory.items():
        yield _territory_outline(view, territory, own_colour(view, seat))
        x, y = territory_rect(view.garden, territory).centre
        yield rosette(x + 106, y - 62, 44, points)._replace(id=f"points-t{territory}", z=LABEL_Z)

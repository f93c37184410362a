"""Each seat's score if the game ended now, with the places that earn it."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat
from hoyuk_desktop.core.display.overview import Projection, ScorePart

from ..rules import missions
from ..rules.model.garden import AREA_WORDS
from ..rules.model.state import State
from ..rules.projects import project_word
from ..rules.scoring import inhabitant_points
from .art import art
from .tips import mission_name


def projections(view: State) -> tuple[Projection, ...]:
    """Returns a projection for each seat. A mission counts only if the view shows its face."""
    return tuple(Projection(tuple(_parts(view, seat)), _unknown(view, seat)) for seat in view.seats)


def _parts(view: State, seat: Seat) -> Iterator[ScorePart]:
    claimed = view.claimed[seat]
    cards = (f"panel-{seat}-{project_word(project)}" for project in claimed)
    roofed = (
        word
        for word, building in zip(AREA_WORDS, view.buildings, strict=True)
        if building and building.roof and building.owner == seat
    )
    points = sum(project.points for project in claimed)
    yield ScorePart(Message("source-projects"), art("project"), points, (*cards, *roofed))
    for mission in filter(None, view.missions[seat]):
        points, areas = missions.score(view, seat, mission)
        places = tuple(AREA_WORDS[area] for area in areas)
        yield ScorePart(mission_name(mission), art("mission"), points, places)
    count = view.inhabitants[seat]
    yield ScorePart(
        Message("so-many-inhabitants", count=count),
        art("inhabitants"),
        inhabitant_points(view.config.components, count),
        (f"population-{seat}",),
    )


def _unknown(view: State, seat: Seat) -> Message | None:
    hidden = view.missions[seat].count(None)
    return Message("missions-uncounted", count=hidden) if hidden else None

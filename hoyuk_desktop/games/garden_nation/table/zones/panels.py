"""The left column: what lies before each seat, the common supply and the player aid."""

from collections.abc import Iterator
from math import ceil

from hoyuk_desktop.core.data.messages import Message, Seat
from hoyuk_desktop.core.display.colours import MUTED, WELL, tinted
from hoyuk_desktop.core.display.layout_parts import (
    INNER,
    LEFT,
    ItemCount,
    aid_zone,
    counter_names,
    counters,
    line,
    supply_zone,
)
from hoyuk_desktop.core.display.memo import per_view
from hoyuk_desktop.core.display.reports import InfoCard, Note
from hoyuk_desktop.core.display.sprites import (
    PANEL_HEADER,
    PANEL_WIDTH,
    Panel,
    Plate,
    Sprite,
    Zone,
    panel_height,
)
from hoyuk_desktop.core.kit.geometry import Rect

from ...rules import missions
from ...rules.model.garden import AREA_WORDS
from ...rules.model.state import State
from ...rules.projects import project_word
from ...rules.scoring import inhabitant_points
from ...terms import COLOURS
from ..art import art, own_art
from ..figures import fewest_safe
from ..tips import inhabitants_tip, mission_tip, project_tip
from .cards import small_mission, small_project

#: The least height of a claimed project's strip, and the most that share a row.
_STRIP, _ACROSS = 15, 6


@per_view
def panel(view: State, seat: Seat) -> Panel:
    height = panel_height(len(view.seats))
    room = height - PANEL_HEADER
    floors = InfoCard(
        Message("floors-title"), (Note(Message("floors-rule", count=view.floors[seat])),)
    )
    ploys = InfoCard(Message("ploys-title"), (Note(Message("ploys-rule")),))
    heaps = (
        ItemCount(
            "inhabitants", art("inhabitants"), view.inhabitants[seat], inhabitants_tip(view, seat)
        ),
        ItemCount("floors", own_art(view, seat, "floor"), view.floors[seat], floors),
        ItemCount("ploys", art("ploy"), view.ploys[seat], ploys),
    )
    is_tall = room > 120
    y, cards = PANEL_HEADER + room * 0.2, room * (0.48 if is_tall else 0.55)
    sprites = [*counters(heaps, y, 28), *_cards(view, seat, height - cards - 5, cards)]
    if is_tall:
        names = Message("inhabitants"), Message("floors-title"), Message("ploys-title")
        sprites += counter_names(names, y + 17)
    if inhabitant_points(view.config.components, view.inhabitants[seat]) < 0:
        warning = Plate(tinted("#7a2018"), 8, "#ff8f7c")
        sprites.append(Sprite("red-zone", sprites[0].rect.grown(3), warning, z=-1))
    named = tuple(sprite._replace(id=f"panel-{seat}-{sprite.id}") for sprite in sprites)
    people = Message("garden-people", people=view.config.peoples[seat])
    return Panel(people, Zone(f"panel-{seat}", PANEL_WIDTH, height, named))


def _cards(view: State, seat: Seat, top: float, room: float) -> Iterator[Sprite]:
    yield Sprite("well", Rect(LEFT - 2, top, INNER + 4, room), Plate(WELL, 6), z=-1)
    height = min(room - 8, 38)
    width, x = height * 0.75, LEFT + 2.0
    for index, mission in enumerate(view.missions[seat]):
        areas = missions.score(view, seat, mission)[1] if mission else ()
        yield Sprite(
            f"mission-{index}",
            Rect(x, top + (room - height) / 2, width, height),
            children=small_mission(mission, width, height),
            tip=mission_tip(view, seat, mission),
            lights=tuple(AREA_WORDS[area] for area in areas),
        )
        x += width + 4
    claimed, room_left = view.claimed[seat], LEFT + INNER - x - 6
    if not claimed:
        empty = line(Rect(x + 4, top, room_left, room), Message("no-projects"), 11, MUTED)
        yield empty._replace(id="no-projects")
    best_first = sorted(claimed, key=lambda project: -project.points)
    strips = _strips(len(claimed), Rect(x, top + 2, room_left + 6, room - 3))
    for project, (rect, named) in zip(best_first, strips, strict=True):
        face = small_project(project, rect.width, rect.height, named)
        yield Sprite(project_word(project), rect, None, face, tip=project_tip(project))


def _strips(count: int, room: Rect) -> Iterator[tuple[Rect, bool]]:
    """Yields a place for each card, and whether it is wide enough for a name.

    As many cards as possible have a row to themselves, and the others share the rows left.
    """
    rows = int(room.height // _STRIP)
    pitch = room.height / rows
    fitting = (alone for alone in range(rows) if count - alone <= (rows - alone) * _ACROSS)
    alone = count if count <= rows else max(fitting, default=0)
    for row in range(alone):
        yield Rect(room.x, room.y + pitch * row, room.width, pitch - 1), True
    if shared := count - alone:
        columns = ceil(shared / (rows - alone))
        width = (room.width + 1) / columns
        for index in range(shared):
            row, column = divmod(index, columns)
            x, y = room.x + width * column, room.y + pitch * (alone + row)
            yield Rect(x, y, width - 1, pitch - 1), False


@per_view
def supply(view: State) -> Zone:
    def heap(name: str, picture: str, count: int, title: Message, rule: Message) -> ItemCount:
        notes = Note(rule), Note(Message("left-in-supply", count=count))
        return ItemCount(name, art(picture), count, InfoCard(title, notes))

    tokens = (
        heap(
            t,
            f"token-{t}",
            view.tokens_left(t),
            Message("terrain-title", terrain=t),
            Message("bramble-rule"),
        )
        for t in COLOURS
    )
    return supply_zone(
        (
            heap(
                "deck",
                "project-back",
                len(view.deck),
                Message("projects-title"),
                Message("project-rule"),
            ),
            heap("roof", "roof", view.roofs_left(), Message("roofs-title"), Message("roof-rule")),
            *tokens,
        )
    )


def aid(view: State) -> Zone:
    return aid_zone(
        Note(Message("aid-projects"), art("project")),
        Note(Message("aid-missions"), art("mission")),
        Note(
            Message("aid-inhabitants", safe=fewest_safe(view.config.components)), art("inhabitants")
        ),
    )

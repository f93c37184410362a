"""The left column: what lies before each seat, the common supply and the player aid."""

from collections.abc import Iterator
from math import ceil

from hoyuk_desktop.core.data.messages import Message, Seat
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
from hoyuk_desktop.core.display.reports import InfoCard, Note
from hoyuk_desktop.core.display.sprites import (
    MUTED,
    PANEL_HEADER,
    PANEL_WIDTH,
    WELL,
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
from ...rules.scoring import inhabitant_points
from ...terms import COLOURS
from ..art import art, own_art
from ..tips import inhabitants_tip, mission_tip, project_tip
from .cards import small_mission, small_project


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
    y, cards = PANEL_HEADER + room * (0.18 if is_tall else 0.24), room * 0.44
    sprites = [*counters(heaps, y, 28), *_cards(view, seat, height - cards - 7, cards)]
    if is_tall:
        names = Message("inhabitants"), Message("floors-title"), Message("ploys-title")
        sprites += counter_names(names, y + 17)
    if inhabitant_points(view.config.components, view.inhabitants[seat]) < 0:
        warning = Plate("#7a2018", 8, "#ff8f7c")
        sprites.append(Sprite("red-zone", sprites[0].rect.grown(3), warning, z=-1))
    named = tuple(sprite._replace(id=f"panel-{seat}-{sprite.id}") for sprite in sprites)
    people = Message("garden-people", people=view.config.peoples[seat])
    return Panel(people, Zone(f"panel-{seat}", PANEL_WIDTH, height, named))


def _cards(view: State, seat: Seat, top: float, room: float) -> Iterator[Sprite]:
    yield Sprite("well", Rect(LEFT - 2, top, INNER + 4, room), Plate(WELL, 6), z=-1)
    height = room - 8
    width, x = height * 0.75, LEFT + 2.0
    for index, mission in enumerate(view.missions[seat]):
        areas = missions.score(view, seat, mission)[1] if mission else ()
        yield Sprite(
            f"mission-{index}",
            Rect(x, top + 4, width, height),
            children=small_mission(mission, width, height),
            tip=mission_tip(view, seat, mission),
            lights=tuple(AREA_WORDS[area] for area in areas),
        )
        x += width + 4
    claimed, room_left = view.claimed[seat], LEFT + INNER - x - 6
    if not claimed:
        empty = line(Rect(x + 4, top, room_left, room), Message("no-projects"), 11, MUTED)
        yield empty._replace(id="no-projects")
    for project, rect in zip(
        claimed, _side_by_side(len(claimed), Rect(x + 4, top + 2, room_left, room - 4)), strict=True
    ):
        face = small_project(project, rect.width, rect.height)
        yield Sprite(project.id, rect, None, face, tip=project_tip(project))


def _side_by_side(count: int, room: Rect) -> Iterator[Rect]:
    """Cards that hide none of each other, in one row or two, whichever shows them larger."""

    def height_in(rows: int) -> float:
        across = room.width / max(1, ceil(count / rows))
        return min(room.height * 0.75, room.height / rows - 2, (across - 2) / 0.75)

    rows = max((1, 2), key=height_in)
    height, columns = height_in(rows), ceil(count / rows)
    top = room.centre[1] - rows * (height + 2) / 2 + 1
    for index in range(count):
        row, column = divmod(index, columns)
        x, y = room.x + (height * 0.75 + 2) * column, top + (height + 2) * row
        yield Rect(x, y, height * 0.75, height)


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


def aid() -> Zone:
    return aid_zone(
        Note(Message("aid-projects"), art("project")),
        Note(Message("aid-missions"), art("mission")),
        Note(Message("aid-inhabitants"), art("inhabitants")),
    )

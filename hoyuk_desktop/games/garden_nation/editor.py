"""Garden Nation's components, as the editor lists, draws and changes them."""

from collections.abc import Iterator
from functools import partial

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.colours import INK
from hoyuk_desktop.core.display.layout_parts import CREAM, disc
from hoyuk_desktop.core.display.reports import InfoCard, Note, quiet
from hoyuk_desktop.core.display.sprites import Art, Sprite, part
from hoyuk_desktop.core.editing import forms
from hoyuk_desktop.core.editing.forms import Option, Pick, Row, number_row
from hoyuk_desktop.core.editing.nodes import Node, read_alone
from hoyuk_desktop.core.editing.sections import (
    Editor,
    Figure,
    Preview,
    Section,
    Spot,
    appending,
    figures_section,
    flagged,
)
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.core.kit.hexes import HEXAGON, hex_rect

from .box import BOX
from .rules.model.components import Mission, Project, Tally, read_components
from .rules.model.events import Claimed, MissionScored
from .rules.model.garden import DIRECTIONS
from .rules.model.state import State
from .table.art import art
from .table.geometry import AREA
from .table.tips import mission_name, mission_roofs, mission_text, project_brief, project_tip
from .table.zones import cards
from .terms import (
    COLOURS,
    LAST_ROUND,
    MISSION_NAMES,
    MISSIONS_DEALT,
    PROJECT_NAMES,
    TERRITORIES,
    Terrain,
)

_HIGHEST_COST, _MOST_FLOORS, _MOST_STEPS = 9, 4, 20


def _terrain_name(terrain: Terrain) -> Message:
    return Message("terrain-title", terrain=terrain)


def _terrains(terrains: tuple[Terrain, ...]) -> list[Option]:
    return [Option(each, _terrain_name(each), art(f"area-{each}")) for each in terrains]


# Territories.


def _areas(entry: Node) -> Iterator[tuple[str, Message, Node]]:
    """Each area's direction, its name, and the node of its cost, which lies under its terrain."""
    for index, direction in enumerate(DIRECTIONS):
        yield (
            direction,
            Message("form-direction", direction=direction),
            entry[index].one_of(Terrain),
        )


def _territory_form(entry: Node) -> Iterator[Row]:
    for _, name, cost in _areas(entry):
        terrain = forms.pick_key(name, cost, _terrains(tuple(Terrain)), 1)
        price = forms.number(Message("edit-cost-of", area=name), cost, 1, _HIGHEST_COST)
        yield Row(name, cost.parent, (terrain, price))


def _territory_preview(entry: Node) -> Preview:
    whole = hex_rect(0, 0, 3 * AREA)
    whole = whole._replace(x=0, y=0)
    children, spots, notes = list[Sprite](), list[Spot](), []
    for direction, name, cost in _areas(entry):
        (across, down), (x, y) = DIRECTIONS[direction].centre(AREA), whole.centre
        rect, terrain = hex_rect(x + across, y + down, AREA), Terrain(cost.key.lower())
        price = disc(x + across, y + down + 24, 32, cost.word[:2] or "?", CREAM, INK)
        children += part(rect, Art(art(f"area-{terrain}"))), price
        next_terrain = partial(_change_terrain, cost, forms.following(tuple(Terrain), terrain))
        next_cost = partial(cost.set, forms.following(range(1, _HIGHEST_COST + 1), cost.number()))
        spots += (
            Spot(Message("edit-click-terrain", area=name), rect, next_terrain, HEXAGON),
            Spot(Message("edit-click-cost", area=name), price.rect, next_cost),
        )
        if cost.parent["stand_in"].is_on:
            notes.append(quiet(Message("edit-cost-stands-in", area=name)))
    face = Sprite("", whole, Art(art("territory")), tuple(children))
    text = InfoCard(Message("territory", number=int(entry.key)), tuple(notes))
    return Preview(face, text, spots=tuple(spots))


def _change_terrain(cost: Node, terrain: Terrain) -> None:
    cost.rekey(terrain, 1)


# Projects.


def _need_row(name: Message, need: Node, fewest: int, *more: forms.Control) -> Row:
    floors = need.one_of(COLOURS)
    counts = range(fewest, _MOST_FLOORS + 1)
    heights = (Option(str(count), Message("edit-floors-count", count=count)) for count in counts)
    terrain = forms.pick_key(name, floors, _terrains(COLOURS), 1)
    return Row(name, need, (terrain, forms.pick(Message("edit-floors"), floors, heights), *more))


def _project_form(entry: Node) -> Iterator[Row]:
    beside = entry["beside"]

    def add_neighbour() -> None:
        entry["territory"].remove()
        beside.append({Terrain.GREEN: 1})

    yield number_row(Message("form-points"), entry["points"], 0, 99)
    yield _need_row(Message("edit-building"), entry["building"], 1)
    for need in beside.items:
        drop = forms.remover(need if len(beside.items) > 1 else beside)
        yield _need_row(Message("edit-beside"), need, 0, drop)
    if len(beside.items) < 2:
        yield Row(None, None, (forms.Press(Message("edit-add-beside"), "app/plus", add_neighbour),))
    if not beside.exists:
        places = {"": "any", "central": "central", "outer": "outer"}.items()
        options = (Option(value, Message("edit-where-name", where=word)) for value, word in places)
        yield forms.pick_row(Message("edit-where"), entry["territory"], options)


def _project(entry: Node) -> Project:
    return read_alone(read_components, {"projects": [entry.value]}).projects[0]


def _project_preview(entry: Node) -> Preview:
    project, rect = _project(entry), Rect(0, 0, cards.PROJECT_WIDTH, cards.PROJECT_HEIGHT)
    face = Sprite("", rect, None, cards.project_face(project))
    return Preview(face, project_tip(project), project_brief(project), art=project.face.picture)


def _project_tag(project: Project) -> str:
    return repr(project._replace(id=""))


def _is_on_show(state: State, tag: str) -> bool:
    return tag in map(_project_tag, state.row)


# Missions.


def _mission_form(entry: Node) -> Iterator[Row]:
    tally = Tally.MAJORITY if entry["territories"].exists else entry["each"].word

    def set_tally(new: str) -> None:
        is_majority = new == Tally.MAJORITY
        points = entry["points"][0].number(entry["points"].number(1))
        terrain, floors = entry["terrain"].value or Terrain.GREEN, entry["floors"].value or 1
        entry["each"].set(None if is_majority else new)
        entry["territories"].set([1, 2] if is_majority else None)
        entry["points"].set([points, points] if is_majority else points)
        entry["terrain"].set(terrain if new in (Tally.FLOOR, Tally.BUILDING) else None)
        entry["floors"].set(floors if new in (Tally.BUILDING, Tally.TERRITORY) else None)

    name = Message("edit-tally")
    tallies = tuple(Option(each, Message("edit-tally-name", tally=each)) for each in Tally)
    yield Row(name, entry["each"], (Pick(name, tally, tallies, set_tally),))
    if tally == Tally.MAJORITY:
        choose = partial(forms.pick, options=forms.numbers(TERRITORIES))
        yield forms.list_row(Message("edit-territories"), entry["territories"], choose, (2, 2))
        hint = Message("edit-majority-points")
        yield forms.numbers_row(Message("form-points"), entry["points"], (0, 99), (2, 2), hint)
    else:
        yield number_row(Message("form-points"), entry["points"], 0, 99)
    if tally in (Tally.FLOOR, Tally.BUILDING):
        yield forms.pick_row(Message("form-terrain"), entry["terrain"], _terrains(COLOURS))
    if tally in (Tally.BUILDING, Tally.TERRITORY):
        yield number_row(Message("edit-floors"), entry["floors"], 1, _MOST_FLOORS)
    yield number_row(Message("form-copies"), entry["count"], 1, MISSIONS_DEALT - 1, default=1)


def _mission(entry: Node) -> Mission:
    (mission, *_) = read_alone(read_components, {"missions": [entry.value]}).missions
    return mission if mission.points else mission._replace(tally=Tally.TERRITORY, points=(0,))


def _mission_preview(entry: Node) -> Preview:
    mission, rect = _mission(entry), Rect(0, 0, cards.MISSION_WIDTH, cards.MISSION_HEIGHT)
    notes = Note(mission_text(mission)), quiet(mission_roofs(mission))
    return Preview(
        Sprite("", rect, None, cards.mission_face(mission)),
        InfoCard(mission_name(mission), notes),
        Message("copies-in-box", count=entry["count"].number(1)),
        art=mission.face.picture,
    )


def _mission_tag(mission: Mission) -> str:
    return repr(mission._replace(id=""))


def _uses(event: Event) -> Iterator[str]:
    if isinstance(event, Claimed):
        yield _project_tag(event.project)
    elif isinstance(event, MissionScored) and event.points:
        yield _mission_tag(event.mission)


# Figures.


def _tables_form(entry: Node) -> Iterator[Row]:
    for players in BOX.players:
        table, turns = entry[str(players)], 4 if players == 2 else players
        yield number_row(Message("edit-floors-each", players=players), table["floors"], 1, 49)
        name = Message("edit-track", players=players)
        yield forms.numbers_row(name, table["track"], (1, 3), (turns, turns))


def _inhabitants_form(entry: Node) -> Iterator[Row]:
    yield number_row(Message("edit-first-player"), entry["first_player"], 10, 99)
    yield number_row(Message("edit-other-players"), entry["others"], 10, 99)


def _scale_form(entry: Node) -> Iterator[Row]:
    taken = {step.key for step in entry.children}
    free = [count for count in range(1, 100) if str(count) not in taken]
    for step in entry.children:
        counts = forms.numbers(n for n in range(1, 100) if n in free or str(n) == step.key)
        start = forms.pick_key(Message("edit-from-inhabitants"), step, counts, 0)
        points = forms.number(Message("form-points"), step, -99, 99)
        yield Row(start.name, step, (start, points, forms.remover(step)))
    if len(taken) < _MOST_STEPS:
        last = max((int(key) for key in taken if key.isdecimal()), default=0)
        count = next((n for n in free if n > last), free[0])
        yield Row(None, None, (forms.adder(Message("edit-add-step"), entry[str(count)], 0),))


def _count(title: Message, icon: str, most: int) -> Figure:
    return Figure(title, art(icon), lambda entry: [number_row(title, entry, 0, most)])


EDITOR = Editor(
    sections=(
        Section(
            title=Message("edit-territories"),
            keys=("territories",),
            entries=lambda root: [root["territories"][str(number)] for number in TERRITORIES],
            form=_territory_form,
            preview=_territory_preview,
            stand_ins=flagged(lambda entry: entry.items),
        ),
        Section(
            title=Message("edit-projects"),
            keys=("projects",),
            entries=lambda root: root["projects"].items,
            form=_project_form,
            preview=_project_preview,
            is_named=True,
            keywords=PROJECT_NAMES,
            blank={"points": 3, "building": {Terrain.GREEN: 1}},
            add=appending("projects"),
            tag=lambda entry: _project_tag(_project(entry)),
            opens_with=_is_on_show,
        ),
        Section(
            title=Message("edit-missions"),
            keys=("missions",),
            entries=lambda root: root["missions"].items,
            form=_mission_form,
            preview=_mission_preview,
            copies=lambda entry: max(entry["count"].number(1), 0),
            is_named=True,
            keywords=MISSION_NAMES,
            blank={"points": 1, "each": Tally.FLOOR, "terrain": Terrain.GREEN},
            add=appending("missions"),
            tag=lambda entry: _mission_tag(_mission(entry)),
        ),
        figures_section(
            {
                "tables": Figure(Message("edit-tables"), art("floor-any"), _tables_form),
                "inhabitants": Figure(
                    Message("edit-inhabitants"), art("inhabitants"), _inhabitants_form
                ),
                "inhabitant_points": Figure(
                    Message("edit-scale"), "app/rosette", _scale_form, Message("edit-scale-about")
                ),
                "ploys": _count(Message("edit-ploys"), "ploy", 9),
                "roofs": _count(Message("edit-roofs"), "roof", 49),
                "bramble_tokens": _count(Message("edit-tokens"), "token-green", 49),
            }
        ),
    ),
    uses=_uses,
    last_round=LAST_ROUND,
)

"""The game's components, read and checked from plain data."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from hoyuk_desktop.core.data.faces import (
    FACE_KEYS,
    Face,
    check_pictures_in_all,
    free_id,
    keyword,
    read_face,
    read_id,
)
from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.data.messages import Message

from ...box import BOX
from ...terms import COLOURS, MISSION_NAMES, MISSIONS_DEALT, PROJECT_NAMES, TERRITORIES, Terrain


class Plot(NamedTuple):
    """An area as it is printed."""

    terrain: Terrain
    cost: int
    stand_in: bool


class Requirement(NamedTuple):
    """An area of a project's pattern. With no floors, it must be empty."""

    terrain: Terrain
    floors: int


class Project(NamedTuple):
    """A common project card: a pattern of buildings, and its points."""

    id: str
    face: Face
    points: int
    building: Requirement
    beside: tuple[Requirement, ...]
    #: Whether it must be in the central territory, or in an outer one; None for any.
    central: bool | None


class Tally(StrEnum):
    """What a mission counts."""

    FLOOR = "floor"
    BUILDING = "building"
    TERRITORY = "territory"
    MAJORITY = "majority"


class Mission(NamedTuple):
    """A secret mission card: what it counts at the end, and for how many points."""

    id: str
    face: Face
    tally: Tally
    #: For each thing counted; or for one majority, and for both.
    points: tuple[int, ...]
    terrain: Terrain | None = None
    floors: int = 1
    territories: tuple[int, ...] = ()


class PlayerCountPreset(NamedTuple):
    """What depends on the player count: floors each, and the actions on the track."""

    floors: int
    track: tuple[int, ...]


@dataclass(frozen=True)
class Components:
    """The territories, cards and figures that the game is played with."""

    #: By territory, from 1: the centre, then clockwise from the north-west.
    plots: tuple[tuple[Plot, ...], ...]
    presets: dict[int, PlayerCountPreset]
    first_inhabitants: int
    other_inhabitants: int
    ploys: int
    roofs: int
    bramble_tokens: int
    #: From so many inhabitants upwards, so many points; in rising order.
    inhabitant_points: tuple[tuple[int, int], ...]
    projects: tuple[Project, ...]
    missions: tuple[Mission, ...]


@lru_cache(maxsize=2)  # each lesson and diagram has a position of its own
def read_components(data: Field) -> Components:
    data.only(
        *("game", "territories", "tables", "inhabitants", "ploys", "roofs", "bramble_tokens"),
        *("inhabitant_points", "projects", "missions"),
    )
    check_pictures_in_all(data)
    inhabitants = data["inhabitants"].only("first_player", "others")
    scale = data["inhabitant_points"].entries()
    data["inhabitant_points"].check_length(len(scale), 1, 20)
    return Components(
        plots=tuple(
            tuple(map(_plot, tile.items(7, 7)))
            for tile in data["territories"].numbered(TERRITORIES).values()
        ),
        presets={n: _preset(entry, n) for n, entry in data["tables"].numbered(BOX.players).items()},
        first_inhabitants=inhabitants["first_player"].integer(10, 99),
        other_inhabitants=inhabitants["others"].integer(10, 99),
        ploys=data["ploys"].integer(0, 9),
        roofs=data["roofs"].integer(0, 49),
        bramble_tokens=data["bramble_tokens"].integer(0, 49),
        inhabitant_points=tuple(sorted((n.integer(1, 99), p.integer(-99, 99)) for n, p in scale)),
        projects=_projects(data["projects"]),
        missions=_missions(data["missions"]),
    )


def _plot(entry: Field) -> Plot:
    terrain, cost = entry.one_of(Terrain, "stand_in")
    return Plot(terrain, cost.integer(1, 9), entry.get("stand_in", False).flag())


def _preset(entry: Field, players: int) -> PlayerCountPreset:
    spaces = 4 if players == 2 else players  # two players each have two turns a round
    track = entry.only("floors", "track")["track"].items(spaces, spaces)
    return PlayerCountPreset(
        entry["floors"].integer(1, 49), tuple(space.integer(1, 3) for space in track)
    )


def _need(entry: Field, fewest: int) -> Requirement:
    terrain, floors = entry.one_of(COLOURS)
    return Requirement(terrain, floors.integer(fewest, 4))


def _projects(listed: Field) -> tuple[Project, ...]:
    projects: dict[str, Project] = {}
    for entry in listed.items(0, 100):
        # A card has room to draw its neighbours or its territory, and not both.
        where = "beside" if "beside" in entry else "territory"
        entry.only("id", *FACE_KEYS, "points", "building", where)
        name = Message("project-name", name=keyword(entry, PROJECT_NAMES) or "")
        face, building = read_face(entry, Face(name), PROJECT_NAMES), _need(entry["building"], 1)
        beside = tuple(_need(item, 0) for item in entry.get("beside", ()).items(0, 2))
        central = entry.get("territory", "any").lookup(
            {"any": None, "central": True, "outer": False}
        )
        card_id = _card_id(entry, [need.terrain for need in beside if not need.floors], projects)
        points = entry["points"].integer(0, 99)
        projects[card_id] = Project(card_id, face, points, building, beside, central)
    return tuple(projects.values())


def _card_id(entry: Field, details: Iterable[object], taken: Container[str]) -> str:
    """A card's `id`, or else one made from its name and from what tells it from its namesakes."""
    if "id" not in entry:
        return free_id("-".join((read_id(entry), *map(str, details))), taken)
    if (card_id := read_id(entry)) in taken:
        entry["id"].report(Message("fault-repeated"))
    return card_id


def _missions(listed: Field) -> tuple[Mission, ...]:
    missions: list[Mission] = []
    for entry in listed.items(0, 100):
        mission = _mission(entry)
        if any(other[1:] == mission[1:] for other in missions) and entry.is_sound:
            entry.report(Message("fault-repeated"))
        card_id = _card_id(entry, mission.territories, {other.id for other in missions})
        # With fewer copies than are dealt, any hand holds two different cards.
        copies = entry.get("count", 1).integer(1, MISSIONS_DEALT - 1)
        missions += [mission._replace(id=card_id)] * copies
    if listed.is_sound:
        listed.check_length(len(missions), MISSIONS_DEALT * BOX.players[-1], 300)
    return tuple(missions)


def _mission(entry: Field) -> Mission:
    """Reads a mission, but for its id."""
    name = Message("mission-name", name=keyword(entry, MISSION_NAMES) or "")
    face, keys = read_face(entry, Face(name), MISSION_NAMES), ("id", *FACE_KEYS, "count", "points")
    if "territories" in entry:
        entry.only(*keys, "territories")
        one, other = (item.choice(TERRITORIES) for item in entry["territories"].items(2, 2))
        entry["territories"].check_distinct((one, other))
        points = tuple(item.integer(0, 99) for item in entry["points"].items(2, 2))
        return Mission("", face, Tally.MAJORITY, points, None, 1, (one, other))
    tally = entry["each"].choice((Tally.FLOOR, Tally.BUILDING, Tally.TERRITORY))
    if not entry["each"].is_sound:  # its other keys depend on it
        return Mission("", face, tally, ())
    needs = {Tally.FLOOR: ("terrain",), Tally.TERRITORY: ("floors",)}.get(
        tally, ("terrain", "floors")
    )
    entry.only(*keys, "each", *needs)
    terrain = entry["terrain"].choice(COLOURS) if "terrain" in needs else None
    floors = entry["floors"].integer(1, 4) if "floors" in needs else 1
    return Mission("", face, tally, (entry["points"].integer(0, 99),), terrain, floors)

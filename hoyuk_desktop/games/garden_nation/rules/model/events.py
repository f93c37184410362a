"""What can happen in a game of Garden Nation."""

from dataclasses import dataclass
from typing import ClassVar

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.engine.events import LastRound as LastRound

from ...terms import Ploy, Terrain
from .components import Mission, Project
from .garden import Area, Territory
from .state import Building


@dataclass(slots=True)
class MissionsChosen(Event):
    seat: Seat


@dataclass(slots=True)
class Built(Event):
    area: Area
    #: As it stands afterwards.
    building: Building
    price: int
    #: The token laid, if this cleared a bramble.
    token: Terrain | None


@dataclass(slots=True)
class Abandoned(Event):
    area: Area
    building: Building
    gain: int


@dataclass(slots=True)
class Invaded(Event):
    seat: Seat
    area: Area
    #: As it stood before.
    building: Building
    price: int


@dataclass(slots=True)
class CraneSent(Event):
    """By the area of an action."""

    area: Area
    territory: Territory
    #: Whether it stood there already.
    stays: bool
    #: Whether the same seat has the next action; None after the game's last.
    again: bool | None


@dataclass(slots=True)
class CraneMoved(Event):
    """Before an action: by a ploy, or else for free."""

    seat: Seat
    territory: Territory
    ploy: Ploy | None


@dataclass(slots=True)
class RoofMoved(Event):
    seat: Seat
    source: Area
    target: Area


@dataclass(slots=True)
class Passed(Event):
    seat: Seat


@dataclass(slots=True)
class ProjectsMet(Event):
    projects: tuple[Project, ...]


@dataclass(slots=True)
class Claimed(Event):
    seat: Seat
    project: Project
    area: Area
    pattern: tuple[Area, ...]


@dataclass(slots=True)
class Declined(Event):
    seat: Seat


@dataclass(slots=True)
class ProjectShown(Event):
    reveals: ClassVar[bool] = True
    project: Project


@dataclass(slots=True)
class NextChosen(Event):
    seat: Seat
    other: Seat
    actions: int


@dataclass(slots=True)
class Controlled(Event):
    territory: Territory
    leaders: tuple[Seat, ...]
    floors: int
    #: The floors of the next seat: as many, in a tie.
    runner_up: int
    gain: int


@dataclass(slots=True)
class ControlEnded(Event):
    gains: tuple[int, ...]
    territories: tuple[Controlled, ...]


@dataclass(slots=True)
class MissionScored(Event):
    reveals: ClassVar[bool] = True
    seat: Seat
    mission: Mission
    points: int
    areas: tuple[Area, ...]


@dataclass(slots=True)
class InhabitantsScored(Event):
    inhabitants: tuple[int, ...]
    points: tuple[int, ...]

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
    """A seat has kept its two missions."""

    seat: Seat


@dataclass(slots=True)
class Built(Event):
    """A floor is built."""

    area: Area
    #: As it stands afterwards.
    building: Building
    price: int
    #: The token laid, if this cleared a bramble.
    token: Terrain | None


@dataclass(slots=True)
class Abandoned(Event):
    """A building is given up for inhabitants."""

    area: Area
    building: Building
    gain: int


@dataclass(slots=True)
class Invaded(Event):
    """A seat takes over a rival's building."""

    seat: Seat
    area: Area
    #: As it stood before.
    building: Building
    price: int


@dataclass(slots=True)
class CraneSent(Event):
    """The area of an action sends the crane to a territory."""

    area: Area
    territory: Territory
    #: Whether it stood there already.
    stays: bool
    #: Whether the same seat has the next action; None after the game's last.
    again: bool | None


@dataclass(slots=True)
class CraneMoved(Event):
    """A seat moves the crane before its action: by a ploy, or else for free."""

    seat: Seat
    territory: Territory
    ploy: Ploy | None


@dataclass(slots=True)
class RoofMoved(Event):
    """A roof is transferred by a ploy."""

    seat: Seat
    source: Area
    target: Area


@dataclass(slots=True)
class Passed(Event):
    """A seat that can build nowhere gives up an action."""

    seat: Seat


@dataclass(slots=True)
class ProjectsMet(Event):
    """The building just built or invaded completes these projects."""

    projects: tuple[Project, ...]


@dataclass(slots=True)
class Claimed(Event):
    """A seat claims a project, and roofs the building on `area`."""

    seat: Seat
    project: Project
    area: Area
    pattern: tuple[Area, ...]


@dataclass(slots=True)
class Declined(Event):
    """A seat claims none of the projects that it met."""

    seat: Seat


@dataclass(slots=True)
class ProjectShown(Event):
    """A new project is turned face up."""

    reveals: ClassVar[bool] = True
    project: Project


@dataclass(slots=True)
class NextChosen(Event):
    """A seat chooses who plays next."""

    seat: Seat
    other: Seat
    actions: int


@dataclass(slots=True)
class Controlled(Event):
    """A territory's leaders win inhabitants."""

    territory: Territory
    leaders: tuple[Seat, ...]
    floors: int
    #: The floors of the next seat: as many, in a tie.
    runner_up: int
    gain: int


@dataclass(slots=True)
class ControlEnded(Event):
    """All the territories have been counted."""

    gains: tuple[int, ...]
    territories: tuple[Controlled, ...]


@dataclass(slots=True)
class MissionScored(Event):
    """A mission is revealed and scored in the final count."""

    reveals: ClassVar[bool] = True
    seat: Seat
    mission: Mission
    points: int
    areas: tuple[Area, ...]


@dataclass(slots=True)
class InhabitantsScored(Event):
    """Each seat's inhabitants are scored in the final count."""

    inhabitants: tuple[int, ...]
    points: tuple[int, ...]

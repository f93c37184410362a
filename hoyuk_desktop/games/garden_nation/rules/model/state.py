"""The state of a match, and the options that it is played with."""

from dataclasses import dataclass
from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.box import Setup
from hoyuk_desktop.core.kit.records import Record

from ...terms import People, Ploy, Stage, Terrain
from .components import Components, Mission, Project, read_components
from .garden import Area, Garden, Territory


class Config(NamedTuple):
    """The options and components of one match."""

    components: Components
    peoples: tuple[People, ...]
    floors: int
    track: tuple[int, ...]
    open_secrets: bool


def config_of(setup: Setup) -> Config:
    """Reads a match's options and components from its set-up."""
    components, options = read_components(setup.components), setup.options
    peoples = tuple(map(People, options["peoples"]))
    return Config(
        components, peoples, *components.presets[setup.players], options["secrets"] == "open"
    )


class Building(NamedTuple):
    """A stack of one seat's floors on an area."""

    owner: Seat
    floors: int
    roof: bool = False


@dataclass
class State(Record):
    """A position of the game. In a view, None is a card whose face is unknown."""

    config: Config
    garden: Garden
    #: By area. A cleared bramble has the terrain of its token.
    terrains: tuple[Terrain, ...]
    buildings: tuple[Building | None, ...]

    inhabitants: tuple[int, ...]
    #: What each seat has left.
    floors: tuple[int, ...]
    ploys: tuple[int, ...]

    #: The projects on show, the deck with its top first, and those that each seat has claimed.
    row: tuple[Project, ...]
    deck: tuple[Project | None, ...]
    claimed: tuple[tuple[Project, ...], ...]
    #: The missions that each seat has kept, and the others that it was dealt.
    missions: tuple[tuple[Mission | None, ...], ...]
    spare: tuple[tuple[Mission | None, ...], ...]

    #: The seats on the turn track so far, and the one that acts.
    order: tuple[Seat, ...]
    turn: Seat
    actions_left: int
    round: int = 1
    stage: Stage = Stage.MISSIONS
    last_round: bool = False

    #: None before the first action.
    crane: Territory | None = None
    #: The ploy used for this action, and whether the crane has gone on for free.
    ploy: Ploy | None = None
    went_on: bool = False
    #: The area just built on, while a project can be claimed.
    built: Area | None = None
    #: How many parts of the final count have been shown, at a pause within it.
    counted: int | None = None

    @property
    def seats(self) -> range:
        return range(len(self.inhabitants))

    def roofs_left(self) -> int:
        return self.config.components.roofs - sum([b.roof for b in self.buildings if b])

    def tokens_left(self, terrain: Terrain) -> int:
        printed = sum([plot.terrain is terrain for plot in self.garden.plots])
        return self.config.components.bramble_tokens + printed - self.terrains.count(terrain)

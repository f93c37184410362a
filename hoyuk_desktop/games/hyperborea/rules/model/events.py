"""What can happen in a game of Hyperborea. A place is named by its word."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, NamedTuple

from hoyuk_desktop.core.data.messages import Message, Seat
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.engine.events import LastRound as LastRound
from hoyuk_desktop.core.kit.standings import ScoreSource

from ...terms import Colour, Objective, Region, Terrain
from .components import Card, Tile, Token
from .effects import Effect, Gain, Gains, Line, Loss


class Outcome(StrEnum):
    """The result of an attack."""

    FORTRESS = "fortress"
    GHOST = "ghost"
    RAISED = "raised"
    TROPHY = "trophy"
    GEM = "gem"
    SENT_HOME = "sent-home"
    BANISHED = "banished"


@dataclass(slots=True)
class SeatEvent(Event):
    """Something done by one seat, or to it."""

    seat: Seat


@dataclass(slots=True)
class TileChosen(SeatEvent):
    tile: Tile


@dataclass(slots=True)
class TileDrawn(SeatEvent):
    reveals: ClassVar[bool] = True
    tile: Tile


@dataclass(slots=True)
class CubePlaced(SeatEvent):
    colour: Colour
    line: Line
    slot: str
    #: The slots still empty.
    missing: int


@dataclass(slots=True)
class PowerUsed(SeatEvent):
    pass


@dataclass(slots=True)
class Declined(SeatEvent):
    """An espionage or a new cube goes unused."""


@dataclass(slots=True)
class GemsOffered(SeatEvent):
    """Gems that would bring the end, about which their player is asked."""

    count: int


@dataclass(slots=True)
class GemsDeclined(SeatEvent):
    count: int


@dataclass(slots=True)
class ChoicePooled(SeatEvent):
    effect: Effect


@dataclass(slots=True)
class DawnTriggered(SeatEvent):
    """A permanent line acts at the start of its owner's turn."""

    line: Line


@dataclass(slots=True)
class EffectTriggered(SeatEvent):
    effect: Effect


@dataclass(slots=True)
class Fizzled(SeatEvent):
    """An effect is lost, since its price cannot be paid."""

    price: Loss
    #: What each of its options would have given.
    options: tuple[Gains, ...]


@dataclass(slots=True)
class Lapsed(SeatEvent):
    """Effects are lost, since the turn ends before they are spent."""

    gains: Gains
    #: How many choices were left unmade.
    choices: int


@dataclass(slots=True)
class FortressesExpired(SeatEvent):
    """A seat's fortresses leave the map, since its turn begins."""

    places: tuple[str, ...]


@dataclass(slots=True)
class Gained(SeatEvent):
    gains: Gains
    #: What the effect alone gives, and the permanent lines that changed it.
    printed: Gains
    permanents: tuple[Line, ...]


@dataclass(slots=True)
class Lost(SeatEvent):
    loss: Loss
    place: str = ""


@dataclass(slots=True)
class Spied(SeatEvent):
    card: Card


@dataclass(slots=True)
class CubesDrawn(SeatEvent):
    reveals: ClassVar[bool] = True
    cubes: tuple[Colour, ...]


@dataclass(slots=True)
class ReturnedToBag(SeatEvent):
    """A cube goes back into the bag."""

    colour: Colour
    place: str


@dataclass(slots=True)
class CubesGenerated(SeatEvent):
    colour: Colour
    count: int


@dataclass(slots=True)
class CubeConverted(SeatEvent):
    old: Colour
    new: Colour


@dataclass(slots=True)
class MarkerMoved(SeatEvent):
    colour: Colour
    level: int
    #: The steps lost at the end of the track.
    wasted: int = 0
    by: Gain | None = None


@dataclass(slots=True)
class WarriorMoved(SeatEvent):
    source: str
    target: str
    by: Gain
    cost: int
    stopped: bool
    #: Whether a hex comes to light there.
    scouts: bool
    #: For each step: the terrain left, the terrain entered, and the cost.
    legs: tuple[tuple[Terrain, Terrain, int], ...]


@dataclass(slots=True)
class HexesRevealed(SeatEvent):
    reveals: ClassVar[bool] = True
    places: tuple[str, ...]


@dataclass(slots=True)
class SiteEntered(SeatEvent):
    site: str
    is_city: bool


@dataclass(slots=True)
class TokenFound(SeatEvent):
    reveals: ClassVar[bool] = True


@dataclass(slots=True)
class TokenKept(SeatEvent):
    pass


@dataclass(slots=True)
class TokenDiscarded(SeatEvent):
    pass


@dataclass(slots=True)
class TokenUsed(SeatEvent):
    reveals: ClassVar[bool] = True
    token: Token


@dataclass(slots=True)
class Attacked(SeatEvent):
    place: str
    #: A seat, or `GHOST`.
    victim: int
    outcome: Outcome
    #: The hex of a warrior that could strike the blow.
    source: str
    #: How many the attacker holds afterwards.
    ghosts: int = 0


@dataclass(slots=True)
class Fortified(SeatEvent):
    place: str


@dataclass(slots=True)
class Recruited(SeatEvent):
    place: str
    #: The gain spent; None for a warrior that comes free, to make three.
    by: Gain | None


@dataclass(slots=True)
class CardLearnt(SeatEvent):
    card: Card
    with_waste: bool


@dataclass(slots=True)
class OfferSwapped(SeatEvent):
    """The cards on offer from one deck go under it, and are replaced."""

    deck: int


@dataclass(slots=True)
class CardsShown(Event):
    reveals: ClassVar[bool] = True
    cards: tuple[Card, ...]


@dataclass(slots=True)
class Reset(SeatEvent):
    #: The cubes that had to return, and the sites that warriors left.
    unused: int
    from_lines: int
    sites: tuple[str, ...]


@dataclass(slots=True)
class ObjectiveMet(SeatEvent):
    objective: Objective
    #: How many different ones have now been met, by anybody.
    met: int


class ControlledHex(NamedTuple):
    """A controlled hex: its holder's figures, and the most that anyone else has there."""

    place: str
    region: Region
    own: int
    other: int


class Tally(NamedTuple):
    """What one seat's points come from."""

    ghosts: int
    trophies: tuple[Seat, ...]
    cubes: tuple[Colour, ...]
    objectives: tuple[Objective, ...]
    cards: tuple[Card, ...]
    hexes: tuple[ControlledHex, ...]


@dataclass(slots=True)
class Counted(Event):
    """One source of points is added up, in the final count."""

    source: ScoreSource
    #: By seat.
    tallies: tuple[Tally, ...]


@dataclass(slots=True)
class TieBroken(Event):
    verdict: Message
    #: For each tied seat, the best first: its points, hexes, cubes and place in turn order.
    ranks: tuple[tuple[Seat, tuple[int, ...]], ...]

"""What can happen in a game of The First Sparks."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.engine.events import LastRound as LastRound

from ...terms import Food
from .components import Card
from .landscape import PlacedTile


class Cost(NamedTuple):
    """The price of a new member, in its three parts."""

    base: int = 0
    mountain: int = 0
    crowd: int = 0


class Catch(NamedTuple):
    """What one tool brings."""

    card: Card
    #: None for crops.
    food: Food | None
    tokens: int
    worth: int
    #: The stock that the tool read, with any virtual tokens.
    read: int = 0
    #: The hunting areas of its kind that the clan reaches.
    areas: int = 0


class Haul(NamedTuple):
    """What one clan brought back from the hunt, and what it ate."""

    seat: Seat
    worth: int
    mouths: int


class Standing(NamedTuple):
    """What sets a clan's place in turn order."""

    size: int
    #: The rank of its highest card.
    rank: int
    seat: Seat


@dataclass(slots=True)
class TileLaid(Event):
    seat: Seat
    laid: PlacedTile


@dataclass(slots=True)
class TileDrawn(Event):
    reveals: ClassVar[bool] = True


@dataclass(slots=True)
class Settled(Event):
    seat: Seat
    #: The seat's own, or the neutral one.
    clan: int
    space: str
    cost: Cost


@dataclass(slots=True)
class Stayed(Event):
    """No new member this turn."""

    seat: Seat


@dataclass(slots=True)
class Offered(Event):
    seat: Seat
    card: Card
    #: Who will be asked.
    rivals: tuple[Seat, ...]


@dataclass(slots=True)
class Answered(Event):
    seat: Seat
    card: Card
    wants: bool
    later: tuple[Seat, ...]


@dataclass(slots=True)
class Passed(Event):
    seat: Seat


@dataclass(slots=True)
class Bought(Event):
    seat: Seat
    card: Card
    bonus: bool
    offerer: Seat


@dataclass(slots=True)
class Scrapped(Event):
    """With two players: an offered card is discarded, with the tokens that it would take."""

    seat: Seat
    card: Card
    tokens: int
    #: The stock that it read.
    stock: int


@dataclass(slots=True)
class Dropped(Event):
    seat: Seat
    card: Card


@dataclass(slots=True)
class Drawn(Event):
    reveals: ClassVar[bool] = True
    card: Card
    #: Whether it undercuts the card with the bonus crop, which then loses it.
    ends_bonus: bool


@dataclass(slots=True)
class Unsold(Event):
    card: Card


@dataclass(slots=True)
class Buried(Event):
    card: Card


@dataclass(slots=True)
class MarketShrank(Event):
    #: The lowest card, which leaves with the shuffle card.
    card: Card | None


@dataclass(slots=True)
class Spoiled(Event):
    #: By seat; None for a clan that knows fire.
    losses: tuple[int | None, ...]
    #: What each had before; 0 for a clan that knows fire, whose food may be a secret.
    held: tuple[int, ...]


@dataclass(slots=True)
class Hunted(Event):
    seat: Seat
    catches: tuple[Catch, ...]
    mouths: int
    #: The cells of the hunting areas used.
    places: tuple[str, ...]

    @property
    def worth(self) -> int:
        return sum(catch.worth for catch in self.catches)

    @property
    def haul(self) -> Haul:
        return Haul(self.seat, self.worth, self.mouths)


@dataclass(slots=True)
class HiddenFoodChecked(Event):
    """The hunt fell short, and only the hidden food can tell whether anybody starves."""

    reveals: ClassVar[bool] = True


@dataclass(slots=True)
class Starved(Event):
    seat: Seat
    space: str


@dataclass(slots=True)
class HuntEnded(Event):
    hauls: tuple[Haul, ...]


@dataclass(slots=True)
class OrderSet(Event):
    order: tuple[Seat, ...]
    #: The largest first; empty if only Intelligence has changed the order.
    standings: tuple[Standing, ...]
    intelligent: tuple[Seat, ...]


@dataclass(slots=True)
class Resupplied(Event):
    tokens: tuple[int, ...]


@dataclass(slots=True)
class ClansCounted(Event):
    reveals: ClassVar[bool] = True
    sizes: tuple[int, ...]
    food: tuple[int, ...]
    #: The spaces of the winning clans.
    places: tuple[str, ...]

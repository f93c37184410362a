"""What can happen in a game of The First Sparks."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.engine.events import LastRound as LastRound

from ...terms import Food
from .components import Card
from .landscape import Landscape, PlacedTile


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
    """A seat adds a tile to the landscape."""

    seat: Seat
    laid: PlacedTile


@dataclass(slots=True)
class TileDrawn(Event):
    """The next tile is turned face up."""

    reveals: ClassVar[bool] = True


@dataclass(slots=True)
class Settled(Event):
    """A member is placed on a space."""

    is_deed: ClassVar[bool] = True
    seat: Seat
    #: The seat's own, or the neutral one.
    clan: int
    space: str
    cost: Cost
    land: Landscape


@dataclass(slots=True)
class Stayed(Event):
    """A clan ends its turn with no new member."""

    is_deed: ClassVar[bool] = True
    seat: Seat


@dataclass(slots=True)
class Offered(Event):
    """A seat offers a card from the market."""

    is_deed: ClassVar[bool] = True
    seat: Seat
    card: Card
    #: Who will be asked.
    rivals: tuple[Seat, ...]


@dataclass(slots=True)
class Answered(Event):
    """A seat says whether it wants the card on offer."""

    is_deed: ClassVar[bool] = True
    seat: Seat
    card: Card
    wants: bool
    later: tuple[Seat, ...]


@dataclass(slots=True)
class Passed(Event):
    """A seat buys nothing this round."""

    is_deed: ClassVar[bool] = True
    seat: Seat


@dataclass(slots=True)
class Bought(Event):
    """A card is paid for and leaves the market."""

    is_deed: ClassVar[bool] = True
    seat: Seat
    card: Card
    bonus: bool
    offerer: Seat

    def doer(self, mover: Seat) -> Seat:
        """The buyer, though another clan's answer may close the sale."""
        return self.seat


@dataclass(slots=True)
class Scrapped(Event):
    """With two players: an offered card is discarded, with the tokens that it would take."""

    is_deed: ClassVar[bool] = True
    seat: Seat
    card: Card
    tokens: int
    #: The stock that it read.
    stock: int


@dataclass(slots=True)
class Dropped(Event):
    """A seat with one tool too many discards one."""

    is_deed: ClassVar[bool] = True
    seat: Seat
    card: Card


@dataclass(slots=True)
class Drawn(Event):
    """A card is drawn into the market."""

    reveals: ClassVar[bool] = True
    card: Card
    #: Whether it undercuts the card with the bonus crop, which then loses it.
    ends_bonus: bool


@dataclass(slots=True)
class Unsold(Event):
    """The card with the bonus crop found no buyer, and is discarded."""

    card: Card


@dataclass(slots=True)
class Buried(Event):
    """The market's highest card goes under the deck."""

    card: Card


@dataclass(slots=True)
class MarketShrank(Event):
    """The shuffle card leaves, and the market becomes two cards smaller."""

    #: The lowest card, which leaves with the shuffle card.
    card: Card | None


@dataclass(slots=True)
class Spoiled(Event):
    """A third of each clan's food spoils, unless it knows fire."""

    #: By seat; None for a clan that knows fire.
    losses: tuple[int | None, ...]
    #: What each had before; 0 for a clan that knows fire, whose food may be a secret.
    held: tuple[int, ...]


@dataclass(slots=True)
class Hunted(Event):
    """A clan hunts, and eats."""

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
    """A clan loses a member that it could not feed."""

    seat: Seat
    space: str
    land: Landscape


@dataclass(slots=True)
class HuntEnded(Event):
    """All the clans have hunted."""

    hauls: tuple[Haul, ...]


@dataclass(slots=True)
class OrderSet(Event):
    """The turn order is set anew."""

    order: tuple[Seat, ...]
    #: The largest first; empty if only Intelligence has changed the order.
    standings: tuple[Standing, ...]
    intelligent: tuple[Seat, ...]


@dataclass(slots=True)
class Resupplied(Event):
    """Tokens are added to each stock."""

    tokens: tuple[int, ...]
    land: Landscape


@dataclass(slots=True)
class ClansCounted(Event):
    """The final count shows each clan's size and food."""

    reveals: ClassVar[bool] = True
    sizes: tuple[int, ...]
    food: tuple[int, ...]
    #: The spaces of the winning clans.
    places: tuple[str, ...]

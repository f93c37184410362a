"""The state of a match, and the options that it is played with."""

from dataclasses import dataclass
from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.box import Setup
from hoyuk_desktop.core.kit.records import Record

from ...terms import FOODS, TOOL_LIMIT, Clan, Kind, Stage
from .components import SHUFFLE, Card, Components, PlayerCountPreset, read_components
from .events import Haul
from .landscape import Landscape, Spaces, Tile

#: In a view, the food that Fire hides.
HIDDEN = -1


class Config(NamedTuple):
    """The options and components of one match."""

    components: Components
    preset: PlayerCountPreset
    clans: tuple[Clan, ...]
    ready_map: bool
    open_secrets: bool


def config_of(setup: Setup) -> Config:
    """Reads a match's options and components from its set-up."""
    components, options = read_components(setup.components), setup.options
    clans, ready = tuple(map(Clan, options["clans"])), options["map"] == "ready"
    return Config(
        components, components.presets[setup.players], clans, ready, options["secrets"] == "open"
    )


class Offer(NamedTuple):
    """A card on offer, while the later clans are asked if they want it."""

    card: Card
    offerer: Seat
    #: Who gets it unless a later clan wants it.
    buyer: Seat


@dataclass
class State(Record):
    """A position of the game. In a view, None is a card or a tile whose face is unknown."""

    config: Config
    land: Landscape
    #: The tiles still to lay, the one in hand first.
    pile: tuple[Tile | None, ...]
    #: By seat, and then the neutral clan's.
    members: tuple[Spaces, ...]
    food: tuple[int, ...]
    #: By seat, and by rank like the market.
    cards: tuple[tuple[Card, ...], ...]
    #: The tokens on each harvest space.
    stock: tuple[int, ...]

    market: tuple[Card, ...]
    #: With its top first.
    deck: tuple[Card | None, ...]
    #: Put back in the box unseen, before the game.
    boxed: tuple[Card | None, ...]
    discarded: frozenset[Card]
    #: The generator that shuffles the deck when the shuffle card is drawn.
    shuffler: int

    order: tuple[Seat, ...]
    turn: Seat
    stage: Stage
    round: int = 1
    last_round: bool = False
    #: Once the shuffle card has left, the whole market is on sale.
    small_market: bool = False

    #: The card that carries the bonus crop.
    bonus: Card | None = None
    #: Who has bought or passed in this phase.
    finished: frozenset[Seat] = frozenset()
    offer: Offer | None = None
    #: With two players, until the first card of the round has been settled.
    may_discard: bool = False
    #: The members that the acting clan has placed this turn, and those that it has yet to lose.
    placed: int = 0
    starving: int = 0
    #: Of the clans that have hunted so far. A famine spreads the hunt over several moves.
    hauls: tuple[Haul, ...] = ()
    #: How many parts of the final count have been shown, at a pause within it.
    counted: int | None = None

    @property
    def seats(self) -> range:
        return range(len(self.food))

    @property
    def has_neutral(self) -> bool:
        return len(self.members) > len(self.food)

    def size(self, clan: int) -> int:
        return self.members[clan].bit_count()

    def knows(self, seat: Seat, kind: Kind) -> bool:
        return kind in [card.kind for card in self.cards[seat]]

    def hides_food(self, seat: Seat) -> bool:
        return not self.config.open_secrets and self.knows(seat, Kind.FIRE)

    def can_pay(self, seat: Seat, price: int) -> bool:
        """Returns whether a seat can afford a price; always, if the view hides its food."""
        return self.food[seat] == HIDDEN or price <= self.food[seat]

    def seems_able_to_pay(self, seat: Seat, price: int) -> bool:
        """Returns whether a seat can afford a price, for all that the other clans know.

        This alone decides who is asked or skipped.
        """
        return self.hides_food(seat) or price <= self.food[seat]

    def tools(self, seat: Seat) -> list[Card]:
        return [card for card in self.cards[seat] if card.is_tool]

    def tool_limit(self, seat: Seat) -> int:
        return TOOL_LIMIT + self.knows(seat, Kind.SLED)

    def on_sale(self) -> list[Card]:
        current = self.market if self.small_market else self.market[: self.config.preset.row]
        return [card for card in current if card is not SHUFFLE]

    def resupply(self) -> list[int]:
        """Returns the tokens due to each stock at the end of a round."""
        base = zip(FOODS, self.config.preset.resupply, strict=True)
        return [count + len(self.land.areas[food]) for food, count in base]

    def next_in_order(self, step: int) -> Seat | None:
        """The seat after the acting one, or with a step of -1 the seat before it."""
        place = self.order.index(self.turn) + step
        return self.order[place] if place in self.seats else None

"""What can happen in a game of Höyük. Where an event has a village, it is the one before it."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.engine.events import LastRound as LastRound
from hoyuk_desktop.core.kit.grid import Cells

from ...terms import Aspect, Piece
from .components import Board, Cards, Catastrophe
from .state import Loss
from .village import Village


@dataclass(slots=True)
class BoardsDealt(Event):
    """Each seat is dealt a construction board, for step 1 or 2."""

    reveals: ClassVar[bool] = True
    step: int


@dataclass(slots=True)
class Built(Event):
    """A piece is put in the village."""

    seat: Seat
    piece: Piece
    cell: Cells
    #: The house that owns a pen.
    house: Cells
    #: The word of what was picked up.
    source: str
    village: Village


@dataclass(slots=True)
class Lapsed(Event):
    """A seat's remaining elements go unbuilt, by choice or because they cannot be built."""

    seat: Seat
    pieces: Board
    declined: bool
    #: Those of which the supply has none; the others had nowhere to go.
    exhausted: Board = ()


@dataclass(slots=True)
class NoCardToPlay(Event):
    """Some seats are skipped in a card window."""

    seats: tuple[Seat, ...]
    everybody: bool


@dataclass(slots=True)
class Passed(Event):
    """A seat plays no card in a card window."""

    seat: Seat


@dataclass(slots=True)
class CardSpent(Event):
    """A card is played, to build or as part of a set."""

    seat: Seat
    card: Piece
    in_set: bool


@dataclass(slots=True)
class SetScored(Event):
    """A set of cards is cashed in for points."""

    seat: Seat
    cards: Cards
    points: int


@dataclass(slots=True)
class PowerTriggered(Event):
    """A full set triggers a clan's power, which may have nothing to act on."""

    seat: Seat
    usable: bool


@dataclass(slots=True)
class CatastropheSkipped(Event):
    """The first round has no catastrophe."""


@dataclass(slots=True)
class Struck(Event):
    """A catastrophe is drawn, and strikes some blocks."""

    reveals: ClassVar[bool] = True
    card: Catastrophe
    blocks: tuple[Cells, ...]
    #: The block that the shaman saved, if any.
    spared: Cells
    losses: tuple[Loss, ...]
    village: Village


@dataclass(slots=True)
class Lost(Event):
    """A piece is destroyed or stolen."""

    seat: Seat
    piece: Piece
    cell: Cells
    #: The seat whose power took it; None for a catastrophe.
    taker: Seat | None
    village: Village


@dataclass(slots=True)
class ShamanLeft(Event):
    """The shaman returns to the supply."""

    cell: Cells


class Award(NamedTuple):
    """A card won by leading an aspect in a block."""

    aspect: Aspect
    seat: Seat
    card: Piece


@dataclass(slots=True)
class BlockChosen(Event):
    """A seat chooses the next block to inspect."""

    is_deed: ClassVar[bool] = True
    seat: Seat
    block: Cells
    #: Whether it gives any card.
    awards: bool
    village: Village


@dataclass(slots=True)
class Inspected(Event):
    """A block is inspected, and its leaders take their cards."""

    reveals: ClassVar[bool] = True
    block: Cells
    awards: tuple[Award, ...]
    village: Village


@dataclass(slots=True)
class DeckClosed(Event):
    """An aspect's deck runs out for good."""

    aspect: Aspect


@dataclass(slots=True)
class InspectionEnded(Event):
    """No block is left that would award a card."""

    #: How many cards each seat won.
    won: tuple[int, ...]


@dataclass(slots=True)
class CardsReturned(Event):
    """A seat's spent cards go under a deck."""

    seat: Seat
    count: int
    #: None when every deck is closed, and the cards leave the game.
    aspect: Aspect | None


@dataclass(slots=True)
class MarkerPassed(Event):
    """The first-player marker changes hands."""

    seat: Seat
    to: Seat


class Prize(NamedTuple):
    """Points won in the final count, and the cells that earn them."""

    seat: Seat
    points: int
    cells: Cells


@dataclass(slots=True)
class FinalCount(Event):
    """One part of the final count is scored."""

    #: What is counted: houses for the largest families; None for the cards in hand.
    aspect: Aspect | None
    prizes: tuple[Prize, ...]
    village: Village

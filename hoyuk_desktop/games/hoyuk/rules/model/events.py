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
    reveals: ClassVar[bool] = True
    step: int


@dataclass(slots=True)
class Built(Event):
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
    seat: Seat
    pieces: Board
    declined: bool
    #: Those of which the supply has none; the others had nowhere to go.
    exhausted: Board = ()


@dataclass(slots=True)
class NoCardToPlay(Event):
    seats: tuple[Seat, ...]
    everybody: bool


@dataclass(slots=True)
class Passed(Event):
    seat: Seat


@dataclass(slots=True)
class CardSpent(Event):
    seat: Seat
    card: Piece
    in_set: bool


@dataclass(slots=True)
class SetScored(Event):
    seat: Seat
    cards: Cards
    points: int


@dataclass(slots=True)
class PowerTriggered(Event):
    seat: Seat
    usable: bool


@dataclass(slots=True)
class CatastropheSkipped(Event):
    """The first round has no catastrophe."""


@dataclass(slots=True)
class Struck(Event):
    reveals: ClassVar[bool] = True
    card: Catastrophe
    blocks: tuple[Cells, ...]
    #: The block that the shaman saved, if any.
    spared: Cells
    losses: tuple[Loss, ...]
    village: Village


@dataclass(slots=True)
class Lost(Event):
    seat: Seat
    piece: Piece
    cell: Cells
    #: The seat whose power took it; None for a catastrophe.
    taker: Seat | None
    village: Village


@dataclass(slots=True)
class ShamanLeft(Event):
    cell: Cells


class Award(NamedTuple):
    aspect: Aspect
    seat: Seat
    card: Piece


@dataclass(slots=True)
class BlockChosen(Event):
    seat: Seat
    block: Cells
    #: Whether it gives any card.
    awards: bool


@dataclass(slots=True)
class Inspected(Event):
    reveals: ClassVar[bool] = True
    block: Cells
    awards: tuple[Award, ...]
    village: Village


@dataclass(slots=True)
class DeckClosed(Event):
    aspect: Aspect


@dataclass(slots=True)
class InspectionEnded(Event):
    #: How many cards each seat won.
    won: tuple[int, ...]


@dataclass(slots=True)
class CardsReturned(Event):
    seat: Seat
    count: int
    #: None when every deck is closed, and the cards leave the game.
    aspect: Aspect | None


@dataclass(slots=True)
class MarkerPassed(Event):
    seat: Seat
    to: Seat


class Prize(NamedTuple):
    seat: Seat
    points: int
    cells: Cells


@dataclass(slots=True)
class FinalCount(Event):
    #: What is counted: houses for the largest families; None for the cards in hand.
    aspect: Aspect | None
    prizes: tuple[Prize, ...]
    village: Village

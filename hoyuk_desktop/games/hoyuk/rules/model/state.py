"""The state of a match, and the options that it is played with."""

from dataclasses import dataclass
from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.box import Setup
from hoyuk_desktop.core.kit.grid import Cells
from hoyuk_desktop.core.kit.records import Record

from ...terms import ADVANCED_PIECES, BASIC_PIECES, Aspect, Clan, Mode, Piece, Stage
from .components import Board, Cards, Catastrophe, Components, read_components
from .village import Village


class Config(NamedTuple):
    """The options and components of one match."""

    components: Components
    clans: tuple[Clan, ...]
    houses: int
    advanced: bool
    aspects: tuple[Aspect, ...]
    #: What a wild card can build.
    pieces: tuple[Piece, ...]
    ties_by_storeys: bool
    limit_by_phase: bool
    decks_refill: bool
    majority_by_block: bool


def config_of(setup: Setup) -> Config:
    """Reads a match's options and components from its set-up."""
    options = setup.options
    mode = Mode(options["mode"])
    components = read_components(setup.components, mode)
    return Config(
        components=components,
        clans=tuple(map(Clan, options["clans"])),
        houses=options["houses"],
        advanced=mode is Mode.ADVANCED,
        aspects=tuple(aspect for aspects in components.cards for aspect in aspects),
        pieces=ADVANCED_PIECES if mode is Mode.ADVANCED else BASIC_PIECES,
        ties_by_storeys=options["ties"] == "storeys",
        limit_by_phase=options["card_limit"] == "phase",
        decks_refill=options["empty_deck"] == "refilled",
        majority_by_block=options["majority"] == "block",
    )


class Loss(NamedTuple):
    """What a catastrophe still takes from one seat in one block."""

    seat: Seat
    among: Cells
    owed: int


class Power(NamedTuple):
    """What is left of a clan power in use."""

    #: The pieces to place. For the Oleyli, the cattle of a pen just taken.
    gifts: tuple[Piece, ...] = ()
    #: Whom the Oleyli have begun to rob.
    victim: Seat | None = None


@dataclass
class State(Record):
    """A position of the game.

    Piles have their top first. In a view, None is a card whose face is unknown.
    """

    config: Config
    village: Village
    round: int
    stage: Stage
    #: Who holds the marker, and who acts.
    first: Seat
    turn: Seat
    points: tuple[int, ...]
    #: Each seat's house tiles that have fallen, never to return.
    lost_tiles: tuple[int, ...]

    board_pile: tuple[Board | None, ...]
    #: The generator that shuffles the boards.
    chance: int

    decks: tuple[tuple[Piece | None, ...], ...]
    hands: tuple[Cards, ...]
    spent: tuple[Cards, ...]

    catastrophe_pile: tuple[Catastrophe | None, ...]
    #: The catastrophes drawn, which lie under the pile: the latest last.
    catastrophes_seen: tuple[Catastrophe, ...] = ()

    board_discards: tuple[Board, ...] = ()
    #: The boards of the first step, kept out of the pile during the second.
    boards_aside: tuple[Board, ...] = ()
    #: Each seat's board, during construction.
    dealt: tuple[Board, ...] = ()
    #: The elements that the acting seat has still to build.
    to_build: Board = ()

    #: How many cards the acting seat has played in this window, and the set that it is laying.
    played: int = 0
    laid_set: Cards = ()
    power: Power | None = None

    losses: tuple[Loss, ...] = ()
    #: Houses of the blocks that give no card this round.
    swarmed: Cells = 0
    shaman_used: bool = False
    #: The blocks still to inspect: their houses, or their ruins if they have no house.
    uninspected: Cells = 0
    #: Who leads what in each block, during the inspection.
    leaders: tuple[tuple[Cells, tuple[tuple[Aspect, Seat], ...]], ...] = ()
    #: How many cards each seat has won so far, during the inspection.
    won: tuple[int, ...] = ()
    last_round: bool = False
    #: How many parts of the final count have been shown, at a pause within it.
    counted: int | None = None
    #: In a game that ended under version 1 of the rules: a clan tied only with itself scores.
    own_ties_score: bool = False

    def seats_from(self, seat: Seat) -> list[Seat]:
        """This seat, and those that follow it until the first player is reached again."""
        count = len(self.hands)
        left = (self.first - seat - 1) % count + 1
        return [(seat + step) % count for step in range(left)]

    def seats_after(self, seat: Seat) -> list[Seat]:
        return self.seats_from(seat)[1:]

    def in_supply(self, seat: Seat, piece: Piece) -> int:
        """How many of a piece a seat could still take."""
        if piece is Piece.HOUSE:
            return self.config.houses - self.lost_tiles[seat] - self.village.tiles(seat)
        if piece is Piece.SHAMAN:
            return 1  # if he is on the board, he moves
        return self.config.components.supply[piece] - self.village.pieces(piece).bit_count()

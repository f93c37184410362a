"""Phase 1, played twice: each seat is dealt a board, and builds its three elements."""

from functools import cache

from hoyuk_desktop.core.data.messages import Refusal, Seat, Words, not_a_move
from hoyuk_desktop.core.engine.events import Event, Pause, Wait
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.core.kit.records import without

from ..terms import BASIC_PIECES, BUILDABLE, Piece, Stage
from .building import build, open_cells, placements, why_not_build
from .model.components import Board
from .model.events import BoardsDealt, Lapsed, LastRound
from .model.state import State
from .placement import legal_cells


def begin(state: State, events: list[Event]) -> bool:
    deal(state)
    events.append(BoardsDealt(1 if state.stage is Stage.BUILD_1 else 2))
    return _give_turn(state, state.seats_from(state.first), events)


def deal(state: State) -> None:
    """Deals a board to each seat, and shuffles the discards if the pile runs out."""
    boards = {}
    for seat in state.seats_from(state.first):
        if not state.board_pile:
            rng = Rng(state.chance)
            state.board_pile, state.board_discards = rng.shuffled(state.board_discards), ()
            state.chance = rng.state
        boards[seat], state.board_pile = state.board_pile[0], state.board_pile[1:]
    state.dealt = tuple(board for _, board in sorted(boards.items()) if board)


@cache
def offered(to_build: Board) -> tuple[Piece, ...]:
    """The pieces that these elements stand for."""
    wild = BASIC_PIECES if Piece.WILD in to_build else ()
    return tuple(piece for piece in BUILDABLE.values() if piece in to_build or piece in wild)


def moves(state: State) -> list[str]:
    found: list[str] = []
    for piece in offered(state.to_build):
        found += placements(state, piece, f"{piece} ")
    # Each furnished house gives one move at most, so a longer list holds one that must be played.
    if len(found) <= _furnished(state).bit_count() and _may_decline(state):
        found.append("pass")
    return found


def _furnished(state: State) -> int:
    """The acting seat's houses on which a second storey would cost a piece."""
    village = state.village
    return village.clans[state.turn] & (village.ovens | village.shrines | village.villagers)


def _may_decline(state: State) -> bool:
    """Returns whether nothing can be built but storeys that would each cost a piece."""
    return not any(
        open_cells(state, piece) & (~_furnished(state) if piece is Piece.HOUSE else -1)
        for piece in offered(state.to_build)
    )


def refusal(state: State, words: Words) -> Refusal | None:
    if words == ("pass",):
        return None if _may_decline(state) else Refusal("must-build")
    if words[0] not in BUILDABLE:
        return not_a_move()
    piece = BUILDABLE[words[0]]
    if piece not in offered(state.to_build):
        return Refusal("not-on-board")
    return why_not_build(state, piece, words[1:])


def play(state: State, words: list[str], events: list[Event]) -> bool:
    if words[0] == "pass":
        events.append(Lapsed(state.turn, state.to_build, declined=True))
    else:
        piece = BUILDABLE[words[0]]
        build(state, piece, words[1:], words[0], events)
        state.to_build = without(state.to_build, piece if piece in state.to_build else Piece.WILD)
        if _can_still_build(state, events):
            return True
        events.append(Pause(Wait.END_TURN, state.copy()))
    return _give_turn(state, state.seats_after(state.turn), events)


def _can_still_build(state: State, events: list[Event]) -> bool:
    """Returns whether any element left has a place. If none has, they lapse."""
    for piece in reversed(offered(state.to_build)):  # a house is the slowest to check
        if open_cells(state, piece):
            return True
    if state.to_build:
        plain = (piece for piece in state.to_build if piece is not Piece.WILD)
        exhausted = tuple(piece for piece in plain if not state.in_supply(state.turn, piece))
        events.append(Lapsed(state.turn, state.to_build, declined=False, exhausted=exhausted))
    return False


def _give_turn(state: State, seats: list[Seat], events: list[Event]) -> bool:
    for seat in seats:
        state.turn, state.to_build = seat, state.dealt[seat]
        if _can_still_build(state, events):
            return True
    _end_step(state, events)
    return False


def _end_step(state: State, events: list[Event]) -> None:
    if state.stage is Stage.BUILD_1:
        state.boards_aside = state.dealt
    else:
        state.board_discards += state.boards_aside + state.dealt
        state.boards_aside = ()
        if not state.last_round and _village_is_full(state):
            state.last_round = True
            events.append(LastRound(None))
    state.dealt = state.to_build = ()


def _village_is_full(state: State) -> bool:
    village = state.village
    return not any(
        legal_cells(village, seat, Piece.HOUSE) & ~village.houses
        for seat in range(len(village.clans))
    )

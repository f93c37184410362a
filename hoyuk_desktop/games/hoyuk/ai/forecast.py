"""What is still to come, as a computer player reckons it: rounds, boards and catastrophes."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from hoyuk_desktop.core.kit.grid import Cells

from ..rules.model.components import Board, Catastrophe, Effect
from ..rules.model.state import State
from ..rules.model.village import Village
from ..terms import Aspect, Piece, Stage

_TILES_A_ROUND = 4.3
_BOARDS_TO_DEAL = {Stage.CARDS_1: 2, Stage.BUILD_1: 1}
_BEFORE_CATASTROPHE = (Stage.CARDS_1, Stage.BUILD_1, Stage.BUILD_2, Stage.CARDS_2)
_AFTER_INSPECTION = (Stage.CARDS_4, Stage.RETURN, Stage.MARKER)


class TimeLeft(NamedTuple):
    """What is left of this round, and how many rounds follow."""

    #: In this round.
    has_catastrophe: bool
    has_inspection: bool
    #: After this one, in fractions.
    rounds: float


class CatastropheRisk(NamedTuple):
    """The chances that the next catastrophe takes one house, half of them, or the cards."""

    one: float
    half: float
    cards: float

    def loss(self, houses: int) -> float:
        return self.one + self.half * max(1, houses // 2)


def time_left(state: State) -> TimeLeft:
    fewest = min([state.in_supply(seat, Piece.HOUSE) for seat in range(len(state.hands))])
    # Counted by the round, or else each house built would seem to shorten the game.
    rounds = max(state.config.houses / _TILES_A_ROUND - state.round, fewest / _TILES_A_ROUND - 1, 0)
    return TimeLeft(
        has_catastrophe=state.round > 1 and state.stage in _BEFORE_CATASTROPHE,
        has_inspection=state.stage not in _AFTER_INSPECTION,
        rounds=0 if state.last_round else rounds,
    )


def boards_to_deal(state: State) -> int:
    """How many more boards each seat will be dealt in this round."""
    return _BOARDS_TO_DEAL.get(state.stage, 0)


def pending(state: State) -> list[Board]:
    """What each seat has yet to build from the board that it was dealt."""
    boards: list[Board] = [()] * len(state.hands)
    if state.dealt:
        for seat in state.seats_after(state.turn):
            boards[seat] = state.dealt[seat]
        boards[state.turn] = state.to_build
    return boards


def catastrophe_risks(state: State, blocks: list[Cells]) -> list[CatastropheRisk]:
    """The risk to each of the inhabited blocks, as they now stand."""
    threats = _threats(state.config.components.catastrophes, state.catastrophes_seen)
    found = [[0.0, 0.0, 0.0] for _ in blocks]
    for aspect, kinds in threats if blocks else ():
        counts = _counts(state.village, aspect, blocks)
        extremes = min(counts), max(counts)
        for most, harm, chance in kinds:
            for count, risk in zip(counts, found, strict=True):
                if count == extremes[most]:
                    risk[harm] += chance
    return [CatastropheRisk(*risk) for risk in found]


def _counts(village: Village, aspect: Aspect, blocks: list[Cells]) -> list[int]:
    counted = village.counted(aspect)
    return [(block & counted).bit_count() for block in blocks]


@lru_cache(maxsize=256)
def _threats(
    cards: tuple[Catastrophe, ...], seen: tuple[Catastrophe, ...]
) -> list[tuple[Aspect, list[tuple[bool, int, float]]]]:
    """By aspect compared: whether the most are struck, the index of the harm, and the chance."""
    left = list((Counter(cards) - Counter(seen)).elements()) or cards
    harms = Effect.ONE, Effect.HALF, Effect.NO_CARDS
    threats: dict[Aspect, list[tuple[bool, int, float]]] = {}
    for card in left:
        if card.effect in harms and card.piece is Piece.HOUSE:
            threat = card.most, harms.index(card.effect), 1 / len(left)
            threats.setdefault(card.aspect, []).append(threat)
    return list(threats.items())

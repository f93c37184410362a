"""What each clan can expect from the village as it stands, block by block."""

from dataclasses import dataclass
from functools import lru_cache
from math import sqrt

from hoyuk_desktop.core.kit.grid import Cells, SquareGrid

from ..rules.majorities import Census
from ..rules.model.state import State
from ..terms import ADDED_ASPECTS, PIECE_OF, Mode, Piece
from . import forecast
from .forecast import CatastropheRisk
from .weights import Weights


@dataclass(slots=True)
class Holdings:
    """One clan's houses, and what they can be expected to bring."""

    families: tuple[Cells, ...]
    owned: Cells
    #: Points to come at the final count, where the clan lives alone and where it does not.
    alone: float = 0
    contested: float = 0
    #: The houses that the next catastrophe will take, on average.
    exposed: float = 0
    #: Blocks that a rival could share with one house and then lead.
    bare_hamlets: float = 0
    footing: float = 0
    leads: float = 0
    #: Cards to come from its leads.
    this_round: float = 0
    later: float = 0


class Survey:
    """Goes through the village's blocks once, and adds up each clan's `Holdings`."""

    def __init__(self, state: State, w: Weights) -> None:
        self._state, self._w, self._village = state, w, (village := state.village)
        self._census = Census(state.config, village)
        self.ahead = forecast.time_left(state)
        self.clans = [
            Holdings(_groups(village.grid, houses), village.with_pens(houses))
            for houses in village.clans
        ]
        #: What each seat has yet to build from the board that it was dealt.
        self.pending = forecast.pending(state)
        self._boards = forecast.boards_to_deal(state)
        self._feared = w.peril * sqrt(self.ahead.has_catastrophe + self.ahead.rounds)
        blocks = [block.cells for block in village.blocks if block.cells & village.houses]
        for block, risk in zip(blocks, forecast.catastrophe_risks(state, blocks), strict=True):
            houses = [(block & own).bit_count() for own in village.clans]
            is_shared = houses.count(0) < len(houses) - 1
            self._count_families(block, risk, houses, is_shared)
            if is_shared:
                self._count_leads(block, risk, houses)
            if state.config.advanced:
                self._count_majorities(block, is_shared)

    def _count_families(
        self, block: Cells, risk: CatastropheRisk, houses: list[int], is_shared: bool
    ) -> None:
        village, sizes, shares = self._village, [0.0] * len(houses), [1.0] * len(houses)
        for seat, (count, clan) in enumerate(zip(houses, self.clans, strict=True)):
            if count:
                clan.exposed += (loss := risk.loss(count))
                ranks = [
                    family.bit_count() + (family & village.storeys).bit_count() / 16
                    for family in clan.families
                    if family & block
                ]
                largest = max(ranks)
                sizes[seat] = largest / (1 + self._feared * loss / count)
                if ranks.count(largest) > 1:
                    shares[seat] = self._tie_broken(seat)
        for seat, (size, clan) in enumerate(zip(sizes, self.clans, strict=True)):
            if size and is_shared:
                margin = size - max(sizes[:seat] + sizes[seat + 1 :])
                builds = self._threat(seat, Piece.HOUSE) + 2 * self.ahead.rounds
                doubt = self._w.outgrown * sqrt(builds + self._feared)
                clan.contested += size * shares[seat] * _chance(margin, doubt)
            elif size:
                clan.alone += size * shares[seat]
                clan.bare_hamlets += not block & (village.ovens | village.shrines | village.pens)

    def _tie_broken(self, seat: int) -> float:
        """The chance that a clan will break a tie between its own families before the end."""
        boards = bool(self.pending[seat]) + self._boards + 2 * self.ahead.rounds
        return boards / (boards + 1)

    def _count_leads(self, block: Cells, risk: CatastropheRisk, houses: list[int]) -> None:
        state, w, ahead = self._state, self._w, self.ahead
        for count, clan in zip(houses, self.clans, strict=True):
            clan.footing += min(ahead.has_inspection + ahead.rounds, 2) * sqrt(count)
        # One blow ends a block's leads if it leaves a single clan there.
        is_fragile = sum([count > 1 for count in houses]) < 2
        stands = 1 / (1 + w.fragile * (risk.one + risk.half) * (1 if is_fragile else 0.25))
        soon = stands * (1 - min(1, w.fragile) * risk.cards) if ahead.has_catastrophe else 1
        now = 0 if block & state.swarmed else ahead.has_inspection * soon
        for aspect, deck in zip(state.config.aspects, state.decks, strict=True):
            pieces = self._village.counted(aspect) & block
            if not pieces or not deck:
                continue
            high = self._census.tie_breakers(block, aspect)
            ranks = [
                (pieces & clan.owned).bit_count() + min((high & clan.owned).bit_count(), 3) / 4
                for clan in self.clans
            ]
            second, best = sorted(ranks)[-2:]
            if best > second:
                seat = ranks.index(best)
                clan, boards = self.clans[seat], self._threat(seat, PIECE_OF.get(aspect))
                narrowness = w.overtaken / (best - second + 0.5)
                rounds = min(ahead.rounds, len(deck))
                clan.leads += 1
                clan.this_round += now / (1 + narrowness * boards)
                clan.later += rounds * soon * stands / (1 + narrowness * (boards + 2))

    def _count_majorities(self, block: Cells, is_shared: bool) -> None:
        for aspect in ADDED_ASPECTS[Mode.ADVANCED]:
            seat, pieces, _ = self._census.lead(block, aspect)
            if seat is not None:
                points = 1 if self._state.config.majority_by_block else pieces
                self.clans[seat].contested += points * is_shared
                self.clans[seat].alone += points * (not is_shared)

    def _threat(self, seat: int, piece: Piece | None) -> float:
        """How much a seat's rivals can still build of a piece in this round, in unseen boards."""
        most = 0.0
        for rival, board in enumerate(self.pending):
            if rival != seat and board:
                is_shown = piece in board or Piece.WILD in board
                most = max(most, 1 if piece in (None, Piece.HOUSE) else 2.5 if is_shown else 0.2)
        return self._boards + most


@lru_cache(maxsize=4096)
def _groups(grid: SquareGrid, houses: Cells) -> tuple[Cells, ...]:
    return tuple(grid.groups(houses))


def _chance(margin: float, doubt: float) -> float:
    """The chance that whoever leads by this margin still leads at the end."""
    return (1 + margin / (abs(margin) + doubt)) / 2 if doubt else float(margin > 0)

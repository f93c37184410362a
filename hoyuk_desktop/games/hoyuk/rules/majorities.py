"""Who leads an aspect in a block."""

from collections.abc import Iterator
from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.kit.grid import Cells

from ..terms import ADDED_ASPECTS, Aspect, Mode
from .model.state import Config, State
from .model.village import Village


class Lead(NamedTuple):
    """Who has the most of an aspect in a block, and how many pieces that is."""

    #: None when the tie stands.
    seat: Seat | None
    pieces: int
    #: Whether others have as many.
    tied: bool


class Census:
    """Counts the majorities in a village's blocks, with each seat's cells worked out once."""

    def __init__(self, config: Config, village: Village) -> None:
        self.village = village
        self._config = config
        self._owned = [village.with_pens(houses) for houses in village.clans]
        self._counted = [(aspect, village.counted(aspect)) for aspect in config.aspects]
        self._two_storey = village.with_pens(village.storeys)

    def is_shared(self, block: Cells) -> bool:
        """Returns whether two clans or more have houses in a block."""
        houses = block & self.village.houses
        for own in self.village.clans:
            if own & houses:
                return bool(houses & ~own)
        return False

    def counts(self, block: Cells, aspect: Aspect) -> list[int]:
        """Returns how much of an aspect each seat has in a block."""
        pieces = self.village.counted(aspect) & block
        return [(pieces & owned).bit_count() for owned in self._owned]

    def lead(self, block: Cells, aspect: Aspect) -> Lead:
        """Returns who leads an aspect in a block, once storeys have broken any tie."""
        if not self.village.counted(aspect) & block:
            return Lead(None, 0, tied=False)
        counts = self.counts(block, aspect)
        most = max(counts)
        if counts.count(most) == 1:
            return Lead(counts.index(most), most, tied=False)
        high = self.tie_breakers(block, aspect)
        heights = [
            (high & owned).bit_count() if count == most else -1
            for count, owned in zip(counts, self._owned, strict=True)
        ]
        best = max(heights)
        return Lead(heights.index(best) if heights.count(best) == 1 else None, most, tied=True)

    def tie_breakers(self, block: Cells, aspect: Aspect) -> Cells:
        """What is counted among the seats that are tied for an aspect."""
        if self._config.ties_by_storeys and aspect in ADDED_ASPECTS[Mode.BASIC]:
            return self.village.storeys & block
        return self.village.counted(aspect) & block & self._two_storey

    def leaders(self, block: Cells) -> Iterator[tuple[Aspect, Seat]]:
        """The aspects that have a leader in a block. A clan that lives alone leads nothing."""
        if self.is_shared(block):
            for aspect, pieces in self._counted:
                if pieces & block and (seat := self.lead(block, aspect).seat) is not None:
                    yield aspect, seat


def aspects_led(view: State, village: Village, block: Cells, seat: Seat) -> set[Aspect]:
    """The aspects that a seat leads in a block, among those whose decks have cards."""
    decks = dict(zip(view.config.aspects, view.decks, strict=True))
    leaders = Census(view.config, village).leaders(block)
    return {aspect for aspect, leader in leaders if leader == seat and decks[aspect]}

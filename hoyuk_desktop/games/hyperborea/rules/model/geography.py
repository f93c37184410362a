"""The shape of the map: a centre, its borderlands, and a homeland for each seat."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.kit.hexes import ORIGIN, STEPS, Hex

from ...terms import Region

#: An index into the map: the centre, the borderlands, then each seat's homeland.
Place: TypeAlias = int
#: The index of a city or a ruin: twice its place, and one more for the second site of a hex.
Site: TypeAlias = int

_STEPS = tuple(STEPS.values())
#: Clockwise. The even places touch one hex of the first ring, and the odd ones two.
_SECOND_RING = tuple(_STEPS[place // 2].moved(_STEPS[(place + 1) // 2 % 6]) for place in range(12))
_LARGEST_MAP = 1 + 6 + 12 + 6

HEX_WORDS = tuple(f"h{place + 1}" for place in range(_LARGEST_MAP))
SITE_WORDS = tuple(word + letter for word in HEX_WORDS for letter in "ab")


class Map(NamedTuple):
    """The hexes of the map for one player count, indexed by place."""

    cells: tuple[Hex, ...]
    neighbours: tuple[tuple[Place, ...], ...]
    #: The first place of the first homeland.
    homelands: Place

    @property
    def places(self) -> range:
        return range(len(self.cells))

    def region(self, place: Place) -> Region:
        if place >= self.homelands:
            return Region.HOMELAND
        return Region.BORDERLAND if place else Region.CENTRE

    def homeland(self, seat: Seat) -> range:
        return range(self.homelands + 3 * seat, self.homelands + 3 * seat + 3)

    def capital(self, seat: Seat) -> Place:
        return self.homeland(seat)[-1]

    def native(self, place: Place) -> Seat | None:
        """Returns the seat whose homeland holds this place, if any."""
        return (place - self.homelands) // 3 if place >= self.homelands else None

    def place_named(self, word: str) -> Place | None:
        return HEX_WORDS.index(word) if word in HEX_WORDS[: len(self.cells)] else None


def build_map(homelands: Sequence[int], extra: Sequence[int]) -> Map:
    """Builds a map from the positions, on the second ring, of its homelands and extra hexes."""
    cells = [ORIGIN, *_STEPS, *(_SECOND_RING[place] for place in extra)]
    first = len(cells)
    for place in homelands:
        pair = sorted((place, (place + 1) % 12), key=lambda each: each % 2)
        one, other = (_SECOND_RING[each] for each in pair)
        behind = (c for c in one.neighbours() if c.distance(other) == 1 and c.distance(ORIGIN) == 3)
        cells += one, other, next(behind)
    neighbours = (tuple(cells.index(n) for n in cell.neighbours() if n in cells) for cell in cells)
    return Map(tuple(cells), tuple(neighbours), first)

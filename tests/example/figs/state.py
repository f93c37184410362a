"""The components, a position, and what a seat knows of it."""

from dataclasses import dataclass
from itertools import chain
from typing import TypeAlias

from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.core.kit.hidden_info import blanks, filled, unseen
from hoyuk_desktop.core.kit.records import Record

#: A fig is known by the points that it is worth, and a basket by its index.
Fig: TypeAlias = int
Basket: TypeAlias = int

BASKETS = range(4)
BASKET_SIZE = 3
TURNS = len(BASKETS) * BASKET_SIZE


def read_figs(components: Field) -> tuple[Fig, ...]:
    """One more than is played at the least, so that the last fig is never certain."""
    listed = components.only("game", "figs")["figs"].items(TURNS + 1, 99)
    return tuple(fig.integer(1, 9) for fig in listed)


@dataclass
class State(Record):
    """In a view, None is a fig or a basket that is not known."""

    all_figs: tuple[Fig, ...]
    open_secrets: bool
    #: The first is face up, and is the one to place.
    bag: tuple[Fig | None, ...]
    baskets: tuple[tuple[Fig, ...], ...]
    #: Each seat's own basket.
    owned: tuple[Basket | None, ...]

    @property
    def placed(self) -> int:
        return sum(map(len, self.baskets))

    @property
    def round(self) -> int:
        return min(self.placed, TURNS - 1) // len(self.owned) + 1

    @property
    def is_over(self) -> bool:
        return self.placed == TURNS


def view(state: State, seat: Seat | None) -> State:
    seen = state.copy()
    seen.bag = state.bag[:1] + blanks(state.bag[1:])
    if not (state.open_secrets or state.is_over):
        seen.owned = tuple(own if each == seat else None for each, own in enumerate(state.owned))
    return seen


def resample(seen: State, rng: Rng) -> State:
    state = seen.copy()
    state.bag = filled(seen.bag, unseen(seen.all_figs, chain(seen.bag, *seen.baskets), rng))
    state.owned = filled(seen.owned, unseen(BASKETS, seen.owned, rng))
    return state

"""The contract for playing a game well: what computer players and hints ask."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.display.reports import Note

S = TypeVar("S")


@dataclass(frozen=True, kw_only=True)
class Strategy(Generic[S]):
    """Pure functions that rank moves and value positions."""

    #: How good a position is for a seat, in points, under some weights.
    value: Callable[[S, Seat, Any], float]
    #: A named tuple of positive numbers, set by common sense. `weights.yaml` holds fitted ones.
    weights: Any
    #: The legal moves, the most promising first. Foolish ones may be left out, but never all.
    ordered_moves: Callable[[S], list[str]]
    #: In place of a network: each seat's merit, between two turns or while this seat plans one.
    appraise: Callable[[S, Seat | None], list[float]] | None = None
    #: What a network may learn from, under some weights. Without any, `value` alone decides.
    features: Callable[[S, Seat, Any], list[float]] = lambda _, __, ___: []
    #: For a move that reveals something: the position to weigh, if not the one that follows.
    before_chance: Callable[[S, str], S] | None = None
    #: What a seat has gained between two views, in the strategy's terms, the weightiest first.
    hint_reasons: Callable[[S, S, Seat], tuple[Note, ...]] = lambda _, __, ___: ()

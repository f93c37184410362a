"""What a puzzle may ask of one turn: figures that the rules can count."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from hoyuk_desktop.core.data.messages import Message, Seat

S = TypeVar("S")


class Measure(NamedTuple, Generic[S]):
    """One figure of a seat's turn. It rests on nothing that the seat does not know."""

    #: It is given the position in which the puzzle begins, and the one in which the turn ends.
    of: Callable[[S, S, Seat], int]
    icon: str
    #: Whether a goal asks for at most so many, rather than at least.
    is_ceiling: bool = False

    def shortfall(self, count: int, bound: int) -> int:
        """By how much a figure misses a goal's bound; 0 if it meets it."""
        return max(0, count - bound if self.is_ceiling else bound - count)


@dataclass(frozen=True, kw_only=True)
class Goals(Generic[S]):
    """A game's measures by name, and the wording of its puzzles."""

    measures: Mapping[str, Measure[S]]
    #: Of a measure: the sentences that set a bound, give a figure, and say how it is counted.
    demand: Callable[[str, int], Message]
    figure: Callable[[str, int], Message]
    tip: Callable[[str], Message]
    #: Of the idea on which a puzzle turns: a hint at it, and its explanation.
    nudge: Callable[[str], Message]
    moral: Callable[[str], Message]
    #: The moves that only end a puzzle's turn, although the same seat has more to settle.
    last_moves: tuple[str, ...] = ()

"""The contract for playing a game well: what computer players and hints ask."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from hoyuk_desktop.core.data.messages import Message, Seat
from hoyuk_desktop.core.display.contrasts import Contrast

from .goals import Goals

S = TypeVar("S")


class Evaluator(ABC, Generic[S]):
    """A search's evaluation function.

    A game's *result* for a seat lies between 0 and 1. An *evaluation* of a position is the logit
    of the result that the seat can expect.
    """

    #: Whether it allows for the others' replies. It then compares seats only between two turns.
    anticipates_replies: ClassVar[bool] = False

    @abstractmethod
    def evaluate(self, state: S, seat: Seat) -> float:
        """Evaluates a position that the seat has just moved to."""

    def evaluate_all(self, state: S, seats: int) -> list[float]:
        """Evaluates, for each seat, a position in which a turn is about to begin."""
        return [self.evaluate(state, seat) for seat in range(seats)]


@dataclass(frozen=True, kw_only=True)
class Strategy(Generic[S]):
    """Pure functions that rank moves and value positions."""

    #: The legal moves, the most promising first. Foolish ones may be left out, but never all.
    ordered_moves: Callable[[S], list[str]]
    #: How good a position is for a seat, in points. It is all that `easy` goes by.
    quick_value: Callable[[S, Seat], float]
    #: What `normal`, `expert`, hints and the review search with.
    evaluator: Evaluator[S]
    #: Of a hundred moves, how many `normal` makes as `easy` would, if it is too near `expert`.
    normal_lapses: int = 0
    #: In units of evaluation: how far behind its best plan `normal` may draw another, in a view.
    normal_leeway: Callable[[S], float] = lambda _: 0
    #: The share of a searched plan's lead that playing on bears out, by `benchmarks.costs`.
    borne_out: float = 1
    #: For a move that reveals something: the position to evaluate, if not the one that follows.
    before_chance: Callable[[S, str], S] | None = None
    #: How a seat stands in the first view, against the second. Each is the outcome of a plan.
    contrasts: Callable[[S, S, Seat], Iterable[Contrast]] = lambda _, __, ___: ()
    #: Smaller differences, in what each outcome prepares. They are told where the others fail.
    groundwork: Callable[[S, S, Seat], Iterable[Contrast]] = lambda _, __, ___: ()
    #: A seat's main figures in a view, as a sentence, for two plans that come to the same.
    tally: Callable[[S, Seat], Message] | None = None
    #: The position to compare after a move, if not that of its first pause or of its end.
    outcome: Callable[[S, str], S] | None = None
    #: For a game that has puzzles.
    goals: Goals[S] | None = None

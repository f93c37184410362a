"""What the miner must be told about a game."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.learn.review.turns import Moves

S = TypeVar("S")


@dataclass(frozen=True, kw_only=True)
class Profile(Generic[S]):
    """Where a game's puzzles begin, how their turns are searched, and what they may be about."""

    #: The tables of the computer games, in turn: how many players, and the options.
    tables: tuple[tuple[int, dict[str, object]], ...]
    begins: Callable[[S], bool]
    #: The ways to go on. It may leave out gambles, and what no goal can tell from another way.
    options: Callable[[S], Iterable[Moves]]
    #: The same for two positions of one turn exactly when the turn can go on alike from both.
    key: Callable[[S], Hashable]
    #: For each main measure: the least that a puzzle gains in it, and those that may go with it.
    kinds: dict[str, tuple[int, tuple[str, ...]]]
    #: The main goals that a game's puzzles should not be without.
    prized: tuple[tuple[str, int], ...]
    #: The ideas, the most striking first.
    ideas: tuple[str, ...]
    #: For an idea that can explain only some goals: their main measures.
    bearing: dict[str, tuple[str, ...]] = field(default_factory=dict)
    #: The ideas of one option. It is given the puzzle's start, and the positions round the option.
    ideas_of: Callable[[S, S, Moves, S], Iterable[str]]
    #: Whether a rival is being asked something in the middle of the turn.
    is_interrupted: Callable[[S], bool] = lambda _: False
    #: Whether an event only turns up the top card of a deck.
    turns_one_card: Callable[[Event], bool] = lambda _: False
    #: The position with each card of its decks on top in turn.
    cuts: Callable[[S], Iterable[S]] = lambda _: ()

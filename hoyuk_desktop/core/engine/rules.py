"""The contract for a game's rules: all that search, saves and undo may ask."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from hoyuk_desktop.core.data.fields import Data, Field
from hoyuk_desktop.core.data.messages import Message, Refusal, Seat, Words
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.core.kit.standings import ScoreSource, totals

from .box import Setup
from .events import Event

S = TypeVar("S")


class Poll(NamedTuple):
    """One question that goes round the table."""

    #: The same for as long as the same question is being asked.
    key: Hashable
    #: Who is still to be asked, and could act.
    seats: tuple[Seat, ...]
    #: The do-nothing answer, which one person may give for everyone.
    idle_move: str
    #: The same for all the polls that a lone person may decline with one answer, within a
    #: round. None for a poll that is always asked.
    series: Hashable = None


class Decision(NamedTuple):
    """The kind of choice that the seat to act is facing."""

    #: A choice among secrets: it comes behind a curtain, and is asked even if it has one answer.
    private: bool = False
    #: Asked even if it has one answer, since that answer ends the turn.
    deliberate: bool = False
    #: The choice of what to lose, which is no turn of one's own: a lone person does not confirm it.
    imposed: bool = False
    poll: Poll | None = None


@dataclass(frozen=True, kw_only=True)
class Upgrade(Generic[S]):
    """Migrates a save of an older `rules_version`, which each function gets as its last argument.

    The save's `start` and `position` go through `position`, then through `Rules.read`. Its moves
    are replayed under today's rules. Before each one, and after the last, `implied_move` is asked
    until it returns None; the moves that it returns are played, and join the history. The replay
    must end on the upgraded `position`, as `Rules.write` gives it. If it does not, or if a move is
    illegal, play goes on from that position without the history.
    """

    #: The versions under which no move was legal that is not today. If a save of theirs does not
    #: replay, it is refused as damaged: no correction is to blame.
    always_replays: tuple[int, ...] = ()
    #: A written position in today's keys. It is still unchecked: read it through the `Field`, and
    #: return new data rather than change it.
    position: Callable[[Field, Setup, int], Data] = lambda old, _, __: old.mapping()
    #: The answer that the old rules took for granted, if this state asks something that they did
    #: not. It is also given the next recorded move, or None after the last.
    implied_move: Callable[[S, str | None, int], str | None] = lambda _, __, ___: None
    #: For a game whose final count has changed: `Rules.apply` for the move that ended the game,
    #: counting as those rules did, so that a finished game keeps its result.
    last_move: Callable[[S, str, int], tuple[S, list[Event]]] | None = None


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[S]):
    """Pure functions over a game's own state, `S`. None changes a state given to it.

    A view is a state too, with its unknowns blanked. Whatever takes a view also takes a state.
    """

    #: Raised whenever a fix to the rules can make a recorded game replay differently.
    version: int
    #: For a game whose older saves need more than a replay under today's rules.
    upgrade: Upgrade[S] = field(default_factory=Upgrade)

    # Setting up.
    #: Raises `Fault` for components under which a game cannot be played.
    check_components: Callable[[Field], object]
    start: Callable[[Setup, int], S]

    # Playing.
    seat_count: Callable[[S], int]
    to_act: Callable[[S], Seat | None]
    #: The number of the current round, and whether the game ends with it.
    round: Callable[[S], int]
    is_last_round: Callable[[S], bool]
    decision: Callable[[S], Decision] = lambda _: Decision()
    #: In a stable order, and never empty until the game is over. Of a view, each move that could
    #: be legal for all that its viewer knows; only a private decision may leave some out.
    legal_moves: Callable[[S], list[str]]
    #: For a game whose list is slow to make: whether a move is in it. Saves then load sooner.
    is_legal: Callable[[S, str], bool] | None = None
    #: Takes a legal move only.
    apply: Callable[[S, str], tuple[S, list[Event]]]
    #: None exactly when the words are a legal move. Never asked once the game is over.
    refusal: Callable[[S, Words], Refusal | None]
    #: Ends the game early with its final count, as things stand. None if a game has no such end.
    stop: Callable[[S], tuple[S, list[Event]]] | None = None
    #: False while the players are still setting up, when there is nothing to count.
    is_set_up: Callable[[S], bool] = lambda _: True
    scores: Callable[[S], tuple[ScoreSource, ...]]
    #: The points that each seat would have if the game ended now.
    outlook: Callable[[S], list[int]]
    winners: Callable[[S], list[Seat]]
    #: What ranks a seat among those with its score, highest first; None if the view hides it.
    tie_rank: Callable[[S, Seat], tuple[int, ...] | None] = lambda _, __: ()
    #: What settled the game, where the scores alone did not.
    tie_break: Callable[[S], Message | None] = lambda _: None

    # Secrets.
    #: What a seat knows; for None, what everybody knows.
    view: Callable[[S, Seat | None], S]
    resample: Callable[[S, Rng], S]

    # Plain data.
    write: Callable[[S], Data]
    #: Raises `Fault` for a position that cannot be played.
    read: Callable[[Field, Setup], S]

    def totals(self, state: S) -> list[int]:
        return totals(self.scores(state))

    def wins(self, end: S) -> tuple[float, ...]:
        """Each seat's share of the win, which a tie divides."""
        winners = self.winners(end)
        return tuple((seat in winners) / len(winners) for seat in range(self.seat_count(end)))

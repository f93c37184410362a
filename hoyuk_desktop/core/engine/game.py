"""The contract: all that the table, the bots and the saves know of a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeAlias, TypeVar

from hoyuk_desktop.core.data.documents import read_yaml
from hoyuk_desktop.core.data.fields import Data, Field
from hoyuk_desktop.core.data.messages import Message, Refusal, Seat, Words
from hoyuk_desktop.core.data.shipped import shipped
from hoyuk_desktop.core.display.reports import Note, Progress, Prompt, Report
from hoyuk_desktop.core.display.sprites import TRAY_HEIGHT, Exhibit, Layout, Sprite
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.core.kit.standings import ScoreSource, totals

from .box import Box, Setup
from .events import Event

S = TypeVar("S")


@dataclass(frozen=True, kw_only=True)
class Upgrade(Generic[S]):
    """Migrates a save of an older `rules_version`, which each function gets as its last argument.

    The save's `start` and `position` go through `position`, then through `Game.read`. Its moves
    are replayed under today's rules. Before each one, and after the last, `implied_move` is asked
    until it returns None; the moves that it returns are played, and join the history. The replay
    must end on the upgraded `position`, as `Game.write` gives it. If it does not, or if a move is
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
    #: For a game whose final count has changed: `Game.apply` for the move that ended the game,
    #: counting as those rules did, so that a finished game keeps its result.
    last_move: Callable[[S, str, int], tuple[S, list[Event]]] | None = None


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S]):
    """A game is a set of pure functions over its own state, `S`. None changes a state given to it.

    A view is a state too, with its unknowns blanked. Whatever takes a view also takes a state.
    """

    box: Box
    #: Raised whenever a fix to the rules can make a recorded game replay differently.
    rules_version: int
    #: For a game whose older saves need more than a replay under today's rules.
    upgrade: Upgrade[S] = field(default_factory=Upgrade)

    # Setting up.
    #: Raises `Fault` for components under which a game cannot be played.
    check_components: Callable[[Field], object]
    start: Callable[[Setup, int], S]

    # Playing.
    to_act: Callable[[S], Seat | None]
    #: In a stable order, and never empty until the game is over. Of a view, each move that could
    #: be legal for all that its viewer knows; only a private prompt may leave some out.
    legal_moves: Callable[[S], list[str]]
    #: For a game whose list is slow to make: whether a move is in it. Saves then load sooner.
    is_legal: Callable[[S, str], bool] | None = None
    #: Takes a legal move only.
    apply: Callable[[S, str], tuple[S, list[Event]]]
    #: None exactly when the words are a legal move. Never asked once the game is over.
    refusal: Callable[[S, Words], Refusal | None]
    scores: Callable[[S], tuple[ScoreSource, ...]]
    #: The points that each seat would have if the game ended now.
    outlook: Callable[[S], list[int]]
    winners: Callable[[S], list[Seat]]

    # Secrets.
    #: What a seat knows; for None, what everybody knows.
    view: Callable[[S, Seat | None], S]
    resample: Callable[[S, Rng], S]

    # Plain data.
    write: Callable[[S], Data]
    #: Raises `Fault` for a position that cannot be played.
    read: Callable[[Field, Setup], S]

    # Showing a view.
    prompt: Callable[[S, Words], Prompt]
    progress: Callable[[S], Progress]
    layout: Callable[[S, Words], Layout]
    #: What would change on the board after these words: the piece as it would stand, and so on.
    ghost: Callable[[S, Words], tuple[Sprite, ...]]
    #: What a move would change, from its events up to the first that reveals something.
    preview: Callable[[S, Sequence[Event]], tuple[Note, ...]]
    report: Callable[[S, Event], Report]
    #: What settled the game, where the scores alone did not.
    tie_break: Callable[[S], Message | None]
    tray_height: int = TRAY_HEIGHT
    #: For a game with player boards: the table with this seat's board in the tray.
    look_at: Callable[[S, Seat], Layout] | None = None

    # Teaching.
    #: Every card, from the components in play.
    gallery: Callable[[S], tuple[Exhibit, ...]] = lambda _: ()
    #: Why a legal move is plainly wasteful, if it is.
    caution: Callable[[S, str], Message | None] = lambda _, __: None
    #: What a seat has gained between two views, in the strategy's terms, the weightiest first.
    merits: Callable[[S, S, Seat], tuple[Note, ...]] = lambda _, __, ___: ()

    # Strategy.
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

    @cached_property
    def components(self) -> Field:
        """The components that ship with the app."""
        return read_yaml(shipped("rules", self.box.id, "components.yaml"))

    @cached_property
    def fitted_weights(self) -> Any:
        path = shipped("rules", self.box.id, "weights.yaml")
        data = read_yaml(path) if path.exists() else Field({})
        fitted = {name: data[name].decimal() for name in self.weights._fields if name in data}
        return self.weights._replace(**fitted)

    def totals(self, state: S) -> list[int]:
        return totals(self.scores(state))

    def wins(self, end: S) -> tuple[float, ...]:
        """Each seat's share of the win, which a tie divides."""
        winners = self.winners(end)
        return tuple((seat in winners) / len(winners) for seat, _ in enumerate(self.totals(end)))


AnyGame: TypeAlias = Game[Any]

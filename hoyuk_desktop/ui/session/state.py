"""What the table shows, as one frozen value with no Qt in it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from hoyuk_desktop.core.data.messages import Message, Seat, Words
from hoyuk_desktop.core.display.overview import Lens, TurnSummary
from hoyuk_desktop.core.display.reports import InfoCard, Note, Prompt, Report
from hoyuk_desktop.core.display.sprites import Layout
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.engine.match import Help
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.core.engine.scoreboard import Standing
from hoyuk_desktop.core.engine.turns import Turn
from hoyuk_desktop.learn.lessons import Task


class Action(NamedTuple):
    label: Message
    #: None for a button that shows what will come, and cannot be pressed yet.
    run: Callable[[], object] | None


class Buttons(NamedTuple):
    """The tray's buttons. Each kind has its own place, so a habit never gives something up."""

    #: The gold one, which goes on and loses nothing: End turn, Continue.
    main: Action | None = None
    #: The one that forgoes something: Pass, Claim nothing.
    give_up: Action | None = None
    #: A second such button; or, where none can ever stand, one that is harmless.
    other: Action | None = None
    #: Undo, Put back, or a move that asks first. It is in the gold button's row, where one press
    #: never gives anything up.
    back: Action | None = None


class ShownCard(NamedTuple):
    """A card over the board."""

    content: InfoCard
    #: The words of the places that it is about.
    places: tuple[str, ...] = ()
    #: Its buttons. The last is the gold one, if the card cannot be closed.
    actions: tuple[Action, ...] = ()
    can_close: bool = True
    #: Whether it speaks of the whole board, and so lies over the side panel if that is open.
    keeps_aside: bool = False


class PlanKind(Enum):
    """A played turn has dashes and orange diamonds; a better one, solid lines and blue discs."""

    PLAYED = auto()
    BETTER = auto()


class DrawnPlan(NamedTuple):
    """Moves of one seat from the position shown, which are numbered on the table."""

    moves: tuple[str, ...]
    kind: PlanKind = PlanKind.BETTER
    #: The number of the first, for a plan that is partly played.
    first: int = 1


class LessonPage(NamedTuple):
    """What a lesson says beside the board."""

    step: int
    saying: Message | None
    #: The answer to the learner's last try.
    answer: tuple[Note, ...]
    #: None once the lesson is over.
    task: Task | None
    #: What may follow a finished lesson, besides what the gold button proposes.
    sequels: tuple[Action, ...]


@dataclass(frozen=True, kw_only=True)
class TableState:
    """A snapshot of all that widgets need, so that they can be rebuilt at any moment.

    It is made from the viewer's view alone, and thus holds no secret.
    """

    status: Status
    #: The same object for as long as the position and the viewer are the same.
    view: Any
    #: With an empty hand.
    layout: Layout
    prompt: Prompt
    #: None while the game itself is acting.
    acting: Seat | None
    help: Help
    #: The sentence in the strip.
    instruction: Message
    buttons: Buttons
    card: ShownCard | None
    #: Whether the card is a question, on whose answer all play waits.
    has_question: bool
    moves_made: int
    #: The seat that keeps its secrets open in front of other people.
    exposed: Seat | None
    #: The turns shown so far. Only `report` and `summarise` may read them: they hide the secrets.
    turns: list[Turn]
    report: Callable[[Event], Report]
    standings: tuple[Standing, ...]
    #: Whether the game has lenses and the help level allows them; and the one that is on.
    has_lenses: bool
    lens: Lens[Any] | None
    summarise: Callable[[Turn], TurnSummary | None]
    #: What the others have done since the person's last turn, the last to play first.
    recap: tuple[TurnSummary, ...]
    #: The seat whose panel has been chosen, and the person who waits while a computer acts.
    consulted: Seat | None = None
    waiting: Seat | None = None
    #: Whether the view is a past one, from a replay of those moves.
    is_replay: bool = False
    #: What a hint points at: a piece, or the whole of a move.
    suggested: Words = ()
    plans: tuple[DrawnPlan, ...] = ()
    #: The things that a lesson means.
    pointed: tuple[str, ...] = ()
    #: The parts of the table that a lesson has not yet brought in.
    hidden: tuple[str, ...] = ()
    lesson: LessonPage | None = None
    can_undo: bool = False
    can_redo: bool = False
    can_hint: bool = False
    can_resign: bool = False
    can_stop: bool = False
    gives_tips: bool = False

    @property
    def takes_moves(self) -> bool:
        return self.status is Status.PERSON and not self.has_question

    def is_same_choice(self, before: "TableState") -> bool:
        """Whether the same move is still to be made, though a secret may have opened or closed."""
        return self.takes_moves and before.takes_moves and self.moves_made == before.moves_made

    def asks_anew(self, before: "TableState") -> bool:
        """Whether there is a new card to answer, or another person is asked."""
        if self.card and self.card.actions:
            return not (before.card and before.card[:2] == self.card[:2] and before.card.actions)
        was_asked = before.status is not Status.CURTAIN and before.acting == self.acting
        return self.status is Status.PERSON and not was_asked

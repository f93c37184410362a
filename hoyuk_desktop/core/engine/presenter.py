"""The contract for showing a game on the table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from hoyuk_desktop.core.data.messages import Message, Param, Seat, Words
from hoyuk_desktop.core.display.overview import Lens, Projection, TurnSummary
from hoyuk_desktop.core.display.reports import Note, PollText, Progress, Prompt, Report
from hoyuk_desktop.core.display.sprites import GalleryCard, Layout, Sprite

from .events import Event
from .rules import Poll

S = TypeVar("S")


@dataclass(frozen=True, kw_only=True)
class Presenter(Generic[S]):
    """Pure functions from a view to plain values, with no Qt and no sentences."""

    prompt: Callable[[S, Words], Prompt]
    progress: Callable[[S], Progress]
    layout: Callable[[S, Words], Layout]
    #: What would change on the board after these words: the piece as it would stand, and so on.
    ghost: Callable[[S, Words], tuple[Sprite, ...]] = lambda _, __: ()
    #: What a move would change, from its events up to the first that reveals something.
    preview: Callable[[S, Sequence[Event]], tuple[Note, ...]] = lambda _, __: ()
    report: Callable[[S, Event], Report]
    #: For a game whose rules have polls.
    poll_text: Callable[[S, Poll], PollText] | None = None
    #: For a board that needs the height: the tray is then a column of this width beside it.
    #: Its zones go from the top down, and the last holds the buttons in its bottom right corner.
    side_tray_width: int = 0
    #: The table with this seat's own things in the tray, while another seat acts.
    look_at: Callable[[S, Seat], Layout] | None = None

    # Reading the table.
    #: Each seat's score if the game ended now. Of a whole state, the totals are `Rules.outlook`.
    projections: Callable[[S], tuple[Projection, ...]] = lambda _: ()
    lenses: tuple[Lens[S], ...] = ()
    #: Sums up the events of one seat's moves, as the viewer saw them, given the view after them.
    #: They may span several turns, and hold events of the game's own or of other seats.
    summary: Callable[[S, Seat, Sequence[Event]], TurnSummary | None] = lambda _, __, ___: None

    # Teaching.
    #: Every card, from the components in play.
    gallery: Callable[[S], tuple[GalleryCard, ...]] = lambda _: ()
    #: What the rules pages and the tips say of the components in play, by name.
    figures: Callable[[S], Mapping[str, Param]] = lambda _: {}
    #: Tells a player to make a move, given an event of it and that event's line in the log, if any.
    instruction: Callable[[Words, Event, Message | None], Message | None] = lambda _, __, ___: None
    #: Why a legal move is plainly wasteful, if it is.
    caution: Callable[[S, str], Message | None] = lambda _, __: None

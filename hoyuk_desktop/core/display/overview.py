"""What lets a player read the table at a glance: projected scores, lenses and turn summaries."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from hoyuk_desktop.core.data.messages import Message, Seat

from .reports import Note
from .sprites import Sprite

S = TypeVar("S")


class ScorePart(NamedTuple):
    """One source of a seat's projected score."""

    label: Message
    icon: str
    points: int
    #: The ids or words of the sprites that earn it, which light up with it.
    places: tuple[str, ...] = ()


class Projection(NamedTuple):
    """A seat's score if the game ended now, as far as the viewer may know."""

    parts: tuple[ScorePart, ...]
    #: What the viewer cannot count, such as secret missions.
    unknown: Message | None = None
    #: What would settle a tie. The scoreboard keeps it only while another seat has the same total.
    tie_break: Message | None = None

    @property
    def total(self) -> int:
        return sum(part.points for part in self.parts)


class LensView(NamedTuple):
    """What a lens adds to the board."""

    #: In the board's coordinates, and ordered among its sprites by `z`. They have no word.
    sprites: tuple[Sprite, ...]
    #: One sentence on how to read it, shown beside its name.
    legend: Message
    #: The same facts in sentences, for a screen reader.
    notes: tuple[Note, ...]


@dataclass(frozen=True)
class Lens(Generic[S]):
    """One way of annotating the board. A game's first lens is on by default."""

    id: str
    label: Message
    icon: str
    draw: Callable[[S], LensView]


class Arrow(NamedTuple):
    """From one sprite of the board to another, each named by its id or its word."""

    source: str
    target: str


class TurnSummary(NamedTuple):
    """What one seat did in some moves, in a line or two."""

    seat: Seat
    #: At most two. They name the player and the places, and sum up repeats.
    notes: tuple[Note, ...]
    #: The ids or words of the sprites to mark.
    places: tuple[str, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    #: Whether it only leads up to a deed or tidies up after one, as an offer does for a purchase.
    is_minor: bool = False
    #: Whether the seat chose to do nothing.
    is_pass: bool = False

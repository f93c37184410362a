"""What a game tells the players: prompts, log lines, info cards and previews."""

from enum import Enum, auto
from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Message, Seat


class Tone(Enum):
    """The colour and emphasis of a note."""

    PLAIN = auto()
    QUIET = auto()
    GOOD = auto()
    WARNING = auto()
    LINK = auto()


class Note(NamedTuple):
    """A sentence, with an icon and the emblem of the seat that it is about."""

    message: Message
    icon: str = ""
    seat: Seat | None = None
    tone: Tone = Tone.PLAIN


def quiet(message: Message) -> Note:
    return Note(message, tone=Tone.QUIET)


class InfoCard(NamedTuple):
    """A card of text: a tooltip, or an automatic step told over the board."""

    title: Message | None
    notes: tuple[Note, ...] = ()
    picture: str = ""

    @property
    def messages(self) -> list[Message]:
        return [*filter(None, (self.title,)), *(note.message for note in self.notes)]


class Travel(NamedTuple):
    """A piece on its way between two sprites, each named by its id or its word."""

    art: str
    source: str
    target: str


class Report(NamedTuple):
    """How the table shows one event."""

    #: The lines of the log.
    notes: tuple[Note, ...] = ()
    #: The words of the places concerned.
    places: tuple[str, ...] = ()
    travels: tuple[Travel, ...] = ()
    info_card: InfoCard | None = None
    #: A heading in the log, above the lines.
    heading: Message | None = None
    #: The seat whose doing stays marked on those places.
    marks: Seat | None = None
    #: The arithmetic of an automatic result, into which its line of the log opens.
    details: tuple[Note, ...] = ()


def last_round(why: Message) -> Report:
    """The report that announces the last round."""
    note = Note(why, "app/hourglass", tone=Tone.WARNING)
    return Report((note,), info_card=InfoCard(Message("last-round"), (note,)))


class PollText(NamedTuple):
    """The wording of a poll's do-nothing answer."""

    #: The label of the button that gives it for everyone.
    label: Message
    #: For each seat that this answer would cost something for good, a sentence naming it.
    warnings: tuple[tuple[Seat, Message], ...] = ()
    #: For a poll of a series: the labels of the buttons that decline it, and that take that back.
    decline: Message | None = None
    ask_again: Message | None = None


class Prompt(NamedTuple):
    """What to do now, in one sentence."""

    message: Message
    #: The words of the places to look at, round which the board is shaded.
    places: tuple[str, ...] = ()


class Ending(NamedTuple):
    """How near the end of the game is."""

    #: What will trigger it and how far off that is, in some 35 letters: "Ends in 3 houses".
    brief: Message
    #: The whole rule, with the figures.
    detail: Message
    #: From 0 to 1.
    nearness: float


class Progress(NamedTuple):
    """The round and the phase, as the strip above the board shows them."""

    phases: tuple[Message, ...]
    #: An index into the phases; None once the game is over.
    phase: int | None
    ending: Ending | None = None

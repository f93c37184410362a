"""What one seat did in some moves, in a line or two."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.overview import Arrow, TurnSummary
from hoyuk_desktop.core.display.reports import Note, Tone
from hoyuk_desktop.core.engine.events import Event, Pause

from ..rules.model import events as ev
from ..rules.model.state import State
from ..terms import Piece
from .art import art, piece_art
from .block_names import block_name
from .prompts import some
from .reports import report

_MOST_LINES = 2
#: Events told as in the log, where there is a line to spare.
_MINOR = (ev.Lapsed, ev.MarkerPassed, ev.BlockChosen, ev.CardsReturned)


def summary(view: State, seat: Seat, events: Sequence[Event]) -> TurnSummary | None:
    built = [event for event in events if isinstance(event, ev.Built) and event.seat == seat]
    gone = [event for event in events if isinstance(event, ev.Lost)]
    taken = [event for event in gone if event.taker == seat]
    lost = [event for event in gone if event.taker is None and event.seat == seat]
    notes = list(_gains(view, seat, events, built, taken))
    if lost:
        message = Message("summary-loses", who=Who(seat), pieces=_pieces(lost), where=_where(lost))
        notes.append(Note(message, art("ruin"), seat, Tone.WARNING))
    for event in events:
        if isinstance(event, _MINOR) and event.seat == seat:
            notes += report(view, event).notes
    if not notes:
        return None
    name = view.village.grid.name
    changes: list[ev.Built | ev.Lost] = [*built, *taken, *lost]
    places = tuple(dict.fromkeys(name[event.cell] for event in changes))
    is_minor = all(isinstance(event, ev.CardsReturned | ev.DeckClosed | Pause) for event in events)
    arrows = tuple(_thefts(seat, events))
    return TurnSummary(seat, tuple(notes[:_MOST_LINES]), places, arrows, is_minor)


def _gains(
    view: State, seat: Seat, events: Sequence[Event], built: list[ev.Built], taken: list[ev.Lost]
) -> Iterator[Note]:
    """Yields a line for what the seat scored and took, and one for what it built."""
    who = Who(seat)
    sets = [event for event in events if isinstance(event, ev.SetScored) and event.seat == seat]
    points, sizes = sum(one.points for one in sets), tuple(len(one.cards) for one in sets)
    if taken:
        victims = tuple(dict.fromkeys(Who(event.seat) for event in taken))
        message = Message(
            "summary-takes", who=who, points=points, pieces=_pieces(taken), other=victims
        )
        yield Note(message, art("raid" if taken[0].piece is Piece.HOUSE else "theft"), seat)
    elif sets:
        message = (
            Message("summary-scores", who=who, points=points, sizes=sizes)
            if len(sets) > 1
            else Message("scores-set", who=who, points=points, count=sizes[0])
        )
        yield Note(message, art("set"), seat, Tone.GOOD)
    if built:
        message = Message("summary-builds", who=who, pieces=_pieces(built), where=_where(built))
        yield Note(message, piece_art(view, seat, built[0].piece), seat)


def _pieces(events: Iterable[ev.Built | ev.Lost]) -> tuple[Message, ...]:
    counts = Counter(event.piece for event in events)
    return tuple(some(piece, count) for piece, count in counts.items())


def _where(events: Iterable[ev.Built | ev.Lost]) -> Message:
    names = sorted({block_name(event.village, event.cell) for event in events})
    return Message("in-blocks", names=tuple(names), count=len(names))


def _thefts(seat: Seat, events: Sequence[Event]) -> Iterator[Arrow]:
    """Yields an arrow from where each stolen piece stood to where it went."""
    origins: dict[Piece, str] = {}
    for event in events:
        if isinstance(event, ev.Lost) and event.taker == seat and event.piece is not Piece.HOUSE:
            origins[event.piece] = event.village.grid.name[event.cell]
        elif isinstance(event, ev.Built) and event.seat == seat and event.piece in origins:
            yield Arrow(origins.pop(event.piece), event.village.grid.name[event.cell])

"""Why a plan is good, from its own events and the strategy's terms."""

from typing import Any

from ..core.chance import Rng
from ..core.events import Pause, foreseeable
from ..core.game import AnyGame
from ..core.messages import Message, Seat
from ..core.reports import Note, quiet

_MOST_MERITS = 2


def reasons(game: AnyGame, view: Any, plan: tuple[str, ...], onlooker: Seat | None) -> list[Note]:
    """From the acting seat's view. They tell no more than the onlooker, if any, may know."""
    seat, world = game.to_act(view), game.resample(view, Rng(0))
    assert seat is not None
    known = foreseeable(game.apply(world, plan[0])[1], seat)
    button = next((b for b in game.layout(view, ()).buttons if b.word == plan[0]), None)
    notes = [Note(Message("hint-press", button=button.label))] if button else []
    notes += game.preview(view, known)

    def merits(moves: tuple[str, ...]) -> list[Note]:
        before, after = (game.view(each, onlooker) for each in (world, _sure(game, world, moves)))
        return [note for note in game.merits(before, after, seat) if note not in notes]

    first = merits(plan[:1])[:_MOST_MERITS]
    subjects = {note.subject for note in first if note.subject}
    notes = [note for note in notes if note.subject not in subjects] + first
    if later := merits(plan)[:_MOST_MERITS]:
        notes += quiet(Message("hint-then")), *later
    return notes or [Note(Message("hint-best-on-balance"))]


def _sure(game: AnyGame, state: Any, moves: tuple[str, ...]) -> Any:
    """The position after as many of these moves as depend on nothing unknown."""
    for move in moves:
        if move not in game.legal_moves(state):
            break
        after, events = game.apply(state, move)
        if stop := next((e for e in events if e.reveals or isinstance(e, Pause)), None):
            return stop.state if isinstance(stop, Pause) else state
        state = after
    return state

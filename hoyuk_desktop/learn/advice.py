"""Why a plan is good, from its own events and the strategy's terms."""

from collections.abc import Iterable
from typing import Any

from hoyuk_desktop.core.data.messages import Message, Seat
from hoyuk_desktop.core.display.contrasts import Contrast
from hoyuk_desktop.core.display.reports import Note, Tone, quiet
from hoyuk_desktop.core.engine.events import Pause, foreseeable
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.kit.chance import Rng

from .outcomes import Moves, contrasts

_MOST_REASONS = 2
_MOST_GAINS, _MOST_COSTS = 3, 2


def compare(
    game: AnyGame, view: Any, plan: Moves, other: Moves = (), onlooker: bool = False
) -> list[Note]:
    """What a plan gains over another, then what it gives up, the weightiest first.

    Both begin in the acting seat's `view`. An empty `other` is the position as it stands. For an
    `onlooker`, nothing is said that rests on a secret. There is always at least one sentence.
    """
    return worded(contrasts(game, view, plan, other, onlooker))


def worded(found: list[Contrast]) -> list[Note]:
    """The weightiest gains, then the weightiest costs under a heading of their own."""
    gains = [Note(c.message, c.icon, tone=Tone.GOOD) for c in found if c.weight > 0][:_MOST_GAINS]
    costs = [Note(c.message, c.icon) for c in found if c.weight < 0][:_MOST_COSTS]
    notes = gains or [Note(Message("hint-on-balance"))]
    return [*notes, quiet(Message("hint-in-return")), *costs] if costs else notes


def reasons(game: AnyGame, view: Any, plan: tuple[str, ...], onlooker: Seat | None) -> list[Note]:
    """Explains a plan from the acting seat's view, telling no more than the onlooker may know."""
    seat, world = game.rules.to_act(view), game.rules.resample(view, Rng(0))
    assert seat is not None
    # A choice among secrets is made with the others looking away.
    onlooker = seat if game.rules.decision(view).private else onlooker
    shown = game.rules.view(view, onlooker)
    if shown != view:  # how the plan goes on would tell what the secret allows, or asks for
        plan = plan[:1]
    known = foreseeable(game.rules.apply(world, plan[0])[1], onlooker)
    button = next((b for b in game.presenter.layout(shown, ()).buttons if b.word == plan[0]), None)
    notes = [Note(Message("hint-press", button=button.label))] if button else []
    notes += game.presenter.preview(shown, known)

    def gains(before: Any, after: Any) -> list[Note]:
        found = game.strategy.hint_reasons(
            game.rules.view(before, onlooker), game.rules.view(after, onlooker), seat
        )
        return _unsaid(found, notes)

    moved = _sure(game, world, plan[:1])
    first = _uncovered(gains(world, moved), notes)[:_MOST_REASONS]
    notes = _uncovered(notes, first) + first
    # Counted from where the first move leaves off, so that no figure goes back on an earlier one.
    if later := gains(moved, _sure(game, world, plan))[:_MOST_REASONS]:
        notes += quiet(Message("hint-then")), *later
    return notes or [Note(Message("hint-best-on-balance"))]


def _uncovered(notes: list[Note], others: list[Note]) -> list[Note]:
    covered = {other.covers for other in others if other.covers}
    return [note for note in notes if note.subject not in covered]


def _unsaid(notes: Iterable[Note], said: Iterable[Note]) -> list[Note]:
    """Each sentence once, whatever its icon and tone."""
    sentences, new = [note.message for note in said], []
    for note in notes:
        if note.message not in sentences:
            sentences.append(note.message)
            new.append(note)
    return new


def _sure(game: AnyGame, state: Any, moves: tuple[str, ...]) -> Any:
    """The position after as many of these moves as depend on nothing unknown."""
    for move in moves:
        if move not in game.rules.legal_moves(state):
            break
        after, events = game.rules.apply(state, move)
        if stop := next((e for e in events if e.reveals or isinstance(e, Pause)), None):
            return stop.state if isinstance(stop, Pause) else state
        state = after
    return state

"""Says why one plan is better than another, in the game's own terms."""

from typing import Any

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.contrasts import Contrast
from hoyuk_desktop.core.display.reports import Note, Tone, quiet
from hoyuk_desktop.core.engine.game import AnyGame

from .outcomes import contrasts
from .review.turns import Moves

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

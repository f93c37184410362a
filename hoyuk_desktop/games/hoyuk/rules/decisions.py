"""The kind of choice that the seat to act is facing."""

from hoyuk_desktop.core.engine.rules import Decision, Poll

from ..terms import WINDOWS, Stage
from . import cards, inspection
from .model.state import State


def decision(view: State) -> Decision:
    """A window for cards goes round the table, and so does the choice of a block to inspect.

    Those of one round are a series, but for the last window of the game.
    """
    key = (view.round, view.stage)
    if view.stage in WINDOWS and not (view.power or view.laid_set):
        later = (seat for seat in view.seats_after(view.turn) if cards.can_play(view, seat))
        is_last = view.last_round and view.stage is Stage.CARDS_4
        series = None if is_last else view.round
        return Decision(poll=Poll(key, (view.turn, *later), "pass", series))
    if view.stage is Stage.INSPECTION and (blocks := inspection.moves(view)):
        seats = len(view.hands)
        choosers = tuple((view.turn + step) % seats for step in range(min(seats, len(blocks) - 1)))
        return Decision(poll=Poll(key, choosers, inspection.distinct_moves(view)[0], view.round))
    return Decision(imposed=view.stage is Stage.CATASTROPHE)

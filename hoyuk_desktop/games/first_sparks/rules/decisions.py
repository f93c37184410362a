"""The kind of choice that the seat to act is facing."""

from hoyuk_desktop.core.engine.rules import Decision, Poll

from ..terms import Stage
from . import buying
from .model.state import State


def decision(view: State) -> Decision:
    """A card on offer goes round the clans that may still take it."""
    if not view.offer or view.stage is Stage.KEEP:
        return Decision()
    card = view.offer.card
    seats = (view.turn, *buying.still_to_ask(view, card))
    return Decision(poll=Poll((view.round, card), seats, "decline"))

"""The market of technologies, and the deck behind it."""

from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.core.kit.records import without

from .model.components import SHUFFLE, Card
from .model.events import Buried, Drawn, MarketShrank
from .model.state import State


def remove(state: State, card: Card) -> None:
    state.market = without(state.market, card)
    if card == state.bonus:
        state.bonus = None


def discard(state: State, card: Card) -> None:
    remove(state, card)
    state.discarded |= {card}


def draw(state: State, events: list[Event]) -> None:
    """Draws the deck's top card into the market, if one is left."""
    if not state.deck:
        return
    card, state.deck = state.deck[0], state.deck[1:]
    assert card
    state.market = tuple(sorted((*state.market, card)))
    undercuts = state.bonus is not None and card < state.bonus
    if undercuts:
        state.bonus = None
    if card is SHUFFLE:
        state.deck = Rng(state.shuffler).shuffled(state.deck)
    events.append(Drawn(card, undercuts))


def adjust(state: State, events: list[Event]) -> None:
    """Updates the market at the end of a round.

    It shrinks once the shuffle card has come. Until then, its highest card goes under the deck.
    """
    if SHUFFLE in state.market:
        remove(state, SHUFFLE)
        if lowest := next(iter(state.market), None):
            discard(state, lowest)
        state.small_market = True
        events.append(MarketShrank(lowest))
    elif state.market and not state.small_market:
        highest = state.market[-1]
        remove(state, highest)
        state.deck += (highest,)
        events.append(Buried(highest))
        draw(state, events)

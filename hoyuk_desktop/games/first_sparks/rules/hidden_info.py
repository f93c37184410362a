"""What a seat does not know: the deck, the tiles to come, and the food that Fire hides."""

from itertools import chain

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.core.kit.hidden_info import blanks, filled, unseen

from ..terms import Stage
from .buying import price
from .model.components import SHUFFLE
from .model.state import HIDDEN, State

#: Hidden food is guessed to be under this, besides what its owner has shown that it can pay.
_LIKELY_FOOD = 14


def view(state: State, seat: Seat | None) -> State:
    """Returns the state with the cards, tiles and food that a seat cannot see blanked out."""
    seen = state.copy()
    seen.shuffler, seen.pile = 0, state.pile[:1] + blanks(state.pile[1:])
    if SHUFFLE in state.deck:
        # Everybody saw what went under the deck.
        above = state.deck.index(SHUFFLE)
        seen.deck = blanks(state.deck[:above]) + state.deck[above:]
        seen.boxed = blanks(state.boxed)
    else:
        # By now, the cards that never came are known to be in the box.
        seen.deck = blanks(state.deck)
        seen.boxed = tuple(sorted(filter(None, state.boxed)))
    if state.stage is not Stage.OVER or state.counted == 0:  # until the final count shows it
        seen.food = tuple(
            HIDDEN if owner != seat and state.hides_food(owner) else food
            for owner, food in enumerate(state.food)
        )
    return seen


def resample(seen: State, rng: Rng) -> State:
    """Fills a view's blanks at random, and guesses any hidden food (determinization)."""
    state, preset = seen.copy(), seen.config.preset
    in_sight = chain(seen.market, seen.deck, seen.boxed, seen.discarded, *seen.cards)
    cards = unseen(preset.cards, in_sight, rng)
    state.deck, state.boxed = filled(seen.deck, cards), filled(seen.boxed, cards)
    if seen.pile:
        laid = (each.tile for each in seen.land.tiles)
        state.pile = filled(seen.pile, unseen(preset.tiles, chain(laid, seen.pile), rng))
    state.shuffler = rng.next()
    state.food = tuple(
        _guess(seen, seat, rng) if food == HIDDEN else food for seat, food in enumerate(seen.food)
    )
    return state


def _guess(seen: State, seat: Seat, rng: Rng) -> int:
    if seen.starving and seat == seen.turn:
        return 0
    offer = seen.offer
    known_minimum = price(seen, offer.card) if offer and seat in (offer.offerer, offer.buyer) else 0
    # Each move that the view lists must be legal in some of the guesses.
    dearest = max((card.price for card in seen.on_sale()), default=0) if seat == seen.turn else 0
    return known_minimum + rng.below(max(_LIKELY_FOOD, dearest * 3 // 2))

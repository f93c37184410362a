"""What nobody knows: the order of the piles. Hands are open, so all seats know the same."""

from itertools import chain

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.core.kit.hidden_info import blanks, filled, unseen

from .model.state import State


def view(state: State, seat: Seat | None) -> State:
    """Returns the state with the face-down cards and boards blanked out."""
    seen = state.copy()
    seen.decks = tuple([deck[:1] + (None,) * (len(deck) - 1) for deck in state.decks])
    seen.board_pile = blanks(state.board_pile)
    seen.catastrophe_pile = blanks(state.catastrophe_pile)
    seen.chance = 0
    return seen


def resample(seen: State, rng: Rng) -> State:
    """Fills a view's blanks at random from what is out of sight (determinization)."""
    state, components = seen.copy(), seen.config.components
    cards = unseen(
        chain(*components.cards.values()),
        chain(*seen.decks, *seen.hands, *seen.spent, seen.laid_set),
        rng,
    )
    state.decks = tuple(filled(deck, cards) for deck in seen.decks)
    boards = chain(seen.board_pile, seen.board_discards, seen.boards_aside, seen.dealt)
    state.board_pile = filled(seen.board_pile, unseen(components.boards, boards, rng))
    catastrophes = chain(seen.catastrophe_pile, seen.catastrophes_seen)
    state.catastrophe_pile = filled(
        seen.catastrophe_pile, unseen(components.catastrophes, catastrophes, rng)
    )
    state.chance = rng.next()
    return state

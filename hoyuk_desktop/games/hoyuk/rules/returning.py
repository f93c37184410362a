"""Phase 4, first part: each seat puts its spent cards under one deck."""

from hoyuk_desktop.core.data.messages import Refusal, Words, not_a_move, unfinished
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.kit.records import replaced

from ..terms import Aspect
from .model.events import CardsReturned
from .model.state import State

ASPECT_OF_WORD = {f"deck-{aspect}": aspect for aspect in Aspect}


def open_decks(state: State) -> list[Aspect]:
    """Returns the aspects whose decks can take spent cards."""
    decks = zip(state.config.aspects, state.decks, strict=True)
    return [aspect for aspect, deck in decks if deck or state.config.decks_refill]


def begin(state: State, events: list[Event]) -> bool:
    for seat in state.seats_from(state.first):
        if state.spent[seat]:
            state.turn = seat
            if open_decks(state):
                return True
            _put_under(state, None, events)
    return False


def moves(state: State) -> list[str]:
    return [f"spent deck-{aspect}" for aspect in open_decks(state)]


def refusal(state: State, words: Words) -> Refusal | None:
    if words == ("spent",):
        return unfinished()
    if words == ("pass",):
        return Refusal("spent-go-under-deck")
    if words[0] != "spent" or len(words) > 2:
        return not_a_move()
    aspect = ASPECT_OF_WORD.get(words[1])
    if aspect not in state.config.aspects:
        return Refusal("spent-go-under-deck")
    return None if aspect in open_decks(state) else Refusal("deck-closed")


def play(state: State, words: list[str], events: list[Event]) -> bool:
    _put_under(state, ASPECT_OF_WORD[words[1]], events)
    return begin(state, events)


def _put_under(state: State, aspect: Aspect | None, events: list[Event]) -> None:
    seat = state.turn
    if aspect:
        index = state.config.aspects.index(aspect)
        state.decks = replaced(state.decks, index, state.decks[index] + state.spent[seat])
    events.append(CardsReturned(seat, len(state.spent[seat]), aspect))
    state.spent = replaced(state.spent, seat, ())

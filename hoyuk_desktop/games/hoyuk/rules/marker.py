"""Phase 4, last part: the first player hands the marker on, and a new round begins."""

from hoyuk_desktop.core.data.messages import Refusal, Words, not_a_move, unfinished
from hoyuk_desktop.core.display.sprites import seat_word
from hoyuk_desktop.core.engine.events import Event, RoundBegan
from hoyuk_desktop.core.kit.records import capped

from .building import recall_shaman
from .model.events import MarkerPassed
from .model.state import State


def begin(state: State, events: list[Event]) -> bool:
    state.turn = state.first
    return True


def _seats(state: State) -> list[str]:
    return [seat_word(seat) for seat in range(len(state.hands))]


def moves(state: State) -> list[str]:
    return [f"marker {word}" for seat, word in enumerate(_seats(state)) if seat != state.first]


def refusal(state: State, words: Words) -> Refusal | None:
    if words == ("marker",):
        return unfinished()
    if words in (("pass",), ("marker", seat_word(state.first))):
        return Refusal("cannot-keep-marker")
    if words[0] != "marker" or len(words) > 2:
        return not_a_move()
    return None if words[1] in _seats(state) else Refusal("marker-goes-to-player")


def play(state: State, words: list[str], events: list[Event]) -> bool:
    state.first = _seats(state).index(words[1])
    events.append(MarkerPassed(state.turn, state.first))
    if state.shaman_used:
        recall_shaman(state, events)
    state.swarmed = 0
    state.round = capped(state.round + 1)
    events.append(RoundBegan(state.round))
    return False

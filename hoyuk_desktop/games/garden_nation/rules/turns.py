"""The turn track: who acts how often, who is next, and the end of a round."""

from hoyuk_desktop.core.data.messages import Refusal, Seat, Who, Words, not_a_move
from hoyuk_desktop.core.display.sprites import seat_word
from hoyuk_desktop.core.engine.events import Event, Pause, RoundBegan, Wait

from ..terms import LAST_ROUND, Stage
from . import control, scoring
from .model.events import LastRound, NextChosen
from .model.state import State


def waiting(state: State) -> list[Seat]:
    """Who could take the next space of the track. Two players simply take turns."""
    if len(state.order) == len(state.config.track):
        return []
    played = state.order[-1:] if len(state.seats) == 2 else state.order
    return [seat for seat in state.seats if seat not in played]


def acts_again(state: State) -> bool | None:
    """Whether the action after this one is the same seat's too; None if there is none."""
    if state.actions_left > 1 or waiting(state):
        return state.actions_left > 1
    return None if state.last_round else True


def end_action(state: State, events: list[Event]) -> None:
    """Uses up an action, and after the last one passes the turn or ends the round."""
    state.actions_left -= 1
    if state.actions_left:
        return
    candidates = waiting(state)
    if len(candidates) > 1:
        state.stage = Stage.NEXT_PLAYER
        return
    events.append(Pause(Wait.END_TURN, state.copy()))
    if candidates:
        _give_turn(state, candidates[0])
    else:
        _end_round(state, events)


def _give_turn(state: State, seat: Seat) -> None:
    state.stage, state.turn = Stage.ACTION, seat
    state.actions_left = state.config.track[len(state.order)]
    state.order += (seat,)


def _end_round(state: State, events: list[Event]) -> None:
    control.reward(state, events)
    if state.last_round:
        scoring.end_game(state, events)
        return
    state.round, state.order = state.round + 1, ()
    _give_turn(state, state.turn)
    events.append(RoundBegan(state.round))
    if state.round >= LAST_ROUND:
        state.last_round = True
        events.append(LastRound(None))


def moves(state: State) -> list[str]:
    return list(map(seat_word, waiting(state)))


def _named(state: State, word: str) -> Seat | None:
    return next((seat for seat in state.seats if seat_word(seat) == word), None)


def refusal(state: State, words: Words) -> Refusal | None:
    seat = _named(state, words[0])
    if seat is None or len(words) > 1:
        return not_a_move()
    return None if seat in waiting(state) else Refusal("already-played", who=Who(seat))


def play(state: State, words: list[str], events: list[Event]) -> None:
    seat, other = state.turn, _named(state, words[0])
    assert other is not None
    _give_turn(state, other)
    events.append(NextChosen(seat, other, state.actions_left))

"""What a player may use at will: a kept ruin token, and a people's power."""

from hoyuk_desktop.core.data.messages import Refusal, Seat, Words
from hoyuk_desktop.core.engine.events import Event

from . import loops
from .effects import interpreter, losses
from .model.components import Token
from .model.events import PowerUsed, TokenUsed
from .model.state import State

PIECES = ("token", loops.POWER)


def _why_not(state: State, piece: str) -> Refusal | None:
    realm = state.realm
    if piece == "token":
        return None if realm.kept else Refusal("no-token-kept")
    if not (power := realm.tile.power):
        return Refusal("no-power")
    if realm.tile.uses and not realm.uses:
        return Refusal("power-is-spent")
    if power.price and not losses.choices(state, state.turn, power.price):
        return Refusal("cannot-pay", loss=power.price)
    return Refusal("endless-loop") if loops.is_looping(state, piece) else None


def moves(state: State) -> list[str]:
    if not (state.realm.kept or state.realm.tile.power):
        return []
    return [piece for piece in PIECES if not _why_not(state, piece)]


def explain(state: State, words: Words) -> Refusal | None:
    return _why_not(state, words[0]) if words[0] in PIECES else None


def play(state: State, words: list[str], events: list[Event]) -> None:
    seat, realm = state.turn, state.realm
    if words[0] == "token" and realm.kept:
        state.change(seat, kept=None)
        use_token(state, seat, realm.kept, events)
    elif realm.tile.power:
        loops.note_use(state, loops.POWER)
        state.change(seat, uses=max(0, realm.uses - 1))
        events.append(PowerUsed(seat))
        interpreter.trigger(state, seat, realm.tile.power)


def use_token(state: State, seat: Seat, token: Token, events: list[Event]) -> None:
    state.spent += (token,)
    events.append(TokenUsed(seat, token))
    interpreter.trigger(state, seat, token.effect)

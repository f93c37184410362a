"""New warriors and fortresses."""

from hoyuk_desktop.core.data.messages import Refusal, Seat, Words
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.kit.records import added, replaced

from ..terms import Objective
from . import fog
from .effects import objectives
from .model.effects import Effect, Gain
from .model.events import Fortified, Recruited
from .model.geography import HEX_WORDS, Place
from .model.state import State

PIECES = (Gain.FORTRESS, Gain.WARRIOR, Gain.CLONE)


def _why_none_left(state: State, gain: Gain) -> Refusal | None:
    if gain is not Gain.FORTRESS:
        return None if state.reserve(state.turn) > 0 else Refusal("reserve-is-empty")
    standing = sum(state.fortresses[state.turn])
    return None if standing < state.config.components.fortresses else Refusal("no-fortress-left")


def places(state: State, gain: Gain) -> list[Place]:
    """Returns the hexes where a warrior, a clone or a fortress may be put."""
    seat, game_map = state.turn, state.config.map
    if gain is not Gain.WARRIOR:
        return [place for place in game_map.places if state.present(seat, place)]
    home = game_map.homeland(seat)
    return [p for p in home if any(isinstance(kind, Effect) for _, kind in state.sites(p))]


def moves(state: State) -> list[str]:
    usable = [gain for gain in PIECES if gain in state.pool and not _why_none_left(state, gain)]
    return [f"{gain} {HEX_WORDS[place]}" for gain in usable for place in places(state, gain)]


def explain(state: State, words: Words) -> Refusal | None:
    gain = Gain(words[0])
    allowed = tuple(HEX_WORDS[place] for place in places(state, gain))
    if none_left := _why_none_left(state, gain):
        return none_left
    if words[1:2] and words[1] in allowed:
        return None
    if gain is Gain.WARRIOR:
        return Refusal("recruit-at-home").with_culprits(allowed)
    return Refusal("needs-own-warrior", gain=gain)


def play(state: State, words: list[str], events: list[Event]) -> None:
    seat, gain, place = state.turn, Gain(words[0]), HEX_WORDS.index(words[1])
    state.spend(gain)
    if gain is Gain.FORTRESS:
        state.fortresses = replaced(state.fortresses, seat, added(state.fortresses[seat], place, 1))
        events.append(Fortified(seat, words[1]))
    else:
        events.append(Recruited(seat, words[1], gain))
        arrive(state, seat, place, events)


def arrive(state: State, seat: Seat, place: Place, events: list[Event]) -> None:
    """Brings a warrior from the reserve onto a hex."""
    state.add_warriors(seat, place, 1)
    objectives.check(state, Objective.WARRIORS, events)
    fog.scout(state, seat, place, events)

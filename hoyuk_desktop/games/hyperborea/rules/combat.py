"""Attacks, close and ranged. A target is a site's occupant, or a rival who stands outside."""

from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Refusal, Seat, Words
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.kit.records import added, capped, replaced

from ..terms import GHOST, Trait
from . import growth
from .effects import gems
from .model.effects import Gain
from .model.events import Attacked, Outcome
from .model.geography import HEX_WORDS, SITE_WORDS, Place, Site
from .model.state import State

PIECES = (Gain.ATTACK, Gain.RANGED)
#: What can become of a ghost, for a people that raises them.
FATES = ("trophy", "raise")


class Target(NamedTuple):
    """A figure that can be attacked: in a site, or outside if `site` is None."""

    place: Place
    #: A seat, or `GHOST`.
    who: int
    site: Site | None = None


def rival_word(seat: Seat, place: Place) -> str:
    return f"rival-{HEX_WORDS[place]}-{seat}"


def enemies(state: State, place: Place) -> dict[str, Target]:
    """Returns the ghosts and the rivals on a hex, by word."""
    found = {}
    for site in (2 * place, 2 * place + 1):
        who = state.occupants[site]
        if who is not None and who != state.turn:
            found[SITE_WORDS[site]] = Target(place, who, site)
    for seat, counts in enumerate(state.warriors):
        if counts[place] and seat != state.turn:
            found[rival_word(seat, place)] = Target(place, seat)
    return found


def targets(state: State, gain: Gain) -> dict[str, Target]:
    """Returns the enemies that a close or a ranged attack can reach, by word."""
    places = [place for place, count in enumerate(state.warriors[state.turn]) if count]
    if gain is Gain.RANGED:
        places = sorted({other for place in places for other in state.config.map.neighbours[place]})
    return {word: target for place in places for word, target in enemies(state, place).items()}


def _may_raise(state: State, gain: Gain, target: Target) -> bool:
    able = gain is Gain.ATTACK and state.realm.tile.trait is Trait.RAISES_GHOSTS
    return able and target.who == GHOST and state.reserve(state.turn) > 0


def moves(state: State) -> list[str]:
    found: list[str] = []
    for gain in PIECES:
        for word, target in targets(state, gain).items() if gain in state.pool else ():
            move = f"{gain} {word}"
            found += [f"{move} {f}" for f in FATES] if _may_raise(state, gain, target) else [move]
    return found


def explain(state: State, words: Words) -> Refusal | None:
    gain = Gain(words[0])
    if len(words) == 1:
        return Refusal("no-target", gain=gain)
    if words[1] in targets(state, gain):
        return None
    anywhere = any(words[1] in enemies(state, place) for place in state.config.map.places)
    return Refusal("out-of-reach", gain=gain) if anywhere else Refusal("aim-at-an-enemy")


def play(state: State, words: list[str], events: list[Event]) -> None:
    seat, gain = state.turn, Gain(words[0])
    place, who, site = targets(state, gain)[words[1]]
    state.spend(gain)
    around = state.config.map.neighbours[place] if gain is Gain.RANGED else (place,)
    source = HEX_WORDS[next(other for other in around if state.warriors[seat][other])]
    if who != GHOST and state.fortresses[who][place]:
        state.fortresses = replaced(state.fortresses, who, added(state.fortresses[who], place, -1))
        events.append(Attacked(seat, HEX_WORDS[place], who, Outcome.FORTRESS, source))
        return
    if site is None:
        state.add_warriors(who, place, -1)
    else:
        state.occupants = replaced(state.occupants, site, None)
    outcome = Outcome.RAISED if words[2:] == ["raise"] else _resolve_attack(state, gain, who)
    events.append(Attacked(seat, HEX_WORDS[place], who, outcome, source, state.realm.ghosts))
    if outcome is Outcome.RAISED:
        growth.arrive(state, seat, place, events)
    elif outcome is Outcome.GEM:
        gems.gain(state, seat, 1, events)


def _resolve_attack(state: State, gain: Gain, victim: int) -> Outcome:
    """Gives the attacker any trophy or ghost won, and returns the outcome."""
    seat, realm = state.turn, state.realm
    if gain is Gain.RANGED:
        return Outcome.BANISHED if victim == GHOST else Outcome.SENT_HOME
    if victim == GHOST:
        state.change(seat, ghosts=capped(realm.ghosts + 1))
        return Outcome.GHOST
    if victim not in realm.trophies:
        state.change(seat, trophies=realm.trophies | {victim})
        return Outcome.TROPHY
    if len(realm.trophies) == len(state.seats) - 1:
        return Outcome.GEM
    return Outcome.SENT_HOME

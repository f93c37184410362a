"""Telling a loop, which is stopped, from a long turn, which is not.

A line, a power or a city is in a loop if it comes round with nothing used up: the player has at
least as much of everything as at an earlier use in the turn, and so could go round for ever.
Every endless turn comes to that, by Dickson's lemma.
"""

from operator import ge

from hoyuk_desktop.core.data.fields import LONGEST_LIST
from hoyuk_desktop.core.kit.records import capped

from ..terms import Colour
from .model.effects import Effect, Gain, Loss, Mode
from .model.state import Lap, Means, State

POWER = "power"
#: So many uses in a turn are not watched. Version 1 of the rules allowed them, and no more.
_FREE_USES, _FREE_POWER_USES = 3, 20


def is_looping(state: State, name: str) -> bool:
    """Whether one more use of this line, power or city would only go round a loop."""
    if len(state.fired) >= LONGEST_LIST:  # no position could hold a longer turn
        return True
    earlier = [lap.means for lap in state.laps if lap.name == name]
    now = _means(state) if earlier else ()
    return any(all(map(ge, now, then)) for then in earlier)


def note_use(state: State, name: str) -> None:
    """To be called before the use changes anything."""
    if state.fired.count(name) >= (_FREE_POWER_USES if name == POWER else _FREE_USES):
        state.laps = (*state.laps, Lap(name, _means(state)))[-LONGEST_LIST:]
    state.fired += (name,)


def can_empty_itself(city: Effect) -> bool:
    """Whether its effect may remove the warrior who has entered. No other city can loop alone."""
    return city.price is Loss.WARRIOR or city.gives(Gain.SPY)


def _means(state: State) -> Means:
    seat, realm, pool = state.turn, state.realms[state.turn], state.pool
    cubes, refreshes, draws = realm.cubes(), pool.get(Gain.REFRESH, 0), pool.get(Gain.DRAW, 0)
    means = Means(
        refreshes=refreshes,
        placements=len(realm.hand) + draws,
        effects=sum(pool.values()) - refreshes - draws,
        choices=len(state.choices),
        lines=sum(line.mode is Mode.GAIN and not realm.is_full(line) for line in realm.lines),
        cubes=len(cubes) - cubes.count(Colour.GREY),
        waste=cubes.count(Colour.GREY),
        levels=sum(realm.markers),
        gems=realm.gems,
        uses=realm.uses,
        warriors=state.on_map(seat),
        sites=len(state.occupants) - state.occupants.count(seat),
        tokens=sum(map(len, (*state.piles, *state.stacks.values()))) + bool(realm.kept),
        cards=sum(map(len, (*state.decks, *state.offer))),
    )
    return Means(*map(capped, means))

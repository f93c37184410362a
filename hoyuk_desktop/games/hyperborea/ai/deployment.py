"""A player's warriors as the numbers that an appraisal weighs."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.kit.hexes import ORIGIN

from ..rules import movement, scoring
from ..rules.model.components import HexFace
from ..rules.model.effects import Effect
from ..rules.model.geography import Place
from ..rules.model.state import State
from ..terms import GHOST
from .weights import WEIGHTS
from .worth import site_worth


@dataclass
class Deployment:
    """Measures of where one seat's warriors stand."""

    warriors: float = 0
    #: The points of the hexes controlled, and the steps taken towards the centre.
    territory: float = 0
    inwards: float = 0
    #: The worth of the sites in its hexes: those that a warrior can enter, those that one is in,
    #: those that a ghost is in, all its cities and ruins, and the tokens below the top ones.
    open_sites: float = 0
    held_sites: float = 0
    haunted_sites: float = 0
    cities: float = 0
    ruins: float = 0
    buried: float = 0
    #: The ghosts that a warrior can attack now, and after a reset.
    prey: float = 0
    later_prey: float = 0
    #: The hexes shared with a rival, those in which it can attack one, and its useful fortresses.
    shared: float = 0
    at_grips: float = 0
    walls: float = 0
    #: The warriors outside with no site to enter.
    idle_at_home: float = 0
    idle_abroad: float = 0
    #: For a point of movement: the most ghosts, the warriors that can go to a new hex, and what
    #: they would find there.
    near_prey: float = 0
    near_hexes: float = 0
    near_sites: float = 0


class _Hex(NamedTuple):
    #: Each one's occupant and worth, and a ruin's count of tokens.
    sites: list[tuple[int | None, float, int | None]]
    ghosts: int
    worth: float


def deployment(state: State, seat: Seat, resets: bool) -> Deployment:
    """Measures a seat's warriors. If it resets, they are taken as out of their sites."""
    found, plan = Deployment(), state.config.map
    present = state.presence(seat)
    for place, count in enumerate(present):
        if not count:
            continue
        outside = count if resets else state.warriors[seat][place]
        found.warriors += count
        found.inwards += count * (3 - plan.cells[place].distance(ORIGIN))
        rivals = max([state.present(rival, place) for rival in state.seats if rival != seat])
        if count > max(rivals, _hex(state, place).ghosts):
            found.territory += scoring.HEX_POINTS[plan.region(place)]
        if rivals:
            found.shared += 1
            found.at_grips += outside > 0
            found.walls += min(count, state.fortresses[seat][place])
        idle = _count_sites(found, state, seat, place, outside, resets)
        is_home = place >= plan.homelands
        found.idle_at_home += idle * is_home
        found.idle_abroad += idle * (not is_home)
        if idle or (outside and is_home):
            _count_neighbours(found, state, seat, place, min(outside, 2), present)
    return found


def _hex(state: State, place: Place) -> _Hex:
    site, piles = 2 * place, state.piles
    pile_sizes = len(piles[site]), len(piles[site + 1])
    return _value_hex(state.faces[place], state.occupants[site : site + 2], pile_sizes)


@lru_cache(maxsize=512)  # saves 0.13 ms of the 0.63 that a position of six players would take
def _value_hex(
    face: HexFace | None, occupants: tuple[int | None, ...], pile_sizes: tuple[int, int]
) -> _Hex:
    sites = []
    for kind, who, size in zip(face.sites if face else (), occupants, pile_sizes, strict=False):
        tokens = None if isinstance(kind, Effect) else size
        sites.append((who, site_worth(kind, WEIGHTS) * (tokens != 0), tokens))
    ghosts = sum([who == GHOST for who, _, _ in sites])
    return _Hex(sites, ghosts, sum([worth for _, worth, _ in sites]))


def _count_sites(
    found: Deployment, state: State, seat: Seat, place: Place, outside: int, resets: bool
) -> int:
    """Gives the number of idle warriors."""
    vacant = []
    for who, worth, tokens in _hex(state, place).sites:
        if who == GHOST:
            found.haunted_sites += worth
            found.prey += outside > 0
            found.later_prey += not outside
        elif worth and who in (None, seat):
            found.cities += worth * (tokens is None)
            found.ruins += worth * (tokens is not None)
            found.buried += worth * (tokens - 1 if tokens else 0)
            if who is None or resets:
                vacant.append(worth)
            else:
                found.held_sites += worth
    found.open_sites += sum(sorted(vacant, reverse=True)[:outside])
    return max(0, outside - len(vacant))


def _count_neighbours(
    found: Deployment, state: State, seat: Seat, place: Place, walkers: int, present: list[int]
) -> None:
    ease = promise = 0.0
    for other in state.config.map.neighbours[place]:
        if state.faces[other] and not present[other]:
            cost, there = movement.step_cost(state, place, other, seat), _hex(state, other)
            found.near_prey = max(found.near_prey, there.ghosts / cost)
            ease, promise = max(ease, 1 / cost), max(promise, there.worth / cost)
    found.near_hexes += walkers * ease
    found.near_sites += promise

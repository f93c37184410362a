"""Warriors on the move: walking, flying, and entering cities and ruins."""

from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Refusal, Seat, Who, Words
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.kit.records import added, replaced

from ..terms import GHOST, Ask, Terrain, Trait
from . import fog, loops
from .effects import choices, interpreter
from .model.effects import Effect, Gain
from .model.events import SiteEntered, TokenFound, WarriorMoved
from .model.geography import HEX_WORDS, SITE_WORDS, Place, Site
from .model.state import State, Task

MOVEMENT_GAINS = (Gain.MOVE, Gain.FLIGHT)
_HARD_TO_ENTER = (Terrain.FOREST, Terrain.MOUNTAIN)
_HARD_TO_LEAVE = (Terrain.SWAMP, Terrain.MOUNTAIN)
_UNLIMITED_POINTS = 99


class Route(NamedTuple):
    """A path between two hexes, and its cost in points of movement."""

    cost: int
    #: Each hex on the way, with the cost so far.
    steps: tuple[tuple[Place, int], ...]


def step_cost(state: State, source: Place, target: Place, seat: Seat) -> int:
    """Returns the points of movement that a step to a neighbouring hex costs."""
    one, other = state.faces[source], state.faces[target]
    assert one and other  # noqa: PT018
    if one.terrain is other.terrain or state.realms[seat].tile.trait is Trait.SURE_FOOTED:
        return 1
    return 1 + (one.terrain in _HARD_TO_LEAVE) + (other.terrain in _HARD_TO_ENTER)


def is_guarded(state: State, place: Place) -> bool:
    """Whether an enemy warrior stands there, outside any site."""
    return any(counts[place] for seat, counts in enumerate(state.warriors) if seat != state.turn)


def free_to_walk(state: State, place: Place) -> int:
    """Counts the warriors on a hex that no enemy has stopped this turn."""
    stopped = state.stopped[place] if state.stopped[place] and is_guarded(state, place) else 0
    return state.warriors[state.turn][place] - stopped


def routes(state: State, source: Place, by: Gain, points: int) -> dict[Place, Route]:
    """Returns the cheapest route to each hex within so many points, by Dijkstra's algorithm."""
    walking = by is Gain.MOVE
    if not points or (walking and not free_to_walk(state, source)):
        return {}
    found: dict[Place, Route] = {}
    waiting = [(Route(0, ()), source)]
    while waiting:
        route, place = heappop(waiting)
        if place in found:
            continue
        found[place] = route
        if walking and place != source and is_guarded(state, place):
            continue
        for other in state.config.map.neighbours[place]:
            if state.faces[other] and other not in found:
                cost = route.cost + (step_cost(state, place, other, state.acting) if walking else 1)
                if cost <= points:
                    heappush(waiting, (Route(cost, (*route.steps, (other, cost))), other))
    del found[source]
    return found


def why_not_enter(state: State, site: Site) -> Refusal | None:
    occupant = state.occupants[site]
    if occupant is not None:
        return (
            Refusal("ghost-inside")
            if occupant == GHOST
            else Refusal("site-is-held", who=Who(occupant))
        )
    if isinstance(dict(state.sites(site // 2))[site], Effect):
        return Refusal("endless-loop") if loops.is_looping(state, SITE_WORDS[site]) else None
    return None if state.piles[site] else Refusal("ruin-is-empty")


def moves(state: State) -> list[str]:
    found: list[str] = []
    for place, count in enumerate(state.warriors[state.turn]):
        if not count:
            continue
        piece = f"warrior-{HEX_WORDS[place]}"
        free = (site for site, _ in state.sites(place) if state.occupants[site] is None)
        found += [f"{piece} {SITE_WORDS[s]}" for s in free if not why_not_enter(state, s)]
        for by in MOVEMENT_GAINS:
            if by in state.pool:
                reach = routes(state, place, by, state.pool[by])
                found += [f"{piece} {HEX_WORDS[target]} {by}" for target in reach]
    return found


def site_named(state: State, word: str) -> Site | None:
    place = state.config.map.place_named(word[:-1])
    sites = (site for site, _ in state.sites(place)) if place is not None else ()
    return next((site for site in sites if SITE_WORDS[site] == word), None)


def explain(state: State, words: Words) -> Refusal | None:
    source = state.config.map.place_named(words[0].removeprefix("warrior-"))
    if source is None:
        return None
    if not state.warriors[state.turn][source]:
        inside = state.present(state.turn, source)
        return Refusal("locked-in-site") if inside else Refusal("no-warrior-there")
    site = site_named(state, words[1]) if words[1:] else None
    if site is not None and site // 2 == source:
        return why_not_enter(state, site)
    target = site // 2 if site is not None else state.config.map.place_named("".join(words[1:2]))
    if words[1:] and target is None:
        return Refusal("warrior-goes-on-map")
    if target == source:
        return Refusal("already-there")
    if target is not None and not state.faces[target]:
        return Refusal("hex-is-hidden")
    by = Gain(words[2]) if words[2:3] and words[2] in MOVEMENT_GAINS else None
    return _why_not_move(state, source, target, by, is_site=site is not None)


def _why_not_move(
    state: State, source: Place, target: Place | None, by: Gain | None, is_site: bool
) -> Refusal | None:
    by = by or (Gain.FLIGHT if Gain.FLIGHT in state.pool else Gain.MOVE)
    if by is Gain.MOVE and not free_to_walk(state, source):
        return Refusal("warrior-is-stopped").with_culprits((HEX_WORDS[source],))
    if by not in state.pool:
        return choices.pending_choice_refusal(state, *MOVEMENT_GAINS) or Refusal("no-movement")
    reach = routes(state, source, by, _UNLIMITED_POINTS)
    route = min(reach.values(), default=None) if target is None else reach.get(target)
    if not route:
        return Refusal("no-way-there")
    if route.cost > state.pool[by]:
        return Refusal("too-far", by=by, cost=route.cost, have=state.pool[by])
    return Refusal("enter-from-its-hex") if is_site else None


def play(state: State, words: list[str], events: list[Event]) -> None:
    source = HEX_WORDS.index(words[0].removeprefix("warrior-"))
    if len(words) == 2:
        _enter(state, SITE_WORDS.index(words[1]), events)
    else:
        _move_warrior(state, source, HEX_WORDS.index(words[1]), Gain(words[2]), events)


def steps_made(state: State, source: Place, goal: Place, by: Gain) -> list[tuple[Place, int]]:
    """Returns the steps really taken towards a goal: a move halts where it reveals a hex."""
    made = []
    for place, cost in routes(state, source, by, state.pool[by])[goal].steps:
        made.append((place, cost))
        if fog.hidden_neighbours(state, place):
            break
    return made


def _move_warrior(state: State, source: Place, goal: Place, by: Gain, events: list[Event]) -> None:
    steps = steps_made(state, source, goal, by)
    seat, (target, cost) = state.turn, steps[-1]
    stopped, before = by is Gain.MOVE and is_guarded(state, target), state.stopped
    state.add_warriors(seat, source, -1)
    if by is Gain.MOVE and is_guarded(state, source):
        state.stopped = before  # only a free warrior can walk away
    state.add_warriors(seat, target, 1)
    state.stopped = added(state.stopped, target, stopped)
    state.spend(by, cost)
    scouts = bool(fog.hidden_neighbours(state, target))
    way = [(face.terrain, paid) for p, paid in ((source, 0), *steps) if (face := state.faces[p])]
    legs = tuple((one, other, paid - so_far) for (one, so_far), (other, paid) in pairwise(way))
    ends = HEX_WORDS[source], HEX_WORDS[target]
    events.append(WarriorMoved(seat, *ends, by, cost, stopped, scouts, legs))
    fog.scout(state, seat, target, events)


def _enter(state: State, site: Site, events: list[Event]) -> None:
    seat, kind = state.turn, dict(state.sites(site // 2))[site]
    if isinstance(kind, Effect) and loops.can_empty_itself(kind):
        loops.note_use(state, SITE_WORDS[site])
    state.add_warriors(seat, site // 2, -1)
    state.occupants = replaced(state.occupants, site, seat)
    events.append(SiteEntered(seat, SITE_WORDS[site], isinstance(kind, Effect)))
    if isinstance(kind, Effect):
        interpreter.trigger(state, seat, kind)
    else:
        token, *rest = state.piles[site]
        state.piles = replaced(state.piles, site, tuple(rest))
        state.push(Task(Ask.FOUND, seat, token=token))
        events.append(TokenFound(seat))

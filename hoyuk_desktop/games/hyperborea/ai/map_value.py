"""What the map promises one seat: where its warriors stand, and what they could do at once."""

from collections.abc import Callable
from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.kit.hexes import ORIGIN

from ..rules import combat, movement, scoring
from ..rules.model.effects import Effect, Gain
from ..rules.model.geography import Place
from ..rules.model.state import State
from ..terms import GHOST, Metal

#: The share of a site's worth that is left while a ghost or a rival is inside.
_HAUNTED, _TAKEN = 0.6, 0.3
#: What a ghost adds to its site, as a trophy to come.
_PREY = 0.4
#: An attack that scores nothing.
_FRUITLESS_ATTACK = 0.05


class MapWeights(NamedTuple):
    """What draws a warrior: shares of a hex's points and of a site's worth; a step inwards."""

    control: float
    pull: float
    advance: float
    site_worth: Callable[[Effect | Metal], float]


class MapValue:
    """Values one seat's warriors on the map, and their possible moves and attacks."""

    def __init__(self, state: State, seat: Seat, weights: MapWeights) -> None:
        self._state, self._seat, self._weights = state, seat, weights
        self._marches: dict[tuple[Gain, int, bool], float] = {}
        self._present = state.presence(seat)

    def footing(self) -> float:
        """The worth of where the warriors are, without the hexes that they control."""
        return sum(
            [self._place_value(p, n) for p, count in enumerate(self._present) for n in range(count)]
        )

    def _place_value(self, place: Place, before: int) -> float:
        """Values a hex for a warrior that finds so many of its own there, in the best sites."""
        state, weights = self._state, self._weights
        inwards = weights.advance * (3 - state.config.map.cells[place].distance(ORIGIN))
        if before > 1:
            return inwards
        sites = [0.0, 0.0]
        for site, kind in state.sites(place):
            worth = weights.site_worth(kind) if isinstance(kind, Effect) or state.piles[site] else 0
            who = state.occupants[site]
            if who not in (None, self._seat):
                worth = _HAUNTED * worth + _PREY if who == GHOST else _TAKEN * worth
            sites[site % 2] = worth
        return inwards + weights.pull * (min(sites) if before else max(sites))

    def _one_more(self, place: Place, before: int) -> float:
        state = self._state
        others = (state.present(who, place) for who in (GHOST, *state.seats) if who != self._seat)
        points = scoring.HEX_POINTS[state.config.map.region(place)] * (before == max(others))
        return self._place_value(place, before) + self._weights.control * points

    def marches(self, by: Gain, points: int, has_attack: bool) -> float:
        """What the best single steps would gain, within so many points of movement or flight."""
        key = by, points, has_attack
        if key not in self._marches:
            self._marches[key] = self._best_steps(*key)
        return self._marches[key]

    def _best_steps(self, by: Gain, points: int, has_attack: bool) -> float:
        state, present, walking = self._state, self._present, by is Gain.MOVE
        armed = has_attack and not combat.targets(state, Gain.ATTACK)
        free, steps = {}, []
        for source, count in enumerate(state.warriors[self._seat]):
            free[source] = movement.free_to_walk(state, source) if walking and count else count
            if not free[source]:
                continue
            left = self._one_more(source, present[source] - 1)
            for target in state.config.map.neighbours[source]:
                if not state.faces[target]:
                    continue
                cost = movement.step_cost(state, source, target, self._seat) if walking else 1
                if cost <= points:
                    prey = combat.enemies(state, target).values() if armed else ()
                    gain = self._one_more(target, present[target]) - left
                    gain += max([self._attack_value(each) for each in prey], default=0) / 2
                    steps.append((gain, cost, source, target))
        total, reached = 0.0, set()
        for gain, cost, source, target in sorted(steps, reverse=True):
            if gain > 0 and cost <= points and free[source] and target not in reached:
                total, points = total + gain, points - cost
                free[source] = 0
                reached.add(target)
        return total

    def attacks(self, gain: Gain, points: int) -> float:
        """What so many attacks would score, from where the warriors stand."""
        targets = combat.targets(self._state, gain).values()
        spoils = [
            self._attack_value(each) if gain is Gain.ATTACK else _FRUITLESS_ATTACK
            for each in targets
        ]
        return sum(sorted(spoils, reverse=True)[:points])

    def _attack_value(self, target: combat.Target) -> float:
        state, realm = self._state, self._state.realms[self._seat]
        if target.who == GHOST:
            return scoring.ghost_points(realm.ghosts + 1) - scoring.ghost_points(realm.ghosts)
        scores = target.who not in realm.trophies or len(realm.trophies) == len(state.seats) - 1
        return 1 if scores and not state.fortresses[target.who][target.place] else _FRUITLESS_ATTACK

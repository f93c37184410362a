"""What effects are worth to a computer player. All weights are in points."""

from collections import Counter
from functools import lru_cache, partial

from hoyuk_desktop.core.data.messages import Seat

from ..rules.model.effects import POOLED, Effect, Gain, Gains, Line, Loss, Mode
from ..rules.model.state import Realm, State
from ..terms import Ask, Colour, Metal
from .map_value import MapValue, MapWeights
from .weights import Weights

_TOKENS = {Metal.BRONZE: 0.9, Metal.SILVER: 1.2, Metal.GOLD: 2.2}
#: Makes a small gain worth more than whatever the end of the turn happens to bring.
_TURN = 0.03
#: How often a gain comes, by how many times over a line that gives it could be filled.
_FREQUENCIES = (0, 0.7, 1)


@lru_cache(maxsize=64)
def _prices(w: Weights) -> dict[Gain | Loss, float]:
    cube = 1 + w.cube
    return {
        **dict.fromkeys(Gain, cube),
        Gain.MOVE: w.move,
        Gain.FLIGHT: 1.3 * w.move,
        Gain.ATTACK: w.attack,
        Gain.RANGED: 0.4 * w.attack,
        Gain.FORTRESS: w.fortress,
        Gain.WARRIOR: w.warrior,
        Gain.CLONE: 1.2 * w.warrior,
        Gain.STEP: w.level,
        Gain.TRIPLE: 3 * w.level,
        Gain.TECHNOLOGY: w.technology,
        Gain.DRAW: w.draw,
        Gain.REFRESH: w.refresh,
        Gain.CONVERT: w.convert,
        Gain.GEM: 1,
        Gain.SPY: 1,
        Loss.CUBE: cube,
        Loss.WASTE: -w.waste,
        Loss.REGRESS: w.level,
    }


@lru_cache(maxsize=4096)
def usual_worth(effect: Effect, w: Weights) -> float:
    """What an effect is worth as a rule, whatever the position."""
    prices = _prices(w)
    gained = max([sum([prices[gain] * n for gain, n in gains]) for gains in effect.options])
    return gained + _side_effects(effect, prices, w)


def _side_effects(effect: Effect, prices: dict[Gain | Loss, float], w: Weights) -> float:
    harm = w.rivalry * prices[effect.rivals] if effect.rivals else 0
    return harm - (prices[effect.price] if effect.price else 0)


def frequency(realm: Realm, line: Line) -> float:
    """From 0 to 1, how often the gain that a line adds to or replaces would come, were it full.

    A permanent line keeps its cubes, and may so take the only one that could give it work.
    """
    if not line.trigger:
        return 1
    free = Counter(realm.cubes())
    free.subtract(
        slot for slot, cube in zip(line.slots, realm.slots(line), strict=True) if not cube
    )
    sources, times = [], 0
    for other in realm.lines:
        if other.mode is not Mode.GAIN:
            free.subtract(filter(None, realm.placed.get(other.id, ())))
        if other.effect.gives(line.trigger):
            sources.append(other)
    for source in sources:
        if source.mode is Mode.GAIN:
            colours = [slot for slot in source.slots if slot is not Colour.ANY]
            times = max(times, min([2, *(free[each] // colours.count(each) for each in colours)]))
        elif source.mode is Mode.DAWN and realm.is_full(source):
            times = 2
    return _FREQUENCIES[times]


def site_worth(kind: Effect | Metal, w: Weights) -> float:
    return usual_worth(kind, w) if isinstance(kind, Effect) else _TOKENS[kind]


def saved_up(realm: Realm, w: Weights) -> float:
    """The worth of a token that is kept, and of what is left of the people's power."""
    token, power = realm.kept, realm.tile.power
    kept = site_worth(token.effect if token.is_known else token.metal, w) if token else 0
    return kept + (realm.uses * usual_worth(power, w) if power else 0)


def map_value_of(state: State, seat: Seat, w: Weights) -> MapValue:
    return MapValue(state, seat, MapWeights(w.control, w.pull, w.advance, partial(site_worth, w=w)))


class TurnValue:
    """What effects are worth to the acting seat now, when they may have nothing to act on."""

    def __init__(self, state: State, map_value: MapValue, w: Weights) -> None:
        self._state, self._map_value, self._w = state, map_value, w
        self._prices = _prices(w)
        self._realm = state.realms[state.turn]

    def unspent(self) -> float:
        w, prices = self._w, self._prices
        total = _TURN + w.pooled * sum([self._usable(*each) for each in self._state.pool.items()])
        total += sum([self.worth(each.effect._replace(price=None)) for each in self._state.choices])
        for task in self._state.tasks:
            if task.token:
                total += _TOKENS[task.token.metal] if task.ask is Ask.FOUND else 0
            elif task.ask in (Ask.FIRE, Ask.OPTION, Ask.REWARD):
                total += self.worth(task.effect._replace(price=None))
            elif task.ask is Ask.PAY and task.effect.price:
                total -= prices[task.effect.price]
            elif task.ask is Ask.LOSE and task.effect.rivals:
                total += w.rivalry * prices[task.effect.rivals]
            elif task.ask in (Ask.GENERATE, Ask.SPY):
                total += prices[Gain(task.ask.value)]
        return total

    def worth(self, effect: Effect) -> float:
        return max(map(self._added, effect.options)) + _side_effects(effect, self._prices, self._w)

    def _added(self, gains: Gains) -> float:
        total = 0.0
        for gain, count in gains:
            had = self._state.pool.get(gain, 0)
            more = self._usable(gain, had + count) - (had and self._usable(gain, had))
            total += more * (self._w.pooled if gain in POOLED else 1)
        return total

    def _usable(self, gain: Gain, count: int) -> float:
        state, realm, price = self._state, self._realm, self._prices[gain]
        match gain:
            case Gain.MOVE | Gain.FLIGHT:
                return self._map_value.marches(gain, count, Gain.ATTACK in state.pool)
            case Gain.ATTACK | Gain.RANGED:
                return self._map_value.attacks(gain, count)
            case Gain.WARRIOR | Gain.CLONE:
                count = min(count, state.reserve(state.turn))
            case Gain.DRAW:
                count = min(count, len(realm.bag))
            case Gain.REFRESH | Gain.CONVERT:
                count = 0
        return price * count

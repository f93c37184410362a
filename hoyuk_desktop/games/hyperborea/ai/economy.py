"""A player's board as the numbers that an appraisal weighs."""

from functools import lru_cache
from math import ceil, sqrt
from typing import NamedTuple

from ..rules.model.effects import Effect, Gain, Line, Mode
from ..rules.model.state import Realm
from ..terms import COLOURS, CUBES, HAND, TWO_CUBES, Colour
from .weights import WEIGHTS
from .worth import frequency, saved_up, usual_worth

#: Gains that serve one purpose, and so share a weight.
_KINDS = {
    "moves": (Gain.MOVE, Gain.FLIGHT),
    "attacks": (Gain.ATTACK, Gain.RANGED),
    "recruits": (Gain.WARRIOR, Gain.CLONE),
    "steps": (Gain.STEP, Gain.TRIPLE),
    "gems": (Gain.GEM,),
    "cards": (Gain.TECHNOLOGY,),
    "new_cubes": (Gain.GENERATE, Gain.CONVERT, *map(Gain, COLOURS)),
    "draws": (Gain.DRAW, Gain.REFRESH),
}
#: How many times over a line brings its effect, once it is full.
_USES = {Mode.GAIN: 1, Mode.DAWN: 3, Mode.BONUS: 2, Mode.INSTEAD: 1.5}
#: With so many cubes of its colours, a card is easy to fill.
_PLENTY = 3

TERMS = (
    # The cubes to come before the next reset: whether just one or two, and their turns.
    *("one_to_come", "two_to_come", "turns_to_reset", "short_of_a_hand"),
    *(f"{colour}_to_come" for colour in CUBES),
    # The cubes that go round, for each turn between two resets: a thin bag comes round sooner.
    "resets_a_turn",
    *(f"{colour}_a_turn" for colour in CUBES),
    # The cubes owned.
    *("cubes", "greys"),
    *(f"{colour}_cubes" for colour in COLOURS),
    *(f"two_{colour}_cubes" for colour in COLOURS),
    # The lines that are begun: their worth, the part likely next turn, and their cubes.
    *("begun_worth", "begun_next_turn", "begun_cubes"),
    *(f"begun_{kind}" for kind in _KINDS),
    # The cards: their worth for a slot, the part that the cubes owned suit, and those at work.
    *("cards", "card_worth", "card_suited", "permanent_working"),
    "levels",
    *(f"markers_at_{level}" for level in range(2, TWO_CUBES + 1)),
    *("saved_up", "gems", "one_ghost", "two_ghosts", "trophies"),
)
_INDEX = {colour: index for index, colour in enumerate(CUBES)}


class Economy(NamedTuple):
    """Measures of one seat's board and bag."""

    terms: list[float]
    #: Whether the turn ends in a reset; the turns until the next one, and between two.
    resets: bool
    wait: int
    cycle: int
    #: By colour, the cubes to come before the next reset.
    coming: list[int]


class _Placed(dict[str, tuple[Colour | None, ...]]):
    """The cubes on a board's lines, made hashable so that the whole board is a cache's key."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))


class _Yield(NamedTuple):
    """What filling a line is worth, in all and by kind."""

    worth: float
    kinds: list[float]


@lru_cache(maxsize=512)
def _yield(effect: Effect, mode: Mode) -> _Yield:
    def part(kind: tuple[Gain, ...]) -> float:
        gains = tuple((gain, count) for gain, count in effect.options[0] if gain in kind)
        return usual_worth(Effect((gains,)), WEIGHTS) * _USES[mode]

    return _Yield(usual_worth(effect, WEIGHTS) * _USES[mode], list(map(part, _KINDS.values())))


def economy(realm: Realm, is_ending: bool) -> Economy:
    """Measures a seat's board. If a turn is ending, the cubes in hand are taken as unused."""
    return _economy(realm._replace(placed=_Placed(realm.placed)), is_ending)


@lru_cache(maxsize=64)  # saves 0.2 ms of the 0.7 that a position of six players would take
def _economy(realm: Realm, is_ending: bool) -> Economy:
    cycled = _counts([*realm.bag, *realm.hand, *realm.unused])
    owned, begun = _counts(realm.cubes()), []
    card_worth = suited = working = 0.0
    for line in realm.lines:
        cubes = realm.placed.get(line.id)
        if line.twin and not cubes:
            continue
        brings = _yield(line.effect, line.mode)
        if line.trigger:
            often = frequency(realm, line)
            brings = _Yield(often * brings.worth, [often * part for part in brings.kinds])
        if not line.twin:
            for_a_slot = brings.worth / (len(line.slots) + 1)
            card_worth += for_a_slot
            suited += for_a_slot * _suitability(line, owned)
            if line.mode is not Mode.GAIN:
                working += brings.worth * realm.is_full(line)
        if cubes and None in cubes:
            begun.append((line, cubes, brings))
        elif cubes and line.mode is Mode.GAIN:
            for cube in filter(None, cubes):
                cycled[_INDEX[cube]] += 1

    resets = is_ending and not realm.bag
    coming = cycled if resets else _counts([*realm.bag, *(() if is_ending else realm.hand)])
    count, coloured = sum(coming), owned[:-1]
    wait, cycle = max(1, ceil(count / HAND)), max(1, ceil(sum(cycled) / HAND))
    terms = [
        *(count == 1, count == 2, wait, -count % HAND * (wait > 1)),
        *[min(each, 2) / sqrt(wait) for each in coming],
        3 / cycle,
        *[sqrt(each) * 3 / cycle for each in cycled],
        *(sum(coloured), owned[-1], *coloured),
        *[each > 1 for each in coloured],
        *_begun(begun, coming),
        *(realm.cards_learnt(), card_worth, suited, working, sum(realm.markers)),
        *[realm.markers.count(level) for level in range(2, TWO_CUBES + 1)],
        *(saved_up(realm, WEIGHTS), realm.gems, realm.ghosts == 1, realm.ghosts == 2),
        len(realm.trophies),
    ]
    return Economy(list(map(float, terms)), resets, wait, cycle, coming)


def _counts(cubes: list[Colour]) -> list[int]:
    counts = [0] * len(CUBES)
    for cube in cubes:
        counts[_INDEX[cube]] += 1
    return counts


def _suitability(line: Line, owned: list[int]) -> float:
    """From 0 to 1, by the scarcest of its colours."""
    counts = [owned[_INDEX[slot]] for slot in line.slots if slot is not Colour.ANY]
    return min([_PLENTY, *counts]) / _PLENTY


def _begun(
    begun: list[tuple[Line, tuple[Colour | None, ...], _Yield]], coming: list[int]
) -> list[float]:
    kinds, total, soon, held = [0.0] * len(_KINDS), 0.0, 0.0, 0
    undrawn = 1 - min(1, HAND / max(sum(coming), 1))
    for line, cubes, (worth, parts) in begun:
        chance, placed = 1.0, len(cubes) - cubes.count(None)
        for slot, cube in zip(line.slots, cubes, strict=True):
            if not cube and slot is not Colour.ANY:
                chance *= 1 - undrawn ** coming[_INDEX[slot]]
        filled = placed / len(cubes)
        total, soon, held = total + worth * filled, soon + worth * filled * chance, held + placed
        promise = filled * (0.4 + 0.6 * chance)
        kinds = [kind + promise * part for kind, part in zip(kinds, parts, strict=True)]
    return [total, soon, held, *kinds]

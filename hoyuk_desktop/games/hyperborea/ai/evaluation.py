"""How `easy` evaluates a position, in points.

Whatever ends with the turn counts for no more than spending it would bring. Otherwise a player
who looks one move ahead would sooner make an aimless move than end the turn.
"""

from math import tanh

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.kit.standings import advantage

from ..rules import lines, scoring
from ..rules.effects import objectives
from ..rules.model.effects import Line, Mode
from ..rules.model.state import Realm, State
from ..terms import COLOURS, HAND, SETTING_UP, TWO_CUBES, Ask, Colour, Objective, Trait
from .ordering import PATIENCE, gem_outcomes
from .weights import WEIGHTS, Weights
from .worth import TurnValue, frequency, map_value_of, saved_up, usual_worth

_WIN = 100
#: The share of its worth that a line has if it only replaces one gain by another.
_INSTEAD_SHARE = 0.3
#: By the ghosts held: what they promise, since the second and the third score more. It matters to
#: a people that may raise them instead, and would otherwise never take the first.
_GHOSTS_TO_COME = {1: 1, 2: 1}
_SERVES = dict(zip(Objective, (Colour.YELLOW, Colour.BLUE, Colour.PURPLE), strict=True))


def value(state: State, seat: Seat, weights: Weights = WEIGHTS) -> float:
    """A seat's prospects in points, less a share of its rivals'."""
    if state.ask in SETTING_UP:
        return 0
    if outcomes := gem_outcomes(state):
        answered = max(outcomes, key=lambda each: value(each, state.acting, weights))
        return value(answered, seat, weights)
    w = weights if state.last_seat is None else weights._replace(control=1)
    held = scoring.controlled(state)
    points = [scoring.points(state, *own) for own in zip(state.realms, held, strict=True)]
    standings = [_standing(state, each, points[each], w) for each in state.seats]
    standings[seat] += _prospects(state, seat, w)
    total = advantage(standings, seat, w.rivalry)
    return total if state.last_seat is None else total + _ending(state, seat, points, w)


def _ending(state: State, seat: Seat, points: list[tuple[int, ...]], w: Weights) -> float:
    """Whoever leads in the very last turn has as good as won."""
    scores = list(map(sum, points))
    lead = scores.pop(seat) - max(scores)
    closes = state.turn == seat and (seat + 1) % len(state.seats) == state.last_seat
    won = (state.is_over or closes) and lead >= 0 and scoring.leader(state) == seat
    return _WIN * won + w.ending * tanh(lead / 3) * max(0, 1 - state.round / PATIENCE)


def _standing(state: State, seat: Seat, points: tuple[int, ...], w: Weights) -> float:
    """The score, and what will turn into more."""
    realm, (*sure, territory) = state.realms[seat], points
    return (
        sum(sure)
        + w.control * territory
        + w.cube * sure[3]
        + w.warrior * state.on_map(seat)
        + sum([_marker(level, w) for level in realm.markers if level])
        + w.card * len(realm.cards)
    )


def _marker(level: int, w: Weights) -> float:
    """High levels count for more, but never for as much as the cubes that they give."""
    cubes = 2 if level == TWO_CUBES else 1
    return min(w.level * level * (0.85 + 0.04 * level), cubes * (1 + w.cube) - 0.1)


def _prospects(state: State, seat: Seat, w: Weights) -> float:
    realm, map_value = state.realms[seat], map_value_of(state, seat, w)
    undrawn, cubes = state.turn == seat and not state.is_over, realm.cubes()
    acting = undrawn and state.ask is not Ask.RESET
    turn = TurnValue(state, map_value, w) if acting else None
    coming = (realm.bag or tuple(cubes)) if undrawn else realm.bag + realm.hand

    total = map_value.footing() + (turn.unspent() if turn else 0)
    total += sum([_line(realm, line, coming, turn, w) for line in realm.lines])
    next_hand = min(HAND, len(coming if undrawn else realm.hand))
    total += w.tempo * (next_hand if state.last_seat is None else HAND)
    total += w.kept * saved_up(realm, w)
    if realm.tile.trait is Trait.RAISES_GHOSTS and state.last_seat is None:
        total += _GHOSTS_TO_COME.get(realm.ghosts, 0)
    total += w.fortress * min(sum(state.fortresses[seat]), state.on_map(seat))
    # A cube of a scarce colour opens more lines than one more of a common colour.
    total += 0.05 * sum([min(cubes.count(colour), 3) for colour in COLOURS])
    return total - w.waste * cubes.count(Colour.GREY) + w.objective * headway(state, seat)


def headway(state: State, seat: Seat) -> float:
    """How far a seat has brought the end, in objectives."""
    met = objectives.met(state)
    unmet = [each for each in Objective if each not in met]
    ways = (objectives.progress(state, seat, each) for each in unmet)
    total = len(met) + sum([reached / needed for reached, needed in ways])
    if state.config.length < len(Objective) or len(unmet) > 1:
        return total
    if not unmet:
        return total + 1
    # A long game drags on unless somebody gathers the cubes for the last objective.
    colour, realm = _SERVES[unmet[0]], state.realms[seat]
    level = realm.markers[COLOURS.index(colour)]
    return total + tanh((realm.cubes().count(colour) + level / 6) / 6)


def _line(
    realm: Realm, line: Line, coming: tuple[Colour, ...], turn: TurnValue | None, w: Weights
) -> float:
    """What a card is worth to own, and the cubes that lie on any line."""
    cubes = realm.placed.get(line.id)
    if line.twin and not cubes:
        return 0
    worth, size = usual_worth(line.effect, w), len(line.slots)
    if line.mode is not Mode.GAIN:
        worth *= frequency(realm, line) * w.permanent_uses
        worth *= _INSTEAD_SHARE if line.mode is Mode.INSTEAD else 1
    total = 0 if line.twin else w.card_uses * worth / (size + 1 + (line.mode is not Mode.GAIN))
    if not cubes:
        return total
    empty = [slot for slot, cube in zip(line.slots, cubes, strict=True) if not cube]
    if line.trigger and not worth:  # its cubes are only kept out of the bag
        return -w.draw * (size - len(empty))
    if not empty:
        return total + worth * (line.mode is not Mode.GAIN)
    filled, later = 1 - len(empty) / size, w.begun * worth
    for slot in empty:
        later *= 0.9 if slot is Colour.ANY else 0.6 if slot in coming else 0.2
    if turn and lines.can_complete(realm, line):
        now = turn.worth(line.effect) if line.mode is Mode.GAIN else worth
        return total + max(filled * later, w.ready * now * (0.6 + 0.3 * filled))
    return total + filled * later

"""How a computer player judges a position. All weights are in points.

Whatever ends with the turn counts for no more than spending it would bring. Otherwise a player
who looks one move ahead would sooner make an aimless move than end the turn.
"""

from functools import lru_cache
from math import tanh
from typing import NamedTuple

from ...core.messages import Seat
from ...core.standings import advantage
from . import bag, lines, objectives, rounds, scoring
from .campaign import Campaign, Lures
from .effects import POOLED, Effect, Gain, Gains, Line, Loss, Mode
from .state import Realm, State
from .terms import COLOURS, HAND, SETTING_UP, TWO_CUBES, Ask, Colour, Metal, Objective


class Weights(NamedTuple):
    rivalry: float = 0.3
    #: Besides the points that they score.
    cube: float = 0.35
    waste: float = 0.3
    card: float = 0.3
    warrior: float = 0.9
    level: float = 0.3
    fortress: float = 0.08
    #: Each cube of the next turn's hand.
    tempo: float = 0.45
    #: Going all the way towards an objective that nobody has met.
    objective: float = 3.0
    #: Being ahead once the last turns have begun.
    ending: float = 8.0
    #: What a card or a permanent line brings, in uses.
    card_uses: float = 1.6
    permanent_uses: float = 2.5
    #: The share of a hex's points that holding it is worth before the last turns.
    control: float = 0.35
    #: The share of its worth that an effect has while in the pool, or kept for later.
    pooled: float = 0.8
    kept: float = 0.4
    #: The share of a line's worth that its cubes have, if the hand can complete it, or else.
    ready: float = 0.9
    begun: float = 0.5
    #: The pull of a site on a warrior in its hex, and of each step towards the centre.
    pull: float = 0.4
    advance: float = 0.1
    # What each effect is worth, as a rule.
    move: float = 0.45
    attack: float = 1.0
    technology: float = 2.4
    draw: float = 0.45
    refresh: float = 0.2


WEIGHTS = Weights()
_WIN = 100
_TOKENS = {Metal.BRONZE: 0.9, Metal.SILVER: 1.2, Metal.GOLD: 2.2}
#: Makes a small gain worth more than whatever the end of the turn happens to bring.
_TURN = 0.03
#: The round by which a player who is behind no longer puts off the end.
_PATIENCE = 30
#: The weights of what pays in later turns, and their share in the last one.
_LATER = (
    *("cube", "waste", "card", "warrior", "level", "fortress", "objective"),
    *("card_uses", "permanent_uses", "kept", "begun", "pull", "advance"),
)
_TOO_LATE = 0.15
_SERVES = dict(zip(Objective, (Colour.YELLOW, Colour.BLUE, Colour.PURPLE), strict=True))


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
        Gain.CONVERT: cube / 2,
        Gain.GEM: 1,
        Gain.SPY: 1,
        Loss.CUBE: cube,
        Loss.WASTE: -w.waste,
        Loss.REGRESS: w.level,
    }


@lru_cache(maxsize=4096)
def _worth(effect: Effect, w: Weights) -> float:
    """As a rule, whatever the position."""
    prices = _prices(w)
    gained = max([sum([prices[gain] * n for gain, n in gains]) for gains in effect.options])
    return gained + _side_effects(effect, w)


def _side_effects(effect: Effect, w: Weights) -> float:
    prices = _prices(w)
    harm = w.rivalry * prices[effect.rivals] if effect.rivals else 0
    return harm - (prices[effect.price] if effect.price else 0)


def value(state: State, seat: Seat, weights: Weights = WEIGHTS) -> float:
    if state.tasks and state.tasks[0].ask in SETTING_UP:
        return 0
    w = weights if state.last_seat is None else weights._replace(control=1)
    held = scoring.controlled(state)
    points = [scoring.points(state, *own) for own in zip(state.realms, held, strict=True)]
    standings = [_standing(state, each, points[each], w) for each in state.seats]
    standings[seat] += _prospects(state, seat, w)
    total = advantage(standings, seat, w.rivalry)
    return total if state.last_seat is None else total + _ending(state, seat, points, w)


def weights_at(view: State, w: Weights) -> Weights:
    """In a last turn, whatever would pay later is worth little, and the rivals' points are lost."""
    if view.last_seat is None:
        return w
    return w._replace(rivalry=1, **{name: _TOO_LATE * getattr(w, name) for name in _LATER})


def _ending(state: State, seat: Seat, points: list[tuple[int, ...]], w: Weights) -> float:
    """Whoever leads in the very last turn has as good as won."""
    scores = list(map(sum, points))
    lead = scores.pop(seat) - max(scores)
    closes = state.turn == seat and (seat + 1) % len(state.seats) == state.last_seat
    won = (state.is_over or closes) and lead >= 0 and scoring.leader(state) == seat
    return _WIN * won + w.ending * tanh(lead / 3) * max(0, 1 - state.round / _PATIENCE)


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
    realm = state.realms[seat]

    def site_worth(kind: Effect | Metal) -> float:
        return _worth(kind, w) if isinstance(kind, Effect) else _TOKENS[kind]

    campaign = Campaign(state, seat, Lures(w.control, w.pull, w.advance, site_worth))
    undrawn, cubes = state.turn == seat and not state.is_over, realm.cubes()
    acting = undrawn and not (state.tasks and state.tasks[0].ask is Ask.RESET)
    turn = _Turn(state, campaign, w) if acting else None
    coming = (realm.bag or tuple(cubes)) if undrawn else realm.bag + realm.hand

    total = campaign.footing() + (turn.unspent() if turn else 0)
    total += sum([_line(realm, line, coming, turn, w) for line in realm.lines])
    next_hand = min(HAND, len(coming if undrawn else realm.hand))
    total += w.tempo * (next_hand if state.last_seat is None else HAND)
    if token := realm.kept:
        total += w.kept * (_worth(token.effect, w) if token.is_known else _TOKENS[token.metal])
    if realm.tile.power:
        total += w.kept * realm.uses * _worth(realm.tile.power, w)
    total += w.fortress * min(sum(state.fortresses[seat]), state.on_map(seat))
    # A cube of a scarce colour opens more lines than one more of a common colour.
    total += 0.05 * sum([min(cubes.count(colour), 3) for colour in COLOURS])
    return total - w.waste * cubes.count(Colour.GREY) + w.objective * _headway(state, seat, cubes)


def _headway(state: State, seat: Seat, cubes: list[Colour]) -> float:
    met = objectives.met(state)
    unmet = [each for each in Objective if each not in met]
    ways = (objectives.progress(state, seat, each) for each in unmet)
    total = len(met) + sum([reached / needed for reached, needed in ways])
    if state.rules.length < len(Objective) or len(unmet) > 1:
        return total
    if not unmet:
        return total + 1
    # A long game drags on unless somebody gathers the cubes for the last objective.
    colour = _SERVES[unmet[0]]
    level = state.realms[seat].markers[COLOURS.index(colour)]
    return total + tanh((cubes.count(colour) + level / 6) / 6)


class _Turn:
    """What effects are worth to the acting seat now, when they may have nothing to act on."""

    def __init__(self, state: State, campaign: Campaign, w: Weights) -> None:
        self._state, self._campaign, self._w = state, campaign, w
        self._realm = state.realms[state.turn]

    def unspent(self) -> float:
        w, prices = self._w, _prices(self._w)
        total = _TURN + w.pooled * sum([self._usable(*each) for each in self._state.pool.items()])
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
        return max(map(self._added, effect.options)) + _side_effects(effect, self._w)

    def _added(self, gains: Gains) -> float:
        total = 0.0
        for gain, count in gains:
            had = self._state.pool.get(gain, 0)
            more = self._usable(gain, had + count) - (had and self._usable(gain, had))
            total += more * (self._w.pooled if gain in POOLED else 1)
        return total

    def _usable(self, gain: Gain, count: int) -> float:
        state, realm, price = self._state, self._realm, _prices(self._w)[gain]
        match gain:
            case Gain.MOVE | Gain.FLIGHT:
                return self._campaign.marches(gain, count)
            case Gain.ATTACK | Gain.RANGED:
                return self._campaign.attacks(gain, count)
            case Gain.WARRIOR | Gain.CLONE:
                count = min(count, state.reserve(state.turn))
            case Gain.DRAW:
                count = min(count, len(realm.bag))
            case Gain.REFRESH:
                count = 0
            case Gain.CONVERT:
                greys = sum([cube.colour is Colour.GREY for cube in bag.in_sight(realm).values()])
                count = 2 * min(count, greys)
        return price * count


def _line(
    realm: Realm, line: Line, coming: tuple[Colour, ...], turn: _Turn | None, w: Weights
) -> float:
    """What a card is worth to own, and the cubes that lie on any line."""
    cubes = realm.placed.get(line.id)
    if line.twin and not cubes:
        return 0
    worth, size = _worth(line.effect, w), len(line.slots)
    if line.mode is not Mode.GAIN:
        worth *= w.permanent_uses * (0.3 if line.mode is Mode.INSTEAD else 1)
    total = 0 if line.twin else w.card_uses * worth / (size + 1 + (line.mode is not Mode.GAIN))
    if not cubes:
        return total
    empty = [slot for slot, cube in zip(line.slots, cubes, strict=True) if not cube]
    if not empty:
        return total + worth * (line.mode is not Mode.GAIN)
    filled, later = 1 - len(empty) / size, w.begun * worth
    for slot in empty:
        later *= 0.9 if slot is Colour.ANY else 0.6 if slot in coming else 0.2
    if turn and lines.can_complete(realm, line):
        now = turn.worth(line.effect) if line.mode is Mode.GAIN else worth
        return total + max(filled * later, w.ready * now * (0.6 + 0.3 * filled))
    return total + filled * later


def ordered_moves(state: State) -> list[str]:
    """Ending the turn comes early, so that a long list never leaves it out."""
    moves = rounds.legal_moves(state)
    if state.tasks:
        return moves
    return sorted(moves, key=lambda move: (move != "end", move.startswith(("convert", "refresh"))))

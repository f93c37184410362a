"""How the searching levels evaluate a position: the points that each seat can expect at the end.

They are its score, and a weighted sum of terms for the points to come. Each term has a weight for
the start of a game, one for its end, and one for a seat that has just one turn left.
"""

from collections.abc import Sequence
from dataclasses import fields
from functools import cache
from math import tanh
from operator import attrgetter, itemgetter, mul
from typing import NamedTuple

from hoyuk_desktop.core.data.documents import read_yaml
from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.data.shipped import shipped
from hoyuk_desktop.core.kit.standings import advantage

from ..rules import lines, scoring
from ..rules.effects import objectives
from ..rules.model.effects import Mode
from ..rules.model.state import State
from ..terms import COLOURS, SETTING_UP, Ask, Objective
from . import economy
from .deployment import Deployment, deployment
from .evaluation import headway
from .ordering import gem_outcomes
from .weights import WEIGHTS
from .worth import TurnValue, map_value_of, usual_worth

_ARMY = [field.name for field in fields(Deployment)]
_MEASURES = attrgetter(*_ARMY)
TERMS = (
    *economy.TERMS,
    *_ARMY,
    *("turn", "moves_soon", "held_soon", "cities_a_turn"),
    *("ruins_a_turn", "haunted_a_turn", "prey_and_red", "idle_and_green"),
)
#: The weights of the terms: early, late, and for a last turn.
Table = Sequence[Sequence[float]]

#: The way that is left to the nearest objective, as a game begins.
_WHOLE_WAY = 0.7
#: So many points make a unit of evaluation, to which a sure win adds so much.
_POINTS, _WIN = 8, 1.5
#: The lead that makes a win likely: in the last round, just before it, and at the start.
_LAST_LEAD, _LATE_LEAD, _EARLY_LEAD = 4, 8, 14
#: Haste begins after so many rounds for each objective and one more, and grows for so many.
_PATIENCE, _HASTENING = 4, 12
#: In full haste: the share of the points to come that is given up, and an objective's worth.
_IMPATIENCE, _HEADWAY = 0.7, 12
#: While a turn is planned, a hex counts for more than to `easy`, so that walks are tried.
_GUIDE = WEIGHTS._replace(control=0.6)


class Standing(NamedTuple):
    """One seat's score, and the terms that predict its points to come."""

    score: float
    #: The share of each row of the table: none, for a seat that will not play again.
    shares: tuple[float, float, float] = (0, 0, 0)
    terms: Sequence[float] = ()

    def to_come(self, table: Table) -> float:
        rows = zip(self.shares, table, strict=True)
        return sum([s * sum(map(mul, row, self.terms)) for s, row in rows if s])


@cache
def fitted() -> Table:
    """Reads the weights of the terms, which LSTD(λ) fitted."""
    data = read_yaml(shipped("rules", "hyperborea", "appraisal.yaml"))
    columns = [[weight.decimal() for weight in data[name].items(3, 3)] for name in TERMS]
    return [list(row) for row in zip(*columns, strict=True)]


def evaluate(state: State, planner: Seat | None, table: Table | None = None) -> list[float]:
    """Evaluates a position for every seat.

    A turn that is being planned is weighed as if it ended here, plus what is left to spend.
    """
    ask = state.ask
    if ask in (Ask.TILE, Ask.FIRST_CARD) or (ask is Ask.BONUS_CUBE and _is_untouched(state)):
        return [0] * len(state.realms)  # either tile is worth playing
    if outcomes := gem_outcomes(state):
        return max(
            (evaluate(each, planner, table) for each in outcomes), key=itemgetter(state.acting)
        )
    is_ending = planner == state.turn and ask not in SETTING_UP and not state.is_over
    early = _way_left(state)
    haste = _haste(state)
    points = [
        each.score + (1 - _IMPATIENCE * haste) * each.to_come(table or fitted())
        for each in standings(state, is_ending, early)
    ]
    if haste and planner is not None:
        points[planner] += haste * _HEADWAY * headway(state, planner)
    if is_ending and ask is not Ask.RESET:
        points[state.turn] += _unspent(state)
    leads = [advantage(points, seat, 1) for seat in state.seats]
    if state.is_over:
        winner = scoring.leader(state)
        return [x / _POINTS + (_WIN if s == winner else -_WIN) for s, x in enumerate(leads)]
    likely = _LATE_LEAD + early * (_EARLY_LEAD - _LATE_LEAD)
    likely = likely if state.last_seat is None else _LAST_LEAD
    return [lead / _POINTS + _WIN * tanh(lead / likely) for lead in leads]


def _haste(state: State) -> float:
    """From 0 to 1, as a game drags on. Two players who wait for better could wait for ever."""
    late = state.round - _PATIENCE * (1 + state.config.length)
    return min(max(late / _HASTENING, 0), 1)


def _is_untouched(state: State) -> bool:
    return all(len(realm.bag) == len(COLOURS) for realm in state.realms)


def _way_left(state: State) -> float:
    """From 1 to 0, as the end nears."""
    ways = []
    for objective in Objective:
        runs = [objectives.progress(state, seat, objective) for seat in state.seats]
        ways.append(min(1, max([reached / needed for reached, needed in runs])))
    length = state.config.length
    return min(1, (length - sum(sorted(ways)[-length:])) / _WHOLE_WAY)


def standings(state: State, is_ending: bool = False, early: float | None = None) -> list[Standing]:
    seats, found = len(state.realms), []
    early = _way_left(state) if early is None else early
    following = (state.turn + is_ending) % seats
    for seat, realm in enumerate(state.realms):
        board = economy.economy(realm, is_ending and seat == state.turn)
        army, wait = deployment(state, seat, board.resets), (seat - following) % seats
        score = sum(scoring.points(state, realm, [])) + army.territory
        if state.last_seat is None:
            shares = early, 1 - early, 0.0
        elif wait < (state.last_seat - following) % seats and not state.is_over:
            shares = 0, 0, 1
        else:
            found.append(Standing(score))
            continue
        green, red = board.coming[:2]
        terms = [
            *board.terms,
            *_MEASURES(army),
            *(1, 1 - wait / (seats - 1), army.held_sites / board.wait, army.cities / board.cycle),
            *(army.ruins / board.cycle, army.haunted_sites / board.cycle),
            min(army.prey, 2) * min(red, 2),
            min(army.idle_at_home + army.idle_abroad, 2) * min(green, 2),
        ]
        found.append(Standing(score, shares, terms))
    return found


def _unspent(state: State) -> float:
    """Values the pool, and the lines that the hand can complete. It only steers the search."""
    seat, realm = state.turn, state.realms[state.turn]
    turn = TurnValue(state, map_value_of(state, seat, _GUIDE), _GUIDE)
    total = turn.unspent()
    for line in realm.lines if realm.hand else ():
        cubes = realm.placed.get(line.id)
        if cubes and None in cubes and lines.can_complete(realm, line):
            now = line.mode is Mode.GAIN
            worth = turn.worth(line.effect) if now else usual_worth(line.effect, _GUIDE)
            total += worth * (0.5 - 0.2 * cubes.count(None) / len(cubes))
    return total

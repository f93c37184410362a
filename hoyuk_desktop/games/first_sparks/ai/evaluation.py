"""How a computer player evaluates a position: by how soon each clan could reach the goal."""

from math import sqrt

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.kit.hexes import HEX_HEIGHT_RATIO
from hoyuk_desktop.core.kit.standings import advantage

from ..rules import rounds, scoring
from ..rules.model.landscape import CELLS, Landscape
from ..rules.model.state import State
from ..terms import GOAL, LARGEST_CLAN, LAST_ROUND, MOST_NEW_MEMBERS, Kind, Stage
from . import forecast
from .forecast import Clan
from .weights import WEIGHTS, Weights

_WIN, _POINTS_A_ROUND = 1000, 10
_ROUNDS_FORESEEN = 11
#: The new members after which a clan has usually reached every hunting area that it needs.
_FAR_MEMBERS = 4
#: About as much as an evaluation is usually wrong by.
_OPENING_LEEWAY = 0.2


def value(state: State, seat: Seat, weights: Weights = WEIGHTS) -> float:
    """A seat's prospects in points, less a share of its rivals'."""
    if not any(state.members):
        return _compactness(state.land)
    if state.stage is Stage.OVER:
        return _WIN * (1 if seat in scoring.winners(state) else -1) + state.size(seat)
    if state.last_round and state.stage is Stage.SPREAD:
        return _last_push(state, seat)
    moment, state = forecast.moment_of(state), forecast.settled(state)
    clans = forecast.clans(state, moment, weights)
    prospects = [prospects_of(state, each, clan, weights) for each, clan in enumerate(clans)]
    if state.round == 1 and state.members[seat] & sum(state.config.preset.starts):
        prospects[seat] += weights.suggested * state.config.ready_map
    return advantage(prospects, seat, weights.rivalry)


def prospects_of(state: State, seat: Seat, clan: Clan, w: Weights) -> float:
    wits = w.intelligence * state.knows(seat, Kind.INTELLIGENCE)
    known = (wits + w.fire * state.knows(seat, Kind.FIRE)) * (GOAL - max(scoring.outlook(state)))
    held = w.member * clan.size + w.income * sum(clan.yields)
    return known + held - _POINTS_A_ROUND * _finish(state, clan, w)


def _share(part: float) -> float:
    return 0 if part < 0 else min(part, 1)


def _growth(food: float, toll: float) -> float:
    """The new members that this food pays for, in fractions."""
    half = toll + 0.5
    return min(MOST_NEW_MEMBERS, sqrt(half * half + 2 * food) - half) if food > 0 else 0


def _finish(state: State, clan: Clan, w: Weights) -> float:
    """The round, in fractions, in which a clan that plays steadily reaches the goal."""
    now, size, food, tools = clan.round, clan.size, clan.food, sorted(clan.yields)
    prices, toll, far = state.config.preset.tool_prices, clan.toll, clan.far
    speed, reached = w.market * (len(state.food) + 1), size
    for later in range(now, min(now + _ROUNDS_FORESEEN, LAST_ROUND + 1)):
        price = prices[min(int(speed * later), len(prices) - 1)]
        better = clan.variety * w.card * sqrt(price)
        if later > now or clan.hunts:
            if later > now or clan.buys:
                worth, cost = clan.card if later == now and clan.card else (better, price)
                pays = _share((worth - tools[0]) * (GOAL - size) / w.pace / cost - 0.5)
                bought = pays * _share((food - cost + w.bargain) / w.bargain)
                food -= bought * min(cost, food)
                tools[0] += bought * (worth - tools[0])
                tools.sort()
            food -= 0 if clan.keeps_food else food // 3 if later == now else max(0, food - 1) / 3
            income = sum(tools) - far
            food += (income if later > now or clan.catch is None else clan.catch) - size
            if food < 0:
                size, food = max(1, size + food), 0
        most = _growth(food, toll)
        if size + most >= GOAL:
            return later - (size + most - GOAL) / max(size + most - reached, 1)
        reached = size + most
        if far > 0 and food >= clan.way.price:
            size, food, far = size + clan.way.steps, food - clan.way.price, 0
        wanted = price * _share((better - tools[0]) * (GOAL - size - 2) / w.pace / price - 0.5)
        fed = sum(tools) - far - size - w.surplus * wanted + w.larder * food
        new = max(0, min(_growth(food - w.reserve * wanted, toll), fed))
        size, food = size + new, food - new * (new / 2 + toll + 0.5)
        far *= 1 - _share(new / _FAR_MEMBERS)
    return now + _ROUNDS_FORESEEN + (GOAL - reached - (sum(tools) - far) / 2) / w.pace


def _last_push(state: State, seat: Seat) -> float:
    """Values the last spreading, in which those yet to spread spend all that they have."""
    place = state.order.index(state.turn)
    sizes: list[float] = []
    for each in state.seats:
        size, food = state.size(each), state.food[each]
        if state.order.index(each) <= place:
            toll = 1 if state.knows(each, Kind.SPEECH) else 1.5
            for base in range(state.placed if each == state.turn else 0, MOST_NEW_MEMBERS):
                if food >= base + 1 + toll and size < LARGEST_CLAN:
                    size, food = size + 1, int(food - base - toll)
        sizes.append(size + food / 100)
    lead = sizes[seat] - max(size for each, size in enumerate(sizes) if each != seat)
    return _WIN / 2 * (1 if lead > 0 else -1) + 10 * sizes[seat] + 20 * state.size(seat)


def _compactness(land: Landscape) -> float:
    """Values a landscape: many borders, in a shape half as wide again as high, like the table."""
    if not land.tiles:
        return 0
    xs, ys = zip(*(cell.centre(1) for cell in land.hexagons), strict=True)
    extent: float = max((max(xs) - min(xs) + 1) / 1.5, max(ys) - min(ys) + HEX_HEIGHT_RATIO)
    return sum(space.neighbours.bit_count() for space in land.spaces.values()) - 4 * extent


def leeway(state: State) -> float:
    """How far from its best plan `normal` may stray: only in the first round, once the map is laid.

    Every game begins with the same market, so a fixed opening would repeat its mistakes from the
    same place in turn order.
    """
    return _OPENING_LEEWAY if state.round == 1 and state.stage is not Stage.TILE else 0


def ordered_moves(state: State) -> list[str]:
    """Orders the legal moves. Tiles that keep the landscape compact come first."""
    moves = rounds.legal_moves(state)
    if state.stage is Stage.TILE:
        laid = state.land.hexagons

        def contacts(move: str) -> int:
            return sum(c in laid for word in move.split()[1:] for c in CELLS[word].neighbours())

        moves.sort(key=contacts, reverse=True)
    return moves

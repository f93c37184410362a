"""A position as the numbers that its network learns from."""

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.kit.grid import each
from hoyuk_desktop.core.kit.standings import with_rival_features

from ..rules.model.state import State
from ..terms import GOAL, MOST_NEW_MEMBERS, Kind, Stage
from . import forecast
from .evaluation import prospects_of
from .forecast import Clan, Moment
from .weights import Weights

_KNOWLEDGE = (Kind.PLOUGH, Kind.SLED, Kind.SPEECH, Kind.INTELLIGENCE)
#: Where the map has no space left.
_NO_WAY = 6


def features(state: State, seat: Seat, w: Weights) -> list[float]:
    if not any(state.members):
        return []
    moment, state = forecast.moment_of(state), forecast.settled(state)
    clans = forecast.clans(state, moment, w)
    rows = [_clan(state, *own, w) for own in enumerate(clans)]
    is_contested = bool(state.offer) and state.stage is Stage.OFFER
    return [
        *with_rival_features(rows, seat, gap=6),
        min(state.round, 10),
        state.last_round,
        moment is Moment.BUYING,
        is_contested * (1 if state.offer and state.offer.buyer == seat else -1),
    ]


def _clan(state: State, seat: Seat, clan: Clan, w: Weights) -> list[float]:
    kinds = [card.kind for card in state.cards[seat]]
    income, (worth, price) = sum(clan.yields), clan.card or (0, 0)
    # What it will have when it next spreads, unless it buys a card.
    food = clan.food
    if clan.hunts:
        food -= 0 if clan.keeps_food else food // 3
        food += (income - clan.far if clan.catch is None else clan.catch) - clan.size
    tolls, total = _tolls(state, seat, Kind.SPEECH in kinds)
    is_done = state.last_round and clan.round > state.round
    reach = clan.size + (0 if is_done else _new_members(food, tolls))
    return [
        prospects_of(state, seat, clan, w) + 10 * min(state.round, 10),
        clan.size,
        min(clan.food, 30),
        0 if clan.keeps_food or not clan.hunts else clan.food // 3,
        max(-5, min(food, 30)),
        max(-5, min(food, 0)),
        reach,
        max(-1, min(reach - GOAL, 1)),
        income,
        clan.yields[0],
        clan.far,
        clan.way.price,
        clan.variety,
        max(0, worth - clan.yields[0]),
        price,
        clan.buys,
        clan.round - state.round,
        clan.keeps_food,
        *[kind in kinds for kind in _KNOWLEDGE],
        tolls[0],
        sum(tolls[:3]),
        sum(tolls),
        total,
        max(-5, min(income - clan.size, 5)),
        state.order.index(seat) / (len(state.order) - 1),
    ]


def _new_members(food: float, tolls: list[int]) -> float:
    for placed, toll in enumerate(tolls):
        if food < (price := placed + 1 + toll):
            return placed + max(0, food) / price
        food -= price
    return len(tolls)


def _tolls(state: State, seat: Seat, speaks: bool) -> tuple[list[int], int]:
    """The extras for a clan's next members, by the cheapest way; and for crowds up to the goal."""
    own, spaces = state.members[seat], state.land.spaces
    once = twice = near = level = 0
    for clan, members in enumerate(state.members):
        if clan != seat:
            once, twice = once | members, twice | once & members
    crowds = ((0, ~once), (2 - speaks, once & ~twice), (3 - speaks, twice))

    total, missing = 0, max(0, GOAL - own.bit_count())
    for toll, among in crowds:
        count = min(missing, (among & ~own & (1 << len(spaces)) - 1).bit_count())
        total, missing = total + toll * count, missing - count

    tolls, newest = [], own
    for _ in range(MOST_NEW_MEMBERS):
        for space in each(newest):
            near, level = near | spaces[space].neighbours, level | spaces[space].level
        ways = [
            (toll + mountain, found)
            for toll, among in crowds
            for mountain, reached in enumerate((level, near))
            if (found := among & reached & ~own)
        ]
        toll, found = min(ways, default=(_NO_WAY, 0))
        tolls.append(toll)
        own |= (newest := found & -found)
    return tolls, total

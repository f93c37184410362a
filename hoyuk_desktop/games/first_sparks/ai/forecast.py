"""Each clan's economy as a few numbers, which do not jump when a move ends a phase."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.kit.grid import each

from ..rules import buying, hunt, spreading
from ..rules.model.landscape import Spaces
from ..rules.model.state import State
from ..terms import BUYING, FOODS, OPENING, PREY, Kind, Stage
from .weights import Weights

_FARTHEST = 4


class Moment(Enum):
    """The point of a round at which a position is evaluated."""

    #: Until somebody chooses a card, a position is evaluated as at the end of the round before.
    BEFORE_BUYING = auto()
    BUYING = auto()
    AFTER_BUYING = auto()


class Way(NamedTuple):
    """The members that it takes to reach a hunting area, and what they cost."""

    steps: int = 0
    price: float = 0


class Clan(NamedTuple):
    """One clan's economy, as the forecast sees it."""

    #: The round in which it next spreads, and whether it first buys and hunts.
    round: int
    buys: bool
    hunts: bool
    size: float
    food: float
    keeps_food: bool
    #: The yield and the price of the card that it can expect, once the market is known.
    card: tuple[float, int] | None
    #: What this round's hunt brings, once that is known.
    catch: float | None
    #: What each tool brings in a usual round, with 0 for a free slot.
    yields: list[float]
    #: How much of that waits on hunting areas not yet reached, and the way there.
    far: float
    way: Way
    #: A factor on the yield of the cards to come.
    variety: float
    #: What mountains and crowds add to the price of a member.
    toll: float


def moment_of(state: State) -> Moment:
    if state.stage not in BUYING:
        return Moment.BEFORE_BUYING if state.stage in OPENING else Moment.AFTER_BUYING
    begun = state.finished or state.offer or (state.has_neutral and not state.may_discard)
    return Moment.BUYING if begun else Moment.BEFORE_BUYING


def settled(state: State) -> State:
    """The state as if the card on offer went to whoever wants it so far."""
    if offer := state.offer:
        state = state.copy()
        buying.acquire(state, offer.buyer, offer.card)
        state.finished |= {offer.buyer}
    return state


def clans(state: State, moment: Moment, w: Weights) -> list[Clan]:
    caught, left = _hunt_played_out(state, moment)
    rings = [_rings(state, state.members[seat]) for seat in state.seats]
    supplies = [more + w.leftover * n for more, n in zip(state.resupply(), left, strict=True)]
    yields = _usual_yields(state, supplies, rings, w)
    sees_market = moment is Moment.BUYING or (moment is Moment.BEFORE_BUYING and state.round == 1)
    taken, found = 0, []
    for members in state.members:
        taken |= members
    place = state.order.index(state.turn)
    for seat in state.seats:
        kinds, limit = [card.kind for card in state.cards[seat]], state.tool_limit(seat)
        kept = sorted([*yields[seat], *[(0.0, Way())] * limit])[-limit:]
        own, near = rings[seat][:2]
        within = [state.land.areas_reached(ring, food) for food in FOODS for ring in (own, near)]
        ease = 1 + w.room * min(4, (near & ~taken).bit_count()) + w.speech * (Kind.SPEECH in kinds)

        # A clan that has begun to spread is evaluated as if it stopped there.
        done = state.order.index(seat) > place - bool(state.placed)
        spread, hunts = state.stage is Stage.SPREAD and done, moment is not Moment.AFTER_BUYING
        unfed = state.stage is Stage.STARVE and state.order.index(seat) < place
        buys = spread or (hunts and seat not in state.finished)
        found.append(
            Clan(
                round=state.round + spread,
                buys=buys,
                hunts=hunts or spread or unfed,
                size=max(1, state.size(seat) - state.starving * (seat == state.turn)),
                food=state.food[seat],
                keeps_food=unfed or Kind.FIRE in kinds,
                card=_card(state, seat, supplies, rings[seat], w) if buys and sees_market else None,
                catch=None if buys else caught.get(seat),
                yields=[worth for worth, _ in kept],
                far=sum([worth for worth, way in kept if way.steps]),
                way=next((way for _, way in reversed(kept) if way.steps), Way()),
                variety=1 / (1 + w.variety * within.count(0)),
                toll=w.toll / ease,
            )
        )
    return found


def _hunt_played_out(state: State, moment: Moment) -> tuple[dict[Seat, int], list[int]]:
    """What each clan that has yet to hunt will catch, and the stocks left before the resupply."""
    stock, caught = list(state.stock), {}
    if moment is Moment.BEFORE_BUYING and state.round > 1:
        return {}, [max(0, n - more) for n, more in zip(stock, state.resupply(), strict=True)]
    waiting = state.order[: state.order.index(state.turn)] if state.starving else ()
    for seat in reversed(state.order if moment is Moment.BUYING else waiting):
        found = hunt.catches(state, seat, state.tools(seat), stock)
        best = sorted(found, key=lambda catch: catch.worth)[-state.tool_limit(seat) :]
        caught[seat] = sum([catch.worth for catch in best])
        for catch in best:
            if catch.food:
                stock[FOODS.index(catch.food)] -= catch.tokens
    return caught, stock


def _rings(state: State, members: Spaces) -> list[Spaces]:
    """The spaces of a clan, and those within a step."""
    return [members, members | state.land.beside(members)]


def _way(state: State, seat: Seat, rings: list[Spaces], areas: Spaces, w: Weights) -> Way:
    if gates := rings[1] & areas:
        return Way(
            1, 1 + min([sum(spreading.surcharges(state, seat, gate)) for gate in each(gates)])
        )
    for steps in range(2, _FARTHEST + 1):
        if steps == len(rings):
            rings.append(rings[-1] | state.land.beside(rings[-1] & ~rings[-2]))
        if rings[steps] & areas:
            break
    return Way(steps, steps * (1.5 + w.toll))


@lru_cache(maxsize=4096)
def _tokens(takes: tuple[int, ...], stock: float) -> float:
    """A tool's table with its steps smoothed, since stocks vary."""
    return sum([min(1, max(0, (stock - needed + 1.5) / 2)) for needed in takes])


def _card(
    state: State, seat: Seat, supplies: Sequence[float], rings: list[Spaces], w: Weights
) -> tuple[float, int]:
    """Clans later in the order take some of the best, and bring as many cards on sale."""
    rivals = len(set(state.order[state.order.index(seat) + 1 :]) - state.finished)
    found = []
    for card in state.market[: len(state.on_sale()) + rivals]:
        if not card.is_tool or (price := buying.price(state, card)) > state.food[seat]:
            continue
        worth = float(hunt.crops(state, seat, card))
        if food := PREY.get(card.kind):
            supply, areas = supplies[FOODS.index(food)], sum(state.land.areas[food])
            reach = 1 if rings[0] & areas else w.near if rings[1] & areas else 0
            tokens = min(supply, _tokens(card.takes, supply * w.stock))
            worth = reach * tokens * state.config.components.foods[food].worth
        found.append((w.choice * worth, price))
    lost = (rivals + 1) // 2
    return sorted(found, reverse=True)[lost] if lost < len(found) else (0, 1)


def _usual_yields(
    state: State, supplies: Sequence[float], rings: list[list[Spaces]], w: Weights
) -> list[list[tuple[float, Way]]]:
    """For each seat's tools: the food of a usual round, and the way to a hunting area."""
    yields = [
        [(float(hunt.crops(state, seat, card)), Way()) for card in state.cards[seat] if card.crops]
        for seat in state.seats
    ]
    for (kind, food), supply in zip(PREY.items(), supplies, strict=True):
        demands = []
        for seat, cards in enumerate(state.cards):
            if not (alike := [card for card in cards if card.kind is kind]):
                continue
            areas = state.land.areas_reached(state.members[seat], food)
            way = Way() if areas else _way(state, seat, rings[seat], sum(state.land.areas[food]), w)
            read = supply * w.stock + max(areas - 1, 0)
            for card in reversed(alike):
                tokens = _tokens(card.takes, read)
                demands.append((seat, tokens * w.unreached**way.steps, way))
                read -= tokens
        wanted = sum([tokens for _, tokens, _ in demands])
        share = (supply / wanted) ** w.competition if wanted > supply else 1
        for seat, tokens, way in demands:
            yields[seat].append((tokens * share * state.config.components.foods[food].worth, way))
    return yields

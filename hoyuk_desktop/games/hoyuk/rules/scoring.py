"""The final count, and who wins."""

from collections.abc import Iterable, Iterator
from itertools import islice

from hoyuk_desktop.core.data.messages import Message, Seat
from hoyuk_desktop.core.engine.events import Event, final_count
from hoyuk_desktop.core.kit.standings import ScoreSource, best

from ..terms import ADDED_ASPECTS, PIECE_OF, Aspect, Mode, Stage
from .majorities import Census
from .model.events import FinalCount, Prize
from .model.state import State

#: What a card that is still in hand scores at the end.
CARD_POINTS = 1


def end_game(state: State, events: list[Event]) -> None:
    state.stage, state.turn = Stage.OVER, state.first
    events += final_count(state, final_counts(state))


def final_counts(state: State) -> Iterator[FinalCount]:
    """What would be scored if the game ended now."""
    hands = enumerate(state.hands)
    in_hand = (Prize(seat, CARD_POINTS * len(hand), 0) for seat, hand in hands if hand)
    yield FinalCount(None, tuple(in_hand), state.village)
    yield FinalCount(Aspect.HOUSES, tuple(largest_families(state)), state.village)
    if state.config.advanced:
        census = Census(state.config, state.village)
        for aspect in ADDED_ASPECTS[Mode.ADVANCED]:
            yield FinalCount(aspect, tuple(_majorities(state, census, aspect)), state.village)


def largest_families(state: State) -> Iterator[Prize]:
    """The largest family of each block. A tie that storeys do not break scores nothing."""
    village = state.village
    families = [
        (family, seat) for seat in range(len(village.clans)) for family in village.families(seat)
    ]
    for block in village.blocks:
        ranked = [
            ((family.bit_count(), (family & village.storeys).bit_count()), seat, family)
            for family, seat in families
            if family & block.cells
        ]
        if ranked:
            top, seat, family = max(ranked)
            tied = [owner for rank, owner, _ in ranked if rank == top]
            if len(set(tied) if state.own_ties_score else tied) == 1:
                yield Prize(seat, family.bit_count(), family)


def _majorities(state: State, census: Census, aspect: Aspect) -> Iterator[Prize]:
    village = state.village
    for block in village.blocks:
        seat, pieces, _ = census.lead(block.cells, aspect)
        if seat is not None:
            cells = block.cells & village.counted(aspect) & village.owned(seat)
            yield Prize(seat, 1 if state.config.majority_by_block else pieces, cells)


def by_seat(state: State, prizes: Iterable[Prize]) -> tuple[int, ...]:
    """Adds up the prizes' points for each seat."""
    points = [0] * len(state.hands)
    for prize in prizes:
        points[prize.seat] += prize.points
    return tuple(points)


def source_of(count: FinalCount) -> tuple[Message, str]:
    """The name and the icon of a part of the final count."""
    if count.aspect is None:
        return Message("source", source="hand"), "hoyuk/card-back"
    icon = "family" if count.aspect is Aspect.HOUSES else PIECE_OF[count.aspect]
    return Message("source", source=count.aspect), f"hoyuk/{icon}"


def scores(state: State) -> tuple[ScoreSource, ...]:
    sets = ScoreSource(Message("source", source="sets"), "hoyuk/set", state.points)
    if state.stage is not Stage.OVER:
        return (sets,)
    counts = islice(final_counts(state), state.counted)
    return sets, *(ScoreSource(*source_of(count), by_seat(state, count.prizes)) for count in counts)


def outlook(state: State) -> list[int]:
    """Returns each seat's score if the game ended now."""
    prizes = by_seat(state, (prize for count in final_counts(state) for prize in count.prizes))
    return [sum(points) for points in zip(state.points, prizes, strict=True)]


def _ranks(state: State) -> list[tuple[int, int]]:
    village, sources = state.village, scores(state)
    return [
        (sum(source.points[seat] for source in sources), (houses & village.storeys).bit_count())
        for seat, houses in enumerate(village.clans)
    ]


def winners(state: State) -> list[Seat]:
    return best(_ranks(state)) if state.stage is Stage.OVER else []


def tie_rank(view: State, seat: Seat) -> tuple[int, ...]:
    return _ranks(view)[seat][1:]


def tie_break(state: State) -> Message | None:
    """Returns how a tie for first place was settled, or None without a tie."""
    top, second, *_ = sorted(_ranks(state), reverse=True)
    if top[0] > second[0]:
        return None
    return Message("tie-broken", count=top[1]) if top > second else Message("tie-stands")

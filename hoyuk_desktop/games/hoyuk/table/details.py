"""The details under a line of the log: the arithmetic behind each result."""

from collections.abc import Iterable, Iterator

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.reports import Note, quiet
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.kit.grid import Cells

from ..rules.majorities import Census
from ..rules.model import events as ev
from ..rules.model.components import Effect
from ..rules.model.state import State
from ..rules.model.village import Village
from ..terms import BUILDABLE, Aspect, Piece
from .art import art, aspect_art
from .block_names import block_name
from .prompts import some


def details(view: State, event: Event) -> Iterator[Note]:
    match event:
        case ev.Struck() if event.card.effect is not Effect.SHAMAN_LEAVES:
            yield from _struck(event)
        case ev.Lost(taker=None):
            yield from _lost(event)
        case ev.Inspected():
            yield from _inspected(view, event)
        case ev.FinalCount():
            yield from _final_count(view, event)
        case ev.SetScored():
            scale = view.config.components.set_points
            yield Note(Message("card-scores", longest=len(scale), points=scale))
        case ev.NoCardToPlay():
            yield Note(Message("why-no-card"))
        case ev.DeckClosed():
            yield Note(Message("why-deck-closes"))
        case ev.ShamanLeft():
            yield Note(Message("why-shaman-leaves"))


def _struck(struck: ev.Struck) -> Iterator[Note]:
    card, village = struck.card, struck.village
    counted = village.counted(card.aspect)
    inhabited = (block.cells for block in village.blocks if block.cells & village.houses)
    counts = sorted(((block & counted).bit_count() for block in inhabited), reverse=card.most)
    if counts:
        message = Message(
            "why-struck",
            aspect=Message("aspect-title", aspect=card.aspect),
            counts=tuple(counts),
            extreme="most" if card.most else "fewest",
            count=counts[0],
        )
        yield Note(message, aspect_art(card.aspect))
    if struck.spared:
        yield Note(
            Message("shaman-spares", block=block_name(village, struck.spared)), art("shaman")
        )
    for seat, among, owed in struck.losses:
        held = some(card.piece, among.bit_count())
        if card.effect is Effect.HALF and among.bit_count() > 1:
            message = Message("why-loses-half", who=Who(seat), pieces=held, count=owed)
        else:
            message = Message("why-loses-one", who=Who(seat), pieces=held)
        yield Note(message, seat=seat)


def _lost(lost: ev.Lost) -> Iterator[Note]:
    village, after = lost.village, lost.village.without(lost.piece, lost.cell)
    gone = tuple(
        some(piece, cells.bit_count())
        for piece in BUILDABLE.values()
        if piece is not lost.piece and (cells := village.pieces(piece) & ~after.pieces(piece))
    )
    if lost.piece is Piece.HOUSE:
        yield Note(Message("why-ruin", count=2 if lost.cell & village.storeys else 1))
    if gone:
        yield Note(Message("preview-also-lost", pieces=gone))


def _inspected(view: State, inspected: ev.Inspected) -> Iterator[Note]:
    census, awarded = Census(view.config, inspected.village), [a.aspect for a in inspected.awards]
    for aspect in view.config.aspects:
        seat, pieces, _ = census.lead(inspected.block, aspect)
        if pieces and (seat is None or aspect in awarded):
            yield from _majority(census, inspected.block, aspect)
        elif pieces:
            title = Message("aspect-title", aspect=aspect)
            yield quiet(Message("why-deck-empty", aspect=title))


def _majority(census: Census, block: Cells, aspect: Aspect) -> Iterator[Note]:
    village, (leader, most, tied) = census.village, census.lead(block, aspect)
    pieces = village.counted(aspect) & block
    counts = {seat: (pieces & village.owned(seat)).bit_count() for seat in village.residents(block)}
    title = Message("aspect-title", aspect=aspect)
    name, tallies = block_name(village, block), _tallies(counts.items())
    yield Note(Message("why-count", aspect=title, block=name, tallies=tallies), seat=leader)
    if tied:
        high = census.tie_breakers(block, aspect)
        level = (seat for seat, count in counts.items() if count == most)
        yield _tie(((seat, (high & village.owned(seat)).bit_count()) for seat in level), leader)


def _tie(heights: Iterable[tuple[Seat, int]], winner: Seat | None) -> Note:
    if winner is None:
        return quiet(Message("why-tie-stands", tallies=_tallies(heights)))
    return Note(Message("why-tie-broken", tallies=_tallies(heights)), seat=winner)


def _tallies(counts: Iterable[tuple[Seat, int]]) -> tuple[Message, ...]:
    ranked = sorted(counts, key=lambda tally: -tally[1])
    return tuple(Message("why-tally", who=Who(seat), count=count) for seat, count in ranked)


def _final_count(view: State, count: ev.FinalCount) -> Iterator[Note]:
    if count.aspect is None:
        yield Note(Message("final-rule", source="hand"))
        return
    village, census = count.village, Census(view.config, count.village)
    for block, _, _ in village.blocks:
        prize = next((prize for prize in count.prizes if prize.cells & block), None)
        if count.aspect is Aspect.HOUSES and block & village.houses:
            yield from _families(village, block, prize.seat if prize else None)
        elif block & village.counted(count.aspect):
            yield from _majority(census, block, count.aspect)
    for seat in range(len(village.clans)):
        if points := [prize.points for prize in count.prizes if prize.seat == seat]:
            terms = " + ".join(map(str, points))
            yield Note(Message("why-sum", terms=terms, count=sum(points)), seat=seat)


def _families(village: Village, block: Cells, winner: Seat | None) -> Iterator[Note]:
    families = [
        (seat, family)
        for seat in village.residents(block)
        for family in village.families(seat)
        if family & block
    ]
    sizes = [(seat, family.bit_count()) for seat, family in families]
    name = block_name(village, block)
    yield Note(Message("why-families", block=name, tallies=_tallies(sizes)), seat=winner)
    most = max(size for _, size in sizes)
    largest = [(seat, family) for seat, family in families if family.bit_count() == most]
    if len(largest) > 1:
        heights = [(seat, (family & village.storeys).bit_count()) for seat, family in largest]
        highest = max(height for _, height in heights)
        if winner is not None and heights.count((winner, highest)) > 1:
            yield Note(Message("why-own-tie-scored"), seat=winner)
        else:
            yield _tie(heights, winner)

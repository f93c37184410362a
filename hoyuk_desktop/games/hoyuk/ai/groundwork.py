"""The smaller gains of a plan, which are told when it has none in cards, leads or points."""

from collections import Counter
from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.contrasts import Contrast
from hoyuk_desktop.core.kit.grid import Cells

from ..rules import catastrophes
from ..rules.model.state import State
from ..rules.placement import legal_cells
from ..table.art import art, aspect_art
from ..terms import Piece, Stage
from .contrasts import threats_to
from .forecast import time_left


def groundwork(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    """Yields what one outcome prepares for a seat, against the other."""
    if other.stage is Stage.MARKER and one.first not in (other.first, seat):
        first = Message("edge-builds-first", who=Who(one.first))
        yield Contrast(first, art("marker"), 0.1, Message("matter-order"))
    if other.stage is Stage.RETURN:
        yield from _decks(one, other, seat)
    if one.stage is Stage.INSPECTION:
        yield from _cards_won(one, other, seat)
    else:
        yield from _holdings(one, other, seat)
        if time_left(one).rounds:
            yield from _room(one, other, seat)
        yield from _rivals_in_danger(one, other, seat)


def _decks(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    """A card goes best where the seat may yet win it, or else away from where only rivals may."""
    village, matter = one.village, Message("matter-decks")
    for aspect, now, then in zip(one.config.aspects, one.decks, other.decks, strict=True):
        name, count, instead = Message("aspect", aspect=aspect), len(now), len(then)
        if village.counted(aspect) & village.owned(seat):
            deck = Message("edge-deck-in-reach", aspect=name, count=count, instead=instead)
            yield Contrast(deck, aspect_art(aspect), 0.05, matter)
        elif village.counted(aspect):
            deck = Message("edge-rival-deck", aspect=name, count=count, instead=instead)
            yield Contrast(deck, aspect_art(aspect), -0.05, matter)


def _cards_won(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    for card in filter(None, Counter(one.hands[seat]) - Counter(other.hands[seat])):
        won = Message("edge-card-won", card=Message("card-name", piece=card))
        yield Contrast(won, art(f"card-{card}"), 0.1, Message("matter-inspection"))


def _holdings(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    leads, ends = Message("matter-groundwork"), (one, other)
    count, instead = (_houses_in_shared_blocks(state, seat) for state in ends)
    footing = Message("edge-footing", count=count, instead=instead)
    yield Contrast(footing, art("house"), 0.2, Message("matter-shared"))
    count, instead = (_pieces(state, seat) for state in ends)
    yield Contrast(Message("edge-pieces", count=count, instead=instead), art("oven"), 0.15, leads)
    count, instead = ((s.village.storeys & s.village.clans[seat]).bit_count() for s in ends)
    yield Contrast(Message("edge-storeys", count=count, instead=instead), art("storey"), 0.1, leads)
    count, instead = (len(_blocks(state, seat)) for state in ends)
    blocks = Message("edge-blocks", count=count, instead=instead)
    yield Contrast(blocks, art("house"), 0.1, Message("matter-final"))


def _room(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    """Where the families can grow, for as long as there is a round to build in."""
    count, instead = _plots(one, seat), _plots(other, seat)
    room = Message("edge-room", count=count, instead=instead)
    yield Contrast(room, art("house"), 0.02, Message("matter-room"))


def _plots(state: State, seat: Seat) -> int:
    village = state.village
    beside = village.grid.beside(village.clans[seat]) & ~village.houses
    return (beside & legal_cells(village, seat, Piece.HOUSE)).bit_count()


def _rivals_in_danger(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    if not (cards := len(catastrophes.possible_next(one))):
        return
    for rival in one.seats_from(seat)[1:]:
        count, instead = threats_to(one, rival), threats_to(other, rival)
        struck = Message(
            "edge-rival-threats", who=Who(rival), count=count, instead=instead, cards=cards
        )
        yield Contrast(struck, art("catastrophe-back"), 0.03, Message("matter-catastrophe"))


def _blocks(state: State, seat: Seat) -> list[Cells]:
    return [b.cells for b in state.village.blocks if b.cells & state.village.clans[seat]]


def _houses_in_shared_blocks(state: State, seat: Seat) -> int:
    village = state.village
    shared = (block for block in _blocks(state, seat) if len(village.residents(block)) > 1)
    return sum((block & village.clans[seat]).bit_count() for block in shared)


def _pieces(state: State, seat: Seat) -> int:
    village = state.village
    kinds = village.ovens, village.shrines, village.pens
    return sum((kind & village.owned(seat)).bit_count() for kind in kinds)

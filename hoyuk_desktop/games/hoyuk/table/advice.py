"""A word before a plainly wasteful move, and the reasons for a hint."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.reports import Note
from hoyuk_desktop.core.kit.grid import Cells, each

from ..rules import cards
from ..rules.building import open_cells
from ..rules.majorities import Census
from ..rules.model.state import State
from ..rules.model.village import Village
from ..rules.scoring import by_seat, final_counts, source_of
from ..terms import Aspect, Piece, Stage
from .art import art, aspect_art, mini_art
from .zones.board import held_piece

#: The pieces that score nothing at the end, and serve only to win cards.
_FOR_CARDS = (Piece.OVEN, Piece.SHRINE, Piece.PEN)


def caution(view: State, move: str) -> Message | None:
    words = tuple(move.split())
    if view.power:
        return None
    piece = held_piece(view, words)
    cell = view.village.grid.cell.get(words[1], 0) if words[1:] else 0
    if view.last_round and view.stage is Stage.CARDS_4:
        return _at_last_call(view, words[0], piece if cell else None)
    if piece is Piece.HOUSE and cell & view.village.houses:
        return _costly_storey(view, cell)
    if piece in _FOR_CARDS and cell:
        return _idle_piece(view, piece, cell)
    return None


def unplayed_set(view: State, seat: Seat) -> tuple[int, int] | None:
    """The size and the points of the set that a seat loses by passing in the last window."""
    if not (view.last_round and view.stage is Stage.CARDS_4):
        return None
    hand, scale = view.hands[seat], view.config.components.set_points
    alike = max((hand.count(card) for card in hand if card is not Piece.WILD), default=0)
    size = min(cards.plays_left(view, seat), len(scale), alike + hand.count(Piece.WILD))
    return (size, scale[size - 1]) if size and scale[size - 1] > size else None


def _at_last_call(view: State, word: str, built: Piece | None) -> Message | None:
    hand, scale = view.hands[view.turn], view.config.components.set_points
    room = min(cards.plays_left(view, view.turn), len(scale) - len(view.laid_set))
    if word == "pass":
        if lost := unplayed_set(view, view.turn):
            return Message("caution-set-unplayed", count=lost[0], points=lost[1])
    elif word == "score":
        size = len(view.laid_set)
        if room and cards.symbol_of(view.laid_set) in hand and scale[size] > scale[size - 1] + 1:
            return Message("caution-set-short", points=scale[size])
    # In the advanced game, a last pen may be for cattle.
    elif built in _FOR_CARDS and not (built is Piece.PEN and view.config.advanced):
        return Message("caution-too-late")
    return None


def _costly_storey(view: State, house: Cells) -> Message | None:
    """In the last round, a storey may be for the final count."""
    village, seat = view.village, view.turn
    block = village.block_at(house)
    before = _led(view, village, block, seat)
    after = _led(view, village.with_piece(seat, Piece.HOUSE, house), block, seat)
    if after < before and not view.last_round:
        return Message("caution-storey", aspects=_named(before - after))
    return None


def _idle_piece(view: State, piece: Piece, cell: Cells) -> Message | None:
    village, seat = view.village, view.turn
    if Census(view.config, village).is_shared(village.block_at(cell)):
        return None
    for other in each(open_cells(view, piece)):
        block = village.block_at(other)
        owners = village.grid.beside(other) & village.clans[seat]
        for house in each(owners) if piece is Piece.PEN else (0,):
            built = village.with_piece(seat, piece, other, house)
            if won := _led(view, built, block | other, seat) - _led(view, village, block, seat):
                return Message("caution-alone", aspects=_named(won))
    return None


def _led(view: State, village: Village, block: Cells, seat: Seat) -> set[Aspect]:
    """The aspects that a seat leads in a block, among those whose decks have cards."""
    decks = dict(zip(view.config.aspects, view.decks, strict=True))
    leaders = Census(view.config, village).leaders(block)
    return {aspect for aspect, leader in leaders if leader == seat and decks[aspect]}


def _named(aspects: set[Aspect]) -> tuple[Message, ...]:
    return tuple(Message("aspect", aspect=aspect) for aspect in Aspect if aspect in aspects)


def merits(before: State, after: State, seat: Seat) -> tuple[Note, ...]:
    notes = []
    if (points := after.points[seat] - before.points[seat]) > 0:
        notes.append(Note(Message("merit-points", count=points), mini_art(Piece.WILD)))
    if not (before.last_round and before.stage is Stage.CARDS_4):
        notes += _lead_merits(before, after, seat)
        notes += _village_merits(before, after, seat)
    return (*notes, *_final_merits(before, after, seat))


def _lead_merits(before: State, after: State, seat: Seat) -> Iterator[Note]:
    old, new = before.village, after.village
    taken: list[Aspect] = []
    ended: dict[Seat, set[Aspect]] = {}
    for block, _, _ in new.blocks:
        was = old.block_at(block & old.houses)
        won = _led(before, new, block, seat) - _led(before, old, was, seat)
        taken += won
        for rival in set(old.residents(was)) - {seat}:
            if lost := _led(before, old, was, rival) - _led(before, new, block, rival) - won:
                ended.setdefault(rival, set()).update(lost)
    if taken:
        message = Message("merit-leads", aspects=_named(set(taken)), count=len(taken))
        yield Note(message, aspect_art(min(taken)), covers="lead")
    for rival, lost in ended.items():
        message = Message("merit-ends-lead", who=Who(rival), aspects=_named(lost))
        yield Note(message, aspect_art(min(lost)), covers=f"lead-{rival}")


def _village_merits(before: State, after: State, seat: Seat) -> Iterator[Note]:
    old, new = before.village, after.village
    if (shared := _shared_blocks(new, seat)) > _shared_blocks(old, seat):
        yield Note(Message("merit-shares", count=shared), art("inspect"))
    if (families := len(new.families(seat))) > len(old.families(seat)):
        yield Note(Message("merit-families", count=families), art("family"), covers="family")
    if new.shaman & new.clans[seat] & ~old.shaman:
        guarded = new.block_at(new.shaman) & new.clans[seat]
        yield Note(Message("merit-shaman", count=guarded.bit_count()), art("shaman"))


def _shared_blocks(village: Village, seat: Seat) -> int:
    residents = (village.residents(block.cells) for block in village.blocks)
    return sum(seat in seats and len(seats) > 1 for seats in residents)


def _final_merits(before: State, after: State, seat: Seat) -> Iterator[Note]:
    for old, new in zip(final_counts(before), final_counts(after), strict=True):
        points = by_seat(after, new.prizes)[seat]
        if new.aspect and points > by_seat(before, old.prizes)[seat]:
            message = Message("merit-final", source=new.aspect, count=points)
            yield Note(message, source_of(new)[1])

"""Warnings before a plainly wasteful move."""

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.kit.grid import Cells, each

from ..rules import cards, scoring
from ..rules.building import open_cells, parse_piece_word
from ..rules.majorities import Census, aspects_led
from ..rules.model.state import State
from ..rules.model.village import Village
from ..rules.scoring import CARD_POINTS
from ..terms import Aspect, Piece, Stage
from .block_names import block_name
from .zones.board import held_piece

#: The pieces that score nothing at the end, and serve only to win cards.
_FOR_CARDS = (Piece.OVEN, Piece.SHRINE, Piece.PEN)
#: The fewest points that a choice of loss must throw away to be worth a word.
_BLUNDER = 2
#: A lead that what is left of one round hardly ever makes up.
_OUT_OF_REACH = 6


def caution(view: State, move: str) -> Message | None:
    words = tuple(move.split())
    if view.power:
        return None
    if view.stage is Stage.CATASTROPHE:
        return _costly_loss(view, move)
    piece = held_piece(view, words)
    cell = view.village.grid.cell.get(words[1], 0) if words[1:] else 0
    if view.last_round and view.stage is Stage.CARDS_4:
        if piece is Piece.HOUSE and cell:
            return _idle_house(view, cell)
        return _at_last_call(view, words[0], piece if cell else None)
    if piece is Piece.HOUSE and cell:
        is_chosen, is_storey = words[0] in cards.CARD_OF_WORD, cell & view.village.houses
        early_end = _last_house(view, cell) if is_chosen else None
        return early_end or (_costly_storey(view, cell) if is_storey else None)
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
    return (size, scale[size - 1]) if size and scale[size - 1] > size * CARD_POINTS else None


def _at_last_call(view: State, word: str, built: Piece | None) -> Message | None:
    hand, scale = view.hands[view.turn], view.config.components.set_points
    room = min(cards.plays_left(view, view.turn), len(scale) - len(view.laid_set))
    if word == "pass":
        if lost := unplayed_set(view, view.turn):
            size, points = lost
            kept = size * CARD_POINTS
            return Message("caution-set-unplayed", count=size, points=points, kept=kept)
    elif word == "score":
        if room and cards.symbol_of(view.laid_set) in hand:
            now, more = scale[len(view.laid_set) - 1], scale[len(view.laid_set)]
            if more > now + CARD_POINTS:
                return Message("caution-set-short", points=more, instead=now, kept=CARD_POINTS)
    # In the advanced game, a last pen may be for cattle.
    elif built in _FOR_CARDS and not (built is Piece.PEN and view.config.advanced):
        return Message("caution-too-late", count=CARD_POINTS)
    return None


def _idle_house(view: State, cell: Cells) -> Message | None:
    """Warns of a last card spent on a house that gains nothing and costs the others nothing."""
    seat, after = view.turn, view.copy()
    if min(len(view.hands[seat]), cards.plays_left(view, seat)) > 1:
        return None
    after.village = view.village.with_piece(seat, Piece.HOUSE, cell)
    was, now = scoring.outlook(view), scoring.outlook(after)
    rivals = (other for other in range(len(was)) if other != seat)
    if now[seat] > was[seat] or any(now[other] < was[other] for other in rivals):
        return None
    return Message("caution-idle-house", count=now[seat] - CARD_POINTS, points=was[seat])


def _costly_loss(view: State, move: str) -> Message | None:
    """Warns of giving up a house that splits a family, where another of the block would do."""
    piece, cell = parse_piece_word(view, move) or (None, 0)
    if piece is not Piece.HOUSE:
        return None
    loss = next(loss for loss in view.losses if loss.among & cell)
    if loss.owed > 1:  # the houses lost after it may undo the harm
        return None
    points = {house: _family_points(view, house) for house in each(loss.among)}
    if (most := max(points.values())) - points[cell] < _BLUNDER:
        return None
    return Message("caution-loss", count=points[cell], points=most)


def _family_points(view: State, lost: Cells) -> int:
    """What the acting clan's families would score at the final count, without one house."""
    after = view.copy()
    after.village = view.village.without(Piece.HOUSE, lost)
    return scoring.by_seat(after, scoring.largest_families(after))[view.turn]


def _last_house(view: State, cell: Cells) -> Message | None:
    """Warns of spending a card on the house that ends the game, from far behind."""
    seat, after = view.turn, view.copy()
    if view.last_round or view.in_supply(seat, Piece.HOUSE) > 1:
        return None
    after.village = view.village.with_piece(seat, Piece.HOUSE, cell)
    totals = scoring.outlook(after)
    totals[seat] -= CARD_POINTS  # the card, which no longer scores in hand
    gap, leader = max(totals) - totals[seat], totals.index(max(totals))
    # Earlier in the round, the construction boards may take that house anyway.
    if gap < _OUT_OF_REACH or view.stage is Stage.CARDS_1:
        return None
    return Message("caution-last-house", who=Who(leader), count=gap)


def _costly_storey(view: State, house: Cells) -> Message | None:
    """In the last round, a storey may be for the final count."""
    village, seat = view.village, view.turn
    block, built = village.block_at(house), village.with_piece(seat, Piece.HOUSE, house)
    before = aspects_led(view, village, block, seat)
    after = aspects_led(view, built, block, seat)
    if after < before and not view.last_round:
        lost = _standings(view, built, block, before - after)
        return Message("caution-storey", aspects=lost, count=len(after), instead=len(before))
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
            if won := aspects_led(view, built, block | other, seat) - aspects_led(
                view, village, block, seat
            ):
                name, leads = (
                    block_name(village, block),
                    _standings(view, built, block | other, won),
                )
                return Message("caution-alone", block=name, aspects=leads, count=len(won))
    return None


def _standings(
    view: State, village: Village, block: Cells, aspects: set[Aspect]
) -> tuple[Message, ...]:
    """Names each aspect, with the acting clan's count in a block and its best rival's."""
    census = Census(view.config, village)

    def standing(aspect: Aspect) -> Message:
        counts, lead = census.counts(block, aspect), census.lead(block, aspect)
        own, name = counts.pop(view.turn), Message("aspect", aspect=aspect)
        is_tie_won = lead.tied and lead.seat == view.turn
        kind = "tie-won" if is_tie_won else "plain" if lead.pieces else "none"
        return Message("aspect-standing", aspect=name, standing=kind, count=own, rival=max(counts))

    return tuple(standing(aspect) for aspect in Aspect if aspect in aspects)

"""What a move would change, said to the player about to make it."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.reports import Note, Tone
from hoyuk_desktop.core.engine.events import Event, Pause
from hoyuk_desktop.core.kit.grid import Cells

from ..rules import inspection
from ..rules.majorities import Census
from ..rules.model import events as ev
from ..rules.model.state import State
from ..rules.model.village import Village
from ..terms import BUILDABLE, Aspect, Piece
from .art import art, aspect_art, mini_art
from .block_names import block_name
from .prompts import some


def preview(view: State, events: Sequence[Event]) -> tuple[Note, ...]:
    """Describes a move from its events, as far as the first pause."""
    notes: list[Note] = []
    after, touched = view.village, 0
    for event in takewhile(lambda event: not isinstance(event, Pause), events):
        notes += _notes(view, event)
        if isinstance(event, ev.Built):
            after = after.with_piece(event.seat, event.piece, event.cell, event.house)
            touched |= event.cell
        elif isinstance(event, ev.Lost):
            after = after.without(event.piece, event.cell)
            touched |= event.cell
        elif isinstance(event, ev.Passed | ev.CardsReturned | ev.MarkerPassed):
            break
    if touched:
        notes += _lead_changes(view, after, touched, explain=not notes)
    return tuple(notes)


def _notes(view: State, event: Event) -> Iterator[Note]:
    match event:
        case ev.Built(piece=Piece.HOUSE):
            yield from _house(event, "storeys" if view.config.ties_by_storeys else "pieces")
        case ev.Built(piece=Piece.SHAMAN):
            yield Note(Message("preview-shaman"), tone=Tone.GOOD)
        case ev.Lost():
            yield from _loss(view, event)
        case ev.LastRound(seat=seat) if seat is not None:
            yield Note(Message("preview-last-house"), tone=Tone.WARNING)
        case ev.CardSpent(in_set=True):
            size = len(view.laid_set) + 1
            yield Note(
                Message(
                    "preview-set", count=size, points=view.config.components.set_points[size - 1]
                )
            )
        case ev.BlockChosen(block=block, awards=False):
            yield Note(_why_no_card(view, block))
            yield Note(Message("preview-choice-passes"), tone=Tone.QUIET)
        case ev.BlockChosen(block=block):
            for aspect, seat in inspection.claims(view)[block]:
                card = view.decks[view.config.aspects.index(aspect)][0] or Piece.WILD
                yield Note(
                    award(block_name(view.village, block), aspect, seat, card), mini_art(card), seat
                )
        case ev.CardsReturned(aspect=Aspect() as aspect, count=count):
            total = count + len(view.decks[view.config.aspects.index(aspect)])
            yield Note(Message("preview-return", count=total), aspect_art(aspect))
        case ev.MarkerPassed(to=seat):
            yield Note(Message("preview-marker", who=Who(seat)), art("marker"), seat)


def award(block: str, aspect: Aspect, seat: Seat, card: Piece) -> Message:
    """Returns the message that a seat takes a card for leading an aspect."""
    led = Message("aspect", aspect=aspect)
    return Message("takes-card", who=Who(seat), aspect=led, block=block, piece=card)


def _why_no_card(view: State, block: Cells) -> Message:
    if not Census(view.config, view.village).is_shared(block):
        return Message("block-not-shared")
    return Message("block-swarmed") if block & view.swarmed else Message("block-awards-nothing")


def _house(built: ev.Built, ties: str) -> Iterator[Note]:
    village, cell = built.village, built.cell
    if cell & village.houses:
        yield Note(Message("preview-storey", ties=ties))
        on_roof = (Piece.OVEN, Piece.SHRINE, Piece.VILLAGER)
        if lost := tuple(some(piece, 1) for piece in on_roof if cell & village.pieces(piece)):
            yield Note(Message("preview-also-lost", pieces=lost), tone=Tone.WARNING)
        return
    joined = [f for f in village.families(built.seat) if f & village.grid.beside(cell)]
    size = 1 + sum(joined).bit_count()
    if not village.block_at(cell):
        yield Note(Message("preview-new-block"))
    elif not joined:
        yield Note(Message("preview-new-family"))
    elif len(joined) == 1:
        yield Note(Message("preview-family-grows", count=size))
    else:
        yield Note(Message("preview-families-merge", families=len(joined), count=size))


def _loss(view: State, lost: ev.Lost) -> Iterator[Note]:
    village = lost.village
    after = village.without(lost.piece, lost.cell)
    if lost.taker is not None:
        yield Note(Message("preview-take", who=Who(lost.seat), piece=some(lost.piece, 1)))
        if lost.piece is Piece.HOUSE and not view.in_supply(lost.taker, Piece.HOUSE):
            yield Note(Message("preview-raid-ruin"), tone=Tone.WARNING)
    elif lost.piece is Piece.HOUSE:
        yield Note(Message("preview-ruin"))
    counts = {
        piece: (village.pieces(piece) & ~after.pieces(piece)).bit_count()
        for piece in BUILDABLE.values()
        if piece is not lost.piece
    }
    first_theft = view.power and view.power.victim is None and lost.piece is Piece.PEN
    if first_theft and counts.pop(Piece.CATTLE):
        yield Note(Message("preview-cattle-next"))
    if others := tuple(some(piece, count) for piece, count in counts.items() if count):
        yield Note(Message("preview-also-lost", pieces=others), tone=Tone.WARNING)
    families = len(after.families(lost.seat))
    if lost.seat == view.turn and families != len(village.families(lost.seat)):
        yield Note(Message("preview-families", count=families))


def _lead_changes(view: State, after: Village, touched: Cells, explain: bool) -> list[Note]:
    old, new = Census(view.config, view.village), Census(view.config, after)
    blocks = [block.cells for block in after.blocks if block.reach & touched]
    gained: dict[Seat, list[Aspect]] = {}
    lost: dict[Seat, list[Aspect]] = {}
    for block in blocks:
        before = dict(old.leaders(view.village.block_at(block & view.village.houses)))
        now = dict(new.leaders(block))
        for aspect in view.config.aspects:
            if aspect in now and now[aspect] != before.get(aspect):
                gained.setdefault(now[aspect], []).append(aspect)
            elif aspect in before and aspect not in now:
                lost.setdefault(before[aspect], []).append(aspect)

    notes = []
    for seat, aspects in gained.items():
        if seat == view.turn:
            message = Message("preview-you-lead", aspects=_named(aspects))
            notes.append(Note(message, aspect_art(min(aspects)), tone=Tone.GOOD))
        else:
            message = Message("preview-leads", who=Who(seat), aspects=_named(aspects))
            notes.append(Note(message, tone=Tone.WARNING))
    for seat, aspects in lost.items():
        if seat == view.turn:
            message = Message("preview-you-lose-lead", aspects=_named(aspects))
            notes.append(Note(message, tone=Tone.WARNING))
        else:
            message = Message("preview-loses-lead", who=Who(seat), aspects=_named(aspects))
            notes.append(Note(message, tone=Tone.GOOD))
    if notes and any(block & view.swarmed for block in blocks):
        notes.append(Note(Message("block-swarmed"), art("locusts"), tone=Tone.WARNING))
    if explain and not notes:
        shared = any(map(new.is_shared, blocks))
        notes.append(Note(Message("preview-no-change") if shared else Message("block-not-shared")))
    return notes


def _named(aspects: list[Aspect]) -> tuple[Message, ...]:
    return tuple(Message("aspect", aspect=aspect) for aspect in dict.fromkeys(aspects))

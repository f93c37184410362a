"""The tooltips of the things on the table."""

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.reports import InfoCard, Note, Tone, quiet
from hoyuk_desktop.core.kit.grid import Cells

from ..rules.majorities import Census
from ..rules.model.components import Board, Catastrophe, Effect
from ..rules.model.state import State
from ..terms import Aspect, Piece
from .art import art, aspect_art
from .block_names import block_name


def piece_tip(piece: Piece, *more: Note) -> InfoCard:
    rule = Note(Message("piece-rule", piece=piece))
    return InfoCard(Message("piece-name", piece=piece), (rule, *more))


def card_tip(view: State, card: Piece) -> InfoCard:
    points = tuple(view.config.components.set_points)
    notes = [
        Note(Message("card-builds", piece=card)),
        Note(Message("card-scores", longest=len(points), points=points)),
    ]
    if card in view.config.components.stand_in_cards:
        notes.append(quiet(Message("stand-in-cards")))
    return InfoCard(Message("card-name", piece=card), tuple(notes), art(f"card-{card}"))


def board_tip(view: State, board: Board) -> InfoCard:
    notes = [Note(Message("piece-name", piece=piece), art(piece)) for piece in board]
    notes.append(Note(Message("board-rule")))
    if board in view.config.components.stand_in_boards:
        notes.append(quiet(Message("stand-in-board")))
    return InfoCard(Message("board-name"), tuple(notes))


def deck_tip(view: State, aspect: Aspect) -> InfoCard:
    deck = view.decks[view.config.aspects.index(aspect)]
    title = Message("deck-name", aspect=aspect)
    if not (deck and (top := deck[0])):
        empty = Message("deck-empty") if view.config.decks_refill else Message("deck-closed")
        return InfoCard(title, (Note(empty),))
    notes = (
        Note(Message("deck-rule", aspect=Message("aspect", aspect=aspect))),
        Note(Message("deck-holds", count=len(deck), card=Message("card-name", piece=top))),
    )
    return InfoCard(title, notes, art(f"card-{top}"))


def catastrophe_text(card: Catastrophe) -> tuple[Message, ...]:
    """The card's text, from the same entry as its effect."""
    if card.effect is Effect.SHAMAN_LEAVES:
        return (Message("catastrophe-shaman-leaves"),)
    if card.most:
        target = Message("catastrophe-strikes-most", aspect=card.aspect)
    else:
        target = Message("catastrophe-strikes-fewest", aspect=card.aspect)
    if card.effect is Effect.NO_CARDS:
        return target, Message("catastrophe-no-cards")
    if card.effect is Effect.HALF:
        return target, Message("catastrophe-takes-half", piece=card.piece)
    return target, Message("catastrophe-takes-one", piece=Message("a-piece", piece=card.piece))


def power_tip(view: State, seat: Seat) -> InfoCard:
    notes = (
        Note(Message("hoyuk-clan-power", clan=view.config.clans[seat])),
        quiet(Message("power-rule", count=len(view.config.components.set_points))),
    )
    return InfoCard(Message("power-name"), notes)


def block_notes(view: State, census: Census, block: Cells) -> tuple[Note, ...]:
    """The size of a block, and who leads each aspect there."""
    village = view.village
    houses = (block & village.houses).bit_count()
    notes = [quiet(Message("block-size", block=block_name(village, block), count=houses))]
    if block & village.shaman:
        guard = Message("block-saved") if view.shaman_used else Message("block-guarded")
        notes.append(Note(guard, art("shaman")))
    if block & view.swarmed:
        notes.append(Note(Message("block-swarmed"), art("locusts"), tone=Tone.WARNING))
    if census.is_shared(block):
        notes += (_lead_note(census, block, aspect) for aspect in view.config.aspects)
    elif block & village.houses:
        notes.append(quiet(Message("block-not-shared")))
    return tuple(notes)


def _lead_note(census: Census, block: Cells, aspect: Aspect) -> Note:
    seat, count, tied = census.lead(block, aspect)
    name, icon = Message("aspect-title", aspect=aspect), aspect_art(aspect)
    if seat is None:
        return Note(Message("lead-nobody", aspect=name, count=count), icon, tone=Tone.QUIET)
    if tied:
        return Note(Message("lead-by-storeys", aspect=name, who=Who(seat), count=count), icon, seat)
    return Note(Message("lead-clear", aspect=name, who=Who(seat), count=count), icon, seat)


def aspect_names(aspects: set[Aspect]) -> tuple[Message, ...]:
    return tuple(Message("aspect", aspect=aspect) for aspect in Aspect if aspect in aspects)

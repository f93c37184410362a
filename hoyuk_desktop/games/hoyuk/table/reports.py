"""Turns each event into its log lines, animations and info card."""

from collections import Counter
from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Who
from hoyuk_desktop.core.display.reports import (
    InfoCard,
    Note,
    Report,
    Tone,
    Travel,
    last_round,
    quiet,
)
from hoyuk_desktop.core.display.sprites import seat_word
from hoyuk_desktop.core.engine.events import Event, GameEnded, RoundBegan

from ..rules.model import events as ev
from ..rules.model.components import Effect
from ..rules.model.state import State
from ..rules.scoring import by_seat, source_of
from ..terms import Piece
from .art import art, aspect_art, mini_art, piece_art
from .block_names import block_name, block_names
from .details import details
from .previews import award
from .prompts import some
from .ties import final_ties, inspection_ties
from .tips import catastrophe_text


def report(view: State, event: Event) -> Report:
    """Returns how an event is shown.

    It reads only the view's config and grid, since the event may be an old one.
    """
    return _summary(view, event)._replace(details=tuple(details(view, event)))


def _summary(view: State, event: Event) -> Report:
    match event:
        case RoundBegan(round=number):
            return Report(heading=Message("round", number=number))
        case ev.Built():
            return _built(view, event)
        case ev.Lost():
            return _lost(view, event)
        case ev.Struck():
            return _struck(view, event)
        case ev.Inspected():
            return _inspected(view, event)
        case ev.BlockChosen():
            return _block_chosen(view, event)
        case ev.Lapsed(declined=False):
            return Report(tuple(_lapsed(event)))
        case ev.InspectionEnded():
            return _inspection_summary(event)
        case ev.FinalCount():
            return _final_count(view, event)
        case GameEnded():
            info_card = InfoCard(
                Message("game-ends"), (Note(Message("final-count-rule")),), "app/trophy"
            )
            return Report(heading=Message("final-count"), info_card=info_card)
        case ev.LastRound(seat=None):
            return last_round(Message("last-round-full"))
        case ev.LastRound(seat=int(seat)):
            return last_round(Message("last-round-house", who=Who(seat)))
        case ev.CardSpent(card=card, in_set=True):
            return Report(travels=(Travel(mini_art(card), f"card-{card}", "set"),))
        case ev.ShamanLeft(cell=cell):
            name = view.village.grid.name[cell]
            travel = Travel(art("shaman"), name, "supply-shaman")
            return Report((Note(Message("shaman-leaves"), art("shaman")),), (name,), (travel,))
        case ev.CardsReturned(seat=seat, count=count, aspect=aspect) if aspect:
            deck = Message("deck-name", aspect=aspect)
            message = Message("returns-cards", who=Who(seat), count=count, deck=deck)
            travel = Travel(art("card-back"), "spent", f"deck-{aspect}")
            return Report((Note(message, aspect_art(aspect), seat),), (travel.target,), (travel,))
        case ev.MarkerPassed(seat=seat, to=other):
            note = Note(
                Message("passes-marker", who=Who(seat), other=Who(other)), art("marker"), other
            )
            return Report((note,), travels=(Travel(art("marker"), "marker", seat_word(other)),))
    line = _plain_line(view, event)
    places = (f"deck-{event.aspect}",) if isinstance(event, ev.DeckClosed) else ()
    return Report((line,) if line else (), places)


def _plain_line(view: State, event: Event) -> Note | None:
    match event:
        case ev.BoardsDealt(step=step):
            return Note(Message("boards-dealt", step=step), art("tablet"), tone=Tone.QUIET)
        case ev.Lapsed(seat=seat, declined=True):
            return Note(Message("declines", who=Who(seat)), art("tablet"), seat)
        case ev.NoCardToPlay(everybody=True):
            return quiet(Message("nobody-can-play"))
        case ev.NoCardToPlay(seats=seats):
            return quiet(Message("cannot-play", who=tuple(map(Who, seats)), count=len(seats)))
        case ev.CatastropheSkipped():
            return quiet(Message("no-catastrophe"))
        case ev.Passed(seat=seat):
            return quiet(Message("passes", who=Who(seat)))
        case ev.CardSpent(seat=seat, card=card):
            return Note(Message("plays-card", who=Who(seat), piece=card), mini_art(card), seat)
        case ev.SetScored(seat=seat, cards=cards, points=points):
            message = Message("scores-set", who=Who(seat), count=len(cards), points=points)
            return Note(message, mini_art(min(cards)), seat, Tone.GOOD)
        case ev.PowerTriggered(seat=seat, usable=usable):
            who = Who(seat)
            message = (
                Message("power-wakes", who=who) if usable else Message("power-lapses", who=who)
            )
            return Note(message, art(f"badge-{view.config.clans[seat]}"))
        case ev.DeckClosed(aspect=aspect):
            return Note(
                Message("deck-closes", aspect=aspect), art("deck-closed"), tone=Tone.WARNING
            )
        case ev.CardsReturned(seat=seat, count=count):
            return Note(
                Message("cards-leave-game", who=Who(seat), count=count), art("deck-closed"), seat
            )
    return None


def _lapsed(lapsed: ev.Lapsed) -> Iterator[Note]:
    """Yields a line for the pieces that have run out, and one for those that have no place."""
    exhausted = Counter(lapsed.exhausted)
    for why, pieces in (("supply", exhausted), ("place", Counter(lapsed.pieces) - exhausted)):
        if what := tuple(some(piece, count) for piece, count in pieces.items()):
            message = Message("lapses", who=Who(lapsed.seat), pieces=what, why=why)
            yield Note(message, art("tablet"), lapsed.seat, Tone.WARNING)


def _block_chosen(view: State, chosen: ev.BlockChosen) -> Report:
    who, name = Who(chosen.seat), block_name(chosen.village, chosen.block)
    if chosen.awards:
        return Report((quiet(Message("chooses-block", who=who, block=name)),))
    note = quiet(Message("chooses-idle-block", who=who, block=name))
    return Report((note,), view.village.grid.names(chosen.block))


def _built(view: State, built: ev.Built) -> Report:
    village, cell = built.village, built.cell
    icon, what = piece_art(view, built.seat, built.piece), built.piece.value
    if built.piece is Piece.HOUSE:
        if cell & village.houses:
            what = "storey"
        elif cell & village.ruins:
            what = "on-ruin"
        elif not village.block_at(cell):
            what = "new-block"
    message = Message("builds", who=Who(built.seat), what=what, block=block_name(village, cell))
    note = Note(message, icon, built.seat)
    name = village.grid.name[cell]
    return Report((note,), (name,), (Travel(icon, built.source, name),), marks=built.seat)


def _lost(view: State, lost: ev.Lost) -> Report:
    name, piece = lost.village.grid.name[lost.cell], some(lost.piece, 1)
    block, victim = block_name(lost.village, lost.cell), Who(lost.seat)
    if lost.taker is not None:
        message = Message("takes-from", who=Who(lost.taker), other=victim, piece=piece, block=block)
        icon = art("raid" if lost.piece is Piece.HOUSE else "theft")
        return Report((Note(message, icon, lost.taker),), (name,), marks=lost.taker)
    is_house = lost.piece is Piece.HOUSE
    note = Note(
        Message("loses-in", who=victim, piece=piece, block=block),
        art("ruin" if is_house else lost.piece),
        lost.seat,
    )
    travels = () if is_house else (Travel(art(lost.piece), name, f"supply-{lost.piece}"),)
    return Report((note,), (name,), travels, marks=lost.seat)


def _struck(view: State, struck: ev.Struck) -> Report:
    card, texts = struck.card, catastrophe_text(struck.card)
    outcome = []
    if names := block_names(struck.village, struck.blocks):
        outcome.append(Note(Message("blocks-struck", names=names, count=len(names))))
    if card.effect is Effect.HALF and any(loss.among.bit_count() % 2 for loss in struck.losses):
        outcome.append(quiet(Message("catastrophe-half-rule")))
    if struck.spared:
        spared = Message("shaman-spares", block=block_name(struck.village, struck.spared))
        outcome.append(Note(spared, art("shaman"), tone=Tone.GOOD))
    owed = Counter[int]()
    for loss in struck.losses:
        owed[loss.seat] += loss.owed
    losses = [
        Note(
            Message("loses", who=Who(seat), piece=some(card.piece, count)),
            piece_art(view, seat, card.piece),
            seat,
        )
        for seat, count in owed.items()
    ]
    if card.effect is Effect.SHAMAN_LEAVES and not struck.village.shaman:
        outcome.append(quiet(Message("shaman-away")))
    elif card.effect in (Effect.ONE, Effect.HALF) and not owed:
        outcome.append(quiet(Message("nothing-lost")))

    headline = Message("catastrophe-line", name=card.face.name, text=texts[0])
    notes = (
        Note(headline, card.face.picture, tone=Tone.WARNING),
        *map(quiet, texts[1:]),
        *outcome,
    )
    info_card = InfoCard(card.face.name, (*map(Note, texts), *outcome, *losses), card.face.picture)
    return Report(
        notes, struck.village.grid.names(sum(struck.blocks) | struck.spared), info_card=info_card
    )


def _inspected(view: State, inspected: ev.Inspected) -> Report:
    awards, name = inspected.awards, block_name(inspected.village, inspected.block)
    notes = tuple(Note(award(name, *won), mini_art(won.card), won.seat) for won in awards)
    notes += tuple(inspection_ties(view, inspected))
    travels = tuple(Travel(mini_art(w.card), f"deck-{w.aspect}", seat_word(w.seat)) for w in awards)
    info_card = InfoCard(Message("inspection-of", block=name), notes)
    return Report(notes, inspected.village.grid.names(inspected.block), travels, info_card)


def _inspection_summary(ended: ev.InspectionEnded) -> Report:
    if not any(ended.won):
        note = Note(Message("nobody-wins-cards"), art("inspect"))
        hint = quiet(Message("how-to-win-cards"))
        return Report((note,), info_card=InfoCard(Message("inspection-over"), (note, hint)))
    notes = tuple(
        Note(Message("wins-cards", who=Who(seat), count=count), art("card-back"), seat)
        for seat, count in enumerate(ended.won)
    )
    return Report(info_card=InfoCard(Message("inspection-over"), notes))


def _final_count(view: State, count: ev.FinalCount) -> Report:
    title, icon = source_of(count)
    source = count.aspect or "hand"
    notes = tuple(
        Note(Message("final-points", who=Who(seat), count=points, source=source), icon, seat)
        for seat, points in enumerate(by_seat(view, count.prizes))
        if points
    )
    if count.aspect and count.aspect != "houses" and view.config.majority_by_block:
        rule = Message("final-rule-by-block")
    else:
        rule = Message("final-rule", source=source)
    rules = (rule, Message("final-ties")) if count.aspect else (rule,)
    info_card = InfoCard(
        title, (*map(quiet, rules), *(notes or [Note(Message("nobody-scores"))])), icon
    )
    cells = sum(prize.cells for prize in count.prizes)
    ties = final_ties(view, count)
    return Report((*notes, *ties), view.village.grid.names(cells), info_card=info_card)

"""Turns each event into its log lines, animations and info card."""

from collections.abc import Iterator
from itertools import groupby

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.layout_parts import signed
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

from ..rules import scoring
from ..rules.model import events as ev
from ..rules.model.components import SHUFFLE
from ..rules.model.landscape import CELL_WORDS
from ..rules.model.state import State
from ..terms import FOODS, GOAL, PREY
from .art import art, clan_art, food_art
from .details import details
from .places import areas_beside
from .tips import card_title, catch_line, tokens


def report(view: State, event: Event) -> Report:
    """Returns how an event is shown.

    It reads only the view's config, since the event may be an old one.
    """
    return _summary(view, event)._replace(details=tuple(details(view, event)))


def _summary(view: State, event: Event) -> Report:
    match event:
        case RoundBegan(round=number):
            return Report(heading=Message("round", number=number))
        case ev.TileLaid(seat=seat, laid=laid):
            foods = tuple(Message("area-name", food=half.food) for _, half in laid.hexagons())
            note = Note(Message("lays-tile", who=Who(seat), areas=foods), art("tile"), seat)
            return Report((note,), tuple(CELL_WORDS[cell] for cell in laid.cells))
        case ev.Settled():
            return _settled(view, event)
        case ev.Starved(seat=seat, space=space):
            lost = Message(
                "starves", who=Who(seat), count=1, where=areas_beside(event.land, [space])
            )
            note = Note(lost, art("famine"), seat, Tone.WARNING)
            return Report((note,), (space,), marks=seat)
        case ev.Bought(seat=seat, card=card, bonus=bonus):
            paid = Message("buys", who=Who(seat), card=card_title(card), count=card.price - bonus)
            travel = Travel(card.face.picture, card.word, seat_word(seat))
            return Report((Note(paid, card.face.picture, seat, Tone.GOOD),), travels=(travel,))
        case ev.Spoiled(losses=losses):
            notes = tuple(_spoiled(seat, loss) for seat, loss in enumerate(losses))
            logged = tuple(note for note, loss in zip(notes, losses, strict=True) if loss)
            return Report(logged, info_card=InfoCard(Message("spoilage"), notes))
        case ev.Hunted():
            return _hunted(event)
        case ev.HuntEnded(hauls=hauls) if hauls:
            return Report(info_card=InfoCard(Message("hunt-over"), tuple(map(_balance, hauls))))
        case ev.Resupplied(tokens=counts):
            more = tuple(tokens(food, n) for food, n in zip(FOODS, counts, strict=True) if n)
            note = Note(Message("resupplied", tokens=more), art("resupply"))
            areas = tuple(CELL_WORDS[cell] for cell in event.land.hexagons)
            info_card = InfoCard(Message("phase-bureaucracy"), (note,))
            return Report((note,), areas, info_card=info_card) if more else Report()
        case ev.MarketShrank():
            note = Note(Message("market-shrinks"), art("shuffle"), tone=Tone.WARNING)
            return Report((note,), info_card=InfoCard(None, (note,)))
        case ev.LastRound(seat=None):
            return last_round(Message("rounds-run-out"))
        case ev.LastRound(seat=int(seat)):
            return last_round(Message("goal-reached", who=Who(seat), count=GOAL))
        case GameEnded():
            rule = Note(Message("step-rule", stage="over"))
            info_card = InfoCard(Message("game-ended"), (rule,), "app/trophy")
            return Report(heading=Message("final-count"), info_card=info_card)
        case ev.ClansCounted(sizes=sizes, food=food, places=places):
            notes = tuple(
                Note(Message("ends-with", who=Who(s), count=size, food=food[s]), art("clan"), s)
                for s, size in enumerate(sizes)
            )
            if tie := scoring.tie_among(sizes, food):
                notes += (Note(tie, art("food")),)
            return Report(notes, places, info_card=InfoCard(Message("final-count"), notes))
    return Report(_plain_lines(event))


def _plain_lines(event: Event) -> tuple[Note, ...]:
    match event:
        case ev.Stayed(seat=seat):
            return (quiet(Message("stays", who=Who(seat))),)
        case ev.Passed(seat=seat):
            return (quiet(Message("buys-nothing", who=Who(seat))),)
        case ev.Offered(seat=seat, card=card, rivals=rivals) if rivals:
            return (
                Note(Message("offers", who=Who(seat), card=card_title(card)), art("offer"), seat),
            )
        case ev.Answered(seat=seat, card=card, wants=True):
            wanted = Message("wants-it", who=Who(seat), card=card_title(card))
            return (Note(wanted, art("take"), seat),)
        case ev.Answered(seat=seat, card=card):
            return (quiet(Message("declines", who=Who(seat), card=card_title(card))),)
        case ev.Dropped(seat=seat, card=card) | ev.Scrapped(seat=seat, card=card, tokens=0):
            gone = Message("discards", who=Who(seat), card=card_title(card))
            return (Note(gone, art("discard"), seat),)
        case ev.Scrapped(seat=seat, card=card, tokens=count):
            lost = tokens(PREY[card.kind], count)
            gone = Message("discards-with", who=Who(seat), card=card_title(card), tokens=lost)
            return (Note(gone, art("discard"), seat),)
        case ev.Drawn(card=card) if card is SHUFFLE:
            return (Note(Message("shuffle-drawn"), art("shuffle"), tone=Tone.WARNING),)
        case ev.Drawn(card=card, ends_bonus=ends_bonus):
            drawn = quiet(Message("drawn", card=card_title(card)))
            return (drawn, quiet(Message("bonus-lost"))) if ends_bonus else (drawn,)
        case ev.Unsold(card=card):
            return (quiet(Message("unsold", card=card_title(card))),)
        case ev.Buried(card=card):
            return (quiet(Message("buried", card=card_title(card))),)
        case ev.OrderSet(order=order):
            new = Note(Message("new-order", who=tuple(map(Who, order))), art("order"))
            return (new, *_order_ties(event))
    return ()


def _order_ties(event: ev.OrderSet) -> Iterator[Note]:
    """Says what set apart the clans of one size."""
    for size, alike in groupby(event.standings, key=lambda standing: standing.size):
        tied = tuple(Message("with-card", who=Who(s.seat), rank=s.rank) for s in alike)
        if len(tied) > 1:
            yield quiet(Message("order-tie", count=size, clans=tied))


def _settled(view: State, settled: ev.Settled) -> Report:
    seat, picture = settled.seat, clan_art(view, settled.clan, "member")
    piece = "member" if settled.clan == seat else "neutral"
    where = areas_beside(settled.land, [settled.space])
    if piece == "neutral":
        message = Message("places-neutral", who=Who(seat), count=1, where=where)
    else:
        message = Message("settles", who=Who(seat), count=sum(settled.cost), where=where)
    travel = Travel(picture, piece, settled.space)
    return Report((Note(message, picture),), (settled.space,), (travel,), marks=seat)


def _spoiled(seat: Seat, loss: int | None) -> Note:
    if loss is None:
        return Note(Message("fire-keeps", who=Who(seat)), art("fire"), seat)
    return Note(Message("spoils", who=Who(seat), count=loss), art("spoil"), seat)


def _balance(haul: ev.Haul) -> Note:
    net = haul.worth - haul.mouths
    message = Message(
        "hunts", who=Who(haul.seat), count=haul.worth, eaten=haul.mouths, net=signed(net)
    )
    return Note(message, art("hunt"), haul.seat, Tone.WARNING if net < 0 else Tone.PLAIN)


def _hunted(hunted: ev.Hunted) -> Report:
    seat = hunted.seat
    eats = Note(Message("clan-eats", count=hunted.mouths), art("hunger"))
    info_card = InfoCard(
        Message("hunt-of", who=Who(seat)), (*map(catch_line, hunted.catches), eats)
    )
    travels = tuple(
        Travel(food_art(catch.food), f"stock-{catch.food}", seat_word(seat))
        for catch in hunted.catches
        if catch.food and catch.tokens
    )
    return Report((_balance(hunted.haul),), hunted.places, travels, info_card)

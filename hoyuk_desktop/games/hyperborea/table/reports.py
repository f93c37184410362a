"""Each event as the log, the animations and the info cards show it."""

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
from ..rules.model.effects import Gain, Loss
from ..rules.model.state import State
from ..terms import GHOST
from .art import art, people_art
from .details import details
from .icons import gain_art, loss_art
from .phrases import (
    amount,
    amounts,
    card_name,
    colour_name,
    either,
    hex_name,
    line_name,
    loss_name,
    tile_name,
)


def report(view: State, event: Event) -> Report:
    """Returns how an event is shown.

    Of the view, only the config is used: the event may be an old one.
    """
    return _summary(view, event)._replace(details=tuple(details(view.config, event)))


def _summary(view: State, event: Event) -> Report:
    match event:
        case RoundBegan(round=number):
            return Report(heading=Message("round", number=number))
        case ev.CardsShown(cards=cards):
            return Report((quiet(Message("cards-shown", cards=tuple(map(card_name, cards)))),))
        case ev.LastRound(seat=None):
            return last_round(Message("rounds-run-out"))
        case ev.LastRound(seat=int(seat)):
            return last_round(Message("last-turns", who=Who(seat)))
        case GameEnded():
            info_card = InfoCard(
                Message("game-ended"), (Note(Message("final-rule")),), "app/trophy"
            )
            return Report(heading=Message("final-count"), info_card=info_card)
        case ev.Counted(source=source, tallies=tallies):
            notes = tuple(
                Note(Message("standing", who=Who(seat), count=points), source.icon, seat)
                for seat, points in enumerate(source.points)
            )
            is_land = source.label.params["source"] == "territory"
            held = tuple(held_hex.place for tally in tallies for held_hex in tally.hexes if is_land)
            return Report(
                notes, held, info_card=InfoCard(source.label, notes), heading=source.label
            )
        case ev.TieBroken(verdict=verdict):
            note = Note(verdict, "app/trophy")
            return Report((note,), info_card=InfoCard(Message("tie-title"), (note,)))
        case ev.SeatEvent():
            return _located_report(view, event) or Report(tuple(filter(None, [_log_line(event)])))
    return Report()


def _located_report(view: State, event: ev.SeatEvent) -> Report | None:
    """Reports the events that move a piece or light a place; None for the others."""
    seat, who = event.seat, Who(event.seat)
    warrior = people_art(view, seat, "warrior")
    match event:
        case ev.CubePlaced(colour=colour, line=line, slot=slot, missing=missing):
            notes = () if missing else (quiet(Message("completes", who=who, line=line_name(line))),)
            return Report(notes, travels=(Travel(art(f"cube-{colour}"), f"cube-{colour}", slot),))
        case ev.WarriorMoved(source=source, target=target, by=by, cost=cost):
            text = Message(
                "walks",
                who=who,
                source=hex_name(source),
                target=hex_name(target),
                spent=amount(by, cost),
            )
            note = Note(text, art(by), seat)
            return Report(
                (note,), (target,), (Travel(warrior, f"warrior-{source}", target),), marks=seat
            )
        case ev.HexesRevealed(places=places):
            names = tuple(map(hex_name, places))
            return Report((quiet(Message("reveals", count=len(places), where=names)),), places)
        case ev.SiteEntered(site=site, is_city=is_city):
            kind = "city" if is_city else "ruin"
            text = Message("enters", who=who, site=kind, where=hex_name(site))
            return Report((Note(text, art(kind), seat),), (site,), marks=seat)
        case ev.Attacked(place=place, victim=victim, outcome=outcome):
            other = Who(seat if victim == GHOST else victim)
            text = Message("strikes", who=who, other=other, outcome=outcome, where=hex_name(place))
            tone = Tone.PLAIN if victim == GHOST else Tone.WARNING
            taken = outcome in (ev.Outcome.GHOST, ev.Outcome.TROPHY)
            figure = art("ghost") if victim == GHOST else people_art(view, victim, "warrior")
            travels = (Travel(figure, place, seat_word(seat)),) if taken else ()
            return Report((Note(text, art("attack"), seat, tone),), (place,), travels, marks=seat)
        case ev.Reset(sites=sites):
            return Report((Note(Message("resets", who=who), art("reset"), seat),), sites)
        case ev.Fortified(place=place):
            text = Message("fortifies", who=who, where=hex_name(place))
            return Report((Note(text, art("fortress"), seat),), (place,))
        case ev.FortressesExpired(places=places):
            text = Message("fortresses-expire", who=who, where=tuple(map(hex_name, places)))
            return Report((quiet(text),), places)
        case ev.Recruited(place=place, by=by):
            text = Message("recruits", who=who, by=by or "free", where=hex_name(place))
            note = Note(text, art(by or Gain.WARRIOR), seat)
            return Report(
                (note,), (place,), (Travel(warrior, by or seat_word(seat), place),), marks=seat
            )
        case ev.Lost(loss=loss, place=place):
            text = Message("loses", who=who, loss=loss_name(loss))
            if loss is Loss.WARRIOR:
                text = Message("loses-warrior", who=who, where=hex_name(place))
            note = Note(text, loss_art(loss), seat, Tone.WARNING)
            return Report((note,), (place,) if place else ())
        case ev.CardLearnt(card=card):
            note = Note(
                Message("learns", who=who, card=card_name(card)), card.face.picture, seat, Tone.GOOD
            )
            return Report((note,), travels=(Travel(card.face.picture, card.word, seat_word(seat)),))
    return None


def _log_line(event: ev.SeatEvent) -> Note | None:
    seat, who = event.seat, Who(event.seat)
    match event:
        case ev.Gained(gains=gains):
            text = Message("gains", who=who, gains=amounts(gains))
            return Note(text, gain_art(gains[0][0]), seat, Tone.GOOD)
        case ev.Fizzled(price=price):
            return quiet(Message("fizzles", who=who, loss=loss_name(price)))
        case ev.Lapsed(gains=gains, choices=choices):
            unmade = (Message("choices-count", count=choices),) if choices else ()
            return quiet(Message("lapses", who=who, things=(*amounts(gains), *unmade)))
        case ev.TileChosen(tile=tile):
            return Note(
                Message("chooses-tile", who=who, tile=tile_name(tile)), art("crystal"), seat
            )
        case ev.TileDrawn(tile=tile):
            return Note(Message("draws-tile", who=who, tile=tile_name(tile)), art("crystal"), seat)
        case ev.ChoicePooled(effect=effect):
            return Note(
                Message("gains-choice", who=who, options=either(effect.options)), art("or"), seat
            )
        case ev.GemsOffered(count=count):
            return Note(Message("may-take-gems", who=who, count=count), art("gem"), seat)
        case ev.GemsDeclined(count=count):
            return Note(Message("declines-gems", who=who, count=count), art("gem"), seat)
        case ev.PowerUsed():
            return Note(Message("uses-power", who=who), art("crystal"), seat)
        case ev.Declined():
            return quiet(Message("forgoes", who=who))
        case ev.DawnTriggered(line=line):
            return Note(Message("dawns", who=who, line=line_name(line)), art("dawn"), seat)
        case ev.Spied(card=card):
            return Note(Message("spies", who=who, card=card_name(card)), art("spy"), seat)
        case ev.CubesDrawn(cubes=cubes):
            return quiet(Message("draws", who=who, cubes=tuple(map(colour_name, cubes))))
        case ev.ReturnedToBag(colour=colour):
            return quiet(Message("bags", who=who, colour=colour_name(colour)))
        case ev.CubesGenerated(count=0):
            return quiet(Message("no-cube-left"))
        case ev.CubesGenerated(colour=colour, count=count):
            cubes_text = Message("gain-cube", count=count, colour=colour_name(colour))
            return Note(
                Message("generates", who=who, cubes=cubes_text), art(f"cube-{colour}"), seat
            )
        case ev.CubeConverted(old=old, new=new):
            text = Message("converts", who=who, old=colour_name(old), new=colour_name(new))
            return Note(text, art("convert"), seat)
        case ev.MarkerMoved(colour=colour, by=Gain.STEP):  # the log counts alike lines
            text = Message("advances", who=who, colour=colour_name(colour))
            return Note(text, art(f"marker-{colour}"), seat)
        case ev.MarkerMoved(colour=colour, level=level):
            text = Message("steps", who=who, colour=colour_name(colour), level=level)
            return Note(text, art(f"marker-{colour}"), seat)
        case ev.TokenKept():
            return Note(Message("keeps-token", who=who), art("ruin"), seat)
        case ev.TokenDiscarded():
            return quiet(Message("discards-token", who=who))
        case ev.TokenUsed(token=token):
            return Note(Message("uses-token", who=who), art(f"token-{token.metal}"), seat)
        case ev.OfferSwapped(deck=deck):
            return Note(
                Message("swaps", who=who, deck=Message("deck-name", deck=deck)), art("swap"), seat
            )
        case ev.ObjectiveMet(objective=objective):
            return Note(
                Message("meets", who=who, objective=objective), art("objective"), seat, Tone.GOOD
            )
    return None

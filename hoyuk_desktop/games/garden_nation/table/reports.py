"""Turns each event into its log lines, animations and info card."""

from collections.abc import Iterable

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

from ..rules.model import events as ev
from ..rules.model.garden import AREA_WORDS, Area, territory_of
from ..rules.model.state import State
from ..rules.projects import project_word
from . import details
from .art import art, own_art
from .tips import area_name, mission_name, mission_text, project_name, territories_name


def report(view: State, event: Event) -> Report:
    """Returns how an event is shown.

    It reads only the view's config and tiles, since the event may be an old one.
    """
    match event:
        case RoundBegan(round=number):
            return Report(heading=Message("round", number=number))
        case ev.Built() | ev.Abandoned() | ev.Invaded():
            return _action(view, event)
        case ev.CraneSent():
            return _crane_sent(event)
        case ev.CraneMoved(seat=seat, territory=territory, ploy=ploy):
            how = "ploy" if ploy else "free"
            moved = Message("moves-crane", who=Who(seat), territory=territory, how=how)
            return Report(
                (Note(moved, art("ploy-move" if ploy else "crane"), seat),), (f"t{territory}",)
            )
        case ev.RoofMoved(seat=seat, source=source, target=target):
            moved = Message(
                "moves-roof", who=Who(seat), source=area_name(source), target=area_name(target)
            )
            note, places = Note(moved, art("ploy-roof"), seat), _area_words((source, target))
            return Report((note,), places, (Travel(art("roof"), *places),), marks=seat)
        case ev.Claimed():
            return _claimed(event)
        case ev.Controlled():
            return _controlled(view, event)
        case ev.ControlEnded():
            return _control_ended(event)
        case ev.LastRound(seat=None):
            return last_round(Message("rounds-run-out"))
        case ev.LastRound(seat=int(seat)):
            return last_round(Message("last-floor", who=Who(seat)))
        case GameEnded():
            info_card = InfoCard(Message("game-ends"), (Note(Message("final-rule")),), "app/trophy")
            return Report(heading=Message("final-count"), info_card=info_card)
        case ev.MissionScored():
            return _mission_scored(event)
        case ev.InhabitantsScored():
            return _inhabitants_scored(view, event)
    line = _plain_line(view, event)
    return Report((line,) if line else ())


def _area_words(areas: Iterable[Area]) -> tuple[str, ...]:
    return tuple(AREA_WORDS[area] for area in areas)


def _plain_line(view: State, event: Event) -> Note | None:
    match event:
        case ev.MissionsChosen(seat=seat):
            return Note(Message("keeps-missions", who=Who(seat)), art("mission"), seat)
        case ev.Passed(seat=seat):
            return quiet(Message("passes", who=Who(seat)))
        case ev.Declined(seat=seat):
            return quiet(Message("declines", who=Who(seat)))
        case ev.ProjectShown(project=project):
            return quiet(Message("project-shown", name=project_name(project)))
        case ev.NextChosen(seat=seat, other=other):
            chosen = Message("chooses-next", who=Who(seat), other=Who(other))
            return Note(chosen, own_art(view, other, "hedgehog"))
    return None


def _action(view: State, event: ev.Built | ev.Abandoned | ev.Invaded) -> Report:
    word, place = AREA_WORDS[event.area], area_name(event.area)
    owner, floors, _ = event.building
    seat = event.seat if isinstance(event, ev.Invaded) else owner
    who, floor = Who(seat), own_art(view, seat, "floor")
    if isinstance(event, ev.Built):
        what = "bramble" if event.token else "first" if floors == 1 else "higher"
        price = Message("so-many-inhabitants", count=event.price)
        message = Message("builds", who=who, what=what, floors=floors, place=place, price=price)
        note, travel = Note(message, floor), Travel(floor, "floor", word)
    elif isinstance(event, ev.Abandoned):
        message = Message("abandons", who=who, place=place, count=event.gain)
        note, travel = Note(message, art("abandon"), seat), Travel(floor, word, seat_word(seat))
    else:
        message = Message("invades", who=who, other=Who(owner), place=place, count=event.price)
        note = Note(message, art("ploy-invade"), seat, Tone.WARNING)
        travel = Travel(art("inhabitants"), seat_word(seat), seat_word(owner))
    return Report((note,), (word,), (travel,), marks=seat, details=details.of_action(view, event))


def _crane_sent(sent: ev.CraneSent) -> Report:
    stays = Message("crane-stays", territory=sent.territory)
    goes = Message("crane-goes", territory=sent.territory)
    places = AREA_WORDS[sent.area], f"t{sent.territory}"
    return Report(
        (quiet(stays if sent.stays else goes),), places, details=details.of_crane(sent.area)
    )


def _claimed(claimed: ev.Claimed) -> Report:
    seat, project = claimed.seat, claimed.project
    message = Message(
        "claims",
        who=Who(seat),
        name=project_name(project),
        count=project.points,
        territory=territory_of(claimed.area),
    )
    travels = (
        Travel(art("roof"), "supply-roof", AREA_WORDS[claimed.area]),
        Travel(art("project"), project_word(project), seat_word(seat)),
    )
    return Report(
        (Note(message, art("project"), seat, Tone.GOOD),),
        _area_words(claimed.pattern),
        travels,
        details=details.of_claim(claimed),
    )


def _gain(seat: Seat, ended: ev.ControlEnded) -> Note:
    """Sums up a seat's territories in one line, which tells its own leads from its ties."""
    led = [won for won in ended.territories if seat in won.leaders]
    sole = tuple(won.territory for won in led if len(won.leaders) == 1)
    tied = tuple(won.territory for won in led if len(won.leaders) > 1)
    message = Message(
        "gains",
        who=Who(seat),
        how="both" if sole and tied else "sole" if sole else "tied" if tied else "none",
        gain=Message("so-many-inhabitants", count=ended.gains[seat]),
        sole=territories_name(sole),
        tied=territories_name(tied),
    )
    return Note(message, art("inhabitants"), seat)


def _control_ended(ended: ev.ControlEnded) -> Report:
    notes = tuple(_gain(seat, ended) for seat in range(len(ended.gains)))
    places = tuple(f"t{won.territory}" for won in ended.territories)
    info_card = InfoCard(Message("control-over"), notes)
    return Report(notes, places, info_card=info_card, details=tuple(details.of_control(ended)))


def _controlled(view: State, won: ev.Controlled) -> Report:
    word, who = f"t{won.territory}", tuple(map(Who, won.leaders))
    message = Message("controls", who=who, leaders=len(who), floors=won.floors)
    emblem = own_art(view, won.leaders[0], "badge") if len(who) == 1 else art("majority")
    info_card = InfoCard(Message("territory", number=won.territory), (Note(message, emblem),))
    travels = tuple(Travel(art("inhabitants"), word, seat_word(seat)) for seat in won.leaders)
    return Report((), (word,), travels, info_card)


def _mission_scored(scored: ev.MissionScored) -> Report:
    name = mission_name(scored.mission)
    message = Message("scores-mission", who=Who(scored.seat), name=name, count=scored.points)
    note = Note(message, art("mission"), scored.seat, Tone.GOOD if scored.points else Tone.PLAIN)
    info_card = InfoCard(name, (quiet(mission_text(scored.mission)), note))
    return Report(
        (note,), _area_words(scored.areas), info_card=info_card, details=details.of_mission(scored)
    )


def _inhabitants_scored(view: State, scored: ev.InhabitantsScored) -> Report:
    notes = tuple(
        Note(
            Message("scores-inhabitants", who=Who(seat), count=count, points=signed(points)),
            art("inhabitants"),
            seat,
            Tone.WARNING if points < 0 else Tone.PLAIN,
        )
        for seat, (count, points) in enumerate(zip(scored.inhabitants, scored.points, strict=True))
    )
    info_card, steps = InfoCard(Message("inhabitants"), notes), details.of_inhabitants(view, scored)
    return Report(notes, ("inhabitants-track",), info_card=info_card, details=tuple(steps))

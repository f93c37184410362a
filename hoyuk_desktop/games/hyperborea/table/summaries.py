"""A seat's turn in one line, the weightiest deeds first."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.overview import Arrow, TurnSummary
from hoyuk_desktop.core.display.reports import Note
from hoyuk_desktop.core.engine.events import Event

from ..rules.model import events as ev
from ..rules.model.effects import Gain
from ..rules.model.state import State
from ..terms import GHOST
from .art import art
from .hex_plan import ground_id
from .phrases import amount, card_name, hex_name, hex_of, tile_name

#: The letters that a line has for its deeds, after the player's name.
_LINE = 82
_NAME = 7
#: More hexes than this are counted, and not named.
_MOST_NAMED = 3


class Deed(NamedTuple):
    """One clause of a summary."""

    text: Message
    picture: str
    #: About how long it is.
    letters: int
    #: Whether it must be told, even on a second line.
    is_weighty: bool = True


def summary(view: State, seat: Seat, events: Sequence[Event]) -> TurnSummary | None:
    own = [e for e in events if isinstance(e, ev.SeatEvent | ev.LastRound) and e.seat == seat]
    if not own:
        return None
    deeds = [*_milestones(own), *_attacks(own), *_winnings(own), *_deployment(own)]
    deeds += _housekeeping(own)
    first = _line(deeds) or [Deed(Message("deed-nothing"), "bag", 0)]
    second = _line([deed for deed in deeds[len(first) :] if deed.is_weighty], room=2 * _LINE)
    notes = tuple(
        Note(
            Message("deeds", who=Who(seat), deeds=tuple(deed.text for deed in line)),
            art(line[0].picture),
            seat,
        )
        for line in (first, second)
        if line
    )
    return TurnSummary(seat, notes, tuple(dict.fromkeys(_places(own))), _arrows(own))


def _line(deeds: list[Deed], room: int = _LINE) -> list[Deed]:
    """The first deeds, as many as fit."""
    for count, deed in enumerate(deeds):
        room -= deed.letters + 2
        if room < 0 and count:
            return deeds[:count]
    return deeds


def _where(words: Iterable[str]) -> tuple[Message, int]:
    """Names some hexes, and says in about how many letters."""
    hexes = dict.fromkeys(map(hex_of, words))
    if len(hexes) > _MOST_NAMED:
        return Message("hexes-count", count=len(hexes)), _NAME
    return Message("typed", text=tuple(map(hex_name, hexes))), _NAME * len(hexes)


def _milestones(events: Sequence[Event]) -> Iterator[Deed]:
    if any(isinstance(event, ev.LastRound) for event in events):
        yield Deed(Message("deed-ends"), "objective", 14)
    for event in events:
        if isinstance(event, ev.ObjectiveMet):
            yield Deed(Message("deed-objective", objective=event.objective), "objective", 30)
        elif isinstance(event, ev.TileChosen | ev.TileDrawn):
            yield Deed(Message("deed-tile", tile=tile_name(event.tile)), "crystal", 12)


def _attacks(events: Sequence[Event]) -> Iterator[Deed]:
    """Warriors and ghosts defeated, then fortresses."""
    attacks = [event for event in events if isinstance(event, ev.Attacked)]
    razed = [attack for attack in attacks if attack.outcome is ev.Outcome.FORTRESS]
    if won := [attack for attack in attacks if attack.outcome is not ev.Outcome.FORTRESS]:
        victims = Counter(attack.victim for attack in won)
        ghosts = victims.pop(GHOST, 0)
        rivals = tuple(map(Who, victims))
        foes = [Message("foes-warriors", count=victims.total(), other=rivals)] if rivals else []
        foes += [Message("foes-ghosts", count=ghosts)] if ghosts else []
        where, letters = _where(attack.place for attack in won)
        text = Message("deed-beats", foes=tuple(foes), where=where)
        yield Deed(text, "attack", 8 + 12 * len(foes) + 9 * len(rivals) + letters)
    if razed:
        where, letters = _where(attack.place for attack in razed)
        text = Message("deed-razes", count=len(razed), where=where)
        yield Deed(text, "attack", 22 + letters, is_weighty=False)


def _winnings(events: Sequence[Event]) -> Iterator[Deed]:
    if cards := [event.card for event in events if isinstance(event, ev.CardLearnt)]:
        text = Message("deed-learns", cards=tuple(map(card_name, cards)))
        yield Deed(text, cards[0].word, 7 + 11 * len(cards))
    gems = sum(dict(e.gains).get(Gain.GEM, 0) for e in events if isinstance(e, ev.Gained))
    gems += sum(isinstance(e, ev.Attacked) and e.outcome is ev.Outcome.GEM for e in events)
    cubes = sum(event.count for event in events if isinstance(event, ev.CubesGenerated))
    gains = [amount(Gain.GEM, gems)] if gems else []
    gains += [Message("cubes-count", count=cubes)] if cubes else []
    if gains:
        text = Message("deed-gains", gains=tuple(gains))
        yield Deed(text, "gem" if gems else "generate", 4 + 10 * len(gains))


def _deployment(events: Sequence[Event]) -> Iterator[Deed]:
    """A walk to a fight is left to its arrow: told after the fight, it would read backwards."""
    fought = {hex_of(event.place) for event in events if isinstance(event, ev.Attacked)}
    if walks := [walk for walk in _walks(events) if hex_of(walk.target) not in fought]:
        where, letters = _where(walk.target for walk in walks)
        yield Deed(Message("deed-moves", where=where), "move", 8 + letters, is_weighty=False)
    if recruits := [event.place for event in events if isinstance(event, ev.Recruited)]:
        where, letters = _where(recruits)
        text = Message("deed-recruits", count=len(recruits), where=where)
        yield Deed(text, "warrior", 19 + letters, is_weighty=False)
    entered = [event for event in events if isinstance(event, ev.SiteEntered)]
    if ruins := [event.site for event in entered if not event.is_city]:
        where, letters = _where(ruins)
        text = Message("deed-explores", count=len(ruins), where=where)
        yield Deed(text, "ruin", 18 + letters, is_weighty=False)
    if forts := [event.place for event in events if isinstance(event, ev.Fortified)]:
        where, letters = _where(forts)
        yield Deed(Message("deed-fortifies", where=where), "fortress", 9 + letters, False)


def _housekeeping(events: Sequence[Event]) -> Iterator[Deed]:
    kinds = Counter(map(type, events))
    if any(isinstance(event, ev.MarkerMoved) and event.by for event in events):
        yield Deed(Message("deed-develops"), "step", 9, is_weighty=False)
    if kinds[ev.Reset]:
        yield Deed(Message("deed-resets"), "reset", 7, is_weighty=False)
    if kinds[ev.CubePlaced] and not kinds[ev.Gained]:
        yield Deed(Message("deed-places", count=kinds[ev.CubePlaced]), "cube-any", 14, False)


def _walks(events: Sequence[Event]) -> list[Arrow]:
    """Each warrior's way from start to finish: a move that goes on from another prolongs it."""
    walks: list[Arrow] = []
    for event in events:
        if isinstance(event, ev.WarriorMoved):
            before = next((walk for walk in walks if walk.target == event.source), None)
            if before:
                walks.remove(before)
            walks.append(Arrow(before.source if before else event.source, event.target))
    return walks


def _arrows(events: Sequence[Event]) -> tuple[Arrow, ...]:
    """The walks, and the shots from one hex into another."""
    shots = (Arrow(e.source, e.place) for e in events if isinstance(e, ev.Attacked))
    ways = dict.fromkeys((*_walks(events), *shots))
    return tuple(Arrow(ground_id(one), ground_id(other)) for one, other in ways if one != other)


def _places(events: Sequence[Event]) -> Iterator[str]:
    for event in events:
        if isinstance(event, ev.Attacked | ev.Recruited | ev.Fortified):
            yield event.place

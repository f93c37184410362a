"""The details that a line of the log shows when it is expanded."""

from collections import Counter
from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.reports import Note
from hoyuk_desktop.core.engine.events import Event

from ..rules import scoring
from ..rules.model import events as ev
from ..rules.model.effects import Gain
from ..rules.model.state import Config
from ..terms import CUBES, Colour
from .art import art
from .phrases import amounts, card_name, colour_name, hex_name, line_name, line_text, tile_texts

#: The most terms worth writing out in a line of the log.
_LONGEST_SUM = 30


def details(config: Config, event: Event) -> Iterator[Note]:
    """Yields the notes that explain an event's figures."""
    match event:
        case ev.Counted(source=source, tallies=tallies):
            for seat, tally in enumerate(tallies):
                notes = _tally(config, str(source.label.params["source"]), tally)
                yield from (note._replace(seat=seat) for note in notes)
        case ev.TieBroken(ranks=ranks):
            for seat, (points, hexes, cubes, order) in ranks:
                text = Message(
                    "why-rank",
                    who=Who(seat),
                    points=points,
                    hexes=hexes,
                    cubes=cubes,
                    order=order + 1,
                )
                yield Note(text, seat=seat)
        case ev.Gained(printed=printed, permanents=permanents) if permanents:
            yield Note(Message("why-printed", gains=amounts(printed)))
            for line in permanents:
                text = Message("named", name=line_name(line), text=line_text(line, within=True))
                yield Note(text, art("permanent"))
        case ev.TileDrawn(tile=tile):
            yield from map(Note, tile_texts(tile))
        case ev.WarriorMoved():
            yield from _walk(event)
        case ev.Attacked(outcome=ev.Outcome.GHOST, ghosts=ghosts):
            yield _ghosts(ghosts)
        case ev.Attacked(outcome=outcome):
            yield Note(Message("why-strike", outcome=outcome))
        case ev.Reset(unused=unused, from_lines=from_lines, sites=sites):
            yield Note(Message("why-reset", unused=unused, lines=from_lines), art("bag"))
            if sites:
                yield Note(Message("why-freed", count=len(sites)), art("warrior"))
        case ev.ObjectiveMet(objective=objective, met=met):
            rule = Message("objective-rule", objective=objective, gems=config.gems_to_end)
            yield Note(rule, art("objective"))
            yield Note(Message("why-objectives", met=met, count=config.length))


def _walk(walked: ev.WarriorMoved) -> Iterator[Note]:
    for source, target, cost in walked.legs if walked.by is Gain.MOVE else ():
        one, other = (Message("terrain", terrain=terrain) for terrain in (source, target))
        text = Message("why-leg", one=one, other=other, count=cost - 1)
        yield Note(text, art(f"hex-{target}"))
    if walked.by is Gain.FLIGHT:
        yield Note(Message("why-flight", count=walked.cost), art("flight"))
    if walked.stopped:
        yield Note(Message("preview-stopped"), art("stopped"))


def _ghosts(count: int) -> Note:
    shares = map(scoring.next_ghost_points, range(count))
    terms = f"{' + '.join(map(str, shares))} = " if 1 < count <= _LONGEST_SUM else ""
    sum_text = f"{terms}{scoring.ghost_points(count)}"
    return Note(Message("why-ghosts", count=count, sum=sum_text), art("ghost"))


def _tally(config: Config, source: str, tally: ev.Tally) -> Iterator[Note]:
    match source:
        case "gems":
            yield Note(Message("source-rule", source=source), art("gem"))
        case "ghosts":
            yield _ghosts(tally.ghosts)
        case "trophies":
            yield from (_trophy(config, rival) for rival in tally.trophies)
        case "cubes":
            counts = Counter(tally.cubes)
            for cube in (cube for cube in CUBES if counts[cube]):
                points = 0 if cube is Colour.GREY else counts[cube]
                text = Message(
                    "why-cubes", colour=colour_name(cube), count=counts[cube], points=points
                )
                yield Note(text, art(f"cube-{cube}"))
        case "objectives":
            for objective in tally.objectives:
                yield Note(Message("objective-held", objective=objective), art("objective"))
        case "technologies":
            for card in tally.cards:
                text = Message("named", name=card_name(card), text=f"+{card.gems}")
                yield Note(text, card.face.picture)
        case _:
            for held_hex in tally.hexes:
                points = scoring.HEX_POINTS[held_hex.region]
                text = Message(
                    "why-hex",
                    where=hex_name(held_hex.place),
                    region=held_hex.region,
                    own=held_hex.own,
                    other=held_hex.other,
                    points=points,
                )
                yield Note(text, art("control"))


def _trophy(config: Config, rival: Seat) -> Note:
    return Note(Message("why-trophy", who=Who(rival)), art(f"warrior-{config.peoples[rival]}"))

"""The reasons given with a hint."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.reports import Note

from ..rules import scoring
from ..rules.model.effects import Mode
from ..rules.model.state import Realm, State
from ..table.art import art
from ..table.phrases import card_name, colour_name, line_name
from ..terms import COLOURS, Region
from .economy import economy


def hint_reasons(before: State, after: State, seat: Seat) -> tuple[Note, ...]:
    """What a seat has gained between two views, the weightiest first."""
    old, new = before.realms[seat], after.realms[seat]
    weighed = (*_points(old, new), *_ground(before, after, seat), *_promise(old, new))
    notes = [note for weight, note in sorted(weighed, key=lambda each: -each[0]) if weight > 0]
    if before.last_seat is None and after.last_seat == seat == scoring.leader(after):
        notes.insert(0, Note(Message("merit-ends"), "app/hourglass"))
    return tuple(notes)


def _points(old: Realm, new: Realm) -> Iterator[tuple[float, Note]]:
    """Each reason comes with about what it is worth in points."""
    gems = new.gems - old.gems
    yield gems, Note(Message("merit-gems", count=gems), art("gem"), subject="gems")
    ghosts = scoring.ghost_points(new.ghosts) - scoring.ghost_points(old.ghosts)
    text = Message("merit-ghosts", count=new.ghosts - old.ghosts, points=ghosts)
    yield ghosts, Note(text, art("ghost"), subject="prey")
    for rival in sorted(new.trophies - old.trophies):
        yield 1, Note(Message("merit-trophy", who=Who(rival)), art("trophy"), subject="prey")
    cubes = scoring.coloured_cubes(new) - scoring.coloured_cubes(old)
    yield 1.3 * cubes, Note(Message("merit-cubes", count=cubes), art("cube-any"), covers="cubes")
    for card in new.cards[len(old.cards) :]:
        text = Message("merit-card", card=card_name(card), count=card.gems)
        yield card.gems + 1, Note(text, art(card.word), covers="card")
    for objective in sorted(new.objectives - old.objectives):
        text = Message("merit-objective", objective=objective)
        yield scoring.OBJECTIVE_POINTS, Note(text, art("objective"), subject="objective")


def _ground(before: State, after: State, seat: Seat) -> Iterator[tuple[float, Note]]:
    plan, held, holds = after.config.map, scoring.controlled(before), scoring.controlled(after)

    def worth(places: list[int]) -> int:
        return sum(scoring.HEX_POINTS[plan.region(place)] for place in places)

    won = {plan.region(place) for place in holds[seat] if place not in held[seat]}
    gain, where = worth(holds[seat]) - worth(held[seat]), "centre" * (Region.CENTRE in won)
    text = Message("merit-territory", where=where, count=worth(holds[seat]))
    yield 0.6 * gain, Note(text, art("control"))
    for rival in after.in_order(seat)[1:]:
        loss = worth(held[rival]) - worth(holds[rival])
        yield 0.3 * loss, Note(Message("merit-denies", who=Who(rival), count=loss), art("control"))
    warriors = after.on_map(seat) - before.on_map(seat)
    yield 0.9 * warriors, Note(Message("merit-warriors", count=warriors), art("warrior"))
    seen = before.faces.count(None) - after.faces.count(None)
    yield 0.2 * seen, Note(Message("merit-reveals", count=seen), art("hex-hidden"), subject="fog")
    forts = sum(after.fortresses[seat]) - sum(before.fortresses[seat])
    yield 0.1 * forts, Note(Message("merit-fortress"), art("fortress"), subject="fortress")


def _promise(old: Realm, new: Realm) -> Iterator[tuple[float, Note]]:
    """What scores nothing yet."""
    for colour, was, level in zip(COLOURS, old.markers, new.markers, strict=True):
        text = Message("merit-marker", colour=colour_name(colour), level=level)
        yield 0.3 * (level - was), Note(text, art(f"marker-{colour}"), subject="marker")
    for line in (line for line in new.lines if line in old.lines and line.id in new.placed):
        missing = new.slots(line).count(None)
        if missing >= old.slots(line).count(None):
            continue
        if missing:
            text = Message("merit-begun", line=line_name(line), count=missing)
            yield 0.25, Note(text, art("slot-any"), subject="begun")
        elif line.mode is not Mode.GAIN:
            yield 1.5, Note(Message("merit-permanent", line=line_name(line)), art("permanent"))
    if economy(new, is_ending=True).cycle == 1 < economy(old, is_ending=True).cycle:
        yield 1, Note(Message("merit-thin-bag"), art("cube-any"))
    if new.kept and not old.kept:
        yield 0.5, Note(Message("merit-token"), art(f"token-{new.kept.metal}"))

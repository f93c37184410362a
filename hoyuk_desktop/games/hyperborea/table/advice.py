"""A word before a wasteful move, and the reasons given with a hint."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.reports import Note
from hoyuk_desktop.core.engine.events import foreseeable
from hoyuk_desktop.core.kit.chance import Rng

from ..ai.economy import economy
from ..rules import combat, hidden_info, lines, movement, rounds, scoring
from ..rules.model import events as ev
from ..rules.model.effects import Gain, Mode
from ..rules.model.state import Realm, State
from ..terms import COLOURS, GHOST, ONE_CUBE, TWO_CUBES, Colour, Region
from .art import art
from .phrases import card_name, colour_name, line_name, loss_name

#: A lead that what is left of one turn hardly ever makes up.
_OUT_OF_REACH = 8


def caution(view: State, move: str) -> Message | None:
    words = move.split()
    if view.tasks:
        return _of_outcome(view, move) if move == "take" else None
    if move == "end":  # its button asks its own question
        return None
    plain = _of_slot(view, words) or _of_markers(view, words) or _of_shot(view, words)
    return plain or _of_outcome(view, move)


def _of_slot(view: State, words: list[str]) -> Message | None:
    realm = view.realm
    if not (words[0].startswith("cube-") and (slot := lines.slot_named(realm, words[1]))):
        return None
    (line, index), colour = slot, Colour(words[0].removeprefix("cube-"))
    empty = [each for each, cube in zip(line.slots, realm.slots(line), strict=True) if not cube]
    if line.slots[index] is Colour.ANY and realm.hand.count(colour) <= empty.count(colour):
        return Message("caution-slot", colour=colour_name(colour))
    return None


def _of_markers(view: State, words: list[str]) -> Message | None:
    levels = dict(zip(COLOURS, view.realm.markers, strict=True))
    if Gain.STEP not in view.pool:
        return None
    if words[0] == Gain.TRIPLE:
        level = levels[Colour(words[1].removeprefix("track-"))]
        has_room = min(levels.values()) < ONE_CUBE
        return Message("caution-triple") if level == TWO_CUBES - 1 and has_room else None
    if words[0].startswith("marker-"):
        colour = Colour(words[0].removeprefix("marker-"))
        # The markers that one step would make worth a cube more.
        brinks = [c for c, level in levels.items() if level + 1 in (ONE_CUBE, TWO_CUBES)]
        if colour in brinks and len(brinks) <= view.pool[Gain.STEP] and view.cubes_left(colour) > 1:
            return Message("caution-early-exchange")
    return None


def _of_shot(view: State, words: list[str]) -> Message | None:
    if words[0] != Gain.RANGED:
        return None
    close = combat.targets(view, Gain.ATTACK)
    if words[1] in close and close[words[1]].who == GHOST:
        return Message("caution-shot") if len(close) <= view.pool.get(Gain.ATTACK, 0) else None
    return None


def _of_outcome(view: State, move: str) -> Message | None:
    """Whatever is hidden is made up for the trial, and no warning depends on it."""
    after, events = rounds.apply(hidden_info.resample(view, Rng(0)), move)
    for event in foreseeable(events, None):
        match event:
            case ev.Fizzled(price=price):
                return Message("caution-price", loss=loss_name(price))
            case ev.CubesGenerated(count=0) if move.startswith("marker-"):
                return Message("caution-no-cube")
            case ev.SiteEntered() if _is_disarmed(view, after):
                return Message("caution-attack-first")
            case ev.LastRound(seat=int(seat)):
                totals, leader = scoring.outlook(after), scoring.leader(after)
                if (gap := totals[leader] - totals[seat]) >= _OUT_OF_REACH:
                    return Message("caution-behind", who=Who(leader), count=gap)
    return None


def _is_disarmed(before: State, after: State) -> bool:
    """Whether an attack has lost its last target, with no movement left to find another."""
    had, has = (combat.targets(state, Gain.ATTACK) for state in (before, after))
    can_travel = any(way in after.pool for way in movement.MOVEMENT_GAINS)
    return Gain.ATTACK in before.pool and bool(had) and not has and not can_travel


def merits(before: State, after: State, seat: Seat) -> tuple[Note, ...]:
    old, new = before.realms[seat], after.realms[seat]
    weighed = (*_points(old, new), *_ground(before, after, seat), *_promise(old, new))
    notes = [note for weight, note in sorted(weighed, key=lambda each: -each[0]) if weight > 0]
    if before.last_seat is None and after.last_seat == seat == scoring.leader(after):
        notes.insert(0, Note(Message("merit-ends"), "app/hourglass"))
    return tuple(notes)


def _points(old: Realm, new: Realm) -> Iterator[tuple[float, Note]]:
    """Each merit comes with about what it is worth in points."""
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

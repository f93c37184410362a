"""Warnings before a plainly wasteful move."""

from hoyuk_desktop.core.data.messages import Message, Who
from hoyuk_desktop.core.engine.events import foreseeable
from hoyuk_desktop.core.kit.chance import Rng

from ..rules import combat, hidden_info, lines, movement, rounds, scoring
from ..rules.model import events as ev
from ..rules.model.effects import Gain
from ..rules.model.state import State
from ..terms import COLOURS, GHOST, ONE_CUBE, TWO_CUBES, Colour
from .phrases import colour_name, loss_name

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

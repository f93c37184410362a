"""Warnings before a plainly wasteful move."""

from hoyuk_desktop.core.data.messages import Message, Who
from hoyuk_desktop.core.engine.events import foreseeable
from hoyuk_desktop.core.kit.chance import Rng

from ..rules import combat, hidden_info, lines, movement, rounds, scoring, turns
from ..rules.development import STEPS, cubes_at
from ..rules.model import events as ev
from ..rules.model.effects import Gain
from ..rules.model.state import State
from ..terms import COLOURS, GHOST, HAND, ONE_CUBE, TWO_CUBES, Colour
from .phrases import amount, colour_name, either, loss_name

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
    needed, left = empty.count(colour), realm.hand.count(colour) - 1
    if line.slots[index] is Colour.ANY and left < needed and lines.can_complete(realm, line):
        return Message("caution-slot", colour=colour_name(colour), count=needed, left=left)
    return None


def _of_markers(view: State, words: list[str]) -> Message | None:
    levels = dict(zip(COLOURS, view.realm.markers, strict=True))
    if not (steps := view.pool.get(Gain.STEP)):
        return None
    if words[0] == Gain.TRIPLE:
        level = levels[Colour(words[1].removeprefix("track-"))]
        if level == TWO_CUBES - 1 and min(levels.values()) < ONE_CUBE:
            lost = level + STEPS[Gain.TRIPLE] - TWO_CUBES
            return Message("caution-triple", top=TWO_CUBES, steps=steps, count=lost)
    if words[0].startswith("marker-"):
        colour = Colour(words[0].removeprefix("marker-"))
        # The markers that one step would make worth a cube more.
        brinks = [c for c, level in levels.items() if level + 1 in (ONE_CUBE, TWO_CUBES)]
        if colour in brinks and len(brinks) <= steps and view.cubes_left(colour) > 1:
            level = levels[colour] + 1
            more, now = cubes_at(level), cubes_at(levels[colour])
            return Message(
                "caution-early-exchange", count=steps, level=level, cubes=more, instead=now
            )
    return None


def _of_shot(view: State, words: list[str]) -> Message | None:
    if words[0] != Gain.RANGED:
        return None
    close, attacks = combat.targets(view, Gain.ATTACK), view.pool.get(Gain.ATTACK, 0)
    if words[1] in close and close[words[1]].who == GHOST and len(close) <= attacks:
        points = scoring.next_ghost_points(view.realm.ghosts)
        return Message("caution-shot", count=points, attacks=amount(Gain.ATTACK, attacks))
    return None


def _of_outcome(view: State, move: str) -> Message | None:
    """Whatever is hidden is made up for the trial, and no warning depends on it."""
    after, events = rounds.apply(hidden_info.resample(view, Rng(0)), move)
    for event in foreseeable(events, None):
        match event:
            case ev.Fizzled(price=price, options=options):
                return Message("caution-price", loss=loss_name(price), gains=either(options))
            case ev.CubesGenerated(colour=colour, count=0) if move.startswith("marker-"):
                level = view.realm.markers[COLOURS.index(colour)]
                supply = view.config.components.cubes
                return Message("caution-no-cube", supply=supply, level=level, count=cubes_at(level))
            case ev.SiteEntered() if _is_disarmed(view, after):
                attacks = amount(Gain.ATTACK, view.pool[Gain.ATTACK])
                points = scoring.next_ghost_points(view.realm.ghosts)
                return Message("caution-attack-first", attacks=attacks, count=points)
            case ev.LastRound(seat=int(seat)):
                totals, leader = scoring.outlook(after), scoring.leader(after)
                if (gap := totals[leader] - totals[seat]) >= _OUT_OF_REACH:
                    return Message("caution-behind", who=Who(leader), count=gap)
    if move.startswith(("marker-", Gain.REFRESH)):
        return _puts_off_reset(view, after)
    return _fires_nothing(view, after) if move.startswith("cube-") else None


def _puts_off_reset(before: State, after: State) -> Message | None:
    """A cube or two in an empty bag are all that the next turn draws, unless drawn at once."""
    cubes = len(after.realm.bag)
    if before.realm.bag or not cubes or turns.is_last_turn(before) or Gain.DRAW in after.pool:
        return None
    if cubes > 1 and max(after.realm.markers) >= ONE_CUBE:  # another exchange makes a whole hand
        return None
    reset = before.copy()
    turns.end_turn(reset, [])
    if (hand := min(HAND, len(reset.realm.bag))) <= cubes:
        return None
    warning = Message("caution-no-reset", count=cubes, hand=hand)
    inside = before.occupants.count(before.turn)
    return Message("caution-no-reset-inside", reset=warning, count=inside) if inside else warning


def _fires_nothing(before: State, after: State) -> Message | None:
    """A cube is put where it ends the last turn's only chances of completing a line."""
    realm = before.realm
    if not turns.is_last_turn(before) or Gain.DRAW in before.pool:
        return None
    if any(after.realm.is_full(line) and not realm.is_full(line) for line in realm.lines):
        return None
    within_reach = [line for line in realm.lines if lines.can_complete(realm, line)]
    if not within_reach or any(lines.can_complete(after.realm, line) for line in realm.lines):
        return None
    return Message("caution-no-line", count=len(within_reach))


def _is_disarmed(before: State, after: State) -> bool:
    """Whether an attack on a ghost is lost, with no other target and no movement to find one."""
    had, has = (combat.targets(state, Gain.ATTACK) for state in (before, after))
    can_travel = any(way in after.pool for way in movement.MOVEMENT_GAINS)
    had_ghost = any(target.who == GHOST for target in had.values())
    return Gain.ATTACK in before.pool and had_ghost and not has and not can_travel

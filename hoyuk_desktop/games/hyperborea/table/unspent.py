"""What ending the turn now would waste, about which the table asks once."""

from collections.abc import Iterator
from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Message

from ..rules import lines, rounds, turns
from ..rules.effects import choices
from ..rules.model.effects import POOLED, Gain
from ..rules.model.state import Choice, State
from ..terms import ONE_CUBE
from .phrases import amount, either

#: Good players often leave one of these unspent,
_ONE_SPARE = (Gain.MOVE, Gain.FLIGHT, Gain.FORTRESS, Gain.WARRIOR, Gain.CLONE)
#: and any number of these, which only bring cubes back sooner.
_ALL_SPARE = (Gain.DRAW, Gain.REFRESH)


class _Item(NamedTuple):
    name: Message
    #: Whether leaving it is too small a loss for a question.
    is_spare: bool = False


def is_any_left(view: State) -> bool:
    """Returns whether ending the turn would forgo something."""
    return any(_unspent_items(view))


def warning(view: State) -> Message | None:
    """Returns the question to ask before the turn ends, if more than a spare would be wasted."""
    left = tuple(_unspent_items(view))
    if all(item.is_spare for item in left):
        return None
    return Message("unspent", things=tuple(item.name for item in left))


def _unspent_items(view: State) -> Iterator[_Item]:
    if view.tasks or view.is_over:
        return
    realm, is_last = view.realm, turns.is_last_turn(view)
    for gain in _usable(view):
        count = view.pool[gain]
        yield _Item(amount(gain, count), gain in _ALL_SPARE or (count == 1 and gain in _ONE_SPARE))
    for choice in view.choices:
        if _is_useful(view, choice):
            yield _Item(Message("choice-to-make", options=either(choices.gains_of(choice))))
    placeable = {move.split()[0] for move in lines.placements(view)}
    cubes = sum(f"cube-{cube}" in placeable for cube in realm.hand)
    can_fire = any(lines.can_complete(realm, line) for line in realm.lines)
    if cubes and (can_fire or not is_last):
        # A cube that is held back returns with the next reset.
        is_wasted = can_fire and (is_last or (cubes > 1 and not view.fired))
        yield _Item(Message("cubes-to-place", count=cubes), not is_wasted)
    if is_last and (markers := sum(level >= ONE_CUBE for level in realm.markers)):
        yield _Item(Message("markers-to-exchange", count=markers))
    if is_last and realm.kept:
        yield _Item(Message("token-to-use"))


def _usable(view: State) -> list[Gain]:
    """The gains in the pool that some move would spend."""
    # An effect is a move's first word, or else the way in which a warrior goes.
    moves = rounds.legal_moves(view) if view.pool else ()
    words = {word for move in moves for word in move.split()[::2]}
    return [gain for gain in POOLED if gain in words]


def _is_useful(view: State, choice: Choice) -> bool:
    """Whether any of its options would do something."""
    offered = [each for gains in choices.gains_of(choice) for each in gains]
    if choice.effect.rivals or any(gain not in POOLED for gain, _ in offered):
        return True
    trial = view.copy()
    for gain, count in offered:
        trial.spend(gain, -count)
    return any(gain in dict(offered) for gain in _usable(trial))

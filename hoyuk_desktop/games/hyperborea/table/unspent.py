"""What ending the turn now would waste, about which the table asks once."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message

from ..rules import lines, rounds, turns
from ..rules.effects import choices
from ..rules.model.effects import POOLED, Gain
from ..rules.model.state import Choice, State
from ..terms import ONE_CUBE
from .phrases import amount, either


def warning(view: State) -> Message | None:
    """Returns the question to ask before the turn ends, if anything would be wasted."""
    left = () if view.tasks or view.is_over else tuple(_unspent_items(view))
    return Message("unspent", things=left) if left else None


def _unspent_items(view: State) -> Iterator[Message]:
    realm, is_last = view.realm, turns.is_last_turn(view)
    yield from (amount(gain, view.pool[gain]) for gain in _usable(view))
    for choice in view.choices:
        if _is_useful(view, choice):
            yield Message("choice-to-make", options=either(choices.gains_of(choice)))
    placeable = {move.split()[0] for move in lines.placements(view)}
    cubes = sum(f"cube-{cube}" in placeable for cube in realm.hand)
    if cubes and (not is_last or any(lines.can_complete(realm, line) for line in realm.lines)):
        yield Message("cubes-to-place", count=cubes)
    if is_last and (markers := sum(level >= ONE_CUBE for level in realm.markers)):
        yield Message("markers-to-exchange", count=markers)
    if is_last and realm.kept:
        yield Message("token-to-use")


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

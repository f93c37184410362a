"""Gaining gems. Those that would bring the end may be declined."""

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.kit.records import capped

from ...terms import Ask, Objective
from ..model.effects import Gain
from ..model.events import Gained, GemsOffered
from ..model.state import State, Task
from . import objectives


def count_ending_game(state: State, seat: Seat, count: int) -> int:
    """Counts the gems that would bring the end: the one that meets the objective, and more."""
    room = state.config.gems_to_end - 1 - state.realms[seat].gems
    if 0 <= room < count and seat == state.turn and objectives.would_end(state, Objective.GEMS):
        return count - room
    return 0


def gain(state: State, seat: Seat, count: int, events: list[Event]) -> None:
    """Gives gems, and asks about those that would bring the end.

    To be called after an effect's other questions are pushed, so that this one comes first.
    """
    asked = count_ending_game(state, seat, count)
    _add(state, seat, count - asked)
    if asked:
        state.push(Task(Ask.GEMS, seat, gems=asked))
        events.append(GemsOffered(seat, asked))


def take(state: State, task: Task, events: list[Event]) -> None:
    """Gives the gems that the player has accepted."""
    _add(state, task.seat, task.gems)
    gains = ((Gain.GEM, task.gems),)
    events.append(Gained(task.seat, gains, gains, ()))


def _add(state: State, seat: Seat, count: int) -> None:
    state.change(seat, gems=capped(state.realms[seat].gems + count))

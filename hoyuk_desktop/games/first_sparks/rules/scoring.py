"""The largest clan wins, and food settles a tie."""

from collections.abc import Sequence

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.engine.events import Event, final_count
from hoyuk_desktop.core.kit.standings import ScoreSource, best

from ..terms import Stage
from .model.events import ClansCounted
from .model.state import HIDDEN, State


def outlook(state: State) -> list[int]:
    """Returns each seat's score if the game ended now: the size of its clan."""
    return [state.size(seat) for seat in state.seats]


def scores(state: State) -> tuple[ScoreSource, ...]:
    return (ScoreSource(Message("clan-members"), "first-sparks/clan", tuple(outlook(state))),)


def end_game(state: State, events: list[Event]) -> None:
    state.stage, state.turn = Stage.OVER, state.order[0]
    places = {
        word: None for s in winners(state) for word in state.land.space_words(state.members[s])
    }
    events += final_count(state, [ClansCounted(tuple(outlook(state)), state.food, tuple(places))])


def winners(state: State) -> list[Seat]:
    if state.stage is not Stage.OVER:
        return []
    return best(list(zip(outlook(state), state.food, strict=True)))


def tie_rank(view: State, seat: Seat) -> tuple[int, ...] | None:
    return None if view.food[seat] == HIDDEN else (view.food[seat],)


def tie_break(state: State) -> Message | None:
    return tie_among(outlook(state), state.food) if state.stage is Stage.OVER else None


def tie_among(sizes: Sequence[int], food: Sequence[int]) -> Message | None:
    """Says how food settles a tie between the largest clans, if there is one."""
    if len(won := best(list(zip(sizes, food, strict=True)))) > 1:
        return Message("tie-on-both")
    if len(best(sizes)) > 1:
        return Message("tie-on-food", who=Who(won[0]), count=food[won[0]])
    return None


def is_largest(view: State, seat: Seat) -> bool:
    """Whether a seat's clan is larger than every other."""
    return all(view.size(seat) > view.size(other) for other in view.seats if other != seat)

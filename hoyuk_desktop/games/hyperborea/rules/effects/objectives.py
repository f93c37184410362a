"""The three ways to bring the end nearer."""

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.events import Event

from ...terms import CARDS_TO_END, Objective
from ..model.events import LastRound, ObjectiveMet
from ..model.state import State


def progress(state: State, seat: Seat, objective: Objective) -> tuple[int, int]:
    """Returns how far a seat has come towards an objective, and how far it must."""
    realm = state.realms[seat]
    if objective is Objective.GEMS:
        return realm.gems, state.config.gems_to_end
    if objective is Objective.TECHNOLOGIES:
        return realm.cards_learnt(), CARDS_TO_END
    return state.on_map(seat), state.on_map(seat) + state.reserve(seat)


def met(state: State) -> frozenset[Objective]:
    """Returns the objectives that anybody has met."""
    return frozenset().union(*(realm.objectives for realm in state.realms))


def would_end(state: State, objective: Objective) -> bool:
    """Whether meeting it now would begin the last turns."""
    is_new = objective not in state.realms[state.turn].objectives
    enough = len(met(state) | {objective}) >= state.config.length
    return is_new and enough and state.last_seat is None


def check(state: State, objective: Objective, events: list[Event]) -> None:
    """Awards an objective if it is now met.

    To be called whenever the seat whose turn it is has gained what the objective counts.
    """
    seat, realm = state.turn, state.realms[state.turn]
    reached, needed = progress(state, seat, objective)
    if reached < needed or objective in realm.objectives:
        return
    ends = would_end(state, objective)
    state.change(seat, objectives=realm.objectives | {objective})
    events.append(ObjectiveMet(seat, objective, len(met(state))))
    if ends:
        state.last_seat = seat
        events.append(LastRound(seat))

"""Territory control: at the end of a round, the most floors in each territory win inhabitants."""

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.events import Event, Pause, Wait
from hoyuk_desktop.core.kit.records import credited
from hoyuk_desktop.core.kit.standings import best

from ..terms import TERRITORIES, Stage
from .model.events import ControlEnded, Controlled
from .model.garden import Territory
from .model.state import State

SOLE_GAIN, SHARED_GAIN = 2, 1


def floors_in(state: State, territory: Territory) -> list[int]:
    floors = [0] * len(state.floors)
    for building in state.buildings[7 * territory - 7 : 7 * territory]:
        if building:
            floors[building.owner] += building.floors
    return floors


def leaders(state: State, territory: Territory) -> tuple[tuple[Seat, ...], int]:
    """Who has the most floors, and how many that is. An empty territory has no leader."""
    floors = floors_in(state, territory)
    most = max(floors)
    return (tuple(best(floors)) if most else ()), most


def runner_up_floors(state: State, territory: Territory) -> int:
    """Returns the floors of the second seat in a territory: as many as the first, in a tie."""
    return sorted(floors_in(state, territory))[-2]


def gain_of(leading: tuple[Seat, ...]) -> int:
    """Returns the inhabitants that each of a territory's leaders wins."""
    return SOLE_GAIN if len(leading) == 1 else SHARED_GAIN


def reward(state: State, events: list[Event]) -> None:
    """Gives inhabitants to the leaders of each territory in turn."""
    before, state.stage = state.inhabitants, Stage.CONTROL
    won: list[Controlled] = []
    for territory in TERRITORIES:
        leading, floors = leaders(state, territory)
        if leading:
            for seat in leading:
                state.inhabitants = credited(state.inhabitants, seat, gain_of(leading))
            runner_up = runner_up_floors(state, territory)
            won.append(Controlled(territory, leading, floors, runner_up, gain_of(leading)))
            events += won[-1], Pause(Wait.STEP, state.copy())
    gains = (now - then for now, then in zip(state.inhabitants, before, strict=True))
    events.append(ControlEnded(tuple(gains), tuple(won)))


def income_from(state: State, seat: Seat, territory: int) -> int:
    """The inhabitants that a territory would bring a seat, as it stands."""
    leading, _ = leaders(state, territory)
    return gain_of(leading) if seat in leading else 0

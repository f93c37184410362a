"""Secret missions: keeping two of four, and what they are worth."""

from hoyuk_desktop.core.data.messages import Refusal, Seat, Words, not_a_move
from hoyuk_desktop.core.engine.events import Event, Pause, Wait
from hoyuk_desktop.core.kit.records import replaced, without

from ..terms import MISSIONS_KEPT, Stage
from .control import leaders
from .model.components import Mission, Tally
from .model.events import MissionsChosen
from .model.garden import AREAS_OF, Area, territory_of
from .model.state import State


def mission_word(mission: Mission) -> str:
    return f"mission-{mission.id}"


def _dealt(state: State) -> dict[str, Mission]:
    return {mission_word(mission): mission for mission in state.spare[state.turn] if mission}


def moves(state: State) -> list[str]:
    kept = state.missions[state.turn]
    return [word for word, mission in _dealt(state).items() if mission not in kept]


def refusal(state: State, words: Words) -> Refusal | None:
    if len(words) > 1 or not words[0].startswith("mission-"):
        return not_a_move()
    if words[0] not in _dealt(state):
        return Refusal("mission-not-dealt")
    return None if words[0] in moves(state) else Refusal("missions-differ")


def play(state: State, words: list[str], events: list[Event]) -> None:
    seat, mission = state.turn, _dealt(state)[words[0]]
    state.missions = replaced(state.missions, seat, (*state.missions[seat], mission))
    state.spare = replaced(state.spare, seat, without(state.spare[seat], mission))
    if len(state.missions[seat]) == MISSIONS_KEPT:
        events += MissionsChosen(seat), Pause(Wait.END_TURN, state.copy())
        state.turn = (seat + 1) % len(state.seats)
        if len(state.missions[state.turn]) == MISSIONS_KEPT:
            state.stage, state.turn = Stage.ACTION, state.order[0]


def score(state: State, seat: Seat, mission: Mission) -> tuple[int, tuple[Area, ...]]:
    """A mission's points as the garden stands, and the areas that earn them."""
    if mission.tally is Tally.MAJORITY:
        held = [t for t in mission.territories if leaders(state, t)[0] == (seat,)]
        areas = tuple(area for territory in held for area in AREAS_OF[territory])
        return (0, *mission.points)[len(held)], areas
    floors = {
        area: building.floors
        for area, building in enumerate(state.buildings)
        if building and building.owner == seat and not building.roof
        if building.floors >= mission.floors and mission.terrain in (None, state.terrains[area])
    }
    if mission.tally is Tally.FLOOR:
        return mission.points[0] * sum(floors.values()), tuple(floors)
    if mission.tally is Tally.TERRITORY:
        floors = dict.fromkeys({territory_of(area): area for area in floors}.values(), 1)
    return mission.points[0] * len(floors), tuple(floors)

"""Building, abandoning and invading. The legal areas are those that nothing here refuses."""

from hoyuk_desktop.core.data.messages import Refusal, Who
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.kit.records import added, credited, replaced

from ..terms import COLOURS, FEWEST_INHABITANTS, Terrain
from .model.events import Abandoned, Built, Invaded, LastRound
from .model.garden import AREA_WORDS, Area
from .model.state import Building, State


def floor_price(state: State, area: Area) -> int:
    """Returns the cost of an area's next floor: its printed cost, plus the floors there."""
    building = state.buildings[area]
    return state.garden.plots[area].cost + (building.floors if building else 0)


def worth(state: State, area: Area) -> int:
    """What abandoning gives and invading costs: twice what the floors cost to build."""
    building = state.buildings[area]
    floors = building.floors if building else 0
    return floors * (2 * state.garden.plots[area].cost + floors - 1)


def _can_pay(state: State, price: int) -> bool:
    return state.inhabitants[state.turn] - price >= FEWEST_INHABITANTS


def tokens(state: State) -> list[Terrain]:
    """The terrains that a bramble can still become."""
    return [terrain for terrain in COLOURS if state.tokens_left(terrain) > 0]


def why_not_build(state: State, area: Area) -> Refusal | None:
    seat, building = state.turn, state.buildings[area]
    if not state.floors[seat]:
        return Refusal("no-floor-left")
    if building and building.owner != seat:
        return Refusal("rival-building", who=Who(building.owner))
    if building and building.roof:
        return Refusal("roofed")
    if not _can_pay(state, price := floor_price(state, area)):
        return Refusal("floor-too-dear", price=price, have=state.inhabitants[seat])
    if state.terrains[area] is Terrain.BRAMBLE and not tokens(state):
        return Refusal("no-token-left")
    return None


def why_not_abandon(state: State, area: Area) -> Refusal | None:
    building = state.buildings[area]
    if not building:
        return Refusal("no-building")
    return None if building.owner == state.turn else Refusal("abandon-your-own")


def why_not_invade(state: State, area: Area) -> Refusal | None:
    seat, building = state.turn, state.buildings[area]
    if not building:
        return Refusal("no-building")
    if building.owner == seat:
        return Refusal("invade-a-rival")
    if building.floors > state.floors[seat]:
        return Refusal("too-few-floors", floors=building.floors, have=state.floors[seat])
    if not _can_pay(state, price := worth(state, area)):
        refusal = Refusal("invasion-too-dear", price=price, have=state.inhabitants[seat])
        return refusal.with_culprits((AREA_WORDS[area],))
    return None


def build(state: State, area: Area, token: Terrain | None, events: list[Event]) -> None:
    seat, price, before = state.turn, floor_price(state, area), state.buildings[area]
    building = Building(seat, before.floors + 1 if before else 1)
    if token:
        state.terrains = replaced(state.terrains, area, token)
    state.buildings = replaced(state.buildings, area, building)
    state.inhabitants = added(state.inhabitants, seat, -price)
    events.append(Built(area, building, price, token))
    _use_floors(state, 1, events)


def abandon(state: State, area: Area, events: list[Event]) -> None:
    gain = worth(state, area)
    events.append(Abandoned(area, _remove_and_refund(state, area), gain))


def invade(state: State, area: Area, events: list[Event]) -> None:
    seat, price = state.turn, worth(state, area)
    building = _remove_and_refund(state, area)
    state.buildings = replaced(state.buildings, area, Building(seat, building.floors))
    state.inhabitants = added(state.inhabitants, seat, -price)
    events.append(Invaded(seat, area, building, price))
    _use_floors(state, building.floors, events)


def _remove_and_refund(state: State, area: Area) -> Building:
    """Removes a building, and returns it.

    Its owner gets the floors and their worth, and any roof returns to the supply.
    """
    building = state.buildings[area]
    assert building
    state.inhabitants = credited(state.inhabitants, building.owner, worth(state, area))
    state.floors = added(state.floors, building.owner, building.floors)
    state.buildings = replaced(state.buildings, area, None)
    return building


def _use_floors(state: State, count: int, events: list[Event]) -> None:
    state.floors = added(state.floors, state.turn, -count)
    if not state.floors[state.turn] and not state.last_round:
        state.last_round = True
        events.append(LastRound(state.turn))


def set_roof(state: State, area: Area, roof: bool) -> None:
    building = state.buildings[area]
    assert building
    state.buildings = replaced(state.buildings, area, building._replace(roof=roof))

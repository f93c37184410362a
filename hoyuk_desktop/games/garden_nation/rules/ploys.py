"""What can come before an action: a ploy, or going on when nothing can be built."""

from hoyuk_desktop.core.data.messages import Refusal
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.kit.records import added

from ..terms import TERRITORIES, Ploy
from .building import set_roof, why_not_abandon, why_not_build, why_not_invade
from .model.events import CraneMoved, RoofMoved
from .model.garden import AREA_WORDS, AREAS_OF, Area, Territory, following
from .model.state import State


def why_no_ploy(state: State) -> Refusal | None:
    if state.crane is None:
        return Refusal("no-ploy-at-first")
    if state.ploy:
        return Refusal("one-ploy-an-action")
    return None if state.ploys[state.turn] else Refusal("no-ploy-left")


def spend(state: State, ploy: Ploy) -> None:
    state.ploys, state.ploy = added(state.ploys, state.turn, -1), ploy


def can_build_in(state: State, territory: Territory) -> bool:
    return not all(why_not_build(state, area) for area in AREAS_OF[territory])


def _can_abandon_in(state: State, territory: Territory) -> bool:
    return not all(why_not_abandon(state, area) for area in AREAS_OF[territory])


def _can_invade_in(state: State, territory: Territory) -> bool:
    areas = AREAS_OF[territory]
    return not (why_no_ploy(state) or all(why_not_invade(state, area) for area in areas))


def is_committed(state: State) -> bool:
    """Whether the action must now be taken where the crane stands."""
    return bool(state.ploy or state.went_on)


def may_pass(state: State) -> bool:
    """Returns whether the acting seat may pass: it can build nowhere, and is not committed."""
    return not (is_committed(state) or any(can_build_in(state, t) for t in TERRITORIES))


def free_crane_targets(state: State) -> list[Territory]:
    """Where the crane may go on for free: up by number, as far as the first place to build."""
    if state.crane is None or is_committed(state) or can_build_in(state, state.crane):
        return []
    found: list[Territory] = []
    for territory in (following(state.crane, steps) for steps in range(1, 7)):
        if can_build_in(state, territory):
            return [*found, territory]
        if _can_abandon_in(state, territory) or _can_invade_in(state, territory):
            found.append(territory)
    return found


def why_not_strategic_move(state: State, territory: Territory) -> Refusal | None:
    if refusal := why_no_ploy(state):
        return refusal
    assert state.crane
    if state.went_on:
        return Refusal("already-went-on")
    lower, higher = following(state.crane, -1), following(state.crane)
    if territory not in (lower, higher):
        return Refusal("crane-one-number", lower=lower, higher=higher)
    if not (can_build_in(state, territory) or _can_abandon_in(state, territory)):
        return Refusal("nothing-to-do-there", territory=territory)
    return None


def crane_targets(state: State) -> list[Territory]:
    """Returns where the crane can be moved, for free or by a ploy."""
    free = free_crane_targets(state)
    near = (following(state.crane, -1), following(state.crane)) if state.crane else ()
    return free + [t for t in near if t not in free and not why_not_strategic_move(state, t)]


def move_crane(state: State, territory: Territory, events: list[Event]) -> None:
    """Moves the crane, and spends a ploy unless the move is free."""
    if territory in free_crane_targets(state):
        state.went_on = True
    else:
        spend(state, Ploy.MOVE)
    state.crane = territory
    events.append(CraneMoved(state.turn, territory, state.ploy))


def why_not_unroof(state: State, area: Area) -> Refusal | None:
    """Returns why no roof can be transferred from an area, or None."""
    building = state.buildings[area]
    if not (building and building.roof and building.owner == state.turn):
        return Refusal("transfer-needs-roof")
    if not roof_targets(state, area):
        return Refusal("transfer-needs-building")
    return None


def why_not_roof(state: State, source: Area, area: Area) -> Refusal | None:
    """Returns why the roof on `source` cannot be transferred to `area`, or None."""
    building, terrain = state.buildings[area], state.terrains[source]
    if not building or building.roof or building.owner != state.turn:
        return Refusal("transfer-to-free-building")
    if state.terrains[area] is not terrain:
        return Refusal("transfer-same-terrain").with_culprits((AREA_WORDS[source],))
    return None


def roof_targets(state: State, source: Area) -> list[Area]:
    standing = (area for area, building in enumerate(state.buildings) if building)
    return [area for area in standing if not why_not_roof(state, source, area)]


def transfer(state: State, source: Area, target: Area, events: list[Event]) -> None:
    spend(state, Ploy.TRANSFER)
    set_roof(state, source, False)
    set_roof(state, target, True)
    events.append(RoofMoved(state.turn, source, target))

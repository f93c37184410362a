"""Turning hexes face up, with their tokens and ghosts."""

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.kit.records import replaced

from ..terms import GHOST, Metal, Region
from .model.components import CENTRAL_PILE_SIZE, PILE_SIZE
from .model.events import HexesRevealed
from .model.geography import HEX_WORDS, Place
from .model.state import State


def hidden_neighbours(state: State, place: Place) -> list[Place]:
    return [other for other in state.config.map.neighbours[place] if not state.faces[other]]


def turn_up(state: State, place: Place) -> None:
    """Turns a hex face up, and puts its tokens and ghosts on it."""
    state.faces = replaced(state.faces, place, state.fog[place])
    state.fog = replaced(state.fog, place, None)
    region = state.config.map.region(place)
    for site, kind in state.sites(place):
        if isinstance(kind, Metal):
            stack, count = (
                state.stacks[kind],
                CENTRAL_PILE_SIZE if region is Region.CENTRE else PILE_SIZE,
            )
            state.piles = replaced(state.piles, site, stack[:count])
            state.stacks = {**state.stacks, kind: stack[count:]}
        if region is not Region.HOMELAND:
            state.occupants = replaced(state.occupants, site, GHOST)


def scout(state: State, seat: Seat, place: Place, events: list[Event]) -> None:
    """Reveals the hidden neighbours of a hex that a warrior has reached."""
    if hidden := hidden_neighbours(state, place):
        for other in hidden:
            turn_up(state, other)
        events.append(HexesRevealed(seat, tuple(HEX_WORDS[other] for other in hidden)))

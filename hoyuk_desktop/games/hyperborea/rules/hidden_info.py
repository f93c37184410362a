"""What a seat does not know: the fog, the decks, the ruin tokens and the order of draws."""

from collections.abc import Callable
from itertools import chain

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.core.kit.hidden_info import blanks, filled, unseen

from ..terms import DECKS
from .model.components import Token
from .model.state import State


def view(state: State, seat: Seat | None) -> State:
    """Returns the state with all that this seat may not know blanked out."""
    seen = state.copy()
    seen.fog, seen.decks = blanks(state.fog), tuple(map(blanks, state.decks))
    seen.realms = tuple(realm._replace(rng_state=0) for realm in state.realms)
    seen.piles = tuple(map(_face_down, state.piles))
    seen.stacks = {metal: _face_down(stack) for metal, stack in state.stacks.items()}
    if not state.config.open_secrets:
        _map_held(seen, lambda token, owner: token if owner == seat else token.face_down())
    return seen


def _face_down(pile: tuple[Token, ...]) -> tuple[Token, ...]:
    return tuple(map(Token.face_down, pile)) if pile else ()


def _map_held(state: State, change: Callable[[Token, Seat], Token]) -> None:
    """Replace each token that a seat has kept or just found."""
    for seat, realm in enumerate(state.realms):
        if realm.kept:
            state.change(seat, kept=change(realm.kept, seat))
    state.tasks = tuple(
        task._replace(token=change(task.token, task.seat)) if task.token else task
        for task in state.tasks
    )


def resample(seen: State, rng: Rng) -> State:
    """Returns a full state that agrees with a view, its unknowns dealt at random."""
    state, components = seen.copy(), seen.config.components
    centres, others = (
        unseen(faces, seen.faces, rng) for faces in (components.centres, components.borderlands)
    )
    state.fog = tuple(
        None if face else seen.fog[place] or next(others if place else centres)
        for place, face in enumerate(seen.faces)
    )
    known = [*chain(*seen.offer, *seen.decks), *(c for realm in seen.realms for c in realm.cards)]
    state.decks = tuple(
        filled(deck, unseen((c for c in components.cards.values() if c.deck == number), known, rng))
        for number, deck in zip(DECKS, seen.decks, strict=True)
    )
    held = [*seen.spent, *(r.kept for r in seen.realms), *(task.token for task in seen.tasks)]
    tokens = {metal: unseen(some, held, rng) for metal, some in components.tokens.items()}

    def dealt(pile: tuple[Token, ...]) -> tuple[Token, ...]:
        return tuple([next(tokens[token.metal]) for token in pile])

    state.piles = tuple(map(dealt, seen.piles))
    state.stacks = {metal: dealt(stack) for metal, stack in seen.stacks.items()}
    _map_held(state, lambda token, _: token if token.is_known else next(tokens[token.metal]))
    state.realms = tuple(realm._replace(rng_state=rng.next()) for realm in state.realms)
    return state

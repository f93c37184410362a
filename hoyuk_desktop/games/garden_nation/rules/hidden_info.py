"""What a seat does not know: the order of the projects, and the others' missions."""

from itertools import chain

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.core.kit.hidden_info import blanks, filled, unseen

from ..terms import MISSIONS_KEPT, Stage
from .model.state import State


def view(state: State, seat: Seat | None) -> State:
    """Returns the state with the cards that a seat cannot see blanked out."""
    seen = state.copy()
    seen.deck = blanks(state.deck)
    if not state.config.open_secrets:
        seen.spare = tuple(c if s == seat else blanks(c) for s, c in enumerate(state.spare))
        turned = [_turned_over(state, owner) for owner in state.seats]
        seen.missions = tuple(
            kept if owner == seat else kept[: turned[owner]] + blanks(kept[turned[owner] :])
            for owner, kept in enumerate(state.missions)
        )
    return seen


def _turned_over(state: State, seat: Seat) -> int:
    """How many of a seat's missions the final count has shown."""
    if state.stage is not Stage.OVER:
        return 0
    if state.counted is None:
        return MISSIONS_KEPT
    return max(0, state.counted - sum(map(len, state.missions[:seat])))


def resample(seen: State, rng: Rng) -> State:
    """Fills a view's blanks at random from the unseen cards (determinization)."""
    state, components = seen.copy(), seen.config.components
    state.deck = filled(
        seen.deck, unseen(components.projects, chain(seen.row, seen.deck, *seen.claimed), rng)
    )
    while True:  # until nobody has kept two alike
        cards = unseen(components.missions, chain(*seen.missions, *seen.spare), rng)
        state.missions = tuple(filled(kept, cards) for kept in seen.missions)
        state.spare = tuple(filled(others, cards) for others in seen.spare)
        if all(len(set(kept)) == len(kept) for kept in state.missions):
            return state

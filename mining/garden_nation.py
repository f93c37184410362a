"""Garden Nation: a turn of several actions."""

from collections.abc import Hashable, Iterator

from hoyuk_desktop.games.garden_nation.rules import rounds
from hoyuk_desktop.games.garden_nation.rules.model.events import ProjectShown
from hoyuk_desktop.games.garden_nation.rules.model.garden import AREA_WORDS
from hoyuk_desktop.games.garden_nation.rules.model.state import State
from hoyuk_desktop.games.garden_nation.terms import Stage
from hoyuk_desktop.learn.review.turns import Moves

from .profile import Profile


def _begins(state: State) -> bool:
    is_fresh = state.stage is Stage.ACTION and not (state.ploy or state.went_on)
    return is_fresh and state.round > 2 and state.actions_left > 1


def _options(state: State) -> list[Moves]:
    """Who plays next changes no figure."""
    moves = rounds.legal_moves(state)
    return [(move,) for move in (moves[:1] if state.stage is Stage.NEXT_PLAYER else moves)]


def _key(state: State) -> Hashable:
    garden = state.terrains, state.buildings, state.crane
    turn = state.stage, state.actions_left, state.ploy, state.went_on, state.built
    return garden, turn, state.inhabitants, state.ploys, state.row


def _ideas(start: State, before: State, moves: Moves, after: State) -> Iterator[str]:
    action, *rest = moves[0].split()
    if action in ("transfer", "invade", "abandon", "crane"):
        yield action
    if action == "floor":
        area = list(AREA_WORDS).index(rest[0])
        if after.terrains != before.terrains:
            yield "bramble"
        if before.buildings[area] != start.buildings[area] and before.buildings[area]:
            yield "stack"
        if before.crane != start.crane and not before.ploy:
            yield "steer"


def _cuts(state: State) -> Iterator[State]:
    for top in range(len(state.deck)):
        cut = state.copy()
        cut.deck = state.deck[top:] + state.deck[:top]
        yield cut


PROFILE = Profile(
    tables=((2, {}), (3, {}), (4, {})),
    begins=_begins,
    options=_options,
    key=_key,
    kinds={
        "projects": (7, ("inhabitants", "territories", "missions")),
        "missions": (4, ("inhabitants", "projects")),
        "territories": (2, ("inhabitants", "projects")),
        "rival-territories": (2, ("inhabitants",)),
    },
    prized=(("projects", 11),),
    ideas=("transfer", "invade", "abandon", "stack", "bramble", "crane", "steer"),
    ideas_of=_ideas,
    turns_one_card=lambda event: isinstance(event, ProjectShown),
    cuts=_cuts,
)

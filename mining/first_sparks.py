"""The First Sparks: a clan's turn to spread."""

from collections.abc import Iterator

from hoyuk_desktop.games.first_sparks.rules import rounds, spreading
from hoyuk_desktop.games.first_sparks.rules.model.state import State
from hoyuk_desktop.games.first_sparks.terms import FOODS, Stage
from hoyuk_desktop.learn.review.turns import Moves

from .profile import Profile

_LAID: dict[str, object] = {"map": "laid"}


def _begins(state: State) -> bool:
    return state.stage is Stage.SPREAD and not (state.placed or spreading.neutrals_owed(state))


def _ideas(start: State, before: State, moves: Moves, after: State) -> Iterator[str]:
    seat, land = start.turn, start.land
    if not (space := after.members[seat] & ~before.members[seat]):
        return
    mountain, crowd = spreading.surcharges(before, seat, space)
    if crowd:
        yield "crowd"
    if mountain:
        yield "mountain"
    if not space & land.beside(start.members[seat]):
        yield "bridge"
    elif not mountain and spreading.surcharges(start, seat, space)[0]:
        yield "detour"
    for food in FOODS:
        then, now = (land.areas_reached(each.members[seat], food) for each in (before, after))
        if now > then:
            yield "second-area" if then else "new-food"


PROFILE = Profile(
    tables=((3, _LAID), (2, _LAID), (4, _LAID), (3, {}), (5, _LAID), (2, {}), (4, {})),
    begins=_begins,
    options=lambda state: [(move,) for move in rounds.legal_moves(state)],
    key=lambda state: (state.members, state.food),
    kinds={
        "members": (3, ("food", "areas", "hunt")),
        "areas": (2, ("food", "members", "hunt")),
        "kinds": (1, ("food", "members")),
        "hunt": (3, ("food", "members")),
    },
    prized=(("members", 13), ("members", 14)),
    ideas=("detour", "crowd", "mountain", "bridge", "second-area", "new-food"),
    bearing={"second-area": ("areas", "hunt"), "new-food": ("areas", "kinds", "hunt")},
    ideas_of=_ideas,
)

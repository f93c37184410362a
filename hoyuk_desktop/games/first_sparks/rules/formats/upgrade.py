"""Brings games recorded under older rules up to date."""

from hoyuk_desktop.core.engine.rules import Upgrade

from ...terms import Stage
from .. import spreading
from ..model.state import State


def _implied_move(state: State, _upcoming: str | None, rules_version: int) -> str | None:
    """Returns the `done` that a game of version 1 left unrecorded here, if any.

    Version 1 ended the turn of a clan whose hidden food could pay for no further member.
    """
    if rules_version > 1 or state.stage is not Stage.SPREAD or not state.placed:
        return None
    is_asked = spreading.seems_able_to_spread(state)
    return "done" if is_asked and spreading.moves(state) == ["done"] else None


UPGRADE = Upgrade(implied_move=_implied_move)

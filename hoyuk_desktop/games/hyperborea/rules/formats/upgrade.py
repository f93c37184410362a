"""Replaying saves of older rules."""

from hoyuk_desktop.core.engine.rules import Upgrade

from ...terms import Ask
from ..model.state import State


def _implied_move(state: State, recorded: str | None, rules_version: int) -> str | None:
    """Version 1 took every gem without asking."""
    return "take" if rules_version == 1 and state.ask is Ask.GEMS else None


UPGRADE = Upgrade(implied_move=_implied_move)

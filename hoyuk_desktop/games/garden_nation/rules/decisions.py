"""The kind of choice that the seat to act is facing."""

from hoyuk_desktop.core.engine.rules import Decision

from ..terms import Stage
from .model.state import State


def decision(view: State) -> Decision:
    """Missions are chosen in private."""
    return Decision(private=view.stage is Stage.MISSIONS and not view.config.open_secrets)

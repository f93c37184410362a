"""The kind of choice that the seat to act is facing."""

from hoyuk_desktop.core.engine.rules import Decision

from .model.state import State


def decision(view: State) -> Decision:
    """A turn is ended on purpose, and a question about a token is answered in private."""
    if not view.tasks:
        return Decision(deliberate=True)
    return Decision(private=view.tasks[0].token is not None and not view.config.open_secrets)

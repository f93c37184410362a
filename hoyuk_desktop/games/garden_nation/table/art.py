"""The names of the pictures."""

from hoyuk_desktop.core.data.messages import Seat

from ..rules.model.state import State


def art(name: str) -> str:
    return f"garden-nation/{name}"


def own_art(view: State, seat: Seat, name: str) -> str:
    """A floor, a badge or a hedgehog of this seat's people."""
    return art(f"{name}-{view.config.peoples[seat]}")

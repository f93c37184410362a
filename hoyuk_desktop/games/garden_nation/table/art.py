"""The names of the pictures, and the peoples' colours."""

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.display.colours import INK, TEXT

from ..box import PEOPLE_COLOURS
from ..rules.model.state import State
from ..terms import People


def art(name: str) -> str:
    return f"garden-nation/{name}"


def own_art(view: State, seat: Seat, name: str) -> str:
    """A floor, a badge or a hedgehog of this seat's people."""
    return art(f"{name}-{view.config.peoples[seat]}")


def own_colour(view: State, seat: Seat) -> str:
    return PEOPLE_COLOURS[view.config.peoples[seat]]


def own_ink(view: State, seat: Seat) -> str:
    """The colour of text that can be read on this seat's colour."""
    return TEXT if view.config.peoples[seat] in (People.MECASS, People.PTERYGOTES) else INK

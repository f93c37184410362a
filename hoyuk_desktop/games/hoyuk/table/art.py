"""The names of the pictures."""

from hoyuk_desktop.core.data.messages import Seat

from ..rules.model.state import State
from ..terms import PIECE_OF, Aspect, Piece


def art(name: str) -> str:
    return f"hoyuk/{name}"


def piece_art(view: State, seat: Seat, piece: Piece) -> str:
    """A piece as it looks in a seat's hand."""
    return art(f"house-{view.config.clans[seat]}" if piece is Piece.HOUSE else piece)


def aspect_art(aspect: Aspect) -> str:
    return art(PIECE_OF.get(aspect, "storey"))


def mini_art(card: Piece | None) -> str:
    return art(f"mini-{card}" if card else "card-back")

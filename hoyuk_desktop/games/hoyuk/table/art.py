"""The names of the pictures."""

from hoyuk_desktop.core.data.messages import Seat

from ..rules.model.state import State
from ..terms import PIECE_OF, Aspect, Clan, Piece

#: Each clan's colour, pale enough to bear dark text and pieces.
CLAN_TINTS = {
    Clan.DERS: "#f2a396",
    Clan.SNEERG: "#9fd6a6",
    Clan.OLEYLI: "#ffdc73",
    Clan.LEBU: "#9cc6f0",
    Clan.RUPLES: "#cdaeea",
}


def art(name: str) -> str:
    return f"hoyuk/{name}"


def piece_art(view: State, seat: Seat, piece: Piece) -> str:
    """A piece as it looks in a seat's hand."""
    return art(f"house-{view.config.clans[seat]}" if piece is Piece.HOUSE else piece)


def aspect_art(aspect: Aspect) -> str:
    return art(PIECE_OF.get(aspect, "storey"))


def mini_art(card: Piece | None) -> str:
    return art(f"mini-{card}" if card else "card-back")

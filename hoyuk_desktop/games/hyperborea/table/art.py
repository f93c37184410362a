"""The names of the pictures, the tints, and the figure of a warrior."""

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.display.sprites import Art, Plate, Sprite, part
from hoyuk_desktop.core.kit.geometry import Rect

from ..rules.model.state import State
from ..terms import COLOURS

TINTS = dict(
    zip(COLOURS, ("#2c6e44", "#8f2b2f", "#633a91", "#9a5518", "#80691a", "#26599b"), strict=True)
)
DECK_TINTS = {1: "#8a3a32", 2: "#7d6420", 3: "#2d5c97", 4: "#585468"}
#: What lies under the words and icons of a hex.
PLAQUE = "#141826"
#: The picture of points, as on the panels. A gem is only ever a gem.
POINTS = "app/rosette"


def art(name: str) -> str:
    """Returns the full name of one of this game's pictures."""
    return f"hyperborea/{name}"


def people_art(view: State, seat: Seat, name: str) -> str:
    """Returns the name of the warrior, fortress, capital or badge of a seat's people."""
    return art(f"{name}-{view.config.peoples[seat]}")


def warrior_sprites(view: State, seat: Seat, rect: Rect) -> tuple[Sprite, ...]:
    """A warrior behind a round shield, large enough to tell whose it is without colour."""
    width, height = rect.width, rect.height
    shield = Rect.around(width / 2, height - width * 0.37, width * 0.76)
    return (
        part(
            Rect(0, -height * 0.08, width, height).grown(1), Art(people_art(view, seat, "warrior"))
        ),
        part(shield.grown(1.5), Plate("#141826", width / 2)),
        part(shield, Art(people_art(view, seat, "badge"))),
    )

"""The table as plain values: zones of sprites, which the interface draws and compares."""

from __future__ import annotations

from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.kit.geometry import Corners, Rect, Stroke

from .colours import TEXT
from .reports import InfoCard, Note

# The room that the table gives, in the pixels of a 1280×720 window.
PANEL_WIDTH = 208
PANEL_HEADER = 38
COLUMN_HEIGHT = 524
TRAY_HEIGHT = 104
GAP = 6
#: On the board, what must stay readable lies at this `z` or above, over the recap's arrows.
LABEL_Z = 900


class Align(Enum):
    LEFT = auto()
    CENTRE = auto()
    RIGHT = auto()


class Art(NamedTuple):
    """An SVG file under `resources/`, without its ending, fitted into the sprite's rectangle."""

    name: str
    rotation: float = 0


class Label(NamedTuple):
    """Text, wrapped and if need be made smaller to fit the sprite's rectangle."""

    text: Message | str
    size: float = 12
    colour: str = TEXT
    bold: bool = False
    align: Align = Align.CENTRE
    capitals: bool = False


class Plate(NamedTuple):
    """A rounded rectangle, or any shape. Its colours are those of `colours`."""

    fill: str = ""
    radius: float = 8
    border: str = ""
    #: The colour that the fill fades to, towards the bottom right.
    fade: str = ""
    dashed: bool = False
    thickness: float = 1
    corners: Corners = ()


class Lines(NamedTuple):
    """Straight strokes, from the corner of the sprite's rectangle."""

    strokes: tuple[Stroke, ...]
    colour: str
    width: float = 1
    #: The colour of a wider stroke beneath, which sets the lines off from any ground.
    edge: str = ""


Look: TypeAlias = Art | Label | Plate | Lines


class Role(Enum):
    """How a sprite takes part in input."""

    SCENERY = auto()
    #: Something to pick up, or to point at as a move's first word.
    PIECE = auto()
    #: Somewhere to put it.
    PLACE = auto()
    #: Shown only while something lights it.
    OVERLAY = auto()
    #: What the acting seat may open, to look at.
    SECRET = auto()


class Sprite(NamedTuple):
    """One thing drawn on the table: where it is, how it looks, and what it does in a move."""

    id: str
    rect: Rect
    look: Look | None = None
    #: Decoration that moves with the sprite, placed from the corner of its rectangle.
    children: tuple[Sprite, ...] = ()
    role: Role = Role.SCENERY
    #: The word of a move that names it. Alike pieces share one.
    word: str = ""
    #: Higher sprites cover lower ones.
    z: float = 0
    opacity: float = 1
    tip: InfoCard | None = None
    #: The ids of the sprites that a hover lights.
    lights: tuple[str, ...] = ()
    #: The art that marks it as legal; without any, a plain ring.
    glow: str = ""
    #: A price, shown while it is legal.
    badge: str = ""
    #: Where, as shares of its width and height.
    badge_at: tuple[float, float] = (0.5, 0.78)
    #: Tab moves between groups, and the arrow keys within one.
    group: str = ""
    #: Its shape, for the pointer and the highlights, where that is not its rectangle.
    corners: Corners = ()
    #: The art that stands for it in the hand, where the whole sprite would be too much.
    carried: str = ""
    #: Whether it looks the same in both themes, as a card does and all that lies on the board.
    is_printed: bool = False

    def contains(self, x: float, y: float, reach: float = 0) -> bool:
        """Whether a point is inside, or outside by less than a share of its size."""
        rect, corners = self.rect, self.corners
        if not (corners and rect.contains(x, y, 2 * reach)):
            return not corners and rect.contains(x, y, reach)
        across = 0.5 + ((x - rect.x) / rect.width - 0.5) / (1 + 2 * reach)
        down = 0.5 + ((y - rect.y) / rect.height - 0.5) / (1 + 2 * reach)
        return all(
            (x2 - x1) * (down - y1) >= (y2 - y1) * (across - x1)
            for (x1, y1), (x2, y2) in pairwise((*corners, corners[0]))
        )


def part(rect: Rect, look: Look, opacity: float = 1) -> Sprite:
    """A child of a sprite."""
    return Sprite("", rect, look, opacity=opacity)


class Backdrop(NamedTuple):
    """Art that lies under a zone and far round it, stretched over a rectangle."""

    art: str
    rect: Rect
    #: What shows beyond the art.
    colour: str
    #: Lines printed on it.
    markings: tuple[Lines, ...] = ()


class Zone(NamedTuple):
    """Sprites in coordinates of their own, from the top left."""

    id: str
    width: float
    height: float
    sprites: tuple[Sprite, ...]
    backdrop: Backdrop | None = None


class Panel(NamedTuple):
    """What lies before one seat. The table adds the header: name, emblem and score."""

    subtitle: Message
    zone: Zone


class Button(NamedTuple):
    """A move with no piece."""

    word: str
    label: Message
    #: What pressing it now would waste, about which the table asks once.
    warning: Message | None = None
    #: Whether it forgoes something that the player could do. It is then never the gold button.
    gives_up: bool = False


class Market(NamedTuple):
    """Cards on offer, in a drawer at an edge of the board. It folds away, and never zooms."""

    title: Message
    zone: Zone
    #: Whether the acting seat can use it now, so that it opens by itself.
    is_usable: bool
    #: Whether it lies along the top of the board, and not along its right.
    on_top: bool = False
    #: A second line for the tab, which is then narrow enough to lie beside the board.
    subtitle: Message | None = None
    #: The words of what is clicked but never dragged, such as a deck.
    fixed: tuple[str, ...] = ()
    #: Where along its length it may be cut in two, for a small window.
    cut: float = 0


class Layout(NamedTuple):
    """All that the table draws for one view of a game."""

    board: Zone
    panels: tuple[Panel, ...]
    supply: Zone
    tray: tuple[Zone, ...]
    buttons: tuple[Button, ...] = ()
    #: Pieces to choose from, offered beside the place just chosen.
    offer: tuple[Sprite, ...] = ()
    #: What each kind of highlight means; its icon is the highlight's art.
    legend: tuple[Note, ...] = ()
    #: A player aid, shown under the panels where there is room.
    aid: Zone | None = None
    market: Market | None = None

    @property
    def zones(self) -> list[Zone]:
        panels, aid = (p.zone for p in self.panels), [self.aid] if self.aid else []
        market = [self.market.zone] if self.market else []
        return [self.board, *panels, self.supply, *self.tray, *market, *aid]


class GalleryCard(NamedTuple):
    """A card as the rules reference shows it."""

    group: str
    face: Sprite
    info_card: InfoCard


def panel_height(players: int) -> int:
    """How tall each seat's panel can be."""
    rows = max(players, 3)
    return (COLUMN_HEIGHT - GAP * (rows - 1)) // rows


def seat_word(seat: int) -> str:
    """The word of a seat's panel."""
    return f"seat-{seat}"

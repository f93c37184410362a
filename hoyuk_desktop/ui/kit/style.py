"""The language and the size in which a screen is built."""

from collections.abc import Sequence
from typing import NamedTuple

from hoyuk_desktop.core.data.fields import Data
from hoyuk_desktop.core.engine.box import Box, Side
from hoyuk_desktop.core.engine.match import Match, Player, names_of
from hoyuk_desktop.text import Translator

from .shapes import Shape

_SENTENCE = 16
_ROOM_SHARE = 0.6
_FINGER = 40


class UiStyle(NamedTuple):
    """The translator and the scale factors that every widget is built with."""

    tr: Translator
    scale: float
    #: The side of each seat, on a screen about one match.
    sides: tuple[Side, ...] = ()
    #: How much larger than usual text is.
    text: float = 1
    #: Whether controls are sized for a finger.
    is_touched: bool = False
    shape: Shape = Shape.WIDE

    @property
    def is_small(self) -> bool:
        """Whether the window lacks the width or the height of the wide layout."""
        return self.shape is not Shape.WIDE

    @property
    def is_tall(self) -> bool:
        return self.shape is Shape.TALL

    @property
    def is_compact(self) -> bool:
        return self.shape is Shape.COMPACT

    @property
    def is_narrow(self) -> bool:
        """Whether two wide things must lie one above the other: in a tall window, or large text."""
        return self.is_tall or self.text > 1

    @property
    def is_cramped(self) -> bool:
        """Whether a small window also has large text."""
        return self.is_small and self.text > 1

    @property
    def has_pill_row(self) -> bool:
        """Whether the market's tab and the zoom buttons lie under the board, and not over it."""
        return self.is_small or self.is_touched

    def px(self, size: float) -> int:
        """Convert a size given for a 1280×720 window to this window's pixels."""
        return round(size * self.scale)

    def target(self, size: float) -> int:
        """Like `px`, for the side of something to press, which is larger for a finger."""
        return self.px(max(size, _FINGER) if self.is_touched else size)

    def type_size(self, size: float) -> int:
        """Returns a font size in pixels.

        In large text, a title gains only as much as a sentence.
        """
        return self.px(size + min(size, _SENTENCE) * (self.text - 1))

    @property
    def roominess(self) -> float:
        """The scale of what holds text. It grows less than the text, to leave the board room."""
        return self.scale * (1 + _ROOM_SHARE * (self.text - 1))

    def room(self, size: float) -> int:
        """Like `px`, for the size of something that holds text."""
        return round(size * self.roominess)

    def seating(self, box: Box, options: Data, players: Sequence[Player]) -> "UiStyle":
        """Returns a copy that knows a game's messages, and its players' names and sides."""
        tr = self.tr.about(box.id, names_of(players))
        return self._replace(tr=tr, sides=box.seated(options))

    def for_match(self, match: Match) -> "UiStyle":
        return self.seating(match.game.box, match.setup.options, match.players)

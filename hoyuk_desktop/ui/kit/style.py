"""The language and the size in which a screen is built."""

from collections.abc import Sequence
from typing import NamedTuple

from hoyuk_desktop.core.data.fields import Data
from hoyuk_desktop.core.engine.box import Box, Side
from hoyuk_desktop.core.engine.match import Match, Player, names_of
from hoyuk_desktop.text import Translator

_SENTENCE = 16
_ROOM_SHARE = 0.6


class UiStyle(NamedTuple):
    tr: Translator
    scale: float
    #: The side of each seat, on a screen about one match.
    sides: tuple[Side, ...] = ()
    #: How much larger than usual text is.
    text: float = 1

    def px(self, size: float) -> int:
        return round(size * self.scale)

    def type_size(self, size: float) -> int:
        """Titles, which are large already, gain only as much as a sentence does."""
        return self.px(size + min(size, _SENTENCE) * (self.text - 1))

    @property
    def roominess(self) -> float:
        """What holds text grows less than the text, so that the board keeps its place."""
        return self.scale * (1 + _ROOM_SHARE * (self.text - 1))

    def room(self, size: float) -> int:
        return round(size * self.roominess)

    def seating(self, box: Box, options: Data, players: Sequence[Player]) -> "UiStyle":
        tr = self.tr.about(box.id, names_of(players))
        return self._replace(tr=tr, sides=box.seated(options))

    def for_match(self, match: Match) -> "UiStyle":
        return self.seating(match.game.box, match.setup.options, match.players)

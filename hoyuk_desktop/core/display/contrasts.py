"""How the outcome of one plan differs from that of another, in a game's own terms."""

from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Message


class Contrast(NamedTuple):
    """One difference, in a sentence that is true whichever outcome is the better."""

    #: With a figure, its parameters `count` and `instead` are those of the two outcomes.
    message: Message
    icon: str
    #: Roughly in points: of one more in the figure, or else of the whole difference.
    worth: float
    #: What a player should think about to find it, which gives no move away.
    matter: Message

    @property
    def weight(self) -> float:
        """Above 0 for a gain, below for a cost, and 0 where the outcomes are alike."""
        count, instead = self.message.params.get("count"), self.message.params.get("instead")
        if isinstance(count, int) and isinstance(instead, int):
            return self.worth * (count - instead)
        return self.worth

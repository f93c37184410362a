"""Decides when the table warns before a move."""

from typing import Any

from hoyuk_desktop.core.data.messages import Message, Seat

from .match import Help, Match


class Cautions:
    """Warns a guided player before a ruinous move, once a turn for each kind of ruin."""

    def __init__(self, match: Match) -> None:
        self._match = match
        #: The position that began a turn, and the warnings that its player has overruled.
        self._turn: Any = None
        self._overruled: set[str] = set()

    def about(self, move: str, viewer: Seat | None) -> Message | None:
        """Returns what can be said against a legal move to a guided player, if anything.

        It rests on what lies open to `viewer`, and never on a secret that is opened for a moment:
        everybody sees whether the table warns.
        """
        match, seat = self._match, self._match.to_act
        if seat is None or match.players[seat].help is not Help.GUIDE:
            return None
        return match.game.presenter.caution(match.game.rules.view(match.state, viewer), move)

    def before(self, move: str, viewer: Seat | None) -> Message | None:
        """Returns the warning about a move, unless its like has been overruled in this turn."""
        warning = self.about(move, viewer)
        if warning and warning.code in self._overruled and self._turn is self._turn_start():
            return None
        return warning

    def overrule(self, warning: Message) -> None:
        """Notes that the player goes ahead, before the move is played."""
        if self._turn is not (start := self._turn_start()):
            self._turn, self._overruled = start, set()
        self._overruled.add(warning.code)

    def _turn_start(self) -> Any:
        return self._match.state_before(_moves_before_turn(self._match))


def _moves_before_turn(match: Match) -> int:
    """Counts the moves played before the acting seat's unbroken run of moves in this round."""
    round_of, count = match.game.rules.round, len(match.played)
    while (
        count
        and match.played[count - 1].seat == match.to_act
        and round_of(match.state_before(count - 1)) == round_of(match.state)
    ):
        count -= 1
    return count

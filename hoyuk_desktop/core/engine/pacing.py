"""How long the table shows each thing that it does by itself, in milliseconds at normal speed."""

from collections.abc import Hashable

from .events import Pause, Wait
from .playback import Playback, Status

#: The statuses that a timer ends.
AUTOMATIC = (Status.COMPUTER, Status.FORCED, Status.BREATH, Status.STEP)

#: All the steps of one run, such as an inspection or a hunt, share this.
RUN_MILLISECONDS = 3200
#: All the moves of one computer's turn share this.
TURN_MILLISECONDS = 1600
_BETWEEN_TURNS = 300
#: The most for a move that marks the board, and for one that does not, with the share of what is
#: left of the turn that each may take.
_MARKED, _UNMARKED = (450, 0.3), (70, 0.1)
#: A card gets a moment and some more for each line, up to a limit that depends on its kind.
_A_CARD, _A_LINE = 1000, 400
_LONGEST_CARD = {Wait.STEP: 1600, Wait.COUNT: 2200, Wait.CONTINUE: 3000}
_MOST_MOVES_AHEAD = 40


class Pacer:
    """Shares a fixed time among the steps of a run, and among the moves of a computer's turn."""

    def __init__(self, playback: Playback) -> None:
        self._playback = playback
        #: The run or the turn that is being shown, and what is left of its time.
        self._subject: Hashable = None
        self._left = 0.0

    def next_delay(self) -> int | None:
        """Returns how long to show the present beat, or None if it waits for a person."""
        playback, status = self._playback, self._playback.status
        if status not in AUTOMATIC:
            self._subject = None
            return None
        if playback.wait is Wait.STEP:
            self._begin(Wait.STEP, RUN_MILLISECONDS)
            share = self._left / (1 + self._steps_ahead())
            return self._spend(min(self._reading_time(playback.wait), share))
        if playback.wait:
            self._subject = None
            return _BETWEEN_TURNS if status is Status.BREATH else self._reading_time(playback.wait)
        if self._subject is Wait.STEP and self._steps_ahead():
            return 0
        if self._begin(playback.match.to_act, TURN_MILLISECONDS):
            return self._spend(_BETWEEN_TURNS)
        is_marked = any(report.marks is not None for report in playback.news)
        most, share = _MARKED if is_marked else _UNMARKED
        return self._spend(min(most, share * self._left))

    def _begin(self, subject: Hashable, milliseconds: int) -> bool:
        """Start the time of a run or a turn, unless it is under way. Returns whether it did."""
        is_new = subject != self._subject
        if is_new:
            self._subject, self._left = subject, milliseconds
        return is_new

    def _spend(self, milliseconds: float) -> int:
        self._left -= int(milliseconds)
        return int(milliseconds)

    def _reading_time(self, wait: Wait) -> int:
        cards = (report.info_card for report in self._playback.news)
        lines = max((len(card.notes) for card in cards if card), default=0)
        return min(_LONGEST_CARD[wait], _A_CARD + _A_LINE * lines)

    def _steps_ahead(self) -> int:
        """Counts the steps left in the run, if each choice on the way gets the idle answer."""
        match = self._playback.match
        rules, state = match.game.rules, match.state
        waits, steps = self._playback.coming_waits(), 0
        for _ in range(_MOST_MOVES_AHEAD):
            for wait in waits:
                if wait is not Wait.STEP:
                    return steps
                steps += 1
            if rules.to_act(state) is None or not (poll := rules.decision(state).poll):
                break
            state, events = rules.apply(state, poll.idle_move)
            if not (waits := [event.wait for event in events if isinstance(event, Pause)]):
                break
        return steps

"""Counts the time that each seat takes."""

from time import monotonic

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.match import Match, Usage

#: A longer wait is a meal or a night, and not thought.
LONGEST_WAIT_SECONDS = 600


class Clock:
    """Runs for one seat at a time, and charges that time to the match."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._seat: Seat | None = None
        self._since = 0.0

    def run_for(self, seat: Seat | None) -> None:
        """Charge the time gone by, and go on for this seat. None stops the clock."""
        now = monotonic()
        if self._seat is not None:
            self._match.charge(self._seat, Usage(min(now - self._since, LONGEST_WAIT_SECONDS)))
        self._seat, self._since = seat, now

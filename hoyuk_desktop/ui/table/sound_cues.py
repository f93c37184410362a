"""Which sound goes with what happens on the table."""

from collections.abc import Sequence
from functools import partial

from hoyuk_desktop.core.display.reports import Report
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.ui.services.context import AppContext
from hoyuk_desktop.ui.services.sounds import play_sound
from hoyuk_desktop.ui.session.state import TableState

from .scene.motion import Animator


class SoundCues:
    def __init__(self, context: AppContext, state: TableState, animator: Animator) -> None:
        self._play, self._animator = partial(play_sound, context), animator
        self._seat = state.acting if state.status is Status.PERSON else None
        self._is_over = state.status is Status.OVER

    def follow(self, state: TableState, reports: Sequence[Report], is_flying: bool) -> None:
        """A piece that `is_flying` to its place is heard as it lands."""
        status, seat = state.status, state.acting
        is_asked = status in (Status.PERSON, Status.CURTAIN)
        if status is Status.OVER:
            if not self._is_over:
                self._play("end")
        elif is_asked and seat != self._seat:
            self._play("turn")
        elif is_flying:
            self._animator.then(partial(self._play, "place"))
        elif any(report.places or report.travels for report in reports):
            self._play("place")
        if is_asked or status is Status.COMPUTER:
            self._seat = seat
        self._is_over = status is Status.OVER

    def refuse(self) -> None:
        self._play("refuse")

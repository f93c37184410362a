"""Work done ahead of need, in small pieces between the user's events."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer
from shiboken6 import isValid

#: Long enough for a new screen to be painted first.
_FIRST_MILLISECONDS = 300
_BETWEEN_MILLISECONDS = 1
_END = object()


def when_idle(owner: QObject, work: Iterator[object]) -> None:
    """Advance an iterator by one item at each tick of a timer, until it or its owner ends."""
    timer = QTimer(owner)

    def run_step() -> None:
        timer.setInterval(_BETWEEN_MILLISECONDS)
        if next(work, _END) is _END and isValid(timer):  # the step may have ended the owner
            timer.stop()
            timer.deleteLater()

    timer.timeout.connect(run_step)
    timer.start(_FIRST_MILLISECONDS)

"""Replays the others' last moves on the table, without touching the match."""

from collections import deque
from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.engine.recap import Frame

#: The frames share so many milliseconds, within these bounds for each.
_WHOLE, _SHORTEST, _LONGEST = 9000, 450, 1100


class Replay(QObject):
    """Steps through some frames on a timer."""

    #: There is a new `frame`, which is None after the last.
    advanced = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._frames: deque[Frame] = deque()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.advance)

    @property
    def frame(self) -> Frame | None:
        return self._frames[0] if self._frames else None

    def start(self, frames: Sequence[Frame]) -> None:
        self._frames = deque(frames)
        self._timer.start(max(_SHORTEST, min(_LONGEST, _WHOLE // len(frames))))
        self.advanced.emit()

    def advance(self) -> None:
        self._frames.popleft()
        self.advanced.emit()

    def stop(self) -> bool:
        """Ends the replay, and returns whether there was one."""
        was_running = self._timer.isActive()
        self._timer.stop()
        self._frames.clear()
        return was_running


def caption(frame: Frame) -> Message:
    """What the strip says during a frame."""
    note = next((note for report in frame.reports for note in report.notes), None)
    return Message("replay-move", line=note.message) if note else Message("replay-start")

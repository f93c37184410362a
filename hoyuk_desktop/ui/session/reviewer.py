"""Makes a game's review off the interface thread, and says when there is more of it."""

from concurrent.futures import CancelledError
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QObject, QTimer, Signal

from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.learn.review.analysis import blank_review
from hoyuk_desktop.learn.review.cache import kept_review, reviewed
from hoyuk_desktop.learn.review.workers import FAILURES, Workers
from hoyuk_desktop.learn.summaries import with_deeds

#: Hundreds of results come in, so they are shown in batches.
_BATCH_MILLISECONDS = 200


class Reviewer(QObject):
    #: `review` or `has_failed` has changed.
    advanced = Signal()

    def __init__(self, match: Match, folder: Path | None, parent: QObject) -> None:
        """Take the review kept in the folder, or else begin with the bare turns."""
        super().__init__(parent)
        self._match, self._folder = match, folder
        self._shown = self._latest = kept_review(match, folder) or blank_review(match)
        self.review = with_deeds(match, self._shown)
        self.has_failed = False
        self._workers = Workers()
        self._thread = Thread(target=self._work, name="review", daemon=True)
        self._timer = QTimer(self, interval=_BATCH_MILLISECONDS)
        self._timer.timeout.connect(self._collect)

    def start(self) -> None:
        if not self.review.is_complete:
            self._thread.start()
            self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        self._workers.close()

    def _work(self) -> None:
        # The workers have logged a failure, and `_collect` sees that the review is not whole.
        with closing(self._workers), suppress(CancelledError, *FAILURES):
            for review in reviewed(self._match, self._folder, self._workers.map):
                self._latest = review

    def _collect(self) -> None:
        if has_ended := not self._thread.is_alive():
            self._timer.stop()
            self.has_failed = not self._latest.is_complete
        if has_ended or self._latest is not self._shown:
            self._shown = self._latest
            self.review = with_deeds(self._match, self._shown)
            self.advanced.emit()

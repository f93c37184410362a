"""Tells a screen reader what has changed on the table, once the table has shown it."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from hoyuk_desktop.core.data.messages import Message, Refusal
from hoyuk_desktop.core.display.reports import Report
from hoyuk_desktop.ui.kit import speech
from hoyuk_desktop.ui.kit.style import UiStyle


class Narrator(QObject):
    """Makes one announcement for each gesture, so that its parts cannot cut each other short."""

    def __init__(
        self, style: UiStyle, view: QWidget, summary: Callable[[], dict[str, str]]
    ) -> None:
        """`summary` gives the present text on each subject, in the order of speaking."""
        super().__init__(view)
        self._tr, self._view, self._summary = style.tr, view, summary
        self._news: list[str] = []
        #: What was last said on each subject, which is not said again.
        self._said: dict[str, str] = {}
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._speak)

    def repeat(self) -> None:
        """Say again where things stand."""
        self._said.clear()
        self.announce_changes()

    def announce_changes(self) -> None:
        """Announce what has changed, once the present event has been handled."""
        self._soon.start()

    def announce_reports(self, reports: Sequence[Report]) -> None:
        for report in reports if speech.is_reader_active() else ():
            self._news += [self._tr(report.heading)] if report.heading else []
            self._news += (self._tr(note.message) for note in report.notes)
        self.announce_changes()

    def announce_refusal(self, refusal: Refusal) -> None:
        self.announce([Message("spoken-refusal", reason=refusal)])

    def announce(self, messages: Iterable[Message]) -> None:
        if speech.is_reader_active():
            self._news += map(self._tr, messages)
        self.announce_changes()

    def _speak(self) -> None:
        news, self._news = self._news, []
        if not (speech.is_reader_active() and self._view.isVisible()):
            return
        now = self._summary()
        changed = {
            subject: text for subject, text in now.items() if text != self._said.get(subject)
        }
        self._said = now
        lines = [*news, *(line for text in changed.values() for line in text.splitlines())]
        # Someone who runs along a row wants the last place, and not each of them in turn.
        only_moved = not news and changed.keys() == {"cursor"}
        speech.say(self._view, _sentences(lines), interrupts=only_moved)


def _sentences(lines: Iterable[str]) -> str:
    """Join lines, ending each with a full stop so that the voice pauses."""
    return " ".join(line if line[-1] in ".!?…" else f"{line}." for line in lines if line)

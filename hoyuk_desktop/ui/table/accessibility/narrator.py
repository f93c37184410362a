"""Tells a screen reader what has changed on the table, once the table has shown it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from hoyuk_desktop.core.data.messages import Message, Refusal, Who
from hoyuk_desktop.core.display.reports import Report
from hoyuk_desktop.core.engine.match import Help
from hoyuk_desktop.ui.kit import speech

from . import descriptions

if TYPE_CHECKING:
    from hoyuk_desktop.ui.table.screen import TableScreen


class Narrator(QObject):
    """One gesture gives one announcement, so that its parts cannot cut each other short."""

    def __init__(self, table: TableScreen) -> None:
        super().__init__(table)
        self._table = table
        self._tr = table.scene.ui_style.tr
        self._news: list[str] = []
        #: What was last said on each subject, which is not said again.
        self._said: dict[str, str] = {}
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._speak)
        table.shown.connect(self._on_shown)
        table.hand.refused.connect(self._on_refusal)
        for signal in (table.hand.changed, table.keys.moved, table.card_changed):
            signal.connect(self._wake)

    def repeat(self) -> None:
        """Say again where things stand."""
        self._said.clear()
        self._wake()

    def _wake(self) -> None:
        self._soon.start()

    def _on_shown(self, reports: Sequence[Report]) -> None:
        for report in reports if speech.is_heard() else ():
            self._news += [self._tr(report.heading)] if report.heading else []
            self._news += (self._tr(note.message) for note in report.notes)
        self._wake()

    def _on_refusal(self, refusal: Refusal) -> None:
        if speech.is_heard():
            self._news.append(self._tr(Message("spoken-refusal", reason=refusal)))
        self._wake()

    def _speak(self) -> None:
        news, self._news = self._news, []
        if not (speech.is_heard() and self._table.isVisible()):
            return
        now = self._standing()
        changed = {
            subject: text for subject, text in now.items() if text != self._said.get(subject)
        }
        self._said = now
        lines = [*news, *(line for text in changed.values() for line in text.splitlines())]
        # Someone who runs along a row wants the last place, and not each of them in turn.
        only_moved = not news and changed.keys() == {"cursor"}
        speech.say(self._table.view, _sentences(lines), interrupts=only_moved)

    def _standing(self) -> dict[str, str]:
        table, seat = self._table, self._table.state.acting
        hand, scene, spot = table.hand, table.scene, table.keys.spot
        is_lit = hand.is_asked and table.state.help is not Help.TABLE
        cursor = []
        if spot:
            is_legal = hand.accepts(spot)
            # With an empty hand, a place is only being looked at.
            is_judged = is_lit and (is_legal or hand.is_busy)
            verdict = is_legal if is_judged else None
            cursor = descriptions.describe(spot, scene, verdict, table.feedback.bubble.text)
        main = table.buttons.main
        can_press = main.isEnabled() and not main.isHidden()
        give_up = table.state.buttons.give_up
        legal = filter(hand.accepts, scene.spots() if is_lit else ())
        return {
            "story": table.info_card.text if table.info_card else "",
            "lesson": table.page.text if table.page else "",
            "tip": table.guidance.tip.text,
            "turn": "" if seat is None else self._tr("turn-of", who=Who(seat)),
            "prompt": table.strip.prompt,
            "choices": descriptions.choices(legal, scene),
            "button": self._tr(Message("spoken-button", button=main.text())) if can_press else "",
            "give-up": self._tr(Message("spoken-give-up", button=give_up.label)) if give_up else "",
            "cursor": "\n".join(cursor),
        }


def _sentences(lines: Iterable[str]) -> str:
    """A full stop makes a voice pause."""
    return " ".join(line if line[-1] in ".!?…" else f"{line}." for line in lines if line)

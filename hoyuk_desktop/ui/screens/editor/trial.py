"""Try it: computer games with the set in hand, played in a process of their own, and the report."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from statistics import mean

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QLayout, QProgressBar, QWidget

from hoyuk_desktop.bots.trial import LONGEST_TURN, TrialGame, TrialReport, play_trial_game, sum_up
from hoyuk_desktop.bots.worker import Worker
from hoyuk_desktop.core.editing.nodes import copied
from hoyuk_desktop.core.editing.workbench import Workbench
from hoyuk_desktop.ui.kit.controls import (
    button,
    choices,
    column,
    label,
    row,
    row_or_column,
    scrolled,
)
from hoyuk_desktop.ui.kit.sheet import Sheet
from hoyuk_desktop.ui.kit.speech import say
from hoyuk_desktop.ui.kit.style import UiStyle

GAME_COUNTS = (10, 30, 100)
_POLL_MILLISECONDS = 30
_MOST_NAMED = 40


class Trial(QObject):
    """Plays one game after another. It has its own worker, so as not to stop a table's thought."""

    progressed = Signal()

    def __init__(self, parent: QObject, bench: Workbench) -> None:
        super().__init__(parent)
        self.bench = bench
        self.players, self.wanted = bench.game.box.players[0], GAME_COUNTS[0]
        self.games: list[TrialGame] = []
        self.has_failed = False
        self._worker = Worker()
        self._future: Future[TrialGame] | None = None
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._poll)

    @property
    def is_running(self) -> bool:
        return self._timer.isActive()

    def run(self, players: int, wanted: int) -> None:
        """Play up to so many games. Those already played at the same table still count."""
        self._worker.stop()
        self.games = self.games[:wanted] if players == self.players else []
        self.players, self.wanted, self.has_failed = players, wanted, False
        self._timer.start()
        self._go_on()

    def stop(self) -> None:
        self._timer.stop()
        self._worker.close()
        self.progressed.emit()

    def _go_on(self) -> None:
        if self.has_failed or len(self.games) >= self.wanted:
            self.stop()
            return
        game, data = self.bench.game.box.id, copied(self.bench.root.data)
        self._future = self._worker.submit(
            play_trial_game, game, data, self.players, len(self.games)
        )
        self.progressed.emit()

    def _poll(self) -> None:
        if self._future and self._future.done():
            self.has_failed = self._future.exception() is not None
            if not self.has_failed:
                self.games.append(self._future.result())
            self._go_on()


class TrialSheet(Sheet):
    def __init__(
        self, style: UiStyle, trial: Trial, name: str, close: Callable[[], object]
    ) -> None:
        self._style, self._trial, tr = style, trial, style.tr
        self._titles = trial.bench.tagged_titles()
        counts = {count: str(count) for count in trial.bench.game.box.players}
        players = choices(style, counts, trial.players, lambda n: trial.run(n, trial.wanted))
        players.setAccessibleName(tr("trial-players"))
        counts = {count: str(count) for count in GAME_COUNTS}
        games = choices(style, counts, trial.wanted, lambda n: trial.run(trial.players, n))
        games.setAccessibleName(tr("trial-games"))
        self._bar, self._status = QProgressBar(textVisible=False), label("", "muted", wrap=True)
        self._bar.setAccessibleName(tr("trial-games"))
        self._report = scrolled(QWidget())
        self._stop = button(style, tr("trial-stop"), trial.stop)
        back = button(style, tr("editor-back"), close, "primary")
        body = column(
            style,
            row_or_column(
                style,
                row(style, label(tr("trial-players")), players),
                None,
                row(style, label(tr("trial-games")), games),
            ),
            self._bar,
            self._status,
            self._report,
            gap=10,
        )
        body.setStretch(3, 1)
        title, foot = tr("trial-title", name=name), row(style, None, self._stop, back)
        super().__init__(style, title, body, 760, close, foot=foot, height=490)
        self.setFocusProxy(back)
        trial.progressed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        style, tr, trial = self._style, self._style.tr, self._trial
        played = len(trial.games)
        self._bar.setRange(0, trial.wanted)
        self._bar.setValue(played)
        self._stop.setEnabled(trial.is_running)
        status = tr("trial-progress", count=played, total=trial.wanted)
        self._status.setText(tr("trial-failed", number=played + 1) if trial.has_failed else status)
        page, scroll = QWidget(), self._report.verticalScrollBar().value()
        page.setProperty("kind", "plain")
        parts = list(self._parts(sum_up(trial.games))) if played else []
        page.setLayout(column(style, *(self._part(*part) for part in parts), None, gap=14))
        self._report.setWidget(page)
        self._report.verticalScrollBar().setValue(scroll)
        self._report.setAccessibleName(text := "\n".join(line for part in parts for line in part))
        if not trial.is_running:
            say(self, f"{self._status.text()}\n{text}")

    def _part(self, title: str, *lines: str) -> QLayout:
        sentences = (label(line, wrap=True) for line in lines)
        return column(self._style, label(title, "heading"), *sentences, gap=4)

    def _parts(self, report: TrialReport) -> Iterator[tuple[str, ...]]:
        tr, rounds = self._style.tr, report.rounds
        if rounds:
            length = tr(
                "trial-length-is",
                rounds=round(mean(rounds)),
                fewest=min(rounds),
                most=max(rounds),
                moves=round(mean(report.moves)),
            )
            yield tr("trial-length"), length
            shares = (
                tr(
                    "trial-seat",
                    seat=seat,
                    share=tr("percent", number=round(100 * wins / len(rounds))),
                )
                for seat, wins in enumerate(report.wins, 1)
            )
            yield tr("trial-wins"), "  ·  ".join(shares), tr("trial-wins-about")
        yield tr("trial-loops"), *(list(self._loops(report)) or [tr("trial-no-loop")])
        unused = [tag for tag in self._titles if tag not in report.used]
        if unused:
            yield tr("trial-unused"), self._names(unused), tr("trial-unused-about")
        else:
            yield tr("trial-unused"), tr("trial-all-used")

    def _loops(self, report: TrialReport) -> Iterator[str]:
        tr = self._style.tr
        if looping := [tag for tag in self._titles if tag in report.looping]:
            yield tr("trial-looping", names=self._names(looping))
        if report.given_up:
            yield tr("trial-given-up", count=report.given_up, moves=LONGEST_TURN)
        if report.endless:
            yield tr("trial-endless", count=report.endless)

    def _names(self, tags: list[str]) -> str:
        tr = self._style.tr
        names = list(dict.fromkeys(tr(self._titles[tag]) for tag in tags))
        listed, more = ", ".join(names[:_MOST_NAMED]), len(names) - _MOST_NAMED
        return tr("trial-and-more", names=listed, count=more) if more > 0 else listed

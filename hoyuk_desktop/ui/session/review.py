"""A review: it steps through a copy of a game, which the worker judges if it is finished."""

from collections.abc import Callable

from PySide6.QtCore import Signal

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.reports import InfoCard, Note, Prompt
from hoyuk_desktop.core.display.sprites import Layout
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.core.engine.positions import write_position
from hoyuk_desktop.learn.advice import reasons
from hoyuk_desktop.learn.review import Verdict, costliest, questions, review_move

from .base import Session, command
from .state import Action, Buttons, ShownCard


class ReviewSession(Session):
    #: One more position has been judged.
    judged = Signal()

    def __init__(
        self, game: Match, play: Callable[[Match], object], leave: Callable[[], object]
    ) -> None:
        """Open a review at the game's last position.

        `game` is never changed. `play` is given a new match, to go on from the one shown.
        """
        super().__init__(game.up_to(len(game.played)))
        self.game = game
        self.is_judged = game.to_act is None
        self.verdicts: list[Verdict] = []
        self._positions = list(questions(game)) if self.is_judged else []
        self._play_on, self._leave = play, leave
        self.playback.opens_secrets = self.is_judged

    @property
    def index(self) -> int:
        """How many moves have been made in the position shown."""
        return len(self.match.played)

    @property
    def status(self) -> Status:
        return Status.HELD

    def mistakes(self) -> list[int]:
        """Each person's costliest moves, in the order of play."""
        seats = self.playback.people
        return sorted(i for seat in seats for i in costliest(self.game, self.verdicts, seat))

    @command
    def go_to(self, index: int) -> None:
        self.playback.go_to(max(0, min(index, len(self.game.played))))
        self._card, self._suggested = None, ()
        if self.index in self.mistakes():
            (_, better, cost), seat = self.verdicts[self.index], self.match.to_act
            gain = Note(Message("better-by", percent=max(1, round(100 * cost))), "app/hint")
            notes = gain, *reasons(self.match.game, self.playback.view, better, seat)
            self._card = ShownCard(InfoCard(Message("better-move"), notes))
            self._suggested = tuple(better[0].split())
        self._publish()

    @command
    def play_from_here(self) -> None:
        self._play_on(self.game.up_to(self.index))

    def _start_work(self) -> None:
        if len(self.verdicts) < len(self._positions):
            state, *rest = self._positions[len(self.verdicts)]
            self._bots.run(review_move, (write_position(self.game, state), *rest), self._on_verdict)

    def _on_verdict(self, verdict: Verdict | None) -> None:
        """Record a position's verdict.

        If the worker has failed on a position, the graph goes on level.
        """
        seats = len(self.game.players)
        level = self.verdicts[-1].chances if self.verdicts else (1 / seats,) * seats
        self.verdicts.append(verdict or Verdict(level))
        self._reschedule()
        self.judged.emit()

    def _instruction(self, status: Status, prompt: Prompt) -> Message:
        return Message("do-review", number=self.index, count=len(self.game.played))

    def _buttons(self, status: Status, layout: Layout) -> Buttons:
        play = None if self.match.to_act is None else self.play_from_here
        leave = Action(Message("close-review"), self._leave)
        return Buttons(leave, other=Action(Message("play-from-here"), play))

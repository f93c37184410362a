"""A review: it steps through a copy of a game, whose turns are judged if it is finished."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from hoyuk_desktop.core.data.messages import Message, Seat
from hoyuk_desktop.core.display.reports import Prompt
from hoyuk_desktop.core.display.sprites import Layout
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.learn.review.results import Review, Turn
from hoyuk_desktop.learn.review.turns import moves_of

from .base import Session, command
from .reviewer import Reviewer
from .state import Action, Buttons, DrawnPlan, PlanKind, TableState


class ReviewRoutes(NamedTuple):
    """Where a review leads."""

    #: It is given a new match, to go on from the position shown.
    play: Callable[[Match], object]
    #: It is given the mistakes to try again, one after the other.
    retry: Callable[[list[Turn]], object]
    overview: Callable[[], object]
    leave: Callable[[], object]


class ReviewSession(Session):
    def __init__(self, game: Match, folder: Path | None, routes: ReviewRoutes) -> None:
        """Open a review at the game's last position. `game` is never changed.

        The judging goes on while the session is suspended, and its result is kept in `folder`.
        """
        super().__init__(game.up_to(len(game.played)))
        self.game, self.routes = game, routes
        self.is_judged = self.playback.opens_secrets = game.to_act is None
        self.reviewer = Reviewer(game, folder if self.is_judged else None, self)
        self.reviewer.advanced.connect(self._on_advance)
        end = len(game.played) - game.is_stopped
        self._starts = [*(turn.moves.start for turn in self.review.turns), end]
        if self.is_judged:
            self.reviewer.start()

    def close(self) -> None:
        super().close()
        self.reviewer.stop()

    @property
    def review(self) -> Review:
        return self.reviewer.review

    @property
    def index(self) -> int:
        """How many moves have been made in the position shown."""
        return len(self.match.played)

    @property
    def turn_index(self) -> int:
        """How many whole turns have been made in the position shown."""
        return bisect_right(self._starts, self.index) - 1

    @property
    def turn(self) -> Turn | None:
        """The turn that is played from the position shown. The last position has none."""
        return next(iter(self.review.turns[self.turn_index :]), None)

    @property
    def status(self) -> Status:
        return Status.HELD

    @command
    def go_to(self, index: int) -> None:
        """Show the position after so many moves."""
        self.end_replay()
        self.playback.go_to(max(0, min(index, len(self.game.played))))
        self._card = None
        self._publish()

    def show_turn(self, index: int) -> None:
        """Show a turn, at the choice where a better one parts from it."""
        turn = next(iter(self.review.turns[max(0, index) :]), None)
        self.go_to(turn.moves.start + turn.fork if turn else len(self.game.played))

    def step_round(self, step: int) -> None:
        """Go to the start of the next round, or with a step of -1 to the last such start."""
        starts, now = self.review.round_starts().values(), self.turn_index
        if step > 0:
            self.show_turn(min((i for i in starts if i > now), default=len(self.review.turns)))
        else:
            self.show_turn(max((i for i in starts if i < now), default=0))

    @command
    def play_from_here(self) -> None:
        self.routes.play(self.game.branch(self.index))

    @command
    def try_again(self) -> None:
        """Try the turn shown again, then those of its player's costliest that cost less."""
        if (turn := self.turn) and turn.better:
            costliest = self.review.costliest(turn.seat)
            place = costliest.index(self.turn_index) if self.turn_index in costliest else None
            later = [] if place is None else costliest[place + 1 :]
            self.routes.retry([turn, *(self.review.turns[index] for index in later)])

    def _on_advance(self) -> None:
        if self.state.plans != self._drawn_plans():
            self._publish()

    def _drawn_plans(self) -> tuple[DrawnPlan, ...]:
        """The rest of the turn played, and of the better one unless they have parted already."""
        if not (self.is_judged and (turn := self.turn)):
            return ()
        made, played = self.index - turn.moves.start, moves_of(self.game, turn.moves)
        plans = [DrawnPlan(played[made:], PlanKind.PLAYED, made + 1)]
        if turn.better and turn.better[:made] == played[:made]:
            plans.append(DrawnPlan(turn.better[made:], PlanKind.BETTER, made + 1))
        return tuple(plans)

    def _build_state(self) -> TableState:
        state = super()._build_state()
        return replace(state, recap=(), plans=self._drawn_plans()) if self.is_judged else state

    def _layout(self, view: Any, acting: Seat | None) -> Layout:
        if self.is_judged:
            return self.match.game.presenter.layout(view, ())
        return super()._layout(view, acting)

    def _instruction(self, status: Status, prompt: Prompt) -> Message:
        if self.turn is None:
            return Message("do-review-end")
        return Message("do-review", number=self.turn_index + 1, count=len(self.review.turns))

    def _buttons(self, status: Status, layout: Layout) -> Buttons:
        play = None if self.match.to_act is None else self.play_from_here
        leave = Action(Message("close-review"), self.routes.leave)
        return Buttons(leave, other=Action(Message("play-from-here"), play))

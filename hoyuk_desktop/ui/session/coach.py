"""What a session keeps of a hint: what was asked, the answer, and how much of it is shown."""

from collections.abc import Callable
from enum import IntEnum
from typing import Any, NamedTuple

from hoyuk_desktop.bots.budget import Budget
from hoyuk_desktop.core.data.messages import Message, Seat, Words
from hoyuk_desktop.core.display.reports import InfoCard, Note, quiet
from hoyuk_desktop.core.engine.playback import Playback, Status
from hoyuk_desktop.core.engine.positions import write_position
from hoyuk_desktop.learn.hints import Hint, Opinion, think_of_hint, think_of_opinion
from hoyuk_desktop.learn.move_lines import button_label, move_lines, name_of, numbered, preview_of
from hoyuk_desktop.learn.outcomes import world_allowing
from hoyuk_desktop.learn.review.turns import Moves, moves_of, split_decisions
from hoyuk_desktop.learn.turn_plans import turn_start

from .state import DrawnPlan, PlanKind

#: The preview of its first move says little of a longer plan.
_MOST_PREVIEWED = 2
#: More moves than this would push the reasons out of sight, so they come after them.
_MOST_ABOVE_REASONS = 6


class Step(IntEnum):
    """How much of a hint is shown."""

    NOTHING = 0
    MATTER = 1
    PIECE = 2
    PLAN = 3


class _Question(NamedTuple):
    #: How many moves had been made in the position asked about, and that position.
    start: int
    state: Any
    #: Whose secrets lay open. The answer is shown only while the same ones do.
    seen_by: Seat | None
    #: The player's own moves, for "What about this?".
    idea: Moves = ()


class Coach:
    """Follows the match, so that a plan's marks stay for as long as its moves are made."""

    def __init__(self, playback: Playback) -> None:
        self._playback, self._match = playback, playback.match
        self._asked = _Question(0, None, None)
        self._hint: Hint | None = None
        self._opinion: Opinion | None = None
        #: Whether the opinion leaves out the first moves of the turn.
        self._judges_part = False
        self.step = Step.NOTHING

    # Asking.

    def ask(self, step: Step) -> None:
        """Prepare to think of a hint for the position on the table, to be shown at this step."""
        self._pose(len(self._match.played), ())
        self.step = step

    def ask_about(self, move: str | None) -> bool:
        """Prepare to judge a move, or else the turn so far. Returns whether there is any.

        A turn is judged from what last came to light in it, since later moves may rest on that.
        """
        match, now = self._match, len(self._match.played)
        turn = range(now if move else turn_start(match, self._playback.is_mid_move), now)
        choice = split_decisions(match, turn)[-1] if turn else turn
        if idea := (move,) if move else moves_of(match, choice):
            self._pose(choice.start, idea)
            self.step, self._judges_part = Step.NOTHING, choice != turn
        return bool(idea)

    def _pose(self, start: int, idea: Moves) -> None:
        if not (self._holds and self._asked.start == start):
            self._hint = None
        state = self._match.state_before(start)
        self._asked, self._opinion = _Question(start, state, self._playback.seen_by, idea), None

    def task(self, seed: int) -> tuple[Callable[..., Hint | Opinion], tuple[object, ...]]:
        """A function and its arguments, which hold no secret that is closed."""
        game, (_, state, seen_by, idea) = self._match.game, self._asked
        world = world_allowing(game, game.rules.view(state, seen_by), idea)
        question = write_position(self._match, world), seed, Budget(), self._is_guessing
        if idea:
            return think_of_opinion, (*question, idea, self._hint)
        return think_of_hint, question

    def take(self, answer: Hint | Opinion) -> None:
        self._opinion = answer if isinstance(answer, Opinion) else None
        self._hint = answer.hint if isinstance(answer, Opinion) else answer

    def hide(self) -> None:
        """Take the marks away. The answer is kept, to be shown again without a thought."""
        self.step, self._opinion = Step.NOTHING, None

    def show(self, step: Step) -> None:
        self.step, self._opinion = step, None

    # Following the match.

    @property
    def start(self) -> int:
        """How many moves had been made in the position asked about."""
        return self._asked.start

    @property
    def _holds(self) -> bool:
        """Whether the match still comes from the position asked about, for the same eyes."""
        start, state, seen_by, _ = self._asked
        is_reached = start <= len(self._match.played) and self._match.state_before(start) is state
        return is_reached and seen_by == self._playback.seen_by

    @property
    def _is_guessing(self) -> bool:
        rules, (_, state, seen_by, _) = self._match.game.rules, self._asked
        return bool(rules.view(state, seen_by) != rules.view(state, rules.to_act(state)))

    @property
    def _made(self) -> Moves:
        return tuple(step.move for step in self._match.played[self._asked.start :])

    @property
    def left(self) -> Moves:
        """The moves of the hint still to be made, if it has been followed so far."""
        if not (self._hint and self._holds and self._playback.status is Status.PERSON):
            return ()
        (moves, settled), made = self._hint.turn, self._made
        return moves[len(made) :] if len(made) < settled and made == moves[: len(made)] else ()

    @property
    def is_overtaken(self) -> bool:
        """Whether a plan has been followed until something came to light, and its turn goes on."""
        if not (self._hint and self._holds and self.step is Step.PLAN):
            return False
        moves, settled = self._hint.turn
        return (
            self._playback.status is Status.PERSON
            and self._made[:settled] == moves[:settled]
            and turn_start(self._match, is_complete=False) <= self._asked.start
        )

    @property
    def has_revealed(self) -> bool:
        """Whether something has come to light since the position asked about."""
        played = self._match.played[self._asked.start :]
        earlier = any(event.reveals for step in played[:-1] for event in step.events)
        return earlier or (bool(played) and self._playback.undo_hides_something())

    # Showing.

    @property
    def opinion(self) -> Opinion | None:
        return self._opinion if self._holds else None

    @property
    def suggested(self) -> Words:
        """What to point at: the next piece, and then the whole of the next move."""
        if not (left := self.left) or self.step < Step.PIECE:
            return ()
        return tuple(left[0].split())[: 1 if self.step is Step.PIECE else None]

    @property
    def plans(self) -> tuple[DrawnPlan, ...]:
        made = len(self._made)
        if opinion := self.opinion:
            rest = opinion.plan[made:]
            return (DrawnPlan(rest, PlanKind.PLAYED, made + 1),) if rest else ()
        if not (self._hint and self.step is Step.PLAN and (left := self.left)):
            return ()
        plan = DrawnPlan(left, PlanKind.BETTER, made + 1)
        other = self._hint.other
        return (DrawnPlan(other, PlanKind.PLAYED), plan) if other and not made else (plan,)

    @property
    def awaits_button(self) -> bool:
        """Whether the next move of the plan on the table has no piece, and so no mark."""
        left, game = self.left, self._match.game
        is_shown = self.step is Step.PLAN and left
        return bool(is_shown and button_label(game, self._playback.view, left[0]))

    def card(self, with_reasons: bool = True) -> InfoCard:
        """The opinion, or else the hint at its present step."""
        assert self._hint
        if opinion := self.opinion:
            title, notes = Message("what-about"), list(opinion.notes)
            if self._judges_part:
                notes.insert(1, quiet(Message("opinion-part", count=len(self._asked.idea))))
        else:
            title, notes = Message("hint-title", step=int(self.step)), self._notes(self._hint)
            if with_reasons and self.step is Step.PLAN:
                reasons, heading = self._reasons(self._hint), quiet(Message("hint-plan"))
                is_long = len(self.left) > _MOST_ABOVE_REASONS
                notes = [*reasons, heading, *notes] if is_long else [*notes, *reasons]
        if self._is_guessing and with_reasons:
            notes.append(quiet(Message("hint-without-secrets")))
        return InfoCard(title, tuple(notes))

    def _notes(self, hint: Hint) -> list[Note]:
        game, view, left = self._match.game, self._playback.view, self.left
        if self.step is Step.MATTER:
            return [hint.matter, quiet(Message("hint-try-yours"))]
        if self.step is Step.PIECE:
            if label := button_label(game, view, left[0]):
                first = Message("hint-press", button=label)
            else:
                first = Message("hint-begin-with", piece=name_of(game, view, self.suggested))
            return [hint.matter, Note(first, "app/pointer")]
        lines = list(move_lines(game, view, left, self._is_guessing))
        if len(hint.turn.moves) == 1:
            return list(map(Note, lines))
        notes = list(map(Note, numbered(lines, len(self._made) + 1)))
        if hint.turn.settled < len(hint.turn.moves):
            notes.append(quiet(Message("hint-unsettled", number=hint.turn.settled)))
        return notes

    def _reasons(self, hint: Hint) -> tuple[Note, ...]:
        if hint.has_gain or len(hint.turn.moves) > _MOST_PREVIEWED:
            return hint.reasons
        game, view = self._match.game, self._playback.view
        return *preview_of(game, view, self.left[0], self._is_guessing), *hint.reasons

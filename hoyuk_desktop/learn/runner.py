"""One lesson being followed, under the real rules. The table is only a shell round it."""

from collections.abc import Iterator
from fnmatch import fnmatchcase

from hoyuk_desktop.core.data.fields import Field, quoted
from hoyuk_desktop.core.data.messages import Message, Refusal
from hoyuk_desktop.core.display.reports import Note, Tone
from hoyuk_desktop.core.engine.match import Match, Player, names_of
from hoyuk_desktop.core.engine.playback import Playback

from .lessons import Lesson, LessonStep, Task
from .prose import match_at, names_on
from .staging import staged

#: The learner's seat. The others are played by the lesson.
LEARNER = 0


class LessonRun:
    """The learner's progress through one lesson, and its match."""

    def __init__(self, lesson: Lesson, learner: str = "") -> None:
        self.lesson = lesson
        self.index = 0
        #: What the lesson last said, and its answer to the last try.
        self.saying = lesson.steps[0].say
        self.answer: tuple[Note, ...] = ()
        self._learner = learner
        self._wrong_tries = self._played = 0
        self.match = self._set_table(lesson.position)

    @property
    def step(self) -> LessonStep | None:
        """The current step, or None once the lesson is over."""
        return self.lesson.steps[self.index] if self.index < len(self.lesson.steps) else None

    @property
    def pointed(self) -> tuple[str, ...]:
        """What to point at. After two wrong tries, it shows the way."""
        step = self.step
        if step and self._wrong_tries > 1:
            return tuple((self.solution() or "").split()[:2])
        return step.point if step else ()

    def solution(self) -> str | None:
        """The move that the present step waits for."""
        step = self.step
        if not step or step.task is Task.READ:
            return None
        if step.task is not Task.DO:
            return step.moves[self._played]
        legal = self.match.legal_moves
        return next(
            (move for wanted in step.moves for move in legal if fnmatchcase(move, wanted)), None
        )

    def automatic_move(self) -> str | None:
        """A move of the script, or a forced one that no step is waiting for."""
        if not self.step or self.match.to_act is None:
            return None
        forced = Playback(self.match).forced_move()
        if forced and not self._is_awaited(forced):
            return forced
        return self.solution() if self.step.task is Task.PLAY else None

    def _is_awaited(self, move: str) -> bool:
        for step in self.lesson.steps[self.index :]:
            if step.task in (Task.DO, Task.PLAY):
                return self._fits(step, move)
        return False

    def _fits(self, step: LessonStep, move: str) -> bool:
        wanted = step.moves if step.task is Task.DO else step.moves[self._played :][:1]
        return step.task in (Task.DO, Task.PLAY) and any(fnmatchcase(move, w) for w in wanted)

    def allows(self, move: str) -> bool:
        """Returns whether the step accepts a legal move.

        A wrong one is answered, and must not be played.
        """
        step = self.step
        if step and self._fits(step, move):
            return True
        if step:
            self._correct(step, step.wrong or Message("lesson-wrong", task=step.task))
        return False

    def follow(self, move: str) -> None:
        """Advances the lesson. It must be called for every move that is played."""
        step = self.step
        if step and self._fits(step, move):
            self._played += 1
            if step.task is Task.DO or self._played == len(step.moves):
                self._advance()

    def hear(self, refusal: Refusal) -> None:
        """Records that the learner has attempted an illegal move."""
        step = self.step
        if not step or step.task not in (Task.DO, Task.TRY):
            return
        wanted = self.match.why_not(step.moves[0]) if step.task is Task.TRY else None
        if wanted and wanted.code == refusal.code:
            self._advance()
            self.answer = (
                Note(Message("lesson-refused", reason=refusal), "app/check", tone=Tone.GOOD),
            )
        else:
            self._correct(step, refusal)

    def go_on(self) -> None:
        if self.step and self.step.task is Task.READ:
            self._advance()

    def _correct(self, step: LessonStep, reason: Message) -> None:
        self._wrong_tries += 1
        self.answer = (Note(reason, "app/refused", tone=Tone.WARNING),)
        if self._wrong_tries > 1:
            self.answer += (Note(step.hint or Message("lesson-hint"), "app/hint"),)

    def _advance(self) -> None:
        self.index += 1
        self.answer, self._wrong_tries, self._played = (), 0, 0
        if step := self.step:
            self.saying = step.say or self.saying
            if step.position:
                self.match = self._set_table(step.position)

    def _set_table(self, position: Field) -> Match:
        match = match_at(position, self.lesson.game)
        match.players = (Player(self._learner), *[Player(bot="easy")] * (match.setup.players - 1))
        return match


def play_through(lesson: Lesson) -> int:
    """Follow a lesson by its own solution. Gives the number of moves, or raises `Fault`."""
    return sum(move is not None for move in walk(lesson))


def walk(lesson: Lesson) -> Iterator[str | None]:
    """Follows a lesson by its solution, and yields each step with its move if it has one."""
    run = LessonRun(lesson)
    while step := run.step:
        move = run.automatic_move()
        if not move:
            _check(run, step)
            move = solve(run) if step.task is not Task.PLAY else step.moves[0]
        if move:
            if refusal := run.match.why_not(move):
                raise _refused(run, step, move, refusal)
            run.match.play(move)
            run.follow(move)
        yield move


def solve(run: LessonRun) -> str | None:
    """Do what the present step asks. A move is given back, for the caller to play."""
    step, move = run.step, run.solution()
    if step and move and step.task is Task.DO:
        return move
    if move and (refusal := run.match.why_not(move)):
        run.hear(refusal)
    else:
        run.go_on()
    return None


def _check(run: LessonRun, step: LessonStep) -> None:
    match, game = run.match, run.match.game
    layout = game.presenter.layout(game.rules.view(match.state, LEARNER), ())
    names = names_on(staged(layout, run.lesson.hidden_at(run.index)))
    for name in (name for name in step.point if name not in names):
        raise step.source.fault(Message("fault-nothing-to-point-at", found=quoted(name)))
    if step.task in (Task.DO, Task.TRY) and match.to_act != LEARNER:
        raise step.source.fault(Message("fault-not-learners-turn"))
    refusal = match.why_not(step.moves[0]) if step.moves else None
    if step.task is Task.DO and refusal and not run.solution():
        raise _refused(run, step, step.moves[0], refusal)
    if step.task is Task.TRY and (not refusal or refusal.code in ("not-a-move", "unfinished-move")):
        raise step.source.fault(Message("fault-not-refused", move=quoted(step.moves[0])))


def _refused(run: LessonRun, step: LessonStep, move: str, refusal: Refusal) -> Exception:
    why = refusal.naming(names_of(run.match.players))
    fault = step.source.fault(Message("fault-lesson-move", move=quoted(move), why=why))
    fault.game = run.lesson.game
    return fault

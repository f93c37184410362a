"""A lesson's file: a position, and steps that say, point and wait."""

from enum import StrEnum
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from hoyuk_desktop.core.data.documents import YAML_MEGABYTES, parse_yaml, read_text
from hoyuk_desktop.core.data.fields import Field, quoted
from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.data.pictures import read_icon
from hoyuk_desktop.core.data.shipped import shipped
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage.disk.files import BadFile, as_bad_file

from .prose import read_prose, read_words


class Task(StrEnum):
    """What a step waits for the learner to do."""

    #: Read, and press Continue.
    READ = "read"
    #: Make a move that fits one of the patterns.
    DO = "do"
    #: Attempt this illegal move, or another that is refused for the same reason.
    TRY = "try"
    #: Watch these moves being made.
    PLAY = "play"


class LessonStep(NamedTuple):
    """One step of a lesson: its text, what it points at, and its task."""

    task: Task
    moves: tuple[str, ...]
    #: None to leave the last words standing.
    say: Message | None
    #: The words or ids of the things meant.
    point: tuple[str, ...]
    #: The answer to a legal move that is not the one wanted, and to a second wrong try.
    wrong: Message | None
    hint: Message | None
    #: A new position, in which this step begins.
    position: Field | None
    source: Field
    #: The id of a lens to switch on, or `none`. Empty to leave the lens as it is.
    lens: str = ""
    #: The hidden parts of the table that it brings in.
    show: tuple[str, ...] = ()


class Lesson(NamedTuple):
    """A starting position and the steps that teach from it."""

    id: str
    game: str
    title: Message
    icon: str
    #: Whether it is one of the first few, which are enough to start a game.
    is_basic: bool
    position: Field
    steps: tuple[LessonStep, ...]
    #: The parts of the table that stay away until a step shows them.
    hide: tuple[str, ...] = ()

    def hidden_at(self, index: int) -> tuple[str, ...]:
        """Returns the parts that are still away at a step."""
        shown = {name for step in self.steps[: index + 1] for name in step.show}
        return tuple(name for name in self.hide if name not in shown)

    @property
    def key(self) -> str:
        """The name under which the learner's progress is stored."""
        return f"{self.game}/{self.id}"


def read_lesson(data: Field, lesson_id: str) -> Lesson:
    data.only("lesson", "title", "icon", "basic", "position", "hide", "steps")
    steps = tuple(map(_step, data["steps"].items(1, 80)))
    hide = read_words(data.get("hide", ()))
    for before, step in zip((None, *steps), steps, strict=False):
        for name in (name for name in step.show if name not in hide):
            raise step.source["show"].fault(Message("fault-not-hidden", found=quoted(name)))
        if step.position and not (before and before.task is Task.READ):
            raise step.position.fault(Message("fault-position-too-soon"))
    return Lesson(
        lesson_id,
        data["lesson"].choice(BOXES),
        read_prose(data["title"]),
        read_icon(data["icon"]),
        data.get("basic", False).flag(),
        data["position"],
        steps,
        hide,
    )


def _step(entry: Field) -> LessonStep:
    task = next((task for task in Task if task in entry), Task.READ)
    answers = ("wrong", "hint") if task in (Task.DO, Task.TRY) else ()
    entry.only(
        task, "position", *answers, *(() if task is Task.PLAY else ("say", "point", "lens", "show"))
    )
    say, wrong, hint = (
        read_prose(entry[key]) if key in entry else None for key in ("say", "wrong", "hint")
    )
    moves = () if task is Task.READ else read_words(entry[task])
    if not (moves or say):
        raise entry.fault(Message("fault-missing-key", key="say"))
    position = entry.optional("position")
    point = read_words(entry.get("point", ()))
    lens = entry["lens"].text() if "lens" in entry else ""
    show = read_words(entry.get("show", ()))
    return LessonStep(task, moves, say, point, wrong, hint, position, entry, lens, show)


def load_lesson(path: Path) -> Lesson:
    """Reads a lesson's file, or raises `BadFile`."""
    with as_bad_file(path):
        text = read_text(path, YAML_MEGABYTES)
        return _lesson_in(text, path.stem.partition("-")[2] or path.stem)


@lru_cache(maxsize=20)
def _lesson_in(text: str, lesson_id: str) -> Lesson:
    """Reads a lesson through a cache.

    The list of lessons has just read them all. One whose file has changed is read again.
    """
    return read_lesson(parse_yaml(text), lesson_id)


def lesson_files(game: str) -> list[Path]:
    """Lists a game's lesson files in order. `01-houses.yaml` holds the lesson `houses`."""
    return sorted(shipped("rules", game, "lessons").glob("*.yaml"))


def load_course(files: list[Path]) -> dict[Path, Lesson | BadFile]:
    """Reads a game's lessons. A broken file spoils only itself."""
    course: dict[Path, Lesson | BadFile] = {}
    for path in files:
        try:
            course[path] = load_lesson(path)
        except BadFile as bad:
            course[path] = bad
    return course

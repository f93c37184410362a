"""Opening lessons and pages, and the thinking of the computer. Run as a process of its own."""

import sys
from collections.abc import Iterator, Sequence
from functools import partial
from time import perf_counter, sleep

from hoyuk_desktop.bots import Budget
from hoyuk_desktop.bots.plan_memory import PlanMemory
from hoyuk_desktop.bots.worker import Worker
from hoyuk_desktop.bots.worker_tasks import known_position, think
from hoyuk_desktop.core.data.fields import Data, Field
from hoyuk_desktop.core.engine.positions import read_position
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games import find_game
from hoyuk_desktop.learn.lessons import lesson_files
from hoyuk_desktop.ui.screens.rules import RulesSheet
from hoyuk_desktop.ui.shell.navigator import Navigator

from .driving import drive, until_drawn, wait
from .figures import Figure
from .processes import figures_from, megabytes, new_user
from .tables import late_game

_TURNS = 15


def _openings(game: str, navigator: Navigator) -> Iterator[Figure]:
    until_drawn(navigator.lessons.show_course, game)
    wait(2)  # as long as it takes to choose a lesson
    first, *later = (
        until_drawn(navigator.lessons.take_lesson, path) for path in lesson_files(game)
    )
    yield Figure("the first lesson opens", first, "ms", 200)
    yield Figure("a later lesson opens", max(later), "ms", 200, detail="the slowest")
    times = [until_drawn(navigator.show_rules)]
    assert isinstance(navigator.window.sheet, RulesSheet)
    times += (
        until_drawn(navigator.window.sheet.pane.open, page)
        for page in navigator.window.sheet.pane.pages
    )
    yield Figure("a page opens", max(times), "ms", 200, detail="the slowest")


def _pace(position: Data, level: str) -> list[list[float]]:
    """The seconds of each move, turn by turn, as the window's computer players think."""
    match, memory, rng = read_position(Field(position), find_game), PlanMemory(), Rng(0)
    turns: list[list[float]] = []
    while (seat := match.to_act) is not None and len(turns) < _TURNS:
        turns.append([])
        while match.to_act == seat:
            started = perf_counter()
            match.play(memory.move(match, level, rng, Budget()))
            turns[-1].append(perf_counter() - started)
    return turns


def _thinking(game: str) -> Iterator[Figure]:
    match = late_game(game)
    for _ in range(len(match._match.played) // 2):  # late in some games, every move is obvious
        match.undo()
    position = match.position()
    normal, expert = _pace(position, "normal"), _pace(position, "expert")
    yield Figure("a move of normal", max(map(max, normal)), "s", 0.3, detail="the slowest")
    yield Figure("a move of expert", max(map(max, expert)), "s", 2, detail="the slowest")
    yield Figure("a turn of expert", max(map(sum, expert)), "s", 6, detail="the slowest")

    worker = Worker()
    ask = partial(worker.submit, think, known_position(read_position(Field(position), find_game)))
    ask("expert", 0, Budget()).result()
    assert worker.process
    assert worker.process.pid
    yield Figure("the worker's peak memory", megabytes(worker.process.pid, "VmHWM"), "MB", 300)
    thought = worker.submit(sleep, 60)
    sleep(0.3)
    started = perf_counter()
    worker.stop()
    thought.exception()
    yield Figure("stopping a thought", (perf_counter() - started) * 1000, "ms", 200)


def measure(games: Sequence[str]) -> Iterator[Figure]:
    for game in games:
        with new_user() as environment:
            opened = figures_from(__name__, environment, game)
        yield from (figure.of(game) for figure in (*opened, *_thinking(game)))


if __name__ == "__main__":
    drive(partial(_openings, sys.argv[1]))

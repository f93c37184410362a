"""From starting Python to a drawn home screen, beside an empty window of the same size."""

from collections.abc import Iterator, Sequence
from statistics import median
from time import perf_counter
from typing import TypeAlias

from hoyuk_desktop.storage.settings import Settings, save_settings

from .figures import Figure
from .processes import new_user, python, saves_folder
from .tables import late_game

_RUNS, _TARGET = 15, 2
# Each process ends as soon as its window has been painted.
_WATCH = """
import os
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

class Watch(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, lambda: os._exit(0))
        return False

def run():
    watch = Watch()
    for window in QApplication.topLevelWidgets():
        window.installEventFilter(watch)
    loop()

loop, QApplication.exec = QApplication.exec, run
"""
_EMPTY = f"""{_WATCH}
app, window = QApplication(), QMainWindow()
window.resize(app.primaryScreen().availableSize() * 0.92)
window.show()
QApplication.exec()
"""
APP = f"""
from hoyuk_desktop import cli

def check(needs_display, real=cli.preflight.check):  # the last step before the app imports Qt
    real(needs_display)
    exec({_WATCH!r}, {{}})

cli.preflight.check = check
cli.main([])
"""


#: Python code, and the environment in which it runs.
Launch: TypeAlias = tuple[str, dict[str, str]]


def _seconds(code: str, environment: dict[str, str]) -> float:
    started = perf_counter()
    python(["-c", code], environment)
    return perf_counter() - started


def compared(name: str, one: Launch, other: Launch, target: float, runs: int) -> Figure:
    """Times both starts in turns. The first turn only warms the disk."""
    pairs = [(_seconds(*one), _seconds(*other)) for _ in range(runs + 1)][1:]
    first, second = (median(times) for times in zip(*pairs, strict=True))
    detail = f"{first * 1000:.0f} ms against {second * 1000:.0f}"
    return Figure(name, median(a / b for a, b in pairs), "×", target, detail=detail)


def measure(games: Sequence[str]) -> Iterator[Figure]:
    with new_user() as environment:
        app, empty = (APP, environment), (_EMPTY, environment)
        yield compared("start to the home screen, first time", app, empty, _TARGET, _RUNS)
        folder = saves_folder(environment)
        save_settings(folder.with_name("settings.yaml"), Settings())
        for game in games:
            for copy in range(3):
                late_game(game).save(folder / f"{game}-{copy}.hoyuk")
        yield compared("start to the home screen, with saves", app, empty, _TARGET, _RUNS)

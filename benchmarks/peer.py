"""The start beside Pentobi's, a board game in C++ and Qt. Both are watched on the X screen."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from statistics import median
from time import perf_counter, sleep
from typing import NamedTuple

from PySide6.QtGui import QGuiApplication, QImage, QScreen

from .figures import Figure
from .processes import ROOT, megabytes, new_user

_RUNS = 7
#: The rows of pixels that are watched, spread evenly down the screen.
_ROWS = 6
_BETWEEN_SECONDS = 0.005
#: A window that has not changed for this long is drawn, and its program has settled.
_STILL_SECONDS = 2
_LONGEST_SECONDS = 30


class _Start(NamedTuple):
    milliseconds: float
    megabytes: float


def _rows(screen: QScreen) -> list[QImage]:
    width, step = screen.size().width(), screen.size().height() // (_ROWS + 1)
    return [screen.grabWindow(0, 0, step * (row + 1), width, 1).toImage() for row in range(_ROWS)]


def _start(command: Sequence[str], environment: dict[str, str], screen: QScreen) -> _Start:
    """The time until the screen last changes, and the resident memory once it is still."""
    seen = bare = _rows(screen)
    started = changed = perf_counter()
    with subprocess.Popen(command, env=environment, cwd=ROOT, stderr=subprocess.DEVNULL) as program:
        try:
            while seen == bare or perf_counter() < changed + _STILL_SECONDS:
                if program.poll() is not None or perf_counter() > started + _LONGEST_SECONDS:
                    raise RuntimeError(f"{' '.join(command)} drew no still window")
                sleep(_BETWEEN_SECONDS)
                if (rows := _rows(screen)) != seen:
                    seen, changed = rows, perf_counter()
            start = _Start((changed - started) * 1000, megabytes(program.pid, "VmRSS"))
        finally:
            program.kill()
    sleep(0.2)  # for its window to go
    return start


def measure(games: Sequence[str]) -> Iterator[Figure]:
    """Starts both in turns. The first turn only warms the disk and their caches."""
    pentobi = shutil.which("pentobi") or shutil.which("pentobi", path="/usr/games")
    if not (pentobi and os.environ.get("DISPLAY")):
        lack = "there is no X display" if pentobi else "it is not installed (apt install pentobi)"
        print(f"Pentobi: SKIPPED, since {lack}", flush=True)
        return
    app = QGuiApplication(["peer", "-platform", "xcb"])
    commands = ((sys.executable, "-m", "hoyuk_desktop"), (pentobi,))
    with new_user() as user:
        environment = user | {"XDG_CACHE_HOME": user["XDG_DATA_HOME"], "QT_QPA_PLATFORM": "xcb"}
        turns = [
            [_start(command, environment, app.primaryScreen()) for command in commands]
            for _ in range(_RUNS + 1)
        ][1:]
    app.shutdown()
    for field, (name, unit) in enumerate((("time to a drawn window", "ms"), ("memory", "MB"))):
        pairs = [(ours[field], theirs[field]) for ours, theirs in turns]
        one, other = map(median, zip(*pairs, strict=True))
        detail = f"{one:.0f} {unit} against {other:.0f}"
        yield Figure(
            f"{name}, against Pentobi", median(a / b for a, b in pairs), "×", detail=detail
        )

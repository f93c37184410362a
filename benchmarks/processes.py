"""Fresh processes with a window, on user folders of their own."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from .figures import Figure
from .tables import late_game

ROOT = Path(__file__).parent.parent


@contextmanager
def new_user() -> Iterator[dict[str, str]]:
    """The environment of someone who has never run the app. Without a display, Qt is offscreen."""
    with TemporaryDirectory() as home:
        environment = os.environ | {"XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed app is compiled
        if not os.environ.get("DISPLAY"):
            environment["QT_QPA_PLATFORM"] = "offscreen"
        yield environment


def saves_folder(environment: dict[str, str]) -> Path:
    folder = Path(environment["XDG_DATA_HOME"], "hoyuk-desktop", "saves")
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def python(arguments: Sequence[str], environment: dict[str, str]) -> str:
    command = [sys.executable, *arguments]
    return subprocess.check_output(command, env=environment, cwd=ROOT, text=True)


def megabytes(process: int | str, measure: str) -> float:
    """Reads the process's memory: `VmRSS` is what is in use, and `VmHWM` the most so far."""
    status = Path(f"/proc/{process}/status").read_text()
    return int(re.findall(rf"{measure}:\s*(\d+)", status)[0]) * 1024 / 1e6


def figures_from(module: str, environment: dict[str, str], *arguments: object) -> list[Figure]:
    """Runs a module that ends in `driving.drive`, and returns its figures."""
    printed = python(["-m", module, *map(str, arguments)], environment)
    return [Figure(*fields) for fields in json.loads(printed)]


def figures_at_late_tables(module: str, games: Sequence[str]) -> Iterator[Figure]:
    """Runs such a module on each game's late save, as a new user."""
    for game in games:
        with new_user() as environment:
            save = Path(environment["XDG_DATA_HOME"], "late.hoyuk")
            late_game(game).save(save)
            yield from (figure.of(game) for figure in figures_from(module, environment, save))

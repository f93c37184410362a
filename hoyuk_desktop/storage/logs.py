"""The log of errors that the app did not expect."""

import traceback
from datetime import UTC, datetime
from pathlib import Path

from ..core.documents import MEGABYTE
from ..core.version import __version__
from .files import previous_copy


def details_of(error: BaseException) -> str:
    """What a report needs. It holds nothing of the game's secrets."""
    import platform  # slow to import, and seldom needed

    now = datetime.now(UTC).astimezone().isoformat(timespec="seconds")
    system = f"Python {platform.python_version()}, {platform.platform()}"
    trace = "".join(traceback.format_exception(error))
    return f"{now} Höyük Desktop {__version__}, {system}\n{trace}"


def append(log: Path, details: str) -> None:
    """A log that has grown long is set aside, in place of the one before. Raises `OSError`."""
    log.parent.mkdir(parents=True, exist_ok=True)
    if log.exists() and log.stat().st_size > MEGABYTE:
        log.replace(previous_copy(log))
    with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
        file.write(f"{details}\n")

"""The log of errors that the app did not expect."""

import logging
import traceback
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from hoyuk_desktop.core.data.documents import MEGABYTE
from hoyuk_desktop.core.version import __version__

from .disk.files import previous_copy

#: For errors away from the interface thread, which play goes on without.
LOGGER = logging.getLogger("hoyuk_desktop")


class ErrorLogHandler(logging.Handler):
    """Appends each logged exception to a file."""

    def __init__(self, log: Path) -> None:
        super().__init__()
        self._log = log

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and (error := record.exc_info[1]):
            with suppress(OSError):
                append(self._log, details_of(error))


def log_failure(future: Future[Any]) -> None:
    """A done callback that logs a future's exception, even if nobody asks for its result."""
    with suppress(CancelledError):
        if error := future.exception():
            LOGGER.error("A background task failed", exc_info=error)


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

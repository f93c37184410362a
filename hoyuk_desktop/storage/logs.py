"""The log of errors that the app did not expect."""

import logging
import traceback
from concurrent.futures import CancelledError, Future
from contextlib import closing, suppress
from datetime import UTC, datetime
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import Any

from hoyuk_desktop.core.data.documents import MEGABYTE
from hoyuk_desktop.core.version import __version__

from .disk.files import previous_copy

LOGGER = logging.getLogger("hoyuk_desktop")


class ErrorLogHandler(RotatingFileHandler):
    """Appends each logged exception to a file, which becomes `NAME.previous` at a megabyte."""

    def __init__(self, log: Path) -> None:
        super().__init__(
            log, "a", MEGABYTE, 1, encoding="utf-8", delay=True, errors="backslashreplace"
        )
        self.namer = lambda _: str(previous_copy(log))
        #: Whether the last record could not be written.
        self.has_failed = False

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info and record.exc_info[1]
        return details_of(error) if error else super().format(record)

    def emit(self, record: logging.LogRecord) -> None:
        self.has_failed = False
        try:
            Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
            with closing(self):  # on Windows, another copy of the app cannot rotate an open file
                super().emit(record)
        except OSError:
            self.handleError(record)

    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        self.has_failed = True


def log_failure(future: Future[Any]) -> None:
    """A done callback that logs a future's exception, even if nobody asks for its result."""
    with suppress(CancelledError):
        if error := future.exception():
            LOGGER.error("A background task failed", exc_info=error)


def details_of(error: BaseException) -> str:
    """The time, the versions and the traceback of an error, with none of the game's secrets."""
    import platform  # slow to import, and seldom needed

    now = datetime.now(UTC).astimezone().isoformat(timespec="seconds")
    system = f"Python {platform.python_version()}, {platform.platform()}"
    trace = "".join(traceback.format_exception(error))
    return f"{now} Höyük Desktop {__version__}, {system}\n{trace}"

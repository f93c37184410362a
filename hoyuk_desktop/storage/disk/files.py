"""Writing a file so that a crash leaves either the old one or the new one, whole."""

import errno
import os
import secrets
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from hoyuk_desktop.core.data.documents import YAML_MEGABYTES, parse_yaml, read_text
from hoyuk_desktop.core.data.fields import is_plain_line
from hoyuk_desktop.core.data.findings import Faults
from hoyuk_desktop.core.data.messages import Fault
from hoyuk_desktop.core.data.yaml_lines import with_line
from hoyuk_desktop.text import Translator

T = TypeVar("T")

YAML_SUFFIXES = (".yaml", ".yml")
#: The seconds to wait before each new try at a file that another program holds.
_RETRY_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)


class BadFile(Exception):
    """A save, a position or a components file that cannot be used."""

    def __init__(self, fault: Fault, path: Path | None = None) -> None:
        super().__init__(fault, path)
        self._fault = fault
        self.path = path
        #: Whether a later release wrote it, so that it is not damaged at all.
        self.is_newer = fault.message.code == "fault-newer"

    def text(self, language: str = "en") -> str:
        """The file and the cause, in `"en"` or `"fr"`."""
        tr, cause = Translator(language, self._fault.game), self._fault.message
        if self.path is None:
            return tr("bad-position", cause=cause)
        file = printable_path(self.path)
        if isinstance(self._fault, Faults) and len(findings := self._fault.findings) > 1:
            causes = (f"• {tr(finding.message)}" for finding in findings)
            return "\n".join((tr("bad-file-faults", file=file, count=len(findings)), *causes))
        return tr("bad-file", file=file, cause=cause)

    def __str__(self) -> str:
        return self.text()


@contextmanager
def as_bad_file(path: Path | None) -> Iterator[None]:
    """Turn a fault into a `BadFile` that names its file, and in YAML its line."""
    try:
        yield
    except Fault as fault:
        raise BadFile(_with_yaml_line(fault, path) if path else fault, path) from None


def _with_yaml_line(fault: Fault, path: Path) -> Fault:
    """Add the line to a fault in a YAML file. Only then is the file read a second time."""
    if path.suffix.lower() in YAML_SUFFIXES and not isinstance(fault, Faults):
        with suppress(Fault):
            text = read_text(path, YAML_MEGABYTES)
            parse_yaml(text)
            return with_line(fault, text)
    return fault


def printable_path(path: Path) -> str:
    """A path as it can be printed, whatever bytes it holds."""
    return "".join(c if is_plain_line(c) else "\ufffd" for c in str(path)[-1000:])


def previous_copy(path: Path) -> Path:
    return path.with_name(f"{path.name}.previous")


def real_path(path: Path) -> Path:
    """The path with its links followed. Unlike `Path.resolve`, it raises nothing for a loop."""
    return Path(os.path.realpath(path))


def free_name(path: Path) -> Path:
    """The path itself if nothing has that name, or else the first free `name (2).suffix`."""
    names = (path.with_stem(f"{path.stem} ({n})") if n > 1 else path for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def is_read_only(path: Path) -> bool:
    """Whether a file is protected from writing. Its mode counts even for root."""
    try:
        return not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK))
    except OSError:
        return False


def retrying(action: Callable[[], T]) -> T:
    """Try again for a moment while access is denied, as when a virus scanner holds a file."""
    for pause in _RETRY_PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def write_atomically(path: Path, content: bytes, keep_previous: bool = False) -> None:
    """Write to a temporary file, flush it, then rename it. Raises `OSError`.

    A file that is replaced keeps its mode, and a read-only one is not replaced.
    """
    path = real_path(path)  # through a link, not over it
    old = _replaceable(path)
    with _temporary(path, content, old) as temporary:
        if keep_previous and old:
            # Copied, not moved, so that there is no moment without the file itself.
            with suppress(OSError), _temporary(path, retrying(path.read_bytes), old) as copy:
                retrying(lambda: copy.replace(previous_copy(path)))
        retrying(lambda: temporary.replace(path))


def _replaceable(path: Path) -> os.stat_result | None:
    """The status of the file to replace, if there is one. Raises `OSError` if it must stay."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    if stat.S_ISDIR(status.st_mode):
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
    if not stat.S_ISREG(status.st_mode) or is_read_only(path):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    return status


@contextmanager
def _temporary(beside: Path, content: bytes, like: os.stat_result | None) -> Iterator[Path]:
    """A file flushed to disk, with the mode and owner of another. It is removed unless renamed."""
    path = beside.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        with path.open("xb") as file:
            if like and sys.platform != "win32":
                # Only root may give a file away, and some disks have no owners or modes.
                for owner in ((-1, like.st_gid), (like.st_uid, -1)):
                    with suppress(OSError):
                        os.fchown(file.fileno(), *owner)
                with suppress(OSError):
                    os.fchmod(file.fileno(), stat.S_IMODE(like.st_mode))
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        yield path
    finally:
        with suppress(OSError):
            path.unlink()

"""Taking turns with another copy of the app. The system frees the lock of a process that dies."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Lock a file or a folder; on a disk that has no locks, go without. Raises `OSError`."""
    # Beside a folder, which thus holds only what the user expects.
    lock = os.open(path.with_name(f".{path.name}.lock"), os.O_RDWR | os.O_CREAT, 0o600)
    try:
        if sys.platform == "win32":
            import msvcrt

            with suppress(OSError):
                msvcrt.locking(lock, msvcrt.LK_LOCK, 1)
        else:
            import fcntl

            with suppress(OSError):
                fcntl.flock(lock, fcntl.LOCK_EX)
        yield
    finally:
        os.close(lock)

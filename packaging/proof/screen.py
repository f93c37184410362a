"""A screen of our own, under Xvfb, and waiting for a window to come up on it."""

import ctypes
import os
import select
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic, sleep
from typing import Any, TypeVar

from build_env import Failure

PATIENCE_SECONDS = 60
# From X.h and Xlib.h.
_SUBSTRUCTURE_NOTIFY_MASK = 1 << 19
_MAP_NOTIFY = 19
_XEvent = ctypes.c_long * 24
_T = TypeVar("_T")


def wait_for(find: Callable[[], _T], pause: float = 0.1) -> _T:
    """Ask until the answer is true, or patience runs out. Returns the last answer."""
    deadline = monotonic() + PATIENCE_SECONDS
    while not (found := find()) and monotonic() < deadline:
        sleep(pause)
    return found


@contextmanager
def virtual_screen() -> Iterator[str]:
    """The name of a display that every user may draw on."""
    command = ("Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-noreset")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            if not (number := server.stdout.readline().strip()):
                raise Failure("Xvfb did not start.")
            yield f":{number}"
        finally:
            server.terminate()


@contextmanager
def window_of(start: Callable[[], subprocess.Popen[Any]], display: str) -> Iterator[float]:
    """Keep a program running, once its window is up. Gives how many seconds that took."""
    with _mapped_windows(display) as is_mapped:
        started = monotonic()
        with start() as program:
            try:
                while not is_mapped():
                    if program.poll() is not None or monotonic() > started + PATIENCE_SECONDS:
                        raise Failure(f"No window came up from {program.args!r}.")
                yield monotonic() - started
            finally:
                program.terminate()


@contextmanager
def _mapped_windows(display: str) -> Iterator[Callable[[], bool]]:
    """A function that waits briefly for a new window. xdotool looks only twice a second."""
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    x11.XDefaultRootWindow.restype = ctypes.c_ulong
    connection = ctypes.c_void_p(x11.XOpenDisplay(os.fsencode(display)))
    if not connection:
        raise Failure(f"The display {display} cannot be opened.")
    root = ctypes.c_ulong(x11.XDefaultRootWindow(connection))
    x11.XSelectInput(connection, root, ctypes.c_long(_SUBSTRUCTURE_NOTIFY_MASK))
    x11.XSync(connection, 0)

    def is_mapped() -> bool:
        select.select([x11.XConnectionNumber(connection)], [], [], 0.2)
        return bool(x11.XCheckTypedEvent(connection, _MAP_NOTIFY, _XEvent()))

    try:
        yield is_mapped
    finally:
        x11.XCloseDisplay(connection)

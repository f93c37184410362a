"""Checks made before Qt starts, since Qt aborts on a missing library and blames the wrong one."""

import ctypes
import os
import sys
from importlib.util import find_spec
from pathlib import Path

from hoyuk_desktop.core.data.messages import Message

from .system_libraries import FOR_A_WINDOW, FOR_ANY_QT, missing_packages


class CannotStart(Exception):
    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


def check(needs_display: bool) -> None:
    """Raise `CannotStart` if Qt, a display or a system library is missing."""
    spec = find_spec("PySide6")
    if spec is None or spec.origin is None:
        raise CannotStart(Message("start-no-qt"))
    if not sys.platform.startswith("linux"):
        return
    platform = os.environ.get("QT_QPA_PLATFORM", "") if needs_display else "offscreen"
    if platform in ("", "xcb") and not os.environ.get("DISPLAY"):
        if platform or not os.environ.get("WAYLAND_DISPLAY"):
            raise CannotStart(Message("start-no-display"))
        platform = "wayland"
    on_x11 = platform == "xcb" or not (platform or os.environ.get("WAYLAND_DISPLAY"))
    plugins = Path(spec.origin).parent / "Qt" / "plugins" / "platforms"
    plugin = plugins / ("libqxcb.so" if on_x11 else "libqoffscreen.so")
    if not plugin.exists():  # a Qt that came with the system brings what it needs
        return
    try:
        ctypes.CDLL(str(plugin))
    except OSError as error:
        if packages := missing_packages(FOR_ANY_QT | (FOR_A_WINDOW if on_x11 else {})):
            raise CannotStart(Message("start-missing", packages=" ".join(packages))) from error
        raise CannotStart(Message("start-library", detail=str(error))) from error

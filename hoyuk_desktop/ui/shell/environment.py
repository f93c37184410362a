"""What the app takes from its environment, and what it passes on to the programs that it starts.

The installed app points some variables at its own libraries. A file manager or a sound player that
inherited them would load those, and another Qt program would die of it.
"""

import os
import sys
from pathlib import Path

#: The user's own value of each is kept under the same name and `_ORIG`: the first by PyInstaller's
#: launcher, and the others by `packaging/bundle/remember.py`.
_REDIRECTED = ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH")


def restore() -> None:
    """Undo what the installed app's launcher did. Call it once Qt has found its plugins."""
    # These tell a copy of the app, such as a worker, that its variables are set already.
    marks = [name for name in os.environ if name.startswith("_PYI_")]
    if not (marks and _is_installed()):
        return
    for name in marks:
        del os.environ[name]
    for name in _REDIRECTED:
        os.environ.pop(name, None)
        if (own := os.environ.pop(f"{name}_ORIG", None)) is not None:
            os.environ[name] = own


def portal_arguments() -> list[str]:
    """Qt's arguments for a Linux desktop's own file dialogs. Without a portal, Qt shows its own."""
    variable = os.environ.get
    if sys.platform != "linux" or variable("QT_QPA_PLATFORM") == "offscreen":
        return []
    # The installed app has no other theme that this could name.
    if variable("QT_QPA_PLATFORMTHEME") and not _is_installed():
        return []
    sockets = variable("XDG_RUNTIME_DIR")
    has_bus = variable("DBUS_SESSION_BUS_ADDRESS") or (sockets and _is_there(Path(sockets, "bus")))
    return ["-platformtheme", "xdgdesktopportal"] if has_bus else []


def _is_there(path: Path) -> bool:
    return os.access(path, os.F_OK)  # `exists` raises in another user's folder, as after `su`


def _is_installed() -> bool:
    return bool(getattr(sys, "frozen", False))

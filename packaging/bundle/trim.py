"""What the installers leave out, of all that PyInstaller would take.

Qt's parts are listed by what stays, so that a new release of Qt cannot add to the download.
"""

import re
from pathlib import PurePosixPath

from hoyuk_desktop.text import LANGUAGES

#: The modules that the app imports, and the libraries that they and the plugins are linked to.
QT_LIBRARIES = {"Core", "Gui", "Widgets", "Svg", "DBus", "XcbQpa", "WaylandClient"}

#: By folder, under their names without `lib` and the file's ending.
QT_PLUGINS = {
    "platforms": {"qxcb", "qwayland", "qwindows", "qcocoa", "qoffscreen"},
    "imageformats": {"qsvg", "qjpeg"},  # the style sheet's ticks, and an owner's photographs
    "iconengines": {"qsvgicon"},
    "platforminputcontexts": {  # dead keys, as in ê
        "composeplatforminputcontextplugin",
        "ibusplatforminputcontextplugin",
    },
    "platformthemes": {"qxdgdesktopportal"},  # the desktop's own file dialogs
    "wayland-shell-integration": {"xdg-shell"},
    "wayland-decoration-client": {"adwaita", "bradient"},
}

#: Python modules that something imports in case it needs them, and that bring large libraries.
UNUSED_MODULES = (
    *("_hashlib", "_ssl", "ssl"),  # OpenSSL: `hashlib` falls back on Python's own code
    *("_bz2", "_lzma", "_uuid", "curses", "pyexpat", "readline", "tkinter"),
    *("pkg_resources", "pydoc", "setuptools", "unittest"),
    "PySide6.QtNetwork",
    "PySide6.QtDBus",
)

#: On Linux, the system's libraries come along only if a desktop may lack them. The others must
#: match its drivers, fonts and keyboards, and the .deb declares them.
_BUNDLED_ON_LINUX = re.compile(
    r"lib(python3.*|ffi|sqlite3|icu.*|xcb-(cursor|icccm|image|keysyms|render-util|util))\.so.*"
)
#: Software OpenGL, which widgets do not use, and the C library, which is part of Windows 10.
_UNUSED_ON_WINDOWS = re.compile(r"(opengl32sw|ucrtbase|api-ms-win-.*)\.dll", re.IGNORECASE)
_QT_LIBRARY = re.compile(r"(?:lib)?Qt6?([A-Z]\w*)(?:\.(?:abi3\.so|so[.\d]*|dll|pyd|framework))?")


def is_kept(destination: str) -> bool:
    """Whether a file or a link stays, by its path within the frozen app."""
    path = PurePosixPath(destination.replace("\\", "/"))
    match path.parts:
        case ("PySide6", *_, "plugins", folder, _):
            return path.stem.removeprefix("lib") in QT_PLUGINS.get(folder, ())
        case ("PySide6", *_, "translations", _):
            return path.stem in {f"qtbase_{language}" for language in LANGUAGES}
        case ("babel", "locale-data", _):
            return path.stem in {"root", "LICENSE", *LANGUAGES}
    for part in path.parts:
        if library := _QT_LIBRARY.fullmatch(part):
            return library[1] in QT_LIBRARIES
    if len(path.parts) == 1 and re.fullmatch(r"lib(?!pyside6|shiboken6).*\.so.*", path.name):
        return bool(_BUNDLED_ON_LINUX.fullmatch(path.name))
    return not _UNUSED_ON_WINDOWS.fullmatch(path.name)

"""The installers that can be built, and what each needs of the machine.

This is used before any Python package is installed, so it needs the standard library alone.
"""

import ctypes
import runpy
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from build_env import ROOT, Failure, from_run_py

LARGEST_MEGABYTES = 60


class Tool(NamedTuple):
    """A program or a shared library, with the Debian package that has it or other advice."""

    name: str
    package: str = ""
    advice: str = ""

    def is_present(self) -> bool:
        if ".so" not in self.name:
            return shutil.which(self.name) is not None
        try:
            ctypes.CDLL(self.name)
        except OSError:
            return False
        return True

    def how_to_get(self) -> str:
        return self.advice or f"on Debian or Ubuntu, run: sudo apt-get install {self.package}"


class Target(NamedTuple):
    """One kind of installer: how it is built, where, and with which tools."""

    #: It has a function `build`, which returns the installer's path.
    module: str
    #: The `sys.platform` on which it is built.
    platform: str
    tools: tuple[Tool, ...]

    def check(self) -> None:
        if sys.platform != self.platform:
            system = {"linux": "Linux", "darwin": "macOS"}[self.platform]
            raise Failure(f"This installer can only be built on {system}.")
        require(self.tools)

    def build(self) -> Path:
        installer: Path = import_module(self.module).build()
        megabytes = installer.stat().st_size / 10**6
        print(f"{installer.parent.name}/{installer.name}: {megabytes:.1f} MB", flush=True)
        if megabytes >= LARGEST_MEGABYTES:
            raise Failure(f"A download must stay under {LARGEST_MEGABYTES} MB: see bundle/trim.py.")
        return installer


def _qt_libraries(table: str) -> tuple[Tool, ...]:
    tables = runpy.run_path(str(ROOT / "hoyuk_desktop" / "ui/shell/system_libraries.py"))
    return tuple(Tool(library, package) for library, package in tables[table].items())


def _libpython() -> tuple[Tool, ...]:
    """Python as a shared library, which PyInstaller needs and Debian packages apart."""
    if sys.base_prefix != "/usr":
        return ()
    library = f"libpython{sysconfig.get_python_version()}"
    return (Tool(f"{library}.so.1.0", library),)


_ICONS = _qt_libraries("FOR_ANY_QT")
_LINUX = (
    *_ICONS,
    *_qt_libraries("FOR_A_WINDOW"),
    *_libpython(),
    Tool("libwayland-cursor.so.0", "libwayland-cursor0"),
    Tool("objdump", "binutils"),
    Tool("strip", "binutils"),
    Tool("patchelf", "patchelf"),
    Tool("dpkg-query", advice="build on Debian or Ubuntu, whose libraries are bundled"),
)
_WINDOWS = (
    *_ICONS,
    Tool("makensis", "nsis"),
    Tool("wine", "wine"),
    Tool("micromamba", advice="see https://mamba.readthedocs.io, under Micromamba Installation"),
)
_MACOS = (
    Tool("codesign", advice="it is part of macOS, in /usr/bin"),
    Tool("hdiutil", advice="it is part of macOS, in /usr/bin"),
    Tool("lipo", advice="run: xcode-select --install"),
)
TARGETS = {
    "deb": Target("linux.deb", "linux", (*_LINUX, Tool("dpkg-shlibdeps", "dpkg-dev"))),
    "archive": Target("linux.archive", "linux", _LINUX),
    "windows": Target("windows.installer", "linux", _WINDOWS),
    "macos": Target("macos.dmg", "darwin", _MACOS),
}


def require(tools: Iterable[Tool]) -> None:
    """Raise `Failure`, with advice, if any tool is missing."""
    missing = [tool for tool in tools if not tool.is_present()]
    if missing:
        raise Failure("\n".join(f"{t.name} is missing: {t.how_to_get()}" for t in missing))


def install(tools: Iterable[Tool]) -> None:
    """Install those that Debian has, if we may."""
    packages = {tool.package for tool in tools if tool.package and not tool.is_present()}
    from_run_py("install_debian_packages")(sorted(packages))

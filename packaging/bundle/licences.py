"""The licences of all that is bundled, found from the bundled files themselves.

It runs within PyInstaller, under the Python that is being frozen. A file that comes from nowhere
that we know, or from a package without a licence, stops the build.
"""

import json
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import metadata
from pathlib import Path
from platform import python_version
from typing import NamedTuple

from build_env import HERE, ROOT, Failure, emptied, run, write
from hoyuk_desktop.core.data.shipped import shipped
from product import NAME, PROGRAM, VERSION

FOLDER = "licences"
#: These wheels come without the text of their licence, so we keep it in `licences/`.
_KEPT_BY_US = {
    "fluent.runtime": "fluent",
    "fluent.syntax": "fluent",
    "pyside6_essentials": "qt",
    "shiboken6": "qt",
}
#: Python and Qt's wheels each bring copies of these, which their own licences do not cover.
_MICROSOFT_RUNTIME = re.compile(r"(concrt|msvcp|vc[a-z]+)140\w*\.dll", re.IGNORECASE)
_STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib")).resolve()


class Component(NamedTuple):
    """A bundled piece of software, and its licence texts."""

    title: str
    folder: str
    texts: tuple[Path, ...]


_APP = Component(f"{NAME} {VERSION}", PROGRAM, (ROOT / "LICENSE",))
_FONT = Component("The font Inter", "inter", (shipped("resources", "fonts", "OFL.txt"),))
_PYTHON = Component(f"Python {python_version()}", "python", (_STANDARD_LIBRARY / "LICENSE.txt",))


def gather(sources: Iterable[Path], folder: Path) -> None:
    """Fill a folder with the licences of these files, and with their index."""
    components = sorted({_APP, _FONT, *map(origin, sources)}, key=lambda c: c.title.lower())
    emptied(folder)
    for component in components:
        if not component.texts:
            raise Failure(f"{component.title} is bundled, and has no licence text.")
        for text in component.texts:
            write(folder / component.folder / text.name, text.read_bytes())
    index = "".join(f"{each.title:<44} {each.folder}/\n" for each in components)
    write(folder / "README.txt", f"What this package holds, and where its licence is.\n\n{index}")


def origin(source: Path) -> Component:
    """The component that a bundled file belongs to. Raises `Failure` if it is unknown."""
    path = source.resolve()
    if _MICROSOFT_RUNTIME.fullmatch(path.name):
        return _microsoft_runtime()
    if component := _packaged_files().get(path):
        return component
    if path.is_relative_to(_STANDARD_LIBRARY) or path.name.startswith("libpython"):
        return _PYTHON
    if path.is_relative_to(ROOT) and "site-packages" not in path.parts:
        return _APP
    if sys.platform == "darwin" and path.is_relative_to(Path(sys.base_prefix).resolve()):
        return _PYTHON
    if sys.platform == "linux" and path.is_relative_to("/usr/lib"):
        return _debian_package(path)
    raise Failure(f"{source} is bundled, and its licence is unknown.")


def _microsoft_runtime() -> Component:
    """With our notice, and the terms that came with Python's copy."""
    pythons = _packaged_files()[Path(sys.base_prefix).resolve() / "vcruntime140.dll"]
    terms = (text for text in pythons.texts if text.suffix.lower() == ".txt")
    notice = HERE / FOLDER / "microsoft" / "NOTICE.txt"
    return Component("Microsoft Visual C++ runtime", "microsoft", (notice, *terms))


@cache
def _packaged_files() -> dict[Path, Component]:
    return dict((*_conda_files(), *_wheel_files()))


def _wheel_files() -> Iterator[tuple[Path, Component]]:
    for wheel in metadata.distributions():
        name, files = wheel.name.lower(), wheel.files or []
        site = Path(str(wheel.locate_file(""))).resolve()
        if folder := _KEPT_BY_US.get(name):
            texts = sorted((HERE / FOLDER / folder).iterdir())
        else:
            texts = [site / file for file in files if re.match("LICEN[CS]E|COPYING", file.name)]
        component = Component(f"{wheel.name} {wheel.version}", folder or name, tuple(texts))
        yield from ((site / file, component) for file in files)


def _conda_files() -> Iterator[tuple[Path, Component]]:
    prefix = Path(sys.base_prefix).resolve()
    for record in prefix.glob("conda-meta/*.json"):
        package = json.loads(record.read_text("utf-8"))
        found = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
        texts = sorted(text for text in found if text.is_file())
        texts = texts or sorted((HERE / FOLDER / package["name"]).glob("*"))
        title = f"{package['name']} {package['version']}"
        component = Component(title, package["name"], tuple(texts))
        yield from ((prefix / file, component) for file in package["files"])


def _debian_package(library: Path) -> Component:
    # By pattern, since dpkg may know the file under /lib.
    name = run("dpkg-query", "--search", f"*{library.relative_to('/usr')}").partition(":")[0]
    version = run("dpkg-query", "--show", "--showformat=${Version}\n", name).split()[0]
    return Component(f"{name} {version}", name, (Path("/usr/share/doc", name, "copyright"),))

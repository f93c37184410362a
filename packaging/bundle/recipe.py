"""How PyInstaller freezes the app, on every system. `app.spec` runs this."""

import sys
import tomllib
from importlib import metadata
from pathlib import Path
from typing import Any

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

from build_env import HERE, ROOT, write
from bundle import icons, licences, trim
from macos import plist
from product import APP_ID, NAME, PROGRAM, VERSION


def freeze() -> None:
    work = Path(CONF["workpath"])
    found = Analysis(
        [str(HERE / "bundle" / "launch.py")],
        pathex=[str(ROOT)],
        hiddenimports=[*_modules(), *_compiled_parts("openskill")],
        datas=_data_folders(),
        runtime_hooks=[str(HERE / "bundle" / "remember.py")],
        excludes=list(trim.UNUSED_MODULES),
    )
    files = [entry for entry in (*found.binaries, *found.datas) if trim.is_kept(entry[0])]
    files += _licences([*found.scripts, *found.pure, *files], work / licences.FOLDER)
    code = PYZ(found.pure)

    def program(name: str, **how: Any) -> Any:
        return EXE(code, found.scripts, exclude_binaries=True, name=name, upx=False, **how)

    if sys.platform == "win32":
        from windows.programs import CONSOLE, version_resource

        looks = {"icon": str(write(work / "app.ico", icons.ico())), "version": version_resource()}
        programs = [program(PROGRAM, console=False, **looks), program(CONSOLE, **looks)]
    else:
        programs = [program(PROGRAM, console=sys.platform != "darwin")]
    folder = COLLECT(*programs, files, name=PROGRAM, upx=False)
    if sys.platform == "darwin":
        BUNDLE(
            folder,
            name=f"{NAME}.app",
            icon=str(write(work / plist.ICON, icons.icns())),
            bundle_identifier=APP_ID,
            version=VERSION,
            info_plist=plist.info(),
        )


def _modules() -> list[str]:
    """All of the app, since PyInstaller cannot see a game being imported by its name."""
    sources = sorted((ROOT / "hoyuk_desktop").rglob("[!_]*.py"))
    return [".".join(source.relative_to(ROOT).with_suffix("").parts) for source in sources]


def _compiled_parts(wheel: str) -> list[str]:
    """The library that mypyc's compiled modules share, which they import from C, unseen."""
    names = (file.name.partition(".")[0] for file in metadata.files(wheel) or [])
    return [name for name in names if name.endswith("__mypyc")]


def _data_folders() -> list[tuple[str, str]]:
    """The wheel's data folders, each with its place in the package."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    folders = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    return [(str(ROOT / folder), place) for folder, place in folders.items()]


def _licences(bundled: list[tuple[str, str, str]], folder: Path) -> list[tuple[str, str, str]]:
    """PyInstaller's entries (destination, source, kind) for the licences of these entries."""
    sources = (Path(source) for _, source, kind in bundled if kind != "SYMLINK" and source != "-")
    licences.gather(sources, folder)
    texts = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return [(str(text.relative_to(folder.parent)), str(text), "DATA") for text in texts]

"""Running PyInstaller, which turns the app, Python and Qt into one folder."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from build_env import HERE, WORK, emptied, run
from bundle import licences
from product import PROGRAM

#: Beside the program: all that it loads.
CONTENTS = "_internal"
#: Inflating the modules would slow every start, and the download is compressed anyway.
VARIABLES = {"PYINSTALLER_ZLIB_COMPRESSION_LEVEL": "0"}


def this_python(*arguments: str | Path) -> None:
    run(sys.executable, *arguments, env=os.environ | VARIABLES)


def freeze(system: str, python: Callable[..., object]) -> Path:
    """The folder of PyInstaller's products. `python` runs the one to freeze, with arguments."""
    print(f"Freezing the app for {system}", flush=True)
    work = emptied(WORK / system / "pyinstaller")
    spec, products = HERE / "bundle" / "app.spec", work / "dist"
    python(
        "-m", "PyInstaller", "--log-level=WARN", "--workpath", work, "--distpath", products, spec
    )
    return products


def freeze_to_folder(system: str, python: Callable[..., object]) -> Path:
    """The app's folder, with the licences beside the program, where a person finds them."""
    folder = freeze(system, python) / PROGRAM
    (folder / CONTENTS / licences.FOLDER).rename(folder / licences.FOLDER)
    return folder

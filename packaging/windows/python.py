"""A Python for Windows, with the app's packages and PyInstaller, put together on Linux."""

import shutil
import sys
from pathlib import Path

from build_env import run
from pins import pins

_VERSION = "3.11"


def assemble(folder: Path) -> None:
    conda = ("--platform=win-64", "--override-channels", "--channel=conda-forge")
    run("micromamba", "create", "--yes", "--prefix", folder, *conda, f"python={_VERSION}")
    # micromamba puts pip where Linux would have it, and to Windows `lib` and `Lib` are one name.
    shutil.rmtree(folder / "lib", ignore_errors=True)
    wheels = ("--platform=win_amd64", f"--python-version={_VERSION}", "--only-binary=:all:")
    site = folder / "Lib" / "site-packages"
    pip = (sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile")
    run(*pip, "--target", site, *wheels, *pins("win32", _VERSION, "app", "packaging"))

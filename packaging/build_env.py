"""Where builds happen: the folders, the virtual environment, and running tools.

This is used before any Python package is installed, so it needs the standard library alone.
"""

import os
import runpy
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
WORK = ROOT / "build"
DIST = ROOT / "dist"
#: Apart from `.venv`, so that no development tool can end up in an installer.
_VENV = WORK / "venv"


class Failure(Exception):
    """What stops a build or a proof, in words that say enough without a traceback."""


def enter_environment() -> None:
    """Go on in the builds' own virtual environment, by starting the running script again there."""
    os.umask(0o022)  # the modes of the files that we make are those that get installed
    if Path(sys.prefix).resolve() != _VENV.resolve():
        if not find_spec("ensurepip"):
            raise Failure("Python's venv is missing: run: sudo apt-get install python3-venv")
        python = from_run_py("install_requirements")("app", "packaging", venv=_VENV)
        os.execve(python, [python, *sys.argv], os.environ | {"PYTHONPATH": str(ROOT)})


def from_run_py(function: str) -> Callable[..., Any]:
    """A function of `run.py`, which is a script and cannot be imported."""
    found: Callable[..., Any] = runpy.run_path(str(ROOT / "run.py"))[function]
    return found


def run(*command: str | Path, **how: Any) -> str:
    """Run a program and return its output. Raises `Failure`, with its errors, if it fails."""
    done = subprocess.run(
        command, capture_output=True, encoding="utf-8", errors="replace", check=False, **how
    )
    if done.returncode:
        call = shlex.join(map(str, command))
        raise Failure(f"{done.stdout}{done.stderr}\nStatus {done.returncode} from: {call}")
    return str(done.stdout)


def emptied(folder: Path) -> Path:
    """Make a folder, or empty it, and return it."""
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def write(path: Path, content: str | bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def exit_on_failure(main: Callable[[], None]) -> None:
    try:
        main()
    except Failure as failure:
        sys.exit(str(failure))
    except KeyboardInterrupt:
        sys.exit(130)

#!/usr/bin/env python3
"""Run Höyük Desktop from a checkout, after setting up all that it needs.

python3 run.py [ARGUMENTS]        the app, or one of its commands
python3 run.py test [ARGUMENTS]   the tests
python3 run.py coverage           the tests, and a report of the code that they miss
python3 run.py lint               ruff, mypy and import-linter
python3 run.py benchmark          speed and memory
"""

import os
import runpy
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")


def call(*command: "str | Path", folder: "Path | None" = None) -> None:
    status = subprocess.call(command, cwd=folder)
    if status:
        sys.exit(status)


def install_system_packages(with_qt: bool, with_window: bool) -> None:
    if not sys.platform.startswith("linux"):
        return
    qt = runpy.run_path(str(ROOT / "hoyuk_desktop" / "ui/shell/system_libraries.py"))
    libraries = {**qt["FOR_ANY_QT"], **(qt["FOR_A_WINDOW"] if with_window else {})}
    missing = qt["missing_packages"](libraries) if with_qt else []
    if not PYTHON.exists() and not find_spec("ensurepip"):
        missing.append("python3-venv")
    install_debian_packages(missing)


def install_debian_packages(missing: "list[str]") -> None:
    """Install them if we may, and otherwise print the line that does."""
    if not missing:
        return
    if os.geteuid() != 0 or not shutil.which("apt-get"):
        sys.exit(
            "Some system packages are missing. On Debian or Ubuntu, run:\n"
            f"sudo apt-get install {' '.join(missing)}"
        )
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    subprocess.call(["apt-get", "update", "-qq"])  # one dead source must not stop the others
    call("apt-get", "install", "-qq", "--yes", "--no-install-recommends", *missing)


def install_requirements(*names: str, venv: Path = VENV) -> Path:
    """Make the virtual environment, install each list that has changed, and return its Python."""
    python = venv / PYTHON.relative_to(VENV)
    if not python.exists():
        call(sys.executable, "-m", "venv", "--clear", venv)
    for name in names:
        pins, installed = ROOT / "requirements" / f"{name}.txt", venv / f"installed-{name}.txt"
        if not installed.exists() or installed.read_bytes() != pins.read_bytes():
            print(
                f"Installing {pins.relative_to(ROOT)} into {venv.relative_to(ROOT)}",
                file=sys.stderr,
            )
            call(
                python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r", pins
            )
            shutil.copyfile(pins, installed)
    return python


def main(arguments: "list[str]") -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - any Python may be asked to run this file
        sys.exit("Höyük Desktop needs Python 3.11 or later.")
    command = arguments[0] if arguments else ""
    without_qt = ("lint", "games", "simulate", "check", "review", "--version", "--help")
    install_system_packages(
        with_qt=command not in without_qt,
        with_window=command not in ("test", "coverage", "benchmark", "render"),
    )
    os.environ["PYTHONPATH"] = str(ROOT)
    if command in ("test", "coverage"):
        install_requirements("app", "dev")
        os.environ.setdefault("PYTHONHASHSEED", "0")  # so that a failure repeats
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the tests start many processes
        report = ("--cov", "--cov-report=term", "--cov-report=html") if command != "test" else ()
        # Each process starts on neighbouring tests, which share their seeded games.
        shared = "--numprocesses=auto", "--dist=worksteal"
        call(PYTHON, "-m", "pytest", *report, *shared, *arguments[1:], folder=ROOT)
    elif command == "lint":
        install_requirements("app", "dev")
        for tool, *options in (
            ("ruff", "check"),
            ("ruff", "format", "--check"),
            ("mypy",),
            ("lint-imports",),
        ):
            call(BIN / tool, *options, folder=ROOT)
    elif command == "benchmark":
        install_requirements("app", "benchmarks")
        call(PYTHON, "-m", "benchmarks", *arguments[1:], folder=ROOT)
    else:
        install_requirements("app")
        call(PYTHON, "-m", "hoyuk_desktop", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)

"""An ordinary user of Linux, who has no Python, and a home folder with spaces and accents."""

import pwd
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from os import lchown
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from build_env import run
from product import PROGRAM
from proof.screen import virtual_screen

_ACCOUNT = pwd.getpwnam("nobody")
_LONGEST_SECONDS = 600


class Player(NamedTuple):
    home: Path
    #: Their variables besides `HOME`, such as the name of their display.
    variables: dict[str, str]

    @property
    def display(self) -> str:
        return self.variables["DISPLAY"]

    @property
    def environment(self) -> dict[str, str]:
        """With no locale, and an empty path unless they have their own."""
        return {"HOME": str(self.home), "PATH": "/nonexistent", **self.variables}

    @property
    def saves(self) -> Path:
        return self.home / ".local" / "share" / PROGRAM / "saves"

    @property
    def settings(self) -> Path:
        return self.home / ".config" / PROGRAM / "settings.yaml"

    def run(self, *command: str | Path) -> str:
        return run(*command, timeout=_LONGEST_SECONDS, **self._as_them())

    def start(self, *command: str | Path, **how: Any) -> subprocess.Popen[bytes]:
        return subprocess.Popen(command, **self._as_them(), **how)

    def _as_them(self) -> dict[str, Any]:
        """How to start a program, after giving them all that we put in their home."""
        for path in (self.home, *self.home.rglob("*")):
            lchown(path, _ACCOUNT.pw_uid, _ACCOUNT.pw_gid)
        return {
            "env": self.environment,
            "cwd": self.home,
            "user": _ACCOUNT.pw_uid,
            "group": _ACCOUNT.pw_gid,
            "extra_groups": [],
        }


@contextmanager
def new_player() -> Iterator[Player]:
    # Not under TMPDIR, which may be a folder that only we can enter.
    home = TemporaryDirectory(prefix="Chez Zoé à l’été ", dir="/tmp")
    with home, virtual_screen() as display:
        yield Player(Path(home.name), {"DISPLAY": display})

"""A Windows of our own, under Wine, apart from any that the user has."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from build_env import run


@dataclass(frozen=True)
class Wine:
    environment: dict[str, str]

    def __call__(self, *command: str | Path) -> str:
        """Run a Windows program. A `Path` is given to it as Windows would write it."""
        words = (f"Z:{w}".replace("/", "\\") if isinstance(w, Path) else w for w in command)
        # Under Wine, Python does not start if one of its streams is a file. Pipes will do.
        return run("wine", *words, env=self.environment, input="")

    def wait(self) -> None:
        """Until every program has ended, those that others started too."""
        run("wineserver", "--wait", env=self.environment)


@contextmanager
def windows(prefix: Path, **variables: str) -> Iterator[Wine]:
    """Windows 10, whose drive C: and registry are in `prefix`."""
    ours = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    wine = Wine(
        ours
        | {
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(prefix),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            # No offer to download .NET or a browser, and no entry in the Linux desktop's menus.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
            **variables,
        }
    )
    prefix.mkdir(parents=True, exist_ok=True)
    wine("winecfg", "-v", "win10")
    try:
        yield wine
    finally:
        wine.wait()

"""How long the installed app takes to start, beside the same app run from source."""

import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from build_env import ROOT
from product import PROGRAM
from proof.checks import expect
from proof.screen import virtual_screen, window_of

_SLOWEST_RATIO = 1.2
_RUNS = 31


def prove(archive: Path) -> None:
    with TemporaryDirectory() as home, virtual_screen() as display:
        shutil.unpack_archive(archive, home)
        program = Path(home, PROGRAM, PROGRAM)
        environment = {"HOME": home, "DISPLAY": display, "LANG": "C.UTF-8"}
        environment["PYTHONPYCACHEPREFIX"] = home

        def seconds(*command: str | Path) -> float:
            start = partial(subprocess.Popen, command, env=environment, cwd=ROOT)
            with window_of(start, display) as taken:
                return taken

        # The first turn is not counted: it compiles the source.
        pairs = [
            (seconds(program), seconds(sys.executable, "-m", "hoyuk_desktop"))
            for _ in range(_RUNS + 1)
        ][1:]
    ratio = median(installed / source for installed, source in pairs)
    installed, source = (1000 * median(times) for times in zip(*pairs, strict=True))
    expect(
        ratio <= _SLOWEST_RATIO,
        f"it starts in {ratio:.2f}× the time from source "
        f"({installed:.0f} ms against {source:.0f}; at most {_SLOWEST_RATIO}×)",
    )

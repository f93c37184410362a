"""Play in the installed app under a Wayland compositor of our own: sway, with no screen."""

import json
import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from shutil import which
from tempfile import TemporaryFile
from typing import Any

from build_env import Failure, run, write
from product import NAME, PROGRAM
from proof.checks import expect
from proof.player import Player
from proof.screen import PATIENCE_SECONDS, wait_for
from proof.table import next_moves

_CONFIG = "xwayland disable\nswaybg_command -\noutput * resolution 1600x900\n"
_WITHOUT_HARDWARE = {
    "WLR_BACKENDS": "headless",
    "WLR_RENDERER": "pixman",
    "WLR_LIBINPUT_NO_DEVICES": "1",
}


def check_wayland(player: Player, program: Path, save: Path) -> None:
    """With no X server to fall back on, open a save and make a move with Enter."""
    with _compositor(player) as (variables, control):
        tool = partial(run, env=os.environ | variables, timeout=PATIENCE_SECONDS)

        def titles() -> list[str]:
            tree = json.loads(tool("swaymsg", "--socket", control, "--raw", "--type", "get_tree"))
            return [node["name"] or "" for node in _nodes(tree) if node.get("app_id") == PROGRAM]

        with _ended(player._replace(variables=variables).start(program, save)):
            is_open = wait_for(lambda: any(NAME in title for title in titles()))
            expect(is_open, "under Wayland, its window opens with the id of its menu entry")
            # One call for all, since its keyboard goes with it, and the focus with the keyboard.
            presses = ("-s", "700", "-k", "Return") * 2 * PATIENCE_SECONDS
            with _ended(subprocess.Popen(("wtype", *presses), env=os.environ | variables)):
                played = next_moves(player)
    expect(played, f"under Wayland, a move made with wtype is in the autosave: {played}")


@contextmanager
def _compositor(player: Player) -> Iterator[tuple[dict[str, str], Path]]:
    """The variables that lead a program to it, and the socket on which it answers questions."""
    sockets = player.home / "run"
    config = write(sockets / "config", _CONFIG)
    sockets.chmod(0o700)
    variables = {"XDG_RUNTIME_DIR": str(sockets)}
    start = player._replace(variables=variables | _WITHOUT_HARDWARE).start
    # The option only lets it start on a machine that has Nvidia's driver.
    command = (str(which("sway")), "--unsupported-gpu", "--config", config)
    with TemporaryFile() as log, _ended(start(*command, stderr=log)):
        control = wait_for(lambda: next(sockets.glob("sway-ipc.*"), None))
        display = control and wait_for(lambda: next(sockets.glob("wayland-?"), None))
        if not (control and display):
            log.seek(0)
            raise Failure(f"{log.read().decode(errors='replace')}\nsway did not start.")
        yield variables | {"WAYLAND_DISPLAY": display.name}, control


@contextmanager
def _ended(process: subprocess.Popen[bytes]) -> Iterator[None]:
    with process:
        try:
            yield
        finally:
            process.kill()


def _nodes(node: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield node
    for child in (*node["nodes"], *node["floating_nodes"]):
        yield from _nodes(child)

"""Play in the installed app's own window, seen through what it autosaves."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from time import monotonic, sleep

from build_env import run, write
from hoyuk_desktop.storage.saves import SUFFIX
from product import NAME, PROGRAM
from proof.checks import expect
from proof.player import Player
from proof.screen import PATIENCE_SECONDS, wait_for, window_of

#: An autosave's name, the move's number in it, and the move.
_Move = tuple[str, int, str]


def check_a_move(player: Player, program: Path, save: Path) -> None:
    """Make a move with Enter, which closes a card, then finds, lifts and places a piece."""
    with _table(player, program, save) as press_enter:
        played = next_moves(player, press_enter)
    expect(played, f"a move made with xdotool is in the autosave: {played}")


def check_what_programs_inherit(player: Player, program: Path, save: Path) -> None:
    """Make a move, whose sound goes to a player that only notes its variables."""
    notes = player.home / "inherited"
    script = "#!/bin/sh\n/usr/bin/env --null > $$ && /bin/mv $$ inherited\n"
    write(player.home / "bin" / "paplay", script).chmod(0o755)
    own = {"PATH": str(player.home / "bin"), "QT_PLUGIN_PATH": "/their/own/plugins"}
    player = player._replace(variables=player.variables | own)
    with _table(player, program, save) as press_enter:
        expect(next_moves(player, press_enter), "a move is made")
        expect(wait_for(lambda: notes.exists() or press_enter(), 0.6), "it plays a sound")
    inherited = set(notes.read_text("utf-8").split("\0"))
    changed = [
        name for name, value in player.environment.items() if f"{name}={value}" not in inherited
    ]
    changed += [variable for variable in inherited if str(program.parent) in variable]
    expect(not changed, f"other programs get the user's variables {' '.join(changed)}".strip())


def check_the_computer(player: Player, program: Path, save: Path) -> None:
    """Check that computers play. One Enter starts their table; a second would pause it."""
    with _table(player, program, save) as press_enter:
        press_enter()
        played, workers = next_moves(player), _workers()
        expect(played, f"the computer plays at the table: {played}")
        next_moves(player)
        expect(workers & _workers(), "it thinks in a worker process, which lives from move to move")


@contextmanager
def _table(player: Player, program: Path, save: Path) -> Iterator[Callable[[], object]]:
    """A save in its window. Gives a way to press Enter there."""
    xdotool = partial(run, "xdotool", env=os.environ | {"DISPLAY": player.display})
    with window_of(partial(player.start, program, save), player.display):
        window = xdotool("search", "--onlyvisible", "--class", PROGRAM).split()[0]
        expect(NAME in xdotool("getwindowname", window), f"its window opens on {save.name}")
        xdotool("windowfocus", "--sync", window)
        sleep(2)  # the table makes any forced move by itself
        yield partial(xdotool, "key", "Return")


def next_moves(player: Player, prod: Callable[[], object] = lambda: None) -> str:
    """Wait until an autosave gains moves. It is empty if none come."""
    before, deadline = _autosaved(player), monotonic() + PATIENCE_SECONDS
    while not (gained := _autosaved(player) - before) and monotonic() < deadline:
        prod()
        sleep(0.6)  # the window drops a key that follows the last too closely
    return ", ".join(move for _, _, move in sorted(gained))


def _workers() -> set[Path]:
    found = set()
    for command in Path("/proc").glob("[0-9]*/cmdline"):
        with suppress(OSError):
            words = command.read_bytes().split(b"\0")
            if PROGRAM.encode() in words[0] and b"--multiprocessing-fork" in words:
                found.add(command)
    return found


def _autosaved(player: Player) -> set[_Move]:
    return {
        (save.name, number, move)
        for save in player.saves.glob(f"*{SUFFIX}")
        for number, move in enumerate(json.loads(save.read_bytes())["moves"])
    }

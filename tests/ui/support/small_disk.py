"""Run in a mount namespace of its own: a game on a tiny disk, which fills up, then is read-only."""

import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import hoyuk_desktop as hd
from hoyuk_desktop.storage.library import Library
from hoyuk_desktop.ui.services.context import AppContext
from hoyuk_desktop.ui.shell.app import application
from hoyuk_desktop.ui.shell.navigator import Navigator
from hoyuk_desktop.ui.shell.window import Window


def main(disk):
    app = application()
    window = Window(AppContext(library := Library(disk / "saves"), None, "en"), 1280, 720)
    (navigator := Navigator(window)).open_match(match := hd.new_match("hoyuk", seed=1)._match)

    def move(moment):
        window.warn(None)
        match.play(match.legal_moves[0])
        navigator.game.autosaver.autosave()
        (path,) = library.paths()
        app.processEvents()
        saved = len(hd.load_match(path)._match.played)
        print(json.dumps([moment, saved, window.notice and window.notice.text]))

    move("sound")
    with suppress(OSError):
        (disk / "filler").write_bytes(bytes(1_000_000))
    move("full")
    (disk / "filler").unlink()
    move("freed")
    subprocess.run(["mount", "-o", "remount,ro,bind", disk], check=True)
    move("read-only")
    subprocess.run(["mount", "-o", "remount,rw,bind", disk], check=True)
    move("writable")
    window.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]))

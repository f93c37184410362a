"""Plays by real keys on an AZERTY keyboard, and listens over AT-SPI as a screen reader does.

    dbus-run-session xvfb-run -a /usr/bin/python3 tests/ui/support/listener.py .venv/bin/python

It runs under the system's Python, and needs Debian's `at-spi2-core`, `python3-pyatspi`, `xdotool`,
`xvfb` and `x11-xkb-utils`. The argument is the Python that runs the app.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pyatspi
from gi.repository import GLib

ROOT = Path(__file__).parents[3]
SAVE = "import hoyuk_desktop as h, sys; h.new_match('hoyuk', seed=1).save(sys.argv[1])"
PATIENCE = 15

#: Keys, and something that must then be announced or come into view.
SCRIPT = (
    ("", "You can pick up: House"),
    ("Escape Tab", "House; legal"),
    ("Return", "places are legal"),
    ("Left", "; legal"),
    ("Return", "founds a block"),
    ("Return Left Up", "not legal"),
    ("Return", "Refused"),
    ("w", "’s turn"),
    ("ctrl+z", "You can pick up"),
    ("h", "Hint"),
    ("F1", "shown: Rules"),
    ("Escape F2", "shown: How to use the table"),
    ("Escape ctrl+comma", "shown: Settings"),
    ("Escape ctrl+r", "After move"),
    ("ctrl+w", "shown: Pick up where you left off"),
    ("ctrl+n", "shown: New game"),
)

#: Where AZERTY has the keys that QWERTY has elsewhere, as X key codes.
AZERTY = {"w": "52", "z": "25", "comma": "58"}

heard: list[str] = []


def on_event(event):
    if event.type.startswith("object:announcement"):
        heard.append(str(event.any_data))
    elif event.detail1:
        heard.append(f"shown: {event.source.name}")


def pressed(keys):
    return ["+".join(AZERTY.get(key, key) for key in each.split("+")) for each in keys.split()]


def wait_for(text):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := next((each for each in heard if text.lower() in each.lower()), None):
            return found
        time.sleep(0.05)
    sys.exit(f"Expected “{text}”, and heard: {heard}")


def main(python, home):
    folders = {"XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home, "LANGUAGE": "en"}
    qt = {"QT_QPA_PLATFORM": "xcb", "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
    save = f"{home}/game.hoyuk"
    subprocess.run([python, "-c", SAVE, save], cwd=ROOT, check=True)
    pyatspi.Registry.registerEventListener(
        on_event, "object:announcement", "object:state-changed:showing"
    )
    app = subprocess.Popen(
        [python, "-m", "hoyuk_desktop", save], cwd=ROOT, env=os.environ | folders | qt
    )
    try:
        search = ["search", "--sync", "--onlyvisible", "--name", "Desktop"]
        subprocess.run(["xdotool", *search, "windowfocus"], check=True, timeout=PATIENCE)
        # The first key that xdotool sends brings in a keyboard of its own, with its own layout.
        subprocess.run(["xdotool", "key", "shift"], check=True)
        subprocess.run(["setxkbmap", "fr"], check=True)
        for keys, expected in SCRIPT:
            if keys:
                heard.clear()
                subprocess.run(["xdotool", "key", "--delay", "400", *pressed(keys)], check=True)
            print(f"{keys:>18}  {wait_for(expected)}", flush=True)
    finally:
        app.terminate()
        app.wait()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(sys.argv[1], folder)

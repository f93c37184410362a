"""Playing a short sound through the system's own player. Any failure is silence.

Qt's multimedia module would bring a media framework into every download, for four short files.
"""

import io
import os
import subprocess
import sys
import tempfile
import threading
import wave
from array import array
from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum
from functools import lru_cache
from pathlib import Path

from hoyuk_desktop.core.data.shipped import shipped

if sys.platform == "win32":
    import winsound

#: Each takes the name of a WAV file. The first that works is used.
PLAYERS: Sequence[Sequence[str]] = (
    (("afplay",),) if sys.platform == "darwin" else (("paplay",), ("pw-play",), ("aplay", "-q"))
)
_TIMEOUT_SECONDS = 5
#: Further sounds are dropped, so that fast play does not pile them up.
_channels = threading.BoundedSemaphore(2)


class Sound(StrEnum):
    PLACE = "place"
    REFUSE = "refuse"
    TURN = "turn"
    END = "end"


def play(sound: Sound, volume: int) -> None:
    """Play a sound on another thread. The volume is a percentage."""
    if _channels.acquire(blocking=False):
        threading.Thread(target=_play_and_release, args=(sound, volume), daemon=True).start()


def _play_and_release(sound: Sound, volume: int) -> None:
    try:
        play_blocking(sound, volume)
    finally:
        _channels.release()


def play_blocking(sound: Sound, volume: int) -> bool:
    """Play a sound to its end. Returns whether any player could."""
    with suppress(OSError, RuntimeError, EOFError, wave.Error, subprocess.TimeoutExpired):
        return _send(_at_volume(sound, volume))
    return False


@lru_cache(maxsize=len(Sound))  # it holds Python's lock, just when the table is drawing a move
def _at_volume(sound: Sound, volume: int) -> bytes:
    gain, result = (volume / 100) ** 2, io.BytesIO()  # the ear hears a square as an even scale
    with (
        wave.open(str(shipped("resources", "sounds", f"{sound}.wav"))) as source,
        wave.open(result, "wb") as copy,
    ):
        samples = array("h", source.readframes(source.getnframes()))
        copy.setparams(source.getparams())
        copy.writeframes(array("h", (round(sample * gain) for sample in samples)))
    return result.getvalue()


def _send(data: bytes) -> bool:
    if sys.platform == "win32":
        winsound.PlaySound(data, winsound.SND_MEMORY | winsound.SND_NODEFAULT)
        return True
    with tempfile.NamedTemporaryFile(suffix=".wav") as file:
        Path(file.name).write_bytes(data)
        return any(_run(*player, file.name) for player in PLAYERS)


def _run(*command: str) -> bool:
    variables = dict(os.environ)
    if getattr(sys, "frozen", False):  # the system's programs must not load the app's libraries
        variables["LD_LIBRARY_PATH"] = variables.get("LD_LIBRARY_PATH_ORIG", "")
        if not variables["LD_LIBRARY_PATH"]:
            del variables["LD_LIBRARY_PATH"]
    try:
        done = subprocess.run(command, env=variables, capture_output=True, timeout=_TIMEOUT_SECONDS)
    except OSError:
        return False
    return done.returncode == 0

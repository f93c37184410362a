"""Playing a short sound through the system's own player. Any failure is silence.

Qt's multimedia module would bring a media framework into every download, for four short files.
"""

import io
import math
import shutil
import subprocess
import sys
import tempfile
import threading
import wave
from array import array
from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum
from functools import cache, lru_cache
from pathlib import Path
from time import monotonic

from hoyuk_desktop.core.data.shipped import shipped

if sys.platform == "win32":
    import winsound

#: Each takes the name of a WAV file. The first that works is used.
PLAYERS: Sequence[Sequence[str]] = (
    (("afplay",),) if sys.platform == "darwin" else (("paplay",), ("pw-play",), ("aplay", "-q"))
)
_TIMEOUT_SECONDS = 5
#: A sound that would repeat sooner is dropped, so that fast play does not pile them up.
_GAP_SECONDS = 0.15
#: For each sound. A player may linger after its sound, or hang.
_MOST_PLAYERS = 4


class Sound(StrEnum):
    PLACE = "place"
    REFUSE = "refuse"
    TURN = "turn"
    END = "end"


class _Channel:
    """Plays one of the sounds, so that no other can crowd it out."""

    def __init__(self, sound: Sound) -> None:
        self._sound, self._began = sound, -math.inf
        self._players = threading.BoundedSemaphore(_MOST_PLAYERS)

    def play(self, volume: int) -> None:
        if monotonic() - self._began >= _GAP_SECONDS and self._players.acquire(blocking=False):
            self._began = monotonic()
            threading.Thread(target=self._play_and_release, args=(volume,), daemon=True).start()

    def _play_and_release(self, volume: int) -> None:
        try:
            play_blocking(self._sound, volume)
        finally:
            self._players.release()


_channel = cache(_Channel)


def play(sound: Sound, volume: int) -> None:
    """Play a sound on another thread. The volume is a percentage."""
    _channel(sound).play(volume)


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
    if not (players := [player for player in PLAYERS if shutil.which(player[0])]):
        return False
    with tempfile.NamedTemporaryFile(suffix=".wav") as file:
        Path(file.name).write_bytes(data)
        return any(_run(*player, file.name) for player in players)


def _run(*command: str) -> bool:
    try:
        done = subprocess.run(command, capture_output=True, timeout=_TIMEOUT_SECONDS)
    except OSError:
        return False
    return done.returncode == 0

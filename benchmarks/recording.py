"""A PulseAudio server of our own, whose only output is a null sink, and a recording of that."""

import math
import subprocess
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from time import perf_counter, sleep

RATE = 48_000
#: Of full scale: -60 dB.
_AUDIBLE = 0.001
#: The ear adds up the energy of a short sound over about this long.
_EAR_SECONDS = 0.1


@contextmanager
def sound_server() -> Iterator[dict[str, str]]:
    """The variables that lead a program to it."""
    with TemporaryDirectory() as home:
        socket = Path(home, "socket")
        command = (
            *("pulseaudio", "-n", "--exit-idle-time=-1", "--log-target=null", "--use-pid-file=no"),
            f"--load=module-null-sink format=float32le rate={RATE} channels=1",
            f"--load=module-native-protocol-unix socket={socket} auth-anonymous=1",
        )
        with subprocess.Popen(command, env={"HOME": home, "PATH": "/usr/bin"}) as server:
            try:
                while not socket.exists():
                    if server.poll() is not None:
                        raise RuntimeError("PulseAudio did not start.")
                    sleep(0.05)
                yield {"PULSE_SERVER": f"unix:{socket}"}
            finally:
                server.terminate()


class Take:
    """A stretch of the recording. Times are in seconds, and levels in decibels of full scale."""

    def __init__(self, samples: "array[float]") -> None:
        heard = [number for number, sample in enumerate(samples) if abs(sample) > _AUDIBLE]
        self.delay, self.length = heard[0] / RATE, (heard[-1] - heard[0]) / RATE
        self.peak = 20 * math.log10(max(map(abs, samples)))
        energy, span = [0.0, *accumulate(s * s for s in samples)], round(_EAR_SECONDS * RATE)
        most = max(late - early for early, late in zip(energy, energy[span:], strict=False))
        self.loudness = 10 * math.log10(most / span)


class Recorder:
    """Records the sink until it is closed, on the clock of `perf_counter`."""

    def __init__(self) -> None:
        kind = ("--format=float32le", f"--rate={RATE}", "--channels=1", "--latency-msec=10")
        command = ("parec", "--device=@DEFAULT_MONITOR@", *kind)
        self._parec = subprocess.Popen(command, stdout=subprocess.PIPE)
        self._samples, self._began = array("f"), math.inf
        Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        assert self._parec.stdout
        while chunk := self._parec.stdout.read(self._samples.itemsize * RATE // 100):
            self._samples.frombytes(chunk)
            # The chunk that came soonest after it was played tells when the first was.
            self._began = min(self._began, perf_counter() - len(self._samples) / RATE)

    def take(self, start: float, seconds: float) -> Take:
        first = round((start - self._began) * RATE)
        return Take(self._samples[first : first + round(seconds * RATE)])

    def close(self) -> None:
        self._parec.terminate()

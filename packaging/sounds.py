"""Makes the app's sounds, in `resources/sounds/`: `python packaging/sounds.py`."""

import math
import wave
from array import array
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parents[1] / "resources" / "sounds"
RATE = 22_050
#: Of every sound, over its loudest tenth of a second, in decibels of full scale.
LOUDNESS = -21
_ATTACK_SECONDS = 0.003
#: A strike has died away after so many of its decay times.
_DECAYS = 6
#: The pitch and the strength of each partial of a struck wooden bar.
_WOOD = ((1, 1), (2.76, 0.25), (5.4, 0.06))


class Strike(NamedTuple):
    """One note of a struck wooden bar. Times are in seconds."""

    start: float
    hertz: float
    decay: float


SOUNDS = {
    "place": (Strike(0, 330, 0.022), Strike(0.004, 520, 0.012)),
    "refuse": (Strike(0, 220, 0.035), Strike(0.11, 175, 0.045)),
    "turn": (Strike(0, 523, 0.07), Strike(0.11, 784, 0.09)),
    "end": tuple(Strike(0.14 * i, hertz, 0.16) for i, hertz in enumerate((392, 523, 659, 784))),
}


def _level(strike: Strike, time: float) -> float:
    age = time - strike.start
    if age < 0:
        return 0
    return min(1, age / _ATTACK_SECONDS) * sum(
        strength
        * math.exp(-age * pitch / strike.decay)
        * math.sin(math.tau * strike.hertz * pitch * age)
        for pitch, strength in _WOOD
    )


def _strength(levels: list[float]) -> float:
    """The root mean square of the loudest tenth of a second, over which the ear adds up."""
    energy, span = [0.0, *accumulate(level**2 for level in levels)], RATE // 10
    most = max(late - early for early, late in zip(energy, energy[span:], strict=False))
    return math.sqrt(most / span)


def samples(strikes: tuple[Strike, ...]) -> bytes:
    """Mix the strikes into 16-bit PCM."""
    count = round(RATE * max(strike.start + _DECAYS * strike.decay for strike in strikes))
    levels = [sum(_level(strike, i / RATE) for strike in strikes) for i in range(count)]
    gain = 32767 * 10 ** (LOUDNESS / 20) / _strength(levels)
    return array("h", (round(level * gain) for level in levels)).tobytes()


if __name__ == "__main__":
    for name, strikes in SOUNDS.items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(samples(strikes))

"""What a game sounds like at full volume, through a null sink. Run as a process of its own."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from random import Random
from statistics import median
from time import perf_counter, process_time
from unittest.mock import patch

from hoyuk_desktop.core.data.messages import Refusal
from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage.settings import Lineup
from hoyuk_desktop.ui.services import sounds, speaker
from hoyuk_desktop.ui.services.speaker import Sound
from hoyuk_desktop.ui.shell.navigator import Navigator

from .driving import drive, wait
from .figures import Figure
from .processes import figures_from, new_user
from .recording import Recorder, Take, sound_server

_ACTIONS = 12
#: Each sound has this long to itself.
_SECONDS = 1.5


def _play(navigator: Navigator, game: str) -> None:
    """A few slow turns between people, a refusal, and an agreement to stop."""
    box, rng = BOXES[game], Random(1)
    navigator.setup.start_game(box, Lineup((Player(),) * box.players[0], {}))
    assert navigator.game
    assert navigator.table
    session = navigator.game.session

    def act() -> None:
        if session.state.has_question and (card := session.state.card) and card.actions[0].run:
            card.actions[0].run()
        elif session.state.takes_moves:
            session.play(rng.choice(session.match.legal_moves))
        else:
            session.go_on()

    refuse = partial(navigator.table.hand.refused.emit, Refusal("game-over"))
    actions: list[Callable[[], object]] = [*[act] * _ACTIONS, refuse, session.stop, act]
    for action in actions:
        wait(_SECONDS + 0.5)
        action()
    while session.status is not Status.OVER:
        is_counting = session.status is Status.STEP
        wait(_SECONDS + 0.5)
        if not is_counting:
            act()
    wait(_SECONDS + 0.5)


def _of_a_game(navigator: Navigator, game: str, recorder: Recorder) -> Iterator[Figure]:
    cues: list[tuple[float, Sound]] = []
    real = speaker.play

    def play(sound: Sound, volume: int) -> None:
        cues.append((perf_counter(), sound))
        real(sound, volume)

    with patch.object(speaker, "play", play):
        _play(navigator, game)
    takes: dict[Sound, list[Take]] = {sound: [] for sound in Sound}
    for time, sound in cues:
        if sum(abs(other - time) < _SECONDS for other, _ in cues) == 1:
            takes[sound].append(recorder.take(time, _SECONDS))
    loudness = {sound: max(take.loudness for take in takes[sound]) for sound in Sound}
    for sound, its in takes.items():
        longest = 1.5 if sound is Sound.END else 0.75
        yield Figure(f"{sound}: length", max(take.length for take in its), "s", longest)
        detail = f"loudness {loudness[sound]:.1f} dB"
        yield Figure(f"{sound}: peak", max(take.peak for take in its), "dB", -3, detail=detail)
    spread = max(loudness.values()) - min(loudness.values())
    yield Figure("the loudest sound, above the quietest", spread, "dB", 2)
    delays = [1000 * take.delay for its in takes.values() for take in its]
    detail = f"slowest {max(delays):.0f} of {len(delays)}"
    yield Figure("from its cue to a sound, median", median(delays), "ms", 100, detail=detail)


def _of_a_burst(recorder: Recorder) -> Iterator[Figure]:
    def burst(*played: Sound) -> Take:
        started = perf_counter()
        for sound in played:
            speaker.play(sound, 100)
        wait(2 * _SECONDS + 0.2)
        return recorder.take(started, 2 * _SECONDS)

    one, ten = burst(Sound.PLACE), burst(*[Sound.PLACE] * 10)
    yield Figure("ten at once: loudness, above one", ten.loudness - one.loudness, "dB", 1)
    yield Figure("ten at once: length, against one", ten.length / one.length, "×", 1.1)
    end, mixed = burst(Sound.END), burst(*[Sound.PLACE, Sound.REFUSE, Sound.TURN] * 3, Sound.END)
    yield Figure("ten of all kinds: peak", mixed.peak, "dB", -1)
    share = mixed.length / end.length
    yield Figure("ten of all kinds: share of the end heard", share, "×", 0.95, at_least=True)


def _without_a_player() -> Iterator[Figure]:
    calls, used = [], process_time()
    with patch.dict(os.environ, PATH="/nonexistent"):
        for _ in range(50):
            started = perf_counter()
            speaker.play(Sound.PLACE, 100)
            calls.append(1000 * (perf_counter() - started))
            wait(0.05)
    used = 1000 * (process_time() - used) / len(calls)
    yield Figure("with no player: the window waits", median(calls), "ms", 1)
    yield Figure("with no player: processor time a sound", used, "ms", 2)


def _figures(game: str, navigator: Navigator) -> Iterator[Figure]:
    navigator.context.change(volume=100)
    with closing(Recorder()) as recorder, patch.object(sounds, "can_play_sound", lambda: True):
        yield from _of_a_game(navigator, game, recorder)
        yield from _of_a_burst(recorder)
    yield from _without_a_player()


def measure(games: Sequence[str]) -> Iterator[Figure]:
    """Plays the first game only, since all have the same sounds."""
    with new_user() as environment, sound_server() as server:
        yield from figures_from(__name__, environment | server, games[0])


if __name__ == "__main__":
    drive(partial(_figures, sys.argv[1]))

"""Response, frames, idling and memory at a late table. Run as a process of its own on a save."""

import resource
import sys
from collections.abc import Iterator, Sequence
from statistics import quantiles
from time import process_time

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from hoyuk_desktop.ui.shell.navigator import Navigator

from .driving import drive, until_drawn, wait
from .figures import Figure
from .processes import figures_at_late_tables
from .tables import widest_choice

_LEFT = Qt.MouseButton.LeftButton
_ROUNDS, _FRAMES, _IDLE_SECONDS = 20, 60, 3


def _play(navigator: Navigator) -> tuple[list[float], list[float], list[float]]:
    """Carry the piece with the most places across the board, drop it, and undo; many times."""
    assert navigator.table
    assert navigator.session
    scene, viewport, match = (
        navigator.table.scene,
        navigator.table.view.viewport(),
        navigator.session.match,
    )

    def point(word: str) -> QPoint:
        spot = scene.find(word)
        assert spot
        return spot.rect.center().toPoint()

    # A move that draws a warning is not played by its drop alone.
    plain = (
        move for move in match.legal_moves if not match.game.presenter.caution(match.state, move)
    )
    piece, places = widest_choice(match, plain)
    played, pick_ups, frames, drops = len(match.played), [], [], []
    for turn in range(_ROUNDS):
        start, end = point(piece), point(places[turn * 11 % len(places)])
        pick_ups.append(until_drawn(QTest.mousePress, viewport, _LEFT, pos=start))
        corners = scene.arrangement.board.toRect().adjusted(40, 40, -40, -40)
        via = corners.topLeft() if turn % 2 else corners.topRight()
        for here, there in ((start, via), (via, end)):
            for frame in range(1, _FRAMES + 1):
                step = here + (there - here) * (frame / _FRAMES)
                frames.append(until_drawn(QTest.mouseMove, viewport, step))
        drops.append(until_drawn(QTest.mouseRelease, viewport, _LEFT, pos=end))
        assert len(match.played) == played + 1
        navigator.session.undo()
        wait(0.4)
    return pick_ups, frames, drops


def _figures(navigator: Navigator) -> Iterator[Figure]:
    navigator.window.resize(1920, 1080)
    wait(2)
    pick_ups, frames, drops = _play(navigator)
    for name, times in (("pick-up to highlights", pick_ups), ("drop to the next frame", drops)):
        detail = f"the slowest of {len(times)}; median {quantiles(times, n=2)[0]:.1f}"
        yield Figure(name, max(times), "ms", 50, detail=detail)
    detail = f"{len(frames)} frames; median {quantiles(frames, n=2)[0]:.1f}"
    yield Figure("drag frame, 95th percentile", quantiles(frames, n=20)[-1], "ms", 8, detail=detail)
    wait(2)
    before = process_time()
    wait(_IDLE_SECONDS)
    yield Figure("processor when idle", (process_time() - before) / _IDLE_SECONDS * 100, "%", 0.1)
    kilobytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    yield Figure("peak memory", kilobytes * 1024 / 1e6, "MB", 170)


def measure(games: Sequence[str]) -> Iterator[Figure]:
    return figures_at_late_tables(__name__, games)


if __name__ == "__main__":
    drive(_figures, sys.argv[1])

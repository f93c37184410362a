"""The real app, in French, with a measurement in place of its event loop."""

import json
from collections.abc import Callable, Iterable
from time import perf_counter

from PySide6.QtCore import QEvent, QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from hoyuk_desktop import cli
from hoyuk_desktop.ui.shell.navigator import Navigator
from hoyuk_desktop.ui.shell.window import Window

from .figures import Figure


def drive(measure: Callable[[Navigator], Iterable[Figure]], *arguments: str) -> None:
    """Runs a measurement in the app, and prints its figures for `processes.figures_from`."""

    def instead_of_the_loop() -> int:
        (window,) = (each for each in QApplication.topLevelWidgets() if isinstance(each, Window))
        (navigator,) = window.findChildren(Navigator)
        print(json.dumps(list(measure(navigator))))
        return 0

    # Not with `unittest.mock`, whose imports would count for megabytes of the app's memory.
    QApplication.exec = instead_of_the_loop  # type: ignore[method-assign]
    cli.main([*arguments, "--lang", "fr"])


def wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def until_drawn(gesture: Callable[..., object], *arguments: object, **named: object) -> float:
    """The milliseconds until the window is drawn.

    The scene asks for a repaint in one pass of the loop, and gets it the next.
    """
    started = perf_counter()
    gesture(*arguments, **named)
    # The app's loop does this after each event, and `processEvents` never.
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    for _ in range(3):
        QApplication.processEvents()
    return (perf_counter() - started) * 1000

"""Keeps Python's garbage collector from stalling a move."""

import gc

from PySide6.QtCore import QObject, QTimer

#: After a new screen has had time to appear.
_MILLISECONDS = 800
#: Few enough young objects that collecting them takes less than a frame.
_YOUNG_OBJECTS = 4000


class GcFreezer(QTimer):
    """Once a screen has settled, all that is alive is set aside and no longer searched."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, singleShot=True, interval=_MILLISECONDS)
        self.timeout.connect(_sweep)


def _sweep() -> None:
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS)

"""Brief animations. They only ever catch the picture up with the game: input never waits."""

from collections.abc import Callable
from typing import TypeAlias

from PySide6.QtCore import QEasingCurve, QObject, QPointF, QVariantAnimation
from PySide6.QtWidgets import QGraphicsItem

from hoyuk_desktop.storage.settings import Motion

from .items import destroy

MILLISECONDS = {Motion.SLOW: 450, Motion.NORMAL: 280, Motion.FAST: 150, Motion.NONE: 0}

#: Called with a share from 0 to 1, and always with 1 at the last.
Effect: TypeAlias = Callable[[float], None]


class Animator(QObject):
    """Plays a list of effects together, on one `QVariantAnimation`."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.milliseconds = 0
        self._effects: list[Effect] = []
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(1.0)
        self._clock.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._clock.valueChanged.connect(self._step)

    def play(self, effects: list[Effect]) -> None:
        self.finish()
        self._effects = effects
        if effects and self.milliseconds:
            self._step(0.0)
            self._clock.setDuration(self.milliseconds)
            self._clock.start()
        else:
            self.finish()

    def then(self, run: Callable[[], object]) -> None:
        """Run something when what is playing ends or is cut short, or else at once."""

        def at_the_end(share: float) -> None:
            if share >= 1:
                run()

        if self._effects:
            self._effects.append(at_the_end)
        else:
            run()

    def finish(self) -> None:
        self._clock.stop()
        self._step(1.0)

    def _step(self, share: float) -> None:
        effects = self._effects
        if share >= 1:
            self._effects = []
        for effect in effects:
            effect(share)


def slide(item: QGraphicsItem, start: QPointF, end: QPointF) -> Effect:
    return lambda share: item.setPos(start + (end - start) * share)


def appear(item: QGraphicsItem, late: bool, opacity: Callable[[], float]) -> Effect:
    """Settle into place; if `late`, only as a travelling piece arrives."""

    def effect(share: float) -> None:
        share = max(0.0, share * 5 - 4) if late else share
        item.setOpacity(opacity() * min(1.0, share * 2))
        item.setScale(1.15 - 0.15 * share if share < 1 else 1)

    return effect


def vanish(item: QGraphicsItem, late: bool = False) -> Effect:
    opacity = item.opacity()

    def effect(share: float) -> None:
        if share >= 1:
            destroy(item)
        elif not late:
            item.setOpacity(opacity * (1 - share))

    return effect

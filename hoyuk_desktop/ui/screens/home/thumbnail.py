"""A small picture of a save's board, drawn after the screen itself has appeared."""

from pathlib import Path
from typing import ClassVar

from PySide6.QtCore import QDeadlineTimer, Qt, QTimer
from PySide6.QtGui import QBrush, QPainter, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from hoyuk_desktop.core.display.colours import PLACEHOLDER
from hoyuk_desktop.storage.disk.files import BadFile
from hoyuk_desktop.storage.saves import load_last_position
from hoyuk_desktop.ui.kit.palette import paint
from hoyuk_desktop.ui.kit.style import UiStyle

_COOLDOWN_MILLISECONDS = 30


class Thumbnail(QWidget):
    #: They are drawn one at a time and never while scrolling, so that input is not kept waiting.
    _cooldown: ClassVar[QDeadlineTimer] = QDeadlineTimer()

    def __init__(self, style: UiStyle, path: Path, height: int) -> None:
        super().__init__()
        self._style, self._path = style, path
        self.picture: QPixmap | None = None
        self._timer = QTimer(self, singleShot=True, interval=_COOLDOWN_MILLISECONDS)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._draw_when_free)
        self.setFixedSize(style.px(height * 4 / 3), style.px(height))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        brush = QBrush(paint(PLACEHOLDER))
        if self.picture is None:  # only those that come into sight are ever drawn
            self._cooldown.setRemainingTime(_COOLDOWN_MILLISECONDS // 2)
            self._timer.start()
        elif not self.picture.isNull():
            brush = QBrush(self.picture)
            shrink = self.width() / self.picture.width()
            brush.setTransform(QTransform.fromScale(shrink, shrink))
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(brush)
            painter.drawRoundedRect(self.rect(), self._style.px(7), self._style.px(7))

    def _draw_when_free(self) -> None:
        if not self._cooldown.hasExpired():
            self._timer.start()
        elif not self.visibleRegion().isEmpty():
            self._draw()
            self._cooldown.setRemainingTime(_COOLDOWN_MILLISECONDS // 2)

    def _draw(self) -> None:
        from hoyuk_desktop.ui.table.scene.pictures import draw_zone

        try:
            match = load_last_position(self._path)
        except BadFile:  # opening it will say why
            self.picture = QPixmap()
            return
        board = match.game.presenter.layout(match.game.rules.view(match.state, None), ()).board
        # Twice the size, since pieces a few pixels wide would not sit evenly.
        size = self.size() * self.devicePixelRatioF()
        large = draw_zone(board, size * 2, self._style.for_match(match).tr)
        self.picture = large.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
        self.update()

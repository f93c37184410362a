"""A small picture of a save's board, drawn after the screen itself has appeared."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QBrush, QColor, QPainter, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from ...storage.files import BadFile
from ...storage.saves import load_last_position
from ..skin import Skin


class Thumbnail(QWidget):
    def __init__(self, skin: Skin, path: Path, height: int) -> None:
        super().__init__()
        self._skin, self._path = skin, path
        self.picture: QPixmap | None = None
        self.setFixedSize(skin.px(height * 4 / 3), skin.px(height))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        brush = QBrush(QColor("#3a2f22"))
        if self.picture is None:  # only those that come into sight are ever drawn
            QTimer.singleShot(30, self, self._draw)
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
            painter.drawRoundedRect(self.rect(), self._skin.px(7), self._skin.px(7))

    def _draw(self) -> None:
        from ..table.pictures import draw_zone

        if self.picture is not None:
            return
        try:
            match = load_last_position(self._path)
        except BadFile:  # opening it will say why
            self.picture = QPixmap()
            return
        board = match.game.layout(match.game.view(match.state, None), ()).board
        # Twice the size, since pieces a few pixels wide would not sit evenly.
        size = self.size() * self.devicePixelRatioF() * 2
        self.picture = draw_zone(board, size, self._skin.for_match(match).words)
        self.update()

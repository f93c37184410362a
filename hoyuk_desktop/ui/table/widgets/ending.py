"""How near the end of the game is: a gauge and a few words, in the strip."""

from html import escape
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from hoyuk_desktop.core.display.colours import AMBER, MUTED, POINTER, TEXT, WARNING, WELL
from hoyuk_desktop.core.display.reports import Ending
from hoyuk_desktop.ui.kit.lettering import text_width, write
from hoyuk_desktop.ui.kit.palette import paint
from hoyuk_desktop.ui.kit.style import UiStyle

_GAUGE, _PADDING, _TEXT_SIZE = 34, 4, 11.5


class EndingGauge(QWidget):
    """Shows an `Ending`. The whole rule comes on hover or focus."""

    def __init__(self, style: UiStyle, parent: QWidget) -> None:
        super().__init__(parent)
        self._style = style
        self.text = ""
        self._nearness, self._is_last_round = 0.0, False
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.hide()

    def show_ending(self, ending: Ending | None, is_last_round: bool) -> None:
        self.setVisible(ending is not None)
        self.text = self._style.tr(ending.brief) if ending else ""
        if ending:
            self._nearness, self._is_last_round = ending.nearness, is_last_round
            detail = self._style.tr(ending.detail)
            self.setAccessibleName(self.text)
            self.setAccessibleDescription(detail)
            self.setToolTip(f"<p>{escape(detail)}</p>")  # Qt wraps only rich text
            self.update()

    def wanted_width(self) -> int:
        words = ceil(text_width(self.text, self._style.room(_TEXT_SIZE)))
        return words + self._style.px(_GAUGE + 4 * _PADDING) if self.text else 0

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), self.toolTip(), self)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        QToolTip.hideText()

    def paintEvent(self, event: QPaintEvent) -> None:
        px, warm = self._style.px, self._is_last_round
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                painter.setPen(paint(POINTER))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), px(4), px(4))
            gauge = QRectF(px(_PADDING), (self.height() - px(8)) / 2, px(_GAUGE), px(8))
            painter.setPen(paint(MUTED))
            painter.setBrush(paint(WELL))
            painter.drawRoundedRect(gauge, px(3), px(3))
            filled = gauge.adjusted(1.5, 1.5, -1.5, -1.5)
            filled.setWidth(filled.width() * self._nearness)
            painter.fillRect(filled, paint(WARNING if warm else AMBER))
            left = gauge.right() + px(1.5 * _PADDING)
            room = QRectF(left, 0, self.width() - left, self.height())
            colour = WARNING if warm else TEXT
            write(painter, room, self.text, self._style.room(_TEXT_SIZE), colour)

"""The lens that annotates the board, and the button that names it and goes to the next."""

from collections.abc import Callable
from math import ceil
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton, QWidget

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.colours import (
    ACCENT,
    BUTTON_HOVERED,
    MUTED,
    OUTLINE,
    POINTER,
    POPUP,
    TEXT,
)
from hoyuk_desktop.core.display.overview import Lens, LensView
from hoyuk_desktop.core.display.sprites import Align
from hoyuk_desktop.ui.kit import art
from hoyuk_desktop.ui.kit.lettering import text_width, write
from hoyuk_desktop.ui.kit.palette import paint
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.session.state import TableState
from hoyuk_desktop.ui.table.scene.arrangement import Arrangement
from hoyuk_desktop.ui.table.scene.scene import TableScene

KEY = "V"
_DIMMED = 0.25
#: The button lies in the margin under the board.
_HEIGHT = 22
_TEXT_SIZE = 11


class LensButton(QPushButton):
    """A pill with the lens's icon, name and legend, and the key for the next one."""

    def __init__(self, style: UiStyle, cycle: Callable[[], object], parent: QWidget) -> None:
        super().__init__(parent)
        self._style = style
        self._icon = self.name = self.legend = ""
        #: The width with the icon alone, beside the key unless a finger is in use.
        self._folded = style.target(0) or style.px(50)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(True)
        self.clicked.connect(lambda: cycle())

    def describe(self, icon: str, name: str, legend: str) -> None:
        if (icon, name, legend) != (self._icon, self.name, self.legend):
            self._icon, self.name, self.legend = icon, name, legend
            self.setAccessibleName(self._style.tr("lens-button", name=name))
            self.setAccessibleDescription(legend)
            self.setToolTip("\n".join(filter(None, (name, legend, self._style.tr("next-lens")))))
            self.update()

    def place(self, where: Arrangement, is_folded: bool, right: int) -> None:
        """Go to the foot of the board, short of `right`. Folded, it has no text.

        In a row of pills, the legend and then the name are left to the tooltip if they lack room.
        """
        px, board = self._style.px, where.board.toRect()
        left = board.left() + (0 if self._style.is_touched else px(4))
        room, name = right - left, self._width(self.name, bold=True)
        widths = [self._folded + more for more in (name + self._width(self.legend), name, 0)]
        if is_folded:
            width = widths[-1]
        elif self._style.has_pill_row:
            width = next((each for each in widths if each <= room), widths[-1])
        else:
            width = min(widths[0], room)
        height = self._style.target(_HEIGHT)
        self.setGeometry(left, where.pill_top(height), width, height)

    def _width(self, text: str, bold: bool = False) -> int:
        size = self._style.room(_TEXT_SIZE)
        return ceil(text_width(text, size, bold)) + self._style.px(9) if text else 0

    def paintEvent(self, event: QPaintEvent) -> None:
        px, size, height = self._style.px, self._style.room(_TEXT_SIZE), self.height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(paint(BUTTON_HOVERED if self.underMouse() else POPUP))
            painter.setPen(QPen(paint(POINTER), 2) if self.hasFocus() else paint(OUTLINE))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), px(8), px(8))
            if self._style.is_touched:
                icon = QRectF(0, 0, height, height).adjusted(px(8), px(8), -px(8), -px(8))
            else:
                icon = QRectF(px(26), (height - px(18)) // 2, px(18), px(18))
                painter.setPen(paint(MUTED))
                key = QRectF(px(6), px(4), px(15), height - 2 * px(4))
                painter.drawRoundedRect(key, px(3), px(3))
                write(painter, key, KEY, px(10), TEXT, True, Align.CENTRE)
            art.draw(painter, self._icon, icon)
            if self.width() > self._folded:
                name = QRectF(self._folded, 0, self._width(self.name, bold=True), height)
                write(painter, name, self.name, size, ACCENT, bold=True)
                legend = QRectF(name.right(), 0, self.width() - name.right() - px(6), height)
                if legend.width() > 0:
                    write(painter, legend, self.legend, size, TEXT)


class LensDisplay:
    """Draws a state's lens on the board, once for each view."""

    def __init__(self, scene: TableScene, cycle: Callable[[], object], area: QWidget) -> None:
        self._scene, self._tr = scene, scene.ui_style.tr
        self.button = LensButton(scene.ui_style, cycle, area)
        self._view: Any = None
        self._lens: Lens[Any] | None = None
        self._drawn: LensView | None = None

    def follow(self, state: TableState, is_busy: bool, is_folded: bool, right: int) -> None:
        """Show the lens, dimmed while a piece in hand has places lit on the board."""
        lens, layer = state.lens, self._scene.board.layer
        if state.view is not self._view or lens is not self._lens:
            self._view, self._lens = state.view, lens
            self._drawn = drawn = lens.draw(state.view) if lens else None
            layer.annotate(drawn.sprites if drawn else ())
            if lens and drawn:
                self.button.describe(lens.icon, self._tr(lens.label), self._tr(drawn.legend))
            else:
                self.button.describe("app/lens", self._tr("lens-off"), "")
        layer.fade_annotations(_DIMMED if is_busy and layer.marks("legal") else 1)
        self.button.place(self._scene.arrangement, is_folded, right)
        self.button.setVisible(state.has_lenses)

    def sentences(self) -> list[Message]:
        """The lens's name, its legend and all that it shows, for a screen reader."""
        if not (self._lens and self._drawn):
            return [Message("lens-off")]
        notes = (note.message for note in self._drawn.notes)
        return [Message("lens-button", name=self._lens.label), self._drawn.legend, *notes]

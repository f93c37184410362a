"""The buttons at the end of the tray, for moves with no piece."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QPushButton, QSizePolicy, QWidget

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.colours import TEXT
from hoyuk_desktop.core.display.layout_parts import CORNER_WIDTH
from hoyuk_desktop.core.display.sprites import Align
from hoyuk_desktop.ui.kit import art
from hoyuk_desktop.ui.kit.controls import column, row
from hoyuk_desktop.ui.kit.keys import ARROWS
from hoyuk_desktop.ui.kit.lettering import largest, write
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.session.state import Action, Buttons

#: The least height for three rows of buttons.
_THREE_ROWS = 76


class ActionButton(QPushButton):
    def __init__(self, style: UiStyle, kind: str) -> None:
        super().__init__()
        self._style = style
        self._action: Action | None = None
        self._wrapped = ""
        self.setProperty("kind", kind)
        self.setProperty("tight", True)
        self.setAutoDefault(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.clicked.connect(self.run)

    def offer(self, action: Action | None, icon: str = "", wraps: bool = False) -> None:
        """Show an action, or hide. With an icon, its label is only the tooltip."""
        self._action = action
        self.setVisible(action is not None)
        if action:
            label = self._style.tr(action.label)
            self._wrapped = label if wraps else ""
            self.setText("" if icon or wraps else label)
            self.setToolTip(label if icon else "")
            self.setAccessibleName(label)
            self.setIcon(art.icon(icon, self._style.px(18)) if icon else QIcon())
            self.setEnabled(action.run is not None)
            if self._style.text > 1:
                self._enlarge()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Write a label on several lines, which Qt's buttons do not do."""
        super().paintEvent(event)
        if self._wrapped:
            px = self._style.px
            room = QRectF(self.rect()).adjusted(px(3), 1, -px(3), -1)
            with QPainter(self) as painter:
                write(painter, room, self._wrapped, px(12), TEXT, True, Align.CENTRE)

    def _enlarge(self) -> None:
        """Enlarge the text as far as one line allows."""
        style = self._style
        room = QRectF(0, 0, style.px(CORNER_WIDTH - 10), style.px(22))
        size = largest(self.text(), room, range(style.px(12), style.type_size(12) + 1), bold=True)
        self.setStyleSheet(f"font-size: {size}px")

    def run(self) -> None:
        if self._action and self._action.run:
            self._action.run()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Leave the arrows to the table, where Qt would go through all the window's buttons."""
        if event.key() in ARROWS:
            event.ignore()
        else:
            super().keyPressEvent(event)


class GiveUpButton(ActionButton):
    """Ignores Space, which players tap without looking to get on with the game."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Space:
            super().keyPressEvent(event)


class ButtonColumn(QWidget):
    """What gives something up, in two rows if there is room, over a row for what never does.

    A finger gets two tall rows in place of three.
    """

    def __init__(self, style: UiStyle, parent: QWidget) -> None:
        super().__init__(parent)
        self._style = style
        self.other, self.give_up = ActionButton(style, ""), GiveUpButton(style, "")
        self.back, self.main = ActionButton(style, ""), ActionButton(style, "primary")
        self._upper, last_row = column(style, gap=4), row(style, gap=4)
        for button in (self.other, self.give_up):
            policy = button.sizePolicy()
            policy.setRetainSizeWhenHidden(not style.is_touched)  # so that each keeps its place
            button.setSizePolicy(policy)
            self._upper.addWidget(button, 1)
        self.back.setMinimumWidth(style.target(0))
        last_row.addWidget(self.back, 1)
        last_row.addWidget(self.main, 3)
        if style.is_touched:
            self._upper.addStretch(0)  # keeps the row while it is empty
        self._layout = column(style, self._upper, last_row, gap=4)
        self._layout.setStretch(1, 30)
        self.setLayout(self._layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        style, way = self._style, QBoxLayout.Direction
        is_low = style.is_touched or self.height() < style.px(_THREE_ROWS)
        self._upper.setDirection(way.LeftToRight if is_low else way.TopToBottom)
        self._layout.setStretch(0, 30 if style.is_touched else 27 if is_low else 54)
        self._layout.activate()

    def offer(self, buttons: Buttons) -> None:
        end_turn = Action(Message("end-turn"), None)
        tr, give_up = self._style.tr, buttons.give_up
        has_stand_in = buttons.back or (give_up and tr(give_up.label) == tr(end_turn.label))
        self.main.offer(buttons.main or (None if has_stand_in else end_turn))
        are_abreast = bool(self._style.is_touched and give_up and buttons.other)
        self.give_up.offer(give_up, wraps=are_abreast)
        self.other.offer(buttons.other, wraps=are_abreast)
        self.back.offer(buttons.back, icon="app/undo" if buttons.main else "")

    def confirm(self) -> None:
        """Press the gold button. Without one, only go to the button that gives something up."""
        if self.main.isVisible() and self.main.isEnabled():
            self.main.run()
        elif self.give_up.isVisible():
            self.give_up.setFocus(Qt.FocusReason.TabFocusReason)
        elif self.back.isVisible():
            self.back.setFocus(Qt.FocusReason.TabFocusReason)

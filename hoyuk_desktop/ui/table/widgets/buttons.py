"""The buttons at the end of the tray, for moves with no piece."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.layout_parts import CORNER_WIDTH
from hoyuk_desktop.ui.kit.controls import column
from hoyuk_desktop.ui.kit.lettering import largest
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.session.state import Action, Buttons


class ActionButton(QPushButton):
    def __init__(self, style: UiStyle, kind: str) -> None:
        super().__init__()
        self._style = style
        self._action: Action | None = None
        self.setProperty("kind", kind)
        self.setProperty("tight", True)
        self.setAutoDefault(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.clicked.connect(self.run)

    def offer(self, action: Action | None) -> None:
        self._action = action
        self.setVisible(action is not None)
        if action:
            self.setText(self._style.tr(action.label))
            self.setEnabled(action.run is not None)
            if self._style.text > 1:
                self._enlarge()

    def _enlarge(self) -> None:
        """As far as its one line allows."""
        style = self._style
        room = QRectF(0, 0, style.px(CORNER_WIDTH - 10), style.px(22))
        size = largest(self.text(), room, range(style.px(12), style.type_size(12) + 1), bold=True)
        self.setStyleSheet(f"font-size: {size}px")

    def run(self) -> None:
        if self._action and self._action.run:
            self._action.run()


class ButtonColumn(QWidget):
    def __init__(self, style: UiStyle, parent: QWidget) -> None:
        super().__init__(parent)
        self.other, self.give_up = ActionButton(style, ""), ActionButton(style, "")
        self.main = ActionButton(style, "primary")
        layout = column(style, gap=3)
        for button, height in ((self.other, 25), (self.give_up, 25), (self.main, 32)):
            policy = button.sizePolicy()
            policy.setRetainSizeWhenHidden(True)  # so that each keeps its place
            button.setSizePolicy(policy)
            layout.addWidget(button, height)
        self.setLayout(layout)

    def offer(self, buttons: Buttons) -> None:
        coming = None if buttons.give_up else Action(Message("end-turn"), None)
        self.main.offer(buttons.main or coming)
        self.give_up.offer(buttons.give_up)
        self.other.offer(buttons.other)

    def confirm(self) -> None:
        """Press the gold button. Without one, only go to the button that gives something up."""
        if not self.main.isHidden():
            self.main.run()
        else:
            self.give_up.setFocus(Qt.FocusReason.TabFocusReason)

"""The sign that says that a secret is open."""

from PySide6.QtCore import QEvent, QRect, Qt, Signal
from PySide6.QtWidgets import QLabel, QWidget

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.ui.kit.style import UiStyle

_RED, _WHITE = "#a3221a", "#ffffff"


class SecretSign(QLabel):
    """Hangs from the top of the board. Clicks go through it."""

    #: The window has lost the focus while the sign was up.
    left_unattended = Signal()

    def __init__(self, style: UiStyle, parent: QWidget) -> None:
        super().__init__(parent)
        self._style = style
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setStyleSheet(
            f"background: {_RED}; color: {_WHITE}; font-weight: 700;"
            f"font-size: {style.type_size(13)}px; padding: {style.px(3)}px {style.px(12)}px;"
            f"border: {style.px(2)}px solid {_WHITE}; border-radius: {style.px(9)}px"
        )
        self.hide()

    def follow(self, exposed: Seat | None, board: QRect) -> None:
        """Show the sign for the seat whose secrets are open, or hide it."""
        if exposed is None:
            self.clear()
            self.hide()
            return
        self.setText(self._style.tr(Message("secret-open", who=Who(exposed))))
        self.setWordWrap(False)
        width = min(self.sizeHint().width() + 1, board.width())
        self.setWordWrap(True)
        left = board.center().x() - width // 2
        self.setGeometry(left, board.top(), width, self.heightForWidth(width))
        self.show()
        self.raise_()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowDeactivate:
            self.left_unattended.emit()
        return super().event(event)

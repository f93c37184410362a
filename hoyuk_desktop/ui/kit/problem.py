"""A line that says why something typed is refused."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from .speech import say


class ProblemLabel(QLabel):
    """It takes no room while there is nothing to say, and a screen reader hears what it tells."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("kind", "problem")
        self.setWordWrap(True)
        self.hide()

    def tell(self, text: str) -> None:
        self.setText(text)
        self.setVisible(bool(text))
        say(self, text)

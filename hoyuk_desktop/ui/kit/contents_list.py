"""A list of rows to choose from."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget

from .keys import ENTER


class ContentsList(QListWidget):
    """A themed list whose current row Enter activates: on macOS, Qt's own would try to edit it."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("kind", "contents")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self.currentIndex().isValid():
            self.activated.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)

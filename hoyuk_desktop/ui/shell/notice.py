"""A line across the top of the window, for news that does not stop the game."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QWidget

from hoyuk_desktop.ui.kit.controls import Picture, breakable, icon_button, label, row
from hoyuk_desktop.ui.kit.style import UiStyle


class Notice(QFrame):
    def __init__(
        self, style: UiStyle, text: str, icon: str, close: Callable[[], object], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setProperty("kind", "notice")
        self.text = text
        self._style = style
        sentence = label(breakable(text), wrap=True)
        cross = icon_button(style, "app/close", style.tr("close"), close, 28, "flat")
        layout = row(style, Picture(style, icon, 28), sentence, cross, gap=12, margin=12)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def place(self, room: int) -> None:
        from hoyuk_desktop.ui.kit import speech  # Qt's accessibility is slow to load

        width = min(room, self._style.room(700))
        self.ensurePolished()
        self.setGeometry((room - width) // 2, self._style.px(62), width, self.heightForWidth(width))
        if self.isHidden():
            speech.say(self.window(), self.text)
        self.raise_()
        self.show()

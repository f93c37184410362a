"""First-time tips: one line when something first happens, and never again."""

from collections.abc import Iterable

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QFrame, QWidget

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.learn.reference import load_reference
from hoyuk_desktop.ui.kit.controls import Picture, column, icon_button, label, row
from hoyuk_desktop.ui.kit.style import Skin
from hoyuk_desktop.ui.services.context import Desk


class TipLine(QFrame):
    def __init__(self, desk: Desk, skin: Skin, game: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("kind", "tip")
        self._desk, self._skin, self._game = desk, skin, game
        self._label = label("", wrap=True)
        close = icon_button(skin, "app/close", skin.words("close"), self.hide, 24, "flat")
        top = row(
            skin, Picture(skin, "app/hint", 22), label(skin.words("tip"), "strong"), None, close
        )
        self.setLayout(column(skin, top, self._label, gap=2, margin=7))
        self.hide()

    @property
    def text(self) -> str:
        return "" if self.isHidden() else self._label.text()

    def notice(self, messages: Iterable[Message], side: QRect) -> None:
        """While one tip shows, another waits for its next occasion."""
        reference, seen = load_reference(self._game), self._desk.progress.tips
        tips = (tip for message in messages for tip in reference.tips_on(message))
        if self.isHidden() and (tip := next((t for t in tips if t.id not in seen), None)):
            self._desk.see_tip(tip.id)
            self._label.setText(self._skin.words(tip.text))
            self.place(side)
            self.show()

    def place(self, side: QRect) -> None:
        """Over the oldest lines of the log, where it hides nothing of the game."""
        margin = self._skin.px(5)
        width = side.width() - 2 * margin
        self.ensurePolished()
        top = side.top() + self._skin.room(50)
        self.setGeometry(side.left() + margin, top, width, self.heightForWidth(width))
        self.raise_()

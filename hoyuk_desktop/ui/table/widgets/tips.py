"""First-time tips: one line when something first happens, and never again."""

from collections.abc import Iterable

from PySide6.QtWidgets import QFrame, QWidget

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.learn.reference import figures_of, load_reference
from hoyuk_desktop.ui.kit.controls import Picture, column, icon_button, label, row
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.services.context import AppContext


class TipLine(QFrame):
    def __init__(self, context: AppContext, style: UiStyle, match: Match, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("kind", "tip")
        self._context, self._style, self._match = context, style, match
        self._label = label("", wrap=True)
        self._wording: Message | None = None
        close = icon_button(style, "app/close", style.tr("close"), self.hide, 24, "flat")
        top = row(
            style, Picture(style, "app/hint", 22), label(style.tr("tip"), "strong"), None, close
        )
        self.setLayout(column(style, top, self._label, gap=2, margin=7))
        self.hide()

    @property
    def text(self) -> str:
        return "" if self.isHidden() else self._label.text()

    def copy(self, other: "TipLine") -> None:
        if other._wording:
            self._say(other._wording)
            self.setVisible(not other.isHidden())

    def _say(self, wording: Message) -> None:
        self._wording = wording
        self._label.setText(self._style.tr(wording))

    def show_first_unseen(self, messages: Iterable[Message]) -> bool:
        """Show the first unseen tip on these messages, unless one shows. Returns whether it did."""
        reference, seen = load_reference(self._match.game.box.id), self._context.progress.tips
        tips = (tip for message in messages for tip in reference.tips_on(message))
        for tip in tips if self.isHidden() else ():
            if tip.id not in seen and (text := tip.wording.under(figures_of(self._match))):
                self._context.see_tip(tip.id)
                self._say(text)
                self.show()
                return True
        return False

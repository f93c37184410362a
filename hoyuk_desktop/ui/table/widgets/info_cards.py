"""The two widgets that show an info card: over the board, or over the side panel."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from hoyuk_desktop.core.display.colours import ACCENT
from hoyuk_desktop.core.display.reports import InfoCard
from hoyuk_desktop.ui.kit.controls import button, column, icon_button, label, row, scrolled
from hoyuk_desktop.ui.kit.notes import InfoCardLayout, InfoCardText, card_layout_within
from hoyuk_desktop.ui.kit.palette import shade
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.session.state import Action

_LARGEST_SHARE = 0.3
#: Of the margins and the scroll bar.
_BESIDE_TEXT = 32
#: The height of a card's margins and buttons, and its width if it would be taller than the table.
_ROUND_TEXT, _WIDEST = 90, 440


def hides_too_much(card: QSize, board: QRect) -> bool:
    return card.width() * card.height() > _LARGEST_SHARE * board.width() * board.height()


def _buttons(style: UiStyle, actions: Sequence[Action], has_gold: bool) -> list[QPushButton]:
    gold = actions[-1] if actions and has_gold else None
    return [
        button(style, style.tr(each.label), each.run, "primary" if each is gold else "")
        for each in actions
        if each.run
    ]


class InfoCardPage(QFrame):
    """A card too large for the board. It lies over the side panel or the seats, and scrolls."""

    def __init__(
        self,
        style: UiStyle,
        info_card: InfoCard,
        actions: Sequence[Action],
        close: Callable[[], object],
        place: QRect,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.setProperty("kind", "notice")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        width = (place.width() - style.px(_BESIDE_TEXT)) / style.roominess
        layout = InfoCardLayout(style, InfoCard(None, info_card.notes), width, 0, 12.5)
        title = label(style.tr(info_card.title) if info_card.title else "", "strong", wrap=True)
        title.setStyleSheet(f"color: {shade(ACCENT)}")
        self.text = f"{title.text()}\n{layout.text}".strip()
        top = row(
            style, title, icon_button(style, "app/close", style.tr("close"), close, 24, "flat")
        )
        text, buttons = scrolled(InfoCardText(layout, 0)), _buttons(style, actions, False)
        self.setLayout(column(style, top, text, *buttons, gap=4, margin=8))
        self.setGeometry(place)
        self.show()


class InfoCardWidget(QFrame):
    """A card over the board, with a button for each action."""

    def __init__(
        self,
        style: UiStyle,
        info_card: InfoCard,
        actions: Sequence[Action],
        close: Callable[[], object] | None,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.setProperty("kind", "notice")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._style = style
        layout = card_layout_within(parent.height() / 2, style, info_card, 236, 84, 12.5)
        if layout.size.height() > parent.height() - style.px(_ROUND_TEXT):
            layout = InfoCardLayout(style._replace(text=1), info_card, _WIDEST, 84, 12.5)
        self.text = layout.text
        top = row(style, InfoCardText(layout, style.px(4)), None, gap=2)
        if close:
            cross = icon_button(style, "app/close", style.tr("close"), close, 24, "flat")
            top.addWidget(cross, 0, Qt.AlignmentFlag.AlignTop)
        buttons = _buttons(style, actions, has_gold=not close)
        rows = [top, row(style, None, *buttons)] if buttons else [top]
        if buttons:
            self.setFocusProxy(buttons[-1])
        self.setLayout(column(style, *rows, gap=6, margin=9))
        self.adjustSize()

"""A story that would hide too much of the board: it lies over the side panel, and scrolls."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QFrame, QWidget

from hoyuk_desktop.core.display.reports import InfoCard
from hoyuk_desktop.core.display.sprites import ACCENT
from hoyuk_desktop.ui.kit.controls import column, icon_button, label, row, scrolled
from hoyuk_desktop.ui.kit.notes import InfoCardLayout, InfoCardText
from hoyuk_desktop.ui.kit.style import UiStyle

_LARGEST_SHARE = 0.3
#: Of the margins and the scroll bar.
_BESIDE_TEXT = 32


def hides_too_much(card: QSize, board: QRect) -> bool:
    return card.width() * card.height() > _LARGEST_SHARE * board.width() * board.height()


class InfoCardPage(QFrame):
    def __init__(
        self,
        style: UiStyle,
        info_card: InfoCard,
        close: Callable[[], object],
        place: QRect,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.setProperty("kind", "notice")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        width = (place.width() - style.px(_BESIDE_TEXT)) / style.roominess
        box = InfoCardLayout(style, InfoCard(None, info_card.notes), width, 0, 12.5)
        title = label(style.tr(info_card.title) if info_card.title else "", "strong", wrap=True)
        title.setStyleSheet(f"color: {ACCENT}")
        self.text = f"{title.text()}\n{box.text}".strip()
        top = row(
            style, title, icon_button(style, "app/close", style.tr("close"), close, 24, "flat")
        )
        self.setLayout(column(style, top, scrolled(InfoCardText(box, 0)), gap=4, margin=8))
        self.setGeometry(place)
        self.show()

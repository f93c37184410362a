"""A story that would hide too much of the board: it lies over the side panel, and scrolls."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QFrame, QWidget

from hoyuk_desktop.core.display.reports import Story
from hoyuk_desktop.core.display.sprites import ACCENT
from hoyuk_desktop.ui.kit.controls import column, icon_button, label, row, scrolled
from hoyuk_desktop.ui.kit.notes import StoryBox
from hoyuk_desktop.ui.kit.style import Skin

from .overlays import StoryText

_LARGEST_SHARE = 0.3
#: Of the margins and the scroll bar.
_BESIDE_TEXT = 32


def hides_too_much(card: QSize, board: QRect) -> bool:
    return card.width() * card.height() > _LARGEST_SHARE * board.width() * board.height()


class StoryPage(QFrame):
    def __init__(
        self, skin: Skin, story: Story, close: Callable[[], object], place: QRect, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setProperty("kind", "notice")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        width = (place.width() - skin.px(_BESIDE_TEXT)) / skin.roominess
        box = StoryBox(skin, Story(None, story.notes), width, 0, 12.5)
        title = label(skin.words(story.title) if story.title else "", "strong", wrap=True)
        title.setStyleSheet(f"color: {ACCENT}")
        self.text = f"{title.text()}\n{box.text}".strip()
        top = row(
            skin, title, icon_button(skin, "app/close", skin.words("close"), close, 24, "flat")
        )
        self.setLayout(column(skin, top, scrolled(StoryText(box, 0)), gap=4, margin=8))
        self.setGeometry(place)
        self.show()

"""The small cards beside the pointer: tooltips, previews and reasons."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from hoyuk_desktop.core.display.colours import POPUP, SHADOW
from hoyuk_desktop.core.display.reports import InfoCard
from hoyuk_desktop.ui.kit import art, palette
from hoyuk_desktop.ui.kit.input_guard import FOLLOWS_FINGER
from hoyuk_desktop.ui.kit.notes import card_layout_within
from hoyuk_desktop.ui.kit.palette import Palette, paint
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.table.scene.obstacles import VITAL, Obstacles, least_covering

_PADDING, _SHADOW, _DISTANCE = 10, 3, 10


class _Card(NamedTuple):
    text: str
    size: QSize
    picture: QPixmap


class Bubble(QWidget):
    def __init__(self, style: UiStyle, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty(FOLLOWS_FINGER, True)
        self.shield(False)
        self._style, self._room = style, parent
        self._card: _Card | None = None
        self.hide()

    @property
    def text(self) -> str:
        return self._card.text if self._card and not self.isHidden() else ""

    @property
    def margin(self) -> int:
        """From its edge to its text."""
        return self._style.px(_PADDING + _SHADOW)

    def show_card(
        self, info_card: InfoCard, border: str, beside: QRectF, obstacles: Obstacles
    ) -> None:
        """Show a card next to an area of the parent, on the side where it hides the least."""
        room, ratio = self._room.height(), self.devicePixelRatioF()
        self._card = card = _card(self._style, info_card, border, room, ratio, palette.current())
        places = self._places(card.size, beside)
        self.setGeometry(least_covering(places, [*obstacles, (beside, 10 * VITAL)]))
        self.setAccessibleName(card.text)
        self.raise_()
        self.show()
        self.update()

    def shield(self, is_on: bool) -> None:
        """Whether a press only puts it away. Otherwise it reaches what lies beneath."""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not is_on)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()

    def _places(self, size: QSize, area: QRectF) -> Iterator[QRect]:
        distance, width, height = self._style.px(_DISTANCE), size.width(), size.height()
        middle_x, middle_y = area.center().x() - width / 2, area.center().y() - height / 2
        for x, y in (
            (area.right() + distance, middle_y),
            (area.left() - distance - width, middle_y),
            (middle_x, area.top() - distance - height),
            (middle_x, area.bottom() + distance),
        ):
            x = max(0, min(x, self._room.width() - width))
            y = max(0, min(y, self._room.height() - height))
            yield QRect(round(x), round(y), width, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._card:
            with QPainter(self) as painter:
                painter.drawPixmap(0, 0, self._card.picture)


@lru_cache(maxsize=8)
def _card(
    style: UiStyle, info_card: InfoCard, border: str, room: int, ratio: float, _colours: Palette
) -> _Card:
    """Render a card. A few are cached, since a carried piece meets the same refusals."""
    px, layout = (
        style.px,
        card_layout_within(room * 0.6, style, info_card, 250, 108, 12 if info_card.title else 13),
    )
    edge, shadow, radius = 2 * px(_PADDING + _SHADOW), px(_SHADOW), px(9)
    size = layout.size + QSize(edge, edge)
    picture = art.blank(size.width() * ratio, size.height() * ratio)
    picture.setDevicePixelRatio(ratio)
    card = QRectF(0, 0, size.width(), size.height()).adjusted(shadow, shadow, -shadow, -shadow)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(paint(SHADOW))
        painter.drawRoundedRect(card.translated(shadow * 0.7, shadow), radius, radius)
        painter.setPen(QPen(paint(border), 1.5 * style.scale))
        painter.setBrush(paint(POPUP))
        painter.drawRoundedRect(card, radius, radius)
        layout.paint(painter, shadow + px(_PADDING), shadow + px(_PADDING))
    return _Card(layout.text, size, picture)

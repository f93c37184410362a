"""A card over a dimmed screen, for what is not play: a new game, the settings, the results."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from hoyuk_desktop.core.display.colours import SCRIM

from .controls import ElidedLabel, column, focus_following_scroll, icon_button, row
from .cover import Cover, CoverFrame
from .palette import paint
from .style import UiStyle

_WIDEST, _LOW_COVER = 1254, 60
#: Round the card, and between its heading, its body and its foot.
_MARGIN, _GAP = 6, 12
_SCROLLING = (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown, Qt.Key.Key_Up, Qt.Key.Key_Down)


class Sheet(QWidget):
    """A modal card inside the window, with a title and a close button."""

    def __init__(
        self,
        style: UiStyle,
        title: str,
        body: QLayout,
        width: int,
        close: Callable[[], object],
        cover: Cover | None = None,
        foot: QLayout | None = None,
        height: float = 0,
    ) -> None:
        """Build the card. Its `foot` stays in sight while the body scrolls.

        A body that has a list to stretch is given a `height` instead, as far as the window allows.
        """
        super().__init__()
        self._close = close
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        cross = icon_button(
            style, "app/close", style.tr("close"), close, 32, "icon" if cover else "flat"
        )
        self._heading, self._foot = row(style, ElidedLabel(title, "title"), None, cross), foot
        self._width, self._height = style.px(min(width * style.text, _WIDEST)), style.px(height)
        self._margin = style.px(2 if style.is_small else _MARGIN)
        self._top: int | None = None
        self._content, self._scroll = body, None if height else focus_following_scroll(body)
        if self._scroll:
            self._scroll.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self._scroll.setProperty("kind", "bare")
        parts = (self._heading, self._scroll or body, *([foot] if foot else []))
        gap, margin = (_GAP / 2, 12) if style.is_small else (_GAP, 22)
        self._layout = column(style, *parts, gap=gap, margin=margin)
        self._layout.setStretch(1, 1)
        if cover and style.is_compact:  # where the body begins right under the heading
            cover = cover._replace(height=_LOW_COVER)
        self._card = CoverFrame(style, cover)
        self._card.setLayout(self._layout)
        self._card.setParent(self)
        for widget in {self._card, body.parentWidget() or self._card}:
            widget.installEventFilter(self)

    def anchor_to_top(self, margin: int) -> None:
        """Fix the top of a sheet that grows, so that its buttons do not move under the pointer."""
        self._top = self._margin + margin

    def _place(self) -> None:
        """Give the card the size that it wants, within the window."""
        room, layout = self.height() - 2 * self._margin, self._layout
        width = min(self._width, self.width() - 2 * self._margin)
        edges = 2 * (layout.contentsMargins().left() + self._card.frameWidth())
        parts = [self._heading, *([self._foot] if self._foot else [])]
        wanted = sum(_height_of(part, width - edges) + layout.spacing() for part in parts) + edges
        height = min(room, wanted + (self._height or _height_of(self._content, width - edges)))
        spare = self.height() - height
        top = spare // 2 if self._top is None else min(self._top, spare - self._margin)
        self._card.setGeometry((self.width() - width) // 2, top, width, height)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._place()
        return False

    def showEvent(self, event: QShowEvent) -> None:
        self._place()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), paint(SCRIM))

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab goes round the sheet, and never to the screen under it."""
        stops = [
            widget
            for widget in _in_reading_order(self)
            if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.isEnabled()
            if not widget.focusProxy()  # a combo box's field would hand the focus straight back
        ]
        if not stops:  # the sheet is being hidden
            return False
        focused = self.focusWidget()
        index = stops.index(focused) if focused in stops else (0 if forward else 1)
        stops[(index + (1 if forward else -1)) % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        elif self._scroll and event.key() in _SCROLLING:
            self._scroll.keyPressEvent(event)
        else:
            super().keyPressEvent(event)


def _height_of(layout: QLayout, width: int) -> int:
    wanted = (
        layout.heightForWidth(width) if layout.hasHeightForWidth() else layout.sizeHint().height()
    )
    return max(wanted, layout.minimumSize().height())


def _in_reading_order(parent: QWidget) -> Iterator[QWidget]:
    for child in parent.children():
        if isinstance(child, QWidget) and child.isVisible() and not child.isWindow():
            yield child
            yield from _in_reading_order(child)

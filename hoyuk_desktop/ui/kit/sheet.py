"""A card over a dimmed screen, for what is not play: a new game, the settings, the results."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from hoyuk_desktop.core.display.colours import SCRIM

from .controls import ElidedLabel, column, focus_following_scroll, icon_button, row
from .cover import Cover, CoverFrame
from .palette import paint
from .style import UiStyle

_WIDEST = 1254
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
    ) -> None:
        super().__init__()
        self._close = close
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        cross = icon_button(
            style, "app/close", style.tr("close"), close, 32, "icon" if cover else "flat"
        )
        heading = row(style, ElidedLabel(title, "title"), None, cross)
        card = CoverFrame(style, cover)
        card.setLayout(column(style, heading, body, gap=12, margin=22))
        card.setFixedWidth(min(style.px(width * style.text), style.px(_WIDEST)))
        self._layout = column(style, None, row(style, None, card, None), None, gap=0, margin=6)
        may_overflow = style.text > 1 or style.is_touched
        self._scroll = focus_following_scroll(self._layout) if may_overflow else None
        self.setLayout(column(style, self._scroll) if self._scroll else self._layout)

    def anchor_to_top(self, margin: int) -> None:
        """Fix the top of a sheet that grows, so that its buttons do not move under the pointer."""
        self._layout.setStretch(0, 0)
        self._layout.insertSpacing(0, 0 if self._scroll else margin)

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


def _in_reading_order(parent: QWidget) -> Iterator[QWidget]:
    for child in parent.children():
        if isinstance(child, QWidget) and child.isVisible() and not child.isWindow():
            yield child
            yield from _in_reading_order(child)

"""Small widgets and layouts, in the app's style. Their text is always plain text."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias, TypeVar

from PySide6.QtCore import QRectF, QRegularExpression, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPalette, QRegularExpressionValidator
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QButtonGroup,
    QComboBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from . import art
from .style import UiStyle

T = TypeVar("T")
L = TypeVar("L", bound=QBoxLayout)

#: About how many letters a row of choices holds in a tall window.
_LETTERS_ACROSS = 60

#: In a row or a column, None is a gap that stretches.
Item: TypeAlias = QWidget | QLayout | None


def _filled(layout: L, style: UiStyle, items: Sequence[Item], gap: float, margin: float) -> L:
    layout.setSpacing(style.px(gap))
    layout.setContentsMargins(*[style.px(margin)] * 4)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def row(style: UiStyle, *items: Item, gap: float = 8, margin: float = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), style, items, gap, margin)


def column(style: UiStyle, *items: Item, gap: float = 8, margin: float = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), style, items, gap, margin)


def row_or_column(style: UiStyle, *items: Item, gap: float = 8) -> QBoxLayout:
    """A row; or in a tall window a column, without the gaps that stretch."""
    if style.is_tall:
        return column(style, *(item for item in items if item is not None), gap=min(gap, 14))
    return row(style, *items, gap=gap)


def grid(
    style: UiStyle, items: Iterable[QWidget | QLayout], across: int, gap: float
) -> QGridLayout:
    """Rows of equally wide columns."""
    layout = QGridLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(style.px(gap))
    for index, item in enumerate(items):
        if isinstance(item, QLayout):
            layout.addLayout(item, *divmod(index, across))
        else:
            layout.addWidget(item, *divmod(index, across))
    for index in range(across):
        layout.setColumnStretch(index, 1)
    return layout


def framed(layout: QLayout, kind: str = "card") -> QFrame:
    """Wrap a layout in a frame, which the style sheet draws according to `kind`."""
    frame = QFrame()
    frame.setProperty("kind", kind)
    frame.setLayout(layout)
    return frame


def label(text: str, kind: str = "", wrap: bool = False) -> QLabel:
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text.upper() if kind == "heading" else text)
    widget.setProperty("kind", kind)
    widget.setWordWrap(wrap)
    return widget


def breakable(text: str) -> str:
    """Returns a path with a zero-width space after each separator, so that it can wrap."""
    return text.replace("/", "/\u200b").replace("\\", "\\\u200b")


class ElidedLabel(QLabel):
    """A one-line label that ends in an ellipsis where it lacks room, for what users typed."""

    def __init__(self, text: str, kind: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("kind", kind)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, self.width() + 1
        )
        with QPainter(self) as painter:
            painter.setPen(self.palette().color(QPalette.ColorRole.WindowText))
            painter.drawText(self.rect(), self.alignment().value, text)


def _plain_button(text: str, kind: str) -> QPushButton:
    widget = QPushButton(text)
    widget.setProperty("kind", kind)
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    # The focus ring is for the keyboard: a click leaves the focus on the table.
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.setAutoDefault(True)
    return widget


def button(
    style: UiStyle, text: str, action: Callable[[], object], kind: str = "", icon: str = ""
) -> QPushButton:
    widget = _plain_button(f" {text}" if icon and text else text, kind)
    if icon:
        widget.setIcon(art.icon(icon, style.px(18)))
        widget.setIconSize(QSize(style.px(18), style.px(18)))
    widget.clicked.connect(lambda: action())
    return widget


def icon_button(
    style: UiStyle,
    icon: str,
    name: str,
    action: Callable[[], object],
    size: int = 34,
    kind: str = "icon",
) -> QPushButton:
    widget = button(style, "", action, kind, icon)
    widget.setFixedSize(style.target(size), style.target(size))
    widget.setToolTip(name)
    widget.setAccessibleName(name)
    return widget


def choices(
    style: UiStyle, named: dict[T, str], chosen: T, choose: Callable[[T], object]
) -> QFrame:
    """A row of buttons, of which one is lit. Tab reaches that one, and the arrows the others."""
    buttons = [_plain_button(name, "choice") for name in named.values()]
    is_long = style.is_tall and style.text * sum(map(len, named.values())) > _LETTERS_ACROSS
    layout = (
        grid(style, buttons, 2, 3) if style.is_cramped and is_long else row(style, *buttons, gap=3)
    )
    layout.setContentsMargins(*[style.px(3)] * 4)
    frame = framed(layout, "well")
    group, values = QButtonGroup(frame), list(named)
    for index, widget in enumerate(buttons):
        widget.setCheckable(True)
        widget.setChecked(values[index] == chosen)
        if not widget.isChecked():
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        group.addButton(widget, index)
    group.idToggled.connect(lambda index, lit: lit and choose(values[index]))
    frame.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
    return frame


def drop_down(
    style: UiStyle,
    named: dict[T, str],
    chosen: T,
    choose: Callable[[T], object],
    name: str,
    letters: int = 0,
) -> QComboBox:
    """A list to choose from. If it holds what users typed, `letters` sets its width."""
    combo, values = QComboBox(), list(named)
    combo.setAccessibleName(name)
    combo.setIconSize(QSize(style.px(20), style.px(20)))
    if letters:
        combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        combo.setMinimumContentsLength(letters)
    combo.addItems(list(named.values()))
    combo.setCurrentIndex(values.index(chosen))
    combo.currentIndexChanged.connect(lambda index: choose(values[index]))
    return combo


class Picture(QWidget):
    """A square widget that shows a piece of SVG art."""

    def __init__(self, style: UiStyle, name: str, size: float) -> None:
        super().__init__()
        self._name = name
        self.setFixedSize(style.px(size), style.px(size))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            art.draw(painter, self._name, QRectF(self.rect()).adjusted(1, 1, -1, -1))


def scrolled(widget: QWidget) -> QScrollArea:
    """Wrap a widget in a vertical scroll area."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.setProperty("kind", "plain")
    area.setWidget(widget)
    return area


def focus_following_scroll(layout: QLayout) -> QScrollArea:
    """Wrap a layout that may be too tall in a scroll area that follows the focus."""
    content = QWidget()
    content.setLayout(layout)
    area = _FocusFollowingArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    content.setProperty("kind", "plain")
    area.setWidget(content)
    return area


class _FocusFollowingArea(QScrollArea):
    def __init__(self) -> None:
        super().__init__()
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow)

    def _follow(self, _: QWidget | None, focused: QWidget | None) -> None:
        if focused and self.isAncestorOf(focused):
            self.ensureWidgetVisible(focused)


def printable_validator(parent: QWidget) -> QRegularExpressionValidator:
    """Returns a validator that refuses control characters."""
    return QRegularExpressionValidator(QRegularExpression(r"\P{Cc}*"), parent)


def discard(widget: QWidget | None) -> None:
    """Hide a widget and delete it later, which is safe within one of its own signals."""
    if widget is not None:
        widget.hide()
        widget.deleteLater()

"""Since your last turn: a line for each opponent, above the log or in a strip under the board."""

from collections.abc import Callable, Sequence
from math import ceil

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QLayout,
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from hoyuk_desktop.core.data.messages import Message, Who
from hoyuk_desktop.core.display.colours import GOLD, INK, RAISED, TEXT
from hoyuk_desktop.core.display.overview import TurnSummary
from hoyuk_desktop.core.display.sprites import Align
from hoyuk_desktop.ui.kit import art
from hoyuk_desktop.ui.kit.controls import column, icon_button, label, row
from hoyuk_desktop.ui.kit.lettering import bind_numbers, text_width, wrapped, write
from hoyuk_desktop.ui.kit.palette import paint
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.kit.theme import font

_EMBLEM, _INDENT, _TYPE, _TAG_TYPE = 17, 24, 11, 10
#: With no more sides than this, the strip is too low for its buttons to lie under its title.
_SIDES_OF_A_LOW_STRIP = 4


def sentences(style: UiStyle, summary: TurnSummary) -> str:
    return " ".join(style.tr(note.message) for note in summary.notes)


def _printed(style: UiStyle, summary: TurnSummary) -> str:
    """The sentences, in which "Player 5" is never split between two lines."""
    name = style.tr(Message("name", who=Who(summary.seat)))
    return bind_numbers(sentences(style, summary).replace(name, bind_numbers(name)))


def spoken_lines(style: UiStyle, summaries: Sequence[TurnSummary]) -> list[str]:
    """Each summary as a screen reader hears it."""
    lines = [sentences(style, summary) for summary in summaries]
    return [*(style.tr(Message("recap-last-line", line=line)) for line in lines[:1]), *lines[1:]]


class RecapPanel(QFrame):
    def __init__(
        self,
        style: UiStyle,
        is_strip: bool,
        replay: Callable[[], object],
        dismiss: Callable[[], object],
    ) -> None:
        super().__init__()
        self.setProperty("kind", "card" if is_strip else "well")
        self._style, self._is_strip, tr = style, is_strip, style.tr
        self.lines = RecapLines(style, is_strip)
        title = label(tr("recap-title"), "heading", wrap=True)
        buttons = (
            icon_button(style, "app/replay", tr("replay-button"), replay, 24, "flat"),
            icon_button(style, "app/close", tr("recap-dismiss"), dismiss, 24, "flat"),
        )
        if is_strip:
            if len(style.sides) > _SIDES_OF_A_LOW_STRIP:
                title.setFixedWidth(style.room(86))
                head: QLayout = column(
                    style, None, title, row(style, *buttons, None, gap=0), None, gap=0
                )
            else:
                title.setFixedWidth(style.room(92))
                head = row(style, title, *buttons, gap=0)
            layout = row(style, head, self.lines, gap=2)
            layout.setContentsMargins(style.px(8), 0, style.px(6), 0)
            layout.setStretch(1, 1)
            self.setLayout(layout)
        else:
            title.setIndent(style.px(3))
            self._head = row(style, title, *buttons, gap=0)
            self._head.setStretch(0, 1)
            self.setLayout(column(style, self._head, self.lines, gap=0, margin=3))
        self.hide()

    def fit_within(self, width: int, height: int) -> None:
        """Take the height that the lines need above the log, and scroll beyond `height`."""
        inside = width - 2 * self._style.px(3)
        needed = self._head.heightForWidth(inside) + self.lines.measure(inside)
        self.setFixedHeight(min(height, needed + self._style.px(10)))


class RecapLines(QListWidget):
    #: The names of the places that the hovered or focused line is about.
    pointed = Signal(object)

    def __init__(self, style: UiStyle, is_strip: bool) -> None:
        super().__init__()
        self._style, self._is_strip = style, is_strip
        self.summaries: Sequence[TurnSummary] = ()
        #: The width at which a line wraps. It leaves room for the scroll bar, shown or not.
        self.text_width = 0
        self.setProperty("kind", "plain")
        self.setAccessibleName(style.tr("recap-title"))
        self.setItemDelegate(_LineDelegate(style, is_strip, self))
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.entered.connect(self._point)
        self.selectionModel().currentChanged.connect(self._point)

    def show_summaries(self, summaries: Sequence[TurnSummary]) -> None:
        # Changing the rows can show or hide the scroll bar, which measures them again.
        self.summaries = ()
        self.clear()
        self.addItems(spoken_lines(self._style, summaries))
        self.summaries = summaries
        self.measure(self.width())

    def measure(self, width: int) -> int:
        """Size the lines for a width, and return their height. A strip shares out its own."""
        style, total = self._style, 0
        size = style.type_size(_TYPE)
        self.text_width = (
            width - style.px(_INDENT + 4) - self.verticalScrollBar().sizeHint().width()
        )
        for number, summary in enumerate(self.summaries):
            if self._is_strip:
                height = max((self.height() - 2) // len(self.summaries), ceil(1.2 * size))
            else:
                text = wrapped(_printed(style, summary), font(size), self.text_width)
                height = max(ceil(text.height()), style.px(_EMBLEM)) + style.px(6)
                height += 0 if number else _tag_size(style).height() + style.px(2)
            self.item(number).setSizeHint(QSize(1, height))
            total += height
        return total

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.measure(self.width())
        super().resizeEvent(event)

    def _point(self, index: QModelIndex) -> None:
        if 0 <= index.row() < len(self.summaries):
            summary = self.summaries[index.row()]
            self.pointed.emit((*summary.places, *(end for ends in summary.arrows for end in ends)))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._point(self.currentIndex())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.pointed.emit(())

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(())


def _tag_size(style: UiStyle) -> QSize:
    size = style.type_size(_TAG_TYPE)
    width = text_width(style.tr("recap-last"), size, bold=True)
    return QSize(ceil(width) + style.px(12), size + style.px(4))


class _LineDelegate(QStyledItemDelegate):
    def __init__(self, style: UiStyle, is_strip: bool, lines: RecapLines) -> None:
        super().__init__(lines)
        self._style, self._is_strip, self._lines = style, is_strip, lines

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        style, px, rect = self._style, self._style.px, QRectF(option.rect)
        summary = self._lines.summaries[index.row()]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        if option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus):
            painter.setBrush(paint(RAISED))
            painter.drawRoundedRect(rect, px(6), px(6))
        text = QRectF(rect.left() + px(_INDENT), rect.top(), self._lines.text_width, rect.height())
        if index.row() == 0:
            self._paint_tag(painter, text)
        size = min(px(_EMBLEM), rect.height())
        top = rect.center().y() - size / 2 if self._is_strip else rect.top() + px(2)
        emblem = QRectF(rect.left() + px(2), round(top), size, size)
        art.draw(painter, style.sides[summary.seat].emblem, emblem)
        write(painter, text, _printed(style, summary), style.type_size(_TYPE), TEXT)
        painter.restore()

    def _paint_tag(self, painter: QPainter, text: QRectF) -> None:
        """Mark the last to play, in room taken from `text`."""
        style = self._style
        tag = QRectF(text.topLeft(), _tag_size(style).toSizeF())
        if self._is_strip:
            tag.moveCenter(text.center())
            tag.moveRight(text.right())
            text.setRight(tag.left() - style.px(4))
        else:
            tag.translate(0, style.px(3))
            text.setTop(tag.bottom())
        painter.setBrush(paint(GOLD))
        painter.drawRoundedRect(tag, tag.height() / 2, tag.height() / 2)
        size = style.type_size(_TAG_TYPE)
        write(painter, tag, style.tr("recap-last"), size, INK, True, Align.CENTRE)

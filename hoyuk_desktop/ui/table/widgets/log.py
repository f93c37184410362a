"""The log: what has happened, turn by turn, in sentences with icons."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.colours import ACCENT, BORDER, PANEL, RAISED, WELL
from hoyuk_desktop.core.display.log_lines import Line, event_lines, summary_line
from hoyuk_desktop.core.display.reports import Note, Tone
from hoyuk_desktop.core.engine.turns import Turn
from hoyuk_desktop.ui.kit import art
from hoyuk_desktop.ui.kit.idle import when_idle
from hoyuk_desktop.ui.kit.keys import ENTER
from hoyuk_desktop.ui.kit.lettering import text_width, write
from hoyuk_desktop.ui.kit.notes import NoteLayout
from hoyuk_desktop.ui.kit.palette import legible, paint
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.session.state import TableState

_TEXT_WIDTH, _BESIDE_TEXT, _INDENT, _CHEVRON = 196, 22, 10, 12
#: So many of the last turns get their lines at once, and the earlier ones so many at a time.
_AT_ONCE, _BATCH = 24, 3


class _Row(NamedTuple):
    line: Line
    #: Its notes, measured; or the text of a heading.
    content: tuple[NoteLayout, ...] | str
    #: While an event's line is open: the details, and last the link if it has one.
    opened: tuple[NoteLayout, ...] = ()
    is_unfolded: bool = False


class Log(QListWidget):
    #: The words of the places that the hovered line is about.
    pointed = Signal(object)
    #: The `Message` whose rule is wanted.
    rule_asked = Signal(object)

    def __init__(
        self, style: UiStyle, first_heading: Message, title_of: Callable[[Message], Message | None]
    ) -> None:
        """Begin the log with a heading.

        `title_of` names the page of the rules that a message links to.
        """
        super().__init__()
        self._style = style
        self._title_of = title_of
        self._width = style.room(_TEXT_WIDTH)
        self._link: NoteLayout | None = None
        self._turns: Sequence[Turn] = ()
        #: Whether the last turn was still being played.
        self._is_playing = False
        #: The index of the first turn that has its lines.
        self._first = 0
        self._rows: list[_Row] = []
        self.setProperty("kind", "plain")
        self.setAccessibleName(style.tr("log"))
        self.setItemDelegate(_LineDelegate(style, self._rows, self))
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.entered.connect(self._point)
        self.selectionModel().currentChanged.connect(self._point)
        self.verticalScrollBar().rangeChanged.connect(self._keep_to_end)
        self.clicked.connect(self._on_click)
        self._end, self._pressed_at, self._is_browsing = 0, 0.0, False
        self._put(0, Line(-1, heading=first_heading))

    def show_turns(self, state: TableState) -> None:
        """Update the lines that differ from the last state. Those far above wait for idle time."""
        turns = state.turns
        if state.is_replay and self._turns:
            return
        is_playing = bool(turns) and turns[-1].seat == state.acting
        same = min(len(turns), len(self._turns))
        while same and turns[same - 1] is not self._turns[same - 1]:
            same -= 1
        if (len(turns), is_playing) != (len(self._turns), self._is_playing):
            same = max(0, min(same, len(self._turns) - self._is_playing, len(turns) - is_playing))
        self._turns, self._is_playing = turns, is_playing
        row = self.count()
        while self._rows[row - 1].line.turn >= same:
            row -= 1
        if same <= self._first:
            same = self._first = max(0, len(turns) - _AT_ONCE)
            if same:
                when_idle(self, self._fill_back(state))
        self._replace_from(row, self._lines(range(same, len(turns)), state))

    def _fill_back(self, state: TableState) -> Iterator[None]:
        while stop := self._first:
            self._first = max(0, stop - _BATCH)
            for row, line in enumerate(self._lines(range(self._first, stop), state), 1):
                self._put(row, line)
            yield None

    def _lines(self, indices: range, state: TableState) -> list[Line]:
        """The lines of some turns. A finished one of several lines is folded into its summary."""
        lines: list[Line] = []
        for index in indices:
            turn = self._turns[index]
            events = event_lines(index, map(state.report, turn.events))
            is_over = not (self._is_playing and turn is self._turns[-1])
            summary = state.summarise(turn) if is_over and len(events) > 1 else None
            lines += [summary_line(index, summary, events)] if summary and summary.notes else events
        return lines

    def _replace_from(self, row: int, lines: list[Line]) -> None:
        kept = 0
        while kept < min(len(lines), self.count() - row):
            old = self._rows[row + kept]
            if old.line != lines[kept] or old.is_unfolded:
                break
            kept += 1
        while self.count() > row + kept:
            self._take(self.count() - 1)
        for line in lines[kept:]:
            self._put(self.count(), line)

    def _take(self, row: int) -> None:
        self.takeItem(row)
        del self._rows[row]

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Wrap the lines anew in a small window, where the log has no one width."""
        width = self.width() - self._style.px(_BESIDE_TEXT)
        if self._style.is_small and width != self._width:
            self._width = width
            for number, row in enumerate(self._rows):
                self._change(number, row._replace(content=self._content(row.line), opened=()))
        super().resizeEvent(event)

    def _content(self, line: Line) -> tuple[NoteLayout, ...] | str:
        style = self._style
        if line.heading:
            return style.tr(line.heading)
        width = self._width - style.px(0 if line.seat is None else _INDENT)
        icon = 20 if line.is_nested else 24
        return tuple(
            NoteLayout(style, note, width, 12 if note.icon and not line.is_nested else 11, icon)
            for note in line.notes
        )

    def _put(self, row: int, line: Line) -> None:
        new = _Row(line, self._content(line))
        item = QListWidgetItem()
        self._describe(item, new)
        self._rows.insert(row, new)
        self.insertItem(row, item)

    def _describe(self, item: QListWidgetItem, row: _Row) -> None:
        """Give an item the text and the height of its row."""
        style = self._style
        if isinstance(row.content, str):
            text, height = row.content, style.room(26)
        else:
            parts = (*row.content, *row.opened)
            text = "\n".join(layout.text for layout in parts)
            height = sum(layout.height + style.px(8) for layout in parts)
        item.setText(text)
        item.setSizeHint(QSize(1, height))
        if row.line.events:
            folded, unfolded = (
                Message("turn-folded", line=text),
                Message("turn-unfolded", line=text),
            )
            spoken = unfolded if row.is_unfolded else folded
            item.setData(Qt.ItemDataRole.AccessibleTextRole, style.tr(spoken))

    def _change(self, number: int, row: _Row) -> None:
        self._rows[number] = row
        self._describe(self.item(number), row)

    def unfold(self, number: int, is_unfolded: bool) -> None:
        """Show or hide the events under a turn's summary."""
        row = self._rows[number]
        if not row.line.events or row.is_unfolded == is_unfolded:
            return
        self._change(number, row._replace(is_unfolded=is_unfolded))
        self._is_browsing = True
        for below, line in enumerate(row.line.events, number + 1):
            if is_unfolded:
                self._put(below, line)
            else:
                self._take(number + 1)
        self.doItemsLayout()
        self.scrollToItem(self.item(number + len(row.line.events) * is_unfolded))
        self.scrollToItem(self.item(number))
        self._is_browsing = False

    def _keep_to_end(self, _: int, end: int) -> None:
        """Follow new lines, unless the reader has scrolled back."""
        bar = self.verticalScrollBar()
        if not self._is_browsing and (bar.value() >= self._end or not self.underMouse()):
            bar.setValue(end)
        self._end = end

    def _point(self, index: QModelIndex) -> None:
        if 0 <= index.row() < len(self._rows):
            self.pointed.emit(self._rows[index.row()].line.places)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(next((row.line.places for row in self._rows if row.opened), ()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, number = event.key(), self.currentRow()
        if number >= 0 and key in ENTER:
            self.choose(number, on_link=True)
        elif number >= 0 and key == Qt.Key.Key_Right:
            self.unfold(number, True)
        elif number >= 0 and key == Qt.Key.Key_Left:
            while self._rows[number].line.is_nested:
                number -= 1
            self.setCurrentRow(number)
            self.unfold(number, False)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().y()
        super().mousePressEvent(event)

    def _on_click(self, index: QModelIndex) -> None:
        height = self._link.height + self._style.px(8) if self._link else 0
        self.choose(index.row(), self._pressed_at > self.visualRect(index).bottom() - height)

    def choose(self, number: int, on_link: bool) -> None:
        """Unfold or fold a turn; or open a line, and close any other.

        On an open line, follow its link or close it.
        """
        chosen = self._rows[number]
        line = chosen.line
        if line.events:
            self.unfold(number, not chosen.is_unfolded)
            return
        if chosen.opened and on_link and self._link:
            self.rule_asked.emit(line.subject)
            return
        for other, row in enumerate(self._rows):
            if row.opened:
                self._change(other, row._replace(opened=()))
        if line.subject and not chosen.opened:
            style, title = self._style, self._title_of(line.subject)
            link = (
                [Note(Message("rule-link", title=title), "app/book", tone=Tone.LINK)]
                if title
                else []
            )
            width = self._width - style.room(_INDENT * (1 + line.is_nested))
            layouts = tuple(
                NoteLayout(style, note, width, 11, 18) for note in (*line.details, *link)
            )
            self._link = layouts[-1] if link else None
            self._change(number, chosen._replace(opened=layouts))
            self.scrollToItem(self.item(number))


@lru_cache(maxsize=40)
def _picture(layout: NoteLayout, margin: int, ratio: float) -> QPixmap:
    """Render a line. Those in sight are cached, since every move and bubble repaints them."""
    picture = art.blank((layout.width + 2 * margin) * ratio, (layout.height + 2 * margin) * ratio)
    picture.fill(paint(PANEL))  # on a clear ground, Qt would draw the letters thinner
    picture.setDevicePixelRatio(ratio)
    with QPainter(picture) as painter:
        layout.paint(painter, margin, margin)
    return picture


class _LineDelegate(QStyledItemDelegate):
    def __init__(self, style: UiStyle, rows: list[_Row], parent: Log) -> None:
        super().__init__(parent)
        self._style, self._rows = style, rows

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        px, row = self._style.px, self._rows[index.row()]
        rect = QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        pointed = QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus
        if is_lit := bool(row.opened or option.state & pointed):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(paint(WELL if row.opened else RAISED))
            painter.drawRoundedRect(rect, px(6), px(6))
        if isinstance(row.content, str):
            self._paint_heading(painter, rect, row.content.upper())
        else:
            left, y = rect.left() + px(5 + _INDENT * row.line.is_nested), rect.top() + px(4)
            for layout in (*row.content, *row.opened):
                if is_lit:
                    layout.paint(painter, left + px(_INDENT) * (layout in row.opened), y)
                else:
                    picture = _picture(layout, px(4), painter.device().devicePixelRatioF())
                    painter.drawPixmap(QPointF(left - px(4), y - px(4)), picture)
                y += layout.height + px(8)
            self._paint_turn(painter, rect, row)
        painter.restore()

    def _paint_heading(self, painter: QPainter, rect: QRectF, text: str) -> None:
        px, size = self._style.px, self._style.type_size(10.5)
        rect.adjust(px(5), px(6), -px(4), 0)
        write(painter, rect, text, size, ACCENT, bold=True)
        left = rect.left() + text_width(text, size, bold=True) + px(8)
        painter.fillRect(QRectF(left, rect.center().y(), rect.right() - left, 1), paint(BORDER))

    def _paint_turn(self, painter: QPainter, rect: QRectF, row: _Row) -> None:
        """Draw the bar that holds a turn's lines together, and its summary's chevron."""
        px, line = self._style.px, row.line
        if line.seat is None:
            return
        top, bottom = px(4) * bool(line.events), px(4) * (not (line.is_nested or row.is_unfolded))
        bar = QRectF(rect.left(), rect.top() + top, px(2), rect.height() - top - bottom)
        painter.fillRect(bar, paint(legible(self._style.sides[line.seat].colour)))
        if line.events:
            size = px(_CHEVRON)
            chevron = QRectF(rect.right() - size, rect.top() + px(6), size, size)
            art.draw(painter, f"app/chevron-{'down' if row.is_unfolded else 'right'}", chevron)

"""The log: what has happened, in sentences with icons."""

from collections.abc import Callable, Iterator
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
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPixmap
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.reports import Note, Report, Tone
from hoyuk_desktop.core.display.sprites import ACCENT, BORDER, PANEL, WELL
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.ui.kit import art
from hoyuk_desktop.ui.kit.contrast import shade
from hoyuk_desktop.ui.kit.idle import when_idle
from hoyuk_desktop.ui.kit.lettering import text_width, write
from hoyuk_desktop.ui.kit.notes import NoteLayout
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.kit.theme import RAISED

_TEXT_WIDTH, _INDENT = 196, 10
#: So many of the last events get their lines at once, and the earlier ones so many at a time.
_AT_ONCE, _BATCH = 80, 12


class _Line(NamedTuple):
    #: The indices in the history of its event, and of those that only repeat it.
    events: range
    content: NoteLayout | str
    places: tuple[str, ...]
    note: Note | None = None
    #: What the line opens into, and the message whose rule it links to.
    details: tuple[Note, ...] = ()
    subject: Message | None = None
    #: While it is open: the details, and last the link if it has one.
    opened: tuple[NoteLayout, ...] = ()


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
        self._link: NoteLayout | None = None
        self._events: list[Event] = []
        #: The index of the first event that has its lines.
        self._first = 0
        self._lines: list[_Line] = []
        self.setProperty("kind", "plain")
        self.setAccessibleName(style.tr("log"))
        self.setItemDelegate(_LineDelegate(style, self._lines, self))
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.entered.connect(self._point)
        self.selectionModel().currentChanged.connect(self._point)
        self.verticalScrollBar().rangeChanged.connect(self._keep_to_end)
        self.clicked.connect(self._on_click)
        self._end, self._pressed_at = 0, 0.0
        self._add(0, -1, Report(heading=first_heading))

    def show_history(self, events: list[Event], report: Callable[[Event], Report]) -> None:
        """Update the lines that differ from the last history.

        Those far above wait for idle time.
        """
        same = min(len(events), len(self._events))
        while same and events[same - 1] is not self._events[same - 1]:
            same -= 1
        while self._lines[-1].events.stop > same:
            same = min(same, self._take(self.count() - 1).events.start)
        self._events = events
        if same <= self._first:
            same = self._first = self._run_start(len(events) - _AT_ONCE, report)
            if same:
                when_idle(self, self._fill_back(report))
        self._insert(self.count(), range(same, len(events)), report)

    def _fill_back(self, report: Callable[[Event], Report]) -> Iterator[None]:
        while stop := self._first:
            self._first = self._run_start(stop - _BATCH, report)
            self._insert(1, range(self._first, stop), report)
            yield None

    def _run_start(self, index: int, report: Callable[[Event], Report]) -> int:
        """The nearest event, at an index or before it, that does not repeat the one before."""
        events = self._events
        while index > 0 and report(events[index]).notes == report(events[index - 1]).notes:
            index -= 1
        return max(0, index)

    def _insert(self, row: int, indices: range, report: Callable[[Event], Report]) -> None:
        below = self.count() - row
        for index in indices:
            self._add(below, index, report(self._events[index]))

    def _add(self, below: int, index: int, report: Report) -> None:
        """Insert the lines of one report, with `below` lines after them."""
        style, events, places = self._style, range(index, index + 1), report.places
        if report.heading:
            text = style.tr(report.heading)
            self._put(self.count() - below, _Line(events, text.upper(), ()), text, style.room(26))
        for note in report.notes:
            row = self.count() - below
            printed, last = note, self._lines[row - 1]
            if report.notes == (last.note,) and last.events.stop == index:
                row -= 1
                events = range(last.events.start, index + 1)
                places = self._take(row).places + places
                repeated = Message("repeated", line=note.message, count=len(events))
                printed = note._replace(message=repeated)
            layout = NoteLayout(
                style, printed, style.room(_TEXT_WIDTH), 12 if note.icon else 11, 24
            )
            alone = note if len(report.notes) == 1 else None
            line = _Line(events, layout, places, alone, _details(report, note), note.message)
            self._put(row, line, layout.text, layout.height + style.px(8))

    def _take(self, row: int) -> _Line:
        self.takeItem(row)
        return self._lines.pop(row)

    def _put(self, row: int, line: _Line, text: str, height: int) -> None:
        self._lines.insert(row, line)
        item = QListWidgetItem(text)
        item.setSizeHint(QSize(1, height))
        self.insertItem(row, item)

    def _keep_to_end(self, _: int, end: int) -> None:
        """Follow new lines, unless the reader has scrolled back."""
        bar = self.verticalScrollBar()
        if bar.value() >= self._end or not self.underMouse():
            bar.setValue(end)
        self._end = end

    def _point(self, index: QModelIndex) -> None:
        if 0 <= index.row() < len(self._lines):
            self.pointed.emit(self._lines[index.row()].places)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(next((line.places for line in self._lines if line.opened), ()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentRow() >= 0:
            self.choose(self.currentRow(), on_link=True)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().y()
        super().mousePressEvent(event)

    def _on_click(self, index: QModelIndex) -> None:
        height = self._link.height + self._style.px(8) if self._link else 0
        self.choose(index.row(), self._pressed_at > self.visualRect(index).bottom() - height)

    def choose(self, number: int, on_link: bool) -> None:
        """Open a line, and close any other. On an open one, follow its link or close it."""
        chosen = self._lines[number]
        if chosen.opened and on_link and self._link:
            self.rule_asked.emit(chosen.subject)
            return
        for other, line in enumerate(self._lines):
            if line.opened:
                self._fill(other, ())
        if chosen.subject and not chosen.opened:
            style, title = self._style, self._title_of(chosen.subject)
            link = (
                [Note(Message("rule-link", title=title), "app/book", tone=Tone.LINK)]
                if title
                else []
            )
            width = style.room(_TEXT_WIDTH - _INDENT)
            layouts = tuple(
                NoteLayout(style, note, width, 11, 18) for note in (*chosen.details, *link)
            )
            self._link = layouts[-1] if link else None
            self._fill(number, layouts)
            self.scrollToItem(self.item(number))

    def _fill(self, number: int, layouts: tuple[NoteLayout, ...]) -> None:
        line = self._lines[number] = self._lines[number]._replace(opened=layouts)
        if isinstance(line.content, NoteLayout):
            parts = (line.content, *layouts)
            self.item(number).setText("\n".join(layout.text for layout in parts))
            height = sum(layout.height + self._style.px(8) for layout in parts)
            self.item(number).setSizeHint(QSize(1, height))


def _details(report: Report, note: Note) -> tuple[Note, ...]:
    """Returns a line's details, or else its info card's notes, except those of other seats."""
    card_notes = report.info_card.notes if report.info_card else ()
    details = report.details or tuple(each for each in card_notes if each not in report.notes)
    shared = len(report.notes) > 1 and note.seat is not None
    return tuple(each for each in details if not shared or each.seat in (None, note.seat))


@lru_cache(maxsize=40)
def _picture(layout: NoteLayout, margin: int, ratio: float) -> QPixmap:
    """Render a line. Those in sight are cached, since every move and bubble repaints them."""
    picture = art.blank((layout.width + 2 * margin) * ratio, (layout.height + 2 * margin) * ratio)
    picture.fill(QColor(shade(PANEL)))  # on a clear ground, Qt would draw the letters thinner
    picture.setDevicePixelRatio(ratio)
    with QPainter(picture) as painter:
        layout.paint(painter, margin, margin)
    return picture


class _LineDelegate(QStyledItemDelegate):
    def __init__(self, style: UiStyle, lines: list[_Line], parent: Log) -> None:
        super().__init__(parent)
        self._style, self._lines = style, lines

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        px, line = self._style.px, self._lines[index.row()]
        content = line.content
        rect = QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        pointed = QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus
        if is_lit := bool(line.opened or option.state & pointed):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(WELL if line.opened else RAISED))
            painter.drawRoundedRect(rect, px(6), px(6))
        if isinstance(content, NoteLayout) and not is_lit:
            picture = _picture(content, px(4), painter.device().devicePixelRatioF())
            painter.drawPixmap(rect.topLeft() + QPointF(px(5) - px(4), 0), picture)
        elif isinstance(content, NoteLayout):
            y = rect.top() + px(4)
            for layout in (content, *line.opened):
                layout.paint(painter, rect.left() + px(5 if layout is content else 5 + _INDENT), y)
                y += layout.height + px(8)
        else:
            rect.adjust(px(5), px(6), -px(4), 0)
            size = self._style.type_size(10.5)
            write(painter, rect, content, size, ACCENT, bold=True)
            left = rect.left() + text_width(content, size, bold=True) + px(8)
            painter.fillRect(
                QRectF(left, rect.center().y(), rect.right() - left, 1), QColor(BORDER)
            )
        painter.restore()

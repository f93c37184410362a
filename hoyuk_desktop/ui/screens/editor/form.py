"""A form built from a game's description of it, with each fault under its own row."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from hoyuk_desktop.core.data.findings import Finding
from hoyuk_desktop.core.editing.forms import Change, Control, Illustration, Number, Pick, Row, Text
from hoyuk_desktop.ui.kit.controls import column, discard, label, row
from hoyuk_desktop.ui.kit.speech import say
from hoyuk_desktop.ui.kit.style import UiStyle

from .fields import FieldWidget, capitalised, field_widget

_LABELS, _GAP = 126, 5
#: A control's row, and its place in that row.
_Place = tuple[int, int]


def fault_label() -> QLabel:
    return label("", "problem", wrap=True)


def fault_line(text: str) -> str:
    """A fault as a sentence, with a sign that needs no colour."""
    return f"⚠ {capitalised(text)}"


def row_of(rows: list[Row], fault: Finding) -> int | None:
    """The row that holds a fault most closely. A key that no form knows has none."""
    if fault.problem.code == "fault-unknown-key":
        return None
    nodes = {index: each.node for index, each in enumerate(rows) if each.node}
    holders = [index for index, node in nodes.items() if node.holds(fault.keys)]
    return max(holders, key=lambda index: len(nodes[index].keys), default=None)


class Form(QWidget):
    """Keeps its widgets, and so the focus and the caret, while its rows keep their shape."""

    def __init__(
        self,
        style: UiStyle,
        width: int,
        edit: Callable[[Change, object], object],
        step: Callable[[Pick, str, object], object],
        choose_picture: Callable[[Illustration], object],
    ) -> None:
        """`edit` takes a change, and the field that it was typed in, if any.

        `step` takes a list, the value that a key has reached in it, and its field.
        """
        super().__init__()
        self._step = step
        self._style, self._edit, self._choose_picture = style, edit, choose_picture
        self._labels = style.room(_LABELS - 24 * style.is_compact)
        self._room = width - self._labels - style.px(_GAP)
        self._shape: object = None
        self._controls: dict[_Place, Control] = {}
        self._fields: dict[_Place, FieldWidget] = {}
        self._faults: list[QLabel] = []
        self._content: QWidget | None = None
        self._typed_in: _Place | None = None
        self.setLayout(column(style))

    def show_rows(self, rows: list[Row], faults: list[Finding]) -> None:
        self._controls = {
            (down, across): control
            for down, each in enumerate(rows)
            for across, control in enumerate(each.controls)
        }
        shape = [(r.label, r.hint, [(type(c), c.name) for c in r.controls]) for r in rows]
        if shape != self._shape:
            self._shape = shape
            self._build(rows)
        for place, control in self._controls.items():
            if place != self._typed_in:
                self._fields[place].show(control)
        for index, shown in enumerate(self._faults):
            problems = (self._style.tr(f.problem) for f in faults if row_of(rows, f) == index)
            self._show_fault(index, shown, "\n".join(map(fault_line, dict.fromkeys(problems))))

    def focus_first(self) -> None:
        self._focus((0, 0))

    def _show_fault(self, index: int, shown: QLabel, text: str) -> None:
        if text != shown.text():
            say(self, text)
        shown.setText(text)
        shown.setVisible(bool(text))
        for (down, _), (widget, _) in self._fields.items():
            if down == index:
                (widget.focusProxy() or widget).setAccessibleDescription(text)

    def _focus(self, place: _Place) -> None:
        """Give the focus to this place, or else to the last one before it."""
        if near := max((each for each in self._fields if each <= place), default=None):
            self._fields[near].widget.setFocus(Qt.FocusReason.TabFocusReason)

    def _build(self, rows: list[Row]) -> None:
        focused = next((at for at, each in self._fields.items() if each.widget.hasFocus()), None)
        if focused:
            self.setFocus()
        discard(self._content)
        self._fields, self._faults, self._typed_in = {}, [], None
        self._content = QWidget(self)
        self._content.setLayout(lines := column(self._style, gap=5))
        for index, each in enumerate(rows):
            lines.addLayout(self._row(index, each))
        if layout := self.layout():
            layout.addWidget(self._content)
        self._content.show()
        if focused:
            self._focus(focused)

    def _row(self, index: int, described: Row) -> QLayout:
        style = self._style
        name = label(capitalised(style.tr(described.label)) if described.label else "", wrap=True)
        name.setFixedWidth(self._labels)
        name.setMinimumHeight(max(style.room(31), style.target(0)))
        right = column(style, *self._lines(index, described), gap=4)
        if described.hint:
            right.addWidget(label(style.tr(described.hint), "muted", wrap=True))
        self._faults.append(fault_label())
        right.addWidget(self._faults[-1])
        line = row(style, name, right, gap=_GAP)
        line.setAlignment(name, Qt.AlignmentFlag.AlignTop)
        line.setStretch(1, 1)
        return line

    def _lines(self, index: int, described: Row) -> Iterator[QLayout]:
        """A row's widgets, on as many lines as they need."""
        style, line, used = self._style, list[QWidget](), 0
        for across, control in enumerate(described.controls):
            field = field_widget(style, control, partial(self._send, (index, across)), self._room)
            self._fields[index, across] = field
            widget = field.widget
            widget.setParent(self._content)
            (widget.focusProxy() or widget).setAccessibleName(style.tr(control.name))
            field.show(control)
            widget.ensurePolished()
            width = min(widget.sizeHint().width(), widget.maximumWidth())
            if line and used + width > self._room:
                yield row(style, *line, None, gap=_GAP)
                line, used = [], 0
            line.append(widget)
            used += width + style.px(_GAP)
        yield row(style, *line, None, gap=_GAP)

    def _send(self, place: _Place, *given: Any, is_step: bool = False) -> None:
        control = self._controls[place]
        if isinstance(control, Illustration):
            self._choose_picture(control)
            return
        if is_step and isinstance(control, Pick):
            self._step(control, given[0], place)
            return
        self._typed_in = place if isinstance(control, Text | Number) else None
        self._edit(partial(control.change, *given), self._typed_in)
        self._typed_in = None

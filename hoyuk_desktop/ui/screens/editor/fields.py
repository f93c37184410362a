"""A widget for each kind of control that a form can describe."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from hoyuk_desktop.core.editing.forms import (
    Control,
    Illustration,
    Number,
    Option,
    Pick,
    Press,
    Text,
    Tick,
)
from hoyuk_desktop.ui.kit import art
from hoyuk_desktop.ui.kit.controls import button, icon_button, printable_validator, row
from hoyuk_desktop.ui.kit.input_guard import REPEATABLE
from hoyuk_desktop.ui.kit.style import UiStyle

_STEPS: dict[int, int] = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}
_LONGEST_NUMBER = 6

#: Takes what the owner gave: a text, a value, a tick, or nothing for a button.
Send = Callable[..., object]


class FieldWidget(NamedTuple):
    widget: QWidget
    #: Shows a later state of the same control.
    show: Callable[[Any], object]


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _undoes_or_redoes(event: QKeyEvent) -> bool:
    keys = QKeySequence.StandardKey
    return event.matches(keys.Undo) or event.matches(keys.Redo)


class _Line(QLineEdit):
    """Leaves undo to the editor, and steps a number with the arrow keys."""

    def __init__(self, longest: int, send: Send, step: Callable[[int], object] | None) -> None:
        super().__init__()
        self._step = step
        self.setMaxLength(longest)
        self.setValidator(printable_validator(self))
        self.textEdited.connect(send)

    def show_text(self, text: str) -> None:
        if text != self.text():  # or else the caret would jump
            self.setText(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if _undoes_or_redoes(event):
            event.ignore()
        elif self._step and event.key() in _STEPS:
            self._step(_STEPS[event.key()])
        else:
            super().keyPressEvent(event)


class _Combo(QComboBox):
    #: Whether a key is changing its value without opening its list.
    is_stepping = False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if _undoes_or_redoes(event):
            event.ignore()  # or else, where the key carries a letter, the list would search for it
            return
        self.is_stepping = True
        super().keyPressEvent(event)
        self.is_stepping = False

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the wheel scrolls the form, and changes nothing on its way


def field_widget(style: UiStyle, control: Control, send: Send, room: int) -> FieldWidget:
    """Build a control's widget, no wider than `room`. It shows nothing until it is told to."""
    match control:
        case Text():
            return _text(style, control, send, room)
        case Number():
            return _number(style, control, send)
        case Pick():
            return _pick(style, send, room)
        case Tick():
            box = QCheckBox(capitalised(style.tr(control.name)))
            box.clicked.connect(lambda: send(box.isChecked()))
            return FieldWidget(box, lambda tick: box.setChecked(tick.is_on))
        case Press():
            name = style.tr(control.name)
            if control.is_small:
                return FieldWidget(icon_button(style, control.icon, name, send, 30), id)
            return FieldWidget(button(style, name, send, icon=control.icon), id)
        case Illustration():
            choose = button(style, style.tr("form-choose-picture"), send, icon="app/pencil")
            choose.setObjectName("picture")
            return FieldWidget(
                choose, lambda new: choose.setIcon(art.icon(new.art or "app/pencil", style.px(18)))
            )


def _text(style: UiStyle, control: Text, send: Send, room: int) -> FieldWidget:
    line = _Line(control.longest, send, None)
    line.setFixedWidth(room)

    def show(text: Text) -> None:
        line.setPlaceholderText(style.tr(text.placeholder) if text.placeholder else "")
        line.show_text(text.text)

    return FieldWidget(line, show)


def _number(style: UiStyle, control: Number, send: Send) -> FieldWidget:
    def step(by: int) -> None:
        try:
            number = int(line.text()) + by
        except ValueError:
            number = control.low
        line.setText(str(min(max(number, control.low), control.high)))
        send(line.text())

    line = _Line(_LONGEST_NUMBER, send, step)
    line.setFixedWidth(style.room(46))
    line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    less = icon_button(style, "app/minus", style.tr("form-less"), partial(step, -1), 24, "flat")
    more = icon_button(style, "app/plus", style.tr("form-more"), partial(step, 1), 24, "flat")
    for each in (less, more):
        each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        each.setProperty(REPEATABLE, True)
    widget = QWidget()
    widget.setLayout(row(style, less, line, more, gap=0))
    widget.setFocusProxy(line)
    return FieldWidget(widget, lambda new: line.show_text(new.text))


def _pick(style: UiStyle, send: Send, room: int) -> FieldWidget:
    combo, size, shown = _Combo(), style.px(20), list[Option]()
    combo.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    combo.setIconSize(QSize(size, size))
    combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    combo.setMaximumWidth(room)
    combo.setMaxVisibleItems(22)
    combo.activated.connect(lambda index: send(shown[index].value, is_step=combo.is_stepping))

    def show(pick: Pick) -> None:
        if list(pick.options) != shown:
            shown[:] = pick.options
            combo.clear()
            for index, (_, name, icon) in enumerate(shown):
                combo.addItem(name if isinstance(name, str) else capitalised(style.tr(name)))
                if icon:
                    combo.setItemIcon(index, art.icon(icon, size))
            combo.view().setMinimumWidth(combo.view().sizeHintForColumn(0) + style.px(24))
        values = [option.value for option in shown]
        combo.setPlaceholderText("" if pick.value in values else pick.value)
        combo.setCurrentIndex(values.index(pick.value) if pick.value in values else -1)

    return FieldWidget(combo, show)

"""What someone has typed, picked and scrolled in a sheet, given to the same sheet built again."""

from collections.abc import Iterator
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QScrollBar, QWidget

from hoyuk_desktop.ui.table.reference.pane import RulesPane

W = TypeVar("W", bound=QWidget)


def carry_over(old: QWidget, new: QWidget, focused: QWidget | None) -> None:
    """Copy what building has not restored. `focused` is the widget that had the focus."""
    for was, button in _twins(old, new, QAbstractButton):
        if was.isChecked() and not button.isChecked():
            button.setChecked(True)
    for was_list, drop_down in _twins(old, new, QComboBox):
        if was_list.count() == drop_down.count():
            drop_down.setCurrentIndex(was_list.currentIndex())
    for typed, field in _twins(old, new, QLineEdit):
        if typed.text() != field.text():
            field.setText(typed.text())
        field.setCursorPosition(typed.cursorPosition())
    for read, pane in _twins(old, new, RulesPane):
        if read.page:
            pane.open(read.page)
    for scrolled, bar in _twins(old, new, QScrollBar):
        if scrolled.value():  # the bar gets its range once the sheet is laid out
            QTimer.singleShot(0, bar, partial(bar.setValue, scrolled.value()))
    for each, twin in _twins(old, new, type(focused)) if focused else ():
        if each is focused:
            twin.setFocus()


def _twins(old: QWidget, new: QWidget, kind: type[W]) -> Iterator[tuple[W, W]]:
    """Pair the widgets of one kind in order, unless the two have different numbers of them."""
    before, after = list(old.findChildren(kind)), list(new.findChildren(kind))
    return zip(before, after, strict=True) if len(before) == len(after) else iter(())

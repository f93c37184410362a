"""Keeps the keyboard's place in a sheet that is built again."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtWidgets import QAbstractButton, QLineEdit, QWidget


@contextmanager
def keeping_focus(sheet: Callable[[], QWidget | None]) -> Iterator[None]:
    """Give the focus, and a field's selection, to the twin of the widget that had it.

    The twin has the same class and name or, in another language, the same rank in its class.
    """
    old = sheet()
    focused = old.focusWidget() if old else None
    if not (old and focused and focused is not old):
        yield
        return
    kind, name, alike = type(focused), _name(focused), old.findChildren(type(focused))
    rank = [each for each in alike if _name(each) == name].index(focused)
    place, count = alike.index(focused), len(alike)
    cursor, length = _selection(focused) if isinstance(focused, QLineEdit) else (0, 0)
    yield
    alike = new.findChildren(kind) if (new := sheet()) else []
    named = [each for each in alike if _name(each) == name]
    twins = named[rank:] or (alike[place:] if len(alike) == count else [])
    for twin in twins[:1]:
        twin.setFocus()
        if isinstance(twin, QLineEdit):
            twin.setSelection(cursor, length)


def _name(widget: QWidget) -> str:
    return widget.accessibleName() or (widget.text() if isinstance(widget, QAbstractButton) else "")


def _selection(field: QLineEdit) -> tuple[int, int]:
    if field.hasSelectedText():
        return field.selectionStart(), field.selectionLength()
    return field.cursorPosition(), 0

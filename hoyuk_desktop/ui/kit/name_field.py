"""A text field for the name of a player or of a saved game."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter, QLineEdit, QToolButton

from hoyuk_desktop.core.engine.match import LONGEST_NAME

from . import art, theme
from .controls import printable_validator
from .style import UiStyle


def name_field(text: str, placeholder: str) -> QLineEdit:
    field = QLineEdit(text)
    field.setPlaceholderText(placeholder)
    field.setMaxLength(LONGEST_NAME)
    field.setValidator(printable_validator(field))
    return field


def offer_names(style: UiStyle, field: QLineEdit, names: Sequence[str]) -> None:
    """Complete these names as they are typed. The field's arrow, or Down, lists them all."""
    if not names:
        return
    completer = QCompleter(list(names), field)
    completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
    field.setCompleter(completer)
    if popup := completer.popup():
        popup.setFont(theme.font(style.type_size(13)))
        popup.setAccessibleName(style.tr("known-players"))
    field.installEventFilter(lister := _Lister(field, completer))
    icon = art.icon("app/chevron-down", style.px(14))
    field.addAction(icon, QLineEdit.ActionPosition.TrailingPosition).triggered.connect(lister.show)
    for arrow in field.findChildren(QToolButton):
        arrow.setAccessibleName(style.tr("known-players"))


class _Lister(QObject):
    """Opens the whole list on Down. A shortcut would also take that key from the open list."""

    def __init__(self, field: QLineEdit, completer: QCompleter) -> None:
        super().__init__(field)
        self._field, self._completer = field, completer

    def show(self) -> None:
        self._field.setFocus()
        self._completer.setCompletionPrefix("")
        self._completer.complete()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_down = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Down
        if is_down and event.type() == QEvent.Type.KeyPress:
            self.show()
            return True
        return False

"""A text field for the name of a player or of a saved game."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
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

    def list_all() -> None:
        field.setFocus()
        completer.setCompletionPrefix("")
        completer.complete()

    icon = art.icon("app/chevron-down", style.px(14))
    action = field.addAction(icon, QLineEdit.ActionPosition.TrailingPosition)
    action.setShortcuts([QKeySequence("Down"), QKeySequence("Alt+Down")])
    action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
    action.triggered.connect(list_all)
    for arrow in field.findChildren(QToolButton):
        arrow.setAccessibleName(style.tr("known-players"))

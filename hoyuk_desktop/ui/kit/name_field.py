"""A text field for the name of a player or of a saved game."""

from PySide6.QtWidgets import (
    QLineEdit,
)

from hoyuk_desktop.core.engine.match import LONGEST_NAME

from .controls import printable_validator


def name_field(text: str, placeholder: str) -> QLineEdit:
    field = QLineEdit(text)
    field.setPlaceholderText(placeholder)
    field.setMaxLength(LONGEST_NAME)
    field.setValidator(printable_validator(field))
    return field

"""The field that says whose lessons and puzzles are shown."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox

from hoyuk_desktop.core.engine.match import LONGEST_NAME
from hoyuk_desktop.storage.records.profiles import find_profile
from hoyuk_desktop.ui.kit.controls import printable_validator
from hoyuk_desktop.ui.services.context import AppContext
from hoyuk_desktop.ui.services.household import Household


def learner_combo(context: AppContext, on_change: Callable[[], object]) -> QComboBox:
    """Offers the players' names, and makes the one chosen or typed the learner."""
    style, progress, profiles = context.style, context.progress, Household(context).profiles()
    combo = QComboBox()
    combo.setEditable(True)
    combo.addItems([profile.name for profile in profiles])
    combo.setEditText(progress.learner)
    combo.setAccessibleName(style.tr("learner"))
    combo.setMinimumWidth(style.px(200))
    if field := combo.lineEdit():
        field.setMaxLength(LONGEST_NAME)
        field.setValidator(printable_validator(field))
        field.setPlaceholderText(style.tr("learner-name"))

    def rename(name: str) -> None:
        known = find_profile(profiles, name)
        context.progress.learner = known.name if known else name.strip()
        on_change()

    combo.editTextChanged.connect(rename)
    return combo

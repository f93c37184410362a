"""The sheet that reports a mistake in the set that a new game was to use."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from hoyuk_desktop.storage.disk.files import BadFile
from hoyuk_desktop.ui.kit.controls import (
    breakable,
    button,
    column,
    label,
    row_or_column,
    scrolled,
)
from hoyuk_desktop.ui.kit.sheet import Sheet
from hoyuk_desktop.ui.services.context import AppContext

_MOST_UNSCROLLED = 10


def components_error_sheet(
    context: AppContext,
    mistake: BadFile,
    start: Callable[[bool], object],
    edit: Callable[[], object],
    close: Callable[[], object],
) -> Sheet:
    """Build the sheet. `start` is called with whether to use the shipped components."""
    style, tr = context.style, context.style.tr
    shipped = button(style, tr("components-use-shipped"), lambda: start(True), "primary")
    answers = row_or_column(
        style,
        button(style, tr("components-edit"), edit, icon="app/pencil"),
        button(style, tr("components-again"), lambda: start(False)),
        None,
        shipped,
    )
    text = mistake.text(context.language)
    causes: QWidget = label(breakable(text), wrap=True)
    if text.count("\n") > _MOST_UNSCROLLED:
        causes = scrolled(causes)
        causes.setAccessibleName(text)
        causes.setFixedHeight(style.px(300 if style.is_compact else 360))
    body = column(
        style,
        causes,
        label(tr("components-mend"), "muted", wrap=True),
        gap=14,
    )
    sheet = Sheet(style, tr("components-mistake"), body, 760, close, foot=answers)
    sheet.setFocusProxy(shipped)
    return sheet

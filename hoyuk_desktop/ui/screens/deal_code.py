"""The sheet that shows a game's deal code, after a warning if the game is still being played."""

from collections.abc import Callable

from hoyuk_desktop.ui.kit.controls import button, column, label, row
from hoyuk_desktop.ui.kit.sheet import Sheet
from hoyuk_desktop.ui.kit.style import UiStyle

_WIDTH = 600


def deal_warning_sheet(
    style: UiStyle, show: Callable[[], object], close: Callable[[], object]
) -> Sheet:
    tr = style.tr
    back = button(style, tr("keep-playing"), close, "primary")
    answers = row(style, button(style, tr("deal-code-show"), show), None, back)
    body = column(style, label(tr("deal-code-warning"), wrap=True), answers, gap=16)
    sheet = Sheet(style, tr("deal-code"), body, _WIDTH, close)
    back.setAccessibleDescription(tr("deal-code-warning"))
    sheet.setFocusProxy(back)
    return sheet


def deal_code_sheet(
    style: UiStyle, code: str | None, copy: Callable[[], object], close: Callable[[], object]
) -> Sheet:
    """Build the sheet. Without a code, it says why there is none."""
    tr = style.tr
    if code is None:
        text, shown = tr("deal-code-none"), []
        main = button(style, tr("close"), close, "primary")
    else:
        text, shown = tr("deal-code-about"), [label(code, "huge", wrap=True)]
        main = button(style, tr("deal-code-copy"), copy, "primary")
    main.setAccessibleDescription(f"{code or ''} {text}")
    body = column(style, *shown, label(text, wrap=True), row(style, None, main), gap=16)
    sheet = Sheet(style, tr("deal-code"), body, _WIDTH, close)
    sheet.setFocusProxy(main)
    return sheet

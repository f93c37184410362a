"""The offer of a later position, when a file is opened whose game has been played since."""

from collections.abc import Callable
from pathlib import Path

from hoyuk_desktop.storage.disk.files import printable_path
from hoyuk_desktop.ui.kit.controls import button, column, label, row
from hoyuk_desktop.ui.kit.sheet import Sheet
from hoyuk_desktop.ui.kit.style import UiStyle

from .entries import Entry

_HEIGHT = 74


def later_position_sheet(
    style: UiStyle,
    file: Path,
    autosave: Path,
    choose: Callable[[Path], object],
    close: Callable[[], object],
) -> Sheet:
    """Build the sheet that offers both positions. `choose` is given the file or the autosave."""
    tr = style.tr
    go_on = button(style, tr("later-continue"), lambda: choose(autosave), "primary", "app/play")
    body = column(
        style,
        label(tr("later-text", file=printable_path(Path(file.name))), wrap=True),
        label(tr("later-autosave"), "heading"),
        Entry(style, autosave).button(_HEIGHT, choose),
        label(tr("later-file"), "heading"),
        Entry(style, file).button(_HEIGHT, choose),
        row(style, button(style, tr("later-open-file"), lambda: choose(file)), None, go_on),
        gap=10,
    )
    sheet = Sheet(style, tr("later-title"), body, 660, close)
    sheet.setFocusProxy(go_on)
    return sheet

"""The offer of a later position, when a file is opened whose game has been played since."""

from collections.abc import Callable
from pathlib import Path

from hoyuk_desktop.storage.disk.files import shown
from hoyuk_desktop.ui.kit.controls import button, column, label, row
from hoyuk_desktop.ui.kit.sheet import Sheet
from hoyuk_desktop.ui.kit.style import Skin

from .entries import Entry

_HEIGHT = 74


def later_position_sheet(
    skin: Skin,
    file: Path,
    autosave: Path,
    choose: Callable[[Path], object],
    close: Callable[[], object],
) -> Sheet:
    """`choose` is given the file or the autosave."""
    words = skin.words
    go_on = button(skin, words("later-continue"), lambda: choose(autosave), "primary", "app/play")
    body = column(
        skin,
        label(words("later-text", file=shown(Path(file.name))), wrap=True),
        label(words("later-autosave"), "heading"),
        Entry(skin, autosave).button(_HEIGHT, choose),
        label(words("later-file"), "heading"),
        Entry(skin, file).button(_HEIGHT, choose),
        row(skin, button(skin, words("later-open-file"), lambda: choose(file)), None, go_on),
        gap=10,
    )
    sheet = Sheet(skin, words("later-title"), body, 660, close)
    sheet.setFocusProxy(go_on)
    return sheet

"""High contrast: the frame's colours, exchanged for starker ones wherever they are painted.

Like Qt's palette, the choice holds for the whole process.
"""

import re

from PySide6.QtGui import QPixmapCache

from hoyuk_desktop.core.display.sprites import (
    ACCENT,
    BACKGROUND,
    BORDER,
    INK,
    MUTED,
    PANEL,
    TEXT,
    WELL,
)

_HIGH_CONTRAST = {
    BACKGROUND: "#000000",
    PANEL: "#000000",
    WELL: "#000000",
    INK: "#000000",
    TEXT: "#ffffff",
    MUTED: "#ffffff",
    BORDER: "#d8d8d8",
    ACCENT: "#ffd83c",
    # The faint halos round a legal place, which turn into a black outline.
    "#48fff6c8": "#000000",
    "#a0ffd23c": "#000000",
}
_replacements: dict[str, str] = {}


def set_high(high: bool) -> None:
    """Turn high contrast on or off."""
    if high != is_high():
        _replacements.clear()
        _replacements.update(_HIGH_CONTRAST if high else {})
        QPixmapCache.clear()


def is_high() -> bool:
    return bool(_replacements)


def shade(colour: str) -> str:
    """Returns the colour to paint: its high-contrast replacement, if that mode is on."""
    return _replacements.get(colour, colour)


def shade_all(style_sheet: str) -> str:
    """Apply `shade` to every colour of a style sheet."""
    return re.sub(r"#[0-9a-f]{6}\b", lambda found: shade(found[0]), style_sheet)

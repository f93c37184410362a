"""The value of each colour role, in the dark and the light theme, and in high contrast.

Like Qt's own palette, the one in use holds for the whole process.
"""

import re
from dataclasses import dataclass
from functools import cache

from PySide6.QtGui import QColor, QPixmapCache

from hoyuk_desktop.core.display import colours as role

_CLEAR = "#00000000"
_BLACK, _WHITE = "#000000", "#ffffff"
_PASTEL_SATURATION, _PASTEL_LIGHTNESS = 0.58, 0.85
#: What WCAG asks of a line against its ground.
LINE_CONTRAST = 3
#: Each role in the dark theme, then in the light.
_VALUES = {
    role.BACKGROUND: ("#17161b", "#e8dcc4"),
    role.PANEL: ("#2b2831", "#fbf6ea"),
    role.WELL: ("#1d1b22", "#f0e6d1"),
    role.POPUP: ("#1d1b22", "#fffdf7"),
    role.RAISED: ("#3a3642", "#eadcbe"),
    role.HOVERED: ("#4a4554", "#e2d0a9"),
    role.WINNER: ("#393028", "#f9e2a6"),
    role.TIP: ("#1b3440", "#e3f1f5"),
    role.STRIP_TOP: ("#2c2932", "#fdf9ef"),
    role.STRIP_FOOT: ("#201e25", "#f5ecd9"),
    role.COVER_FOOT: ("#1c1006", "#fbf6ea"),
    role.PLACEHOLDER: ("#3a2f22", "#dccdae"),
    role.SCRIM: ("#b80c0b0e", "#a8382c1e"),
    role.SHADOW: ("#500c0604", "#383a2810"),
    role.TEXT: ("#f6ecd9", "#2f2417"),
    role.MUTED: ("#b9af9f", "#62533e"),
    role.DISABLED: ("#857d72", "#8f826c"),
    role.ACCENT: ("#f2bb4e", "#8f420c"),
    role.GOOD: ("#a5e39a", "#23632a"),
    role.WARNING: ("#ffb38a", "#a52a16"),
    role.LEAD: ("#ffe3a3", "#6b3a0c"),
    role.BORDER: ("#45404e", "#cdbc9b"),
    role.EDGE: (_CLEAR, "#d6c6a5"),
    role.OUTLINE: ("#6b6478", "#9c8965"),
    role.POINTER: ("#5fd7ff", "#0a62a8"),
    role.POINTER_HALO: ("#c00c2430", "#d0ffffff"),
    role.LEGAL: ("#fff6c8", "#b8650a"),
    role.LEGAL_HALO: ("#48fff6c8", "#70ffc53c"),
    role.LEGAL_GLOW: ("#a0ffd23c", "#a0ffd23c"),
    role.LEGAL_WASH: ("#24fff6c8", "#24ffc53c"),
    role.ILLEGAL: ("#e5392d", "#cc2a1e"),
    role.AMBER: ("#f2bb4e", "#b06d08"),
    role.GOLD: ("#f2bb4e", "#f2bb4e"),
    role.CHALK: ("#f6ecd9", "#fffdf7"),
    role.INK: ("#2a1c08", "#2a1c08"),
    role.BUTTON: ("#3a3642", "#fffdf7"),
    role.BUTTON_HOVERED: ("#4a4554", "#fdefcb"),
    role.BUTTON_DISABLED: ("#25222a", "#efe6d3"),
    role.GOLD_EDGE: (_CLEAR, "#d6982c"),
    role.HANDLE: ("#4a4554", "#bba883"),
}
_GROUNDS = (role.BACKGROUND, role.PANEL, role.WELL, role.POPUP, role.STRIP_TOP, role.STRIP_FOOT)
#: What high contrast changes in each theme.
_STARK = {
    **dict.fromkeys(_GROUNDS, (_BLACK, _WHITE)),
    **dict.fromkeys((role.TEXT, role.MUTED), (_WHITE, _BLACK)),
    **dict.fromkeys((role.BORDER, role.HANDLE), ("#d8d8d8", "#303030")),
    role.ACCENT: ("#ffd83c", "#6e2c00"),
    role.AMBER: ("#ffd83c", "#6e2c00"),
    role.GOLD: ("#ffd83c", "#ffd83c"),
    role.CHALK: (_WHITE, _WHITE),
    role.INK: (_BLACK, _BLACK),
    role.LEGAL: ("#fff6c8", _BLACK),
    role.LEGAL_HALO: (_BLACK, "#ffd83c"),
    role.LEGAL_GLOW: (_BLACK, _BLACK),
}


@dataclass(frozen=True, eq=False)
class Palette:
    """The colour of each role. There are four, which serve as keys of caches."""

    is_light: bool
    is_high_contrast: bool
    values: dict[str, str]

    def shade(self, colour: str) -> str:
        """Returns the value of a role or a tint. Any other colour stays as it is."""
        if colour.startswith(role.TINT_MARK):
            return _pastel(colour[1:]) if self.is_light else colour[1:]
        return self.values.get(colour, colour)

    def paint(self, colour: str) -> QColor:
        return QColor(self.shade(colour))

    @property
    def printed(self) -> "Palette":
        """The palette of boards and cards, which look the same in both themes."""
        return PALETTES[False, self.is_high_contrast]


@cache
def _pastel(deep: str) -> str:
    colour = QColor(deep)
    saturation = min(_PASTEL_SATURATION, colour.hslSaturationF() * 1.2)
    return QColor.fromHslF(colour.hslHueF(), saturation, _PASTEL_LIGHTNESS).name()


def _palette(is_light: bool, is_high_contrast: bool) -> Palette:
    pairs = _VALUES | _STARK if is_high_contrast else _VALUES
    return Palette(is_light, is_high_contrast, {key: pair[is_light] for key, pair in pairs.items()})


#: By whether they are light, and whether their contrast is high.
PALETTES = {
    (light, high): _palette(light, high) for light in (False, True) for high in (False, True)
}
_current = PALETTES[False, False]


def current() -> Palette:
    return _current


def use(palette: Palette) -> None:
    """Paint with this palette from now on. Whatever is on screen must be built again."""
    global _current
    if palette is not _current:
        _current = palette
        QPixmapCache.clear()


def shade(colour: str) -> str:
    """Returns a colour's value in the current palette."""
    return _current.shade(colour)


def paint(colour: str) -> QColor:
    """Like `shade`, for a painter."""
    return _current.paint(colour)


def veil(colour: str, opacity: float) -> QColor:
    """Like `paint`, but translucent."""
    painted = paint(colour)
    painted.setAlphaF(opacity)
    return painted


def shade_all(style_sheet: str) -> str:
    """Apply `shade` to every role named in a style sheet."""
    return re.sub(r"(?<=[ :])@[a-z-]+", lambda found: shade(found[0]), style_sheet)


def mixed(colour: str, other: str, share: float) -> str:
    """A colour moved a share of the way to another."""
    start, end = paint(colour), paint(other)
    return QColor(
        round(start.red() + (end.red() - start.red()) * share),
        round(start.green() + (end.green() - start.green()) * share),
        round(start.blue() + (end.blue() - start.blue()) * share),
    ).name()


def contrast(colour: str, other: str) -> float:
    """Returns WCAG's contrast ratio between two opaque colours, from 1 to 21."""
    darker, lighter = sorted((_luminance(paint(colour)), _luminance(paint(other))))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: QColor) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (colour.redF(), colour.greenF(), colour.blueF())
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def legible(colour: str) -> str:
    """A player's colour for a thin line, deepened if it would be lost on a light ground."""
    return _deepened(colour, shade(role.WELL)) if _current.is_light else colour


@cache
def _deepened(colour: str, ground: str) -> str:
    while contrast(colour, ground) < LINE_CONTRAST:
        colour = QColor(colour).darker(105).name()
    return colour

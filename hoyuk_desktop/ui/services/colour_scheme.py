"""Light or dark: what the settings ask of the system, and the palette that results."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from hoyuk_desktop.storage.settings import Settings, Theme
from hoyuk_desktop.ui.kit.palette import PALETTES, Palette

_SCHEMES = {
    Theme.SYSTEM: Qt.ColorScheme.Unknown,
    Theme.LIGHT: Qt.ColorScheme.Light,
    Theme.DARK: Qt.ColorScheme.Dark,
}


def request_scheme(theme: Theme) -> None:
    """Ask the system for a title bar and dialogs to match. Some platforms ignore it."""
    QGuiApplication.styleHints().setColorScheme(_SCHEMES[theme])


def palette_for(settings: Settings) -> Palette:
    """The chosen theme's palette, or else the system's. One that states no preference gets dark."""
    if settings.theme is Theme.SYSTEM:
        is_light = QGuiApplication.styleHints().colorScheme() is Qt.ColorScheme.Light
    else:
        is_light = settings.theme is Theme.LIGHT
    return PALETTES[is_light, settings.high_contrast]

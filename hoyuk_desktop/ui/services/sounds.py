"""Plays a sound at the volume of the settings."""

from PySide6.QtGui import QGuiApplication

from . import speaker
from .context import AppContext


def has_listener() -> bool:
    return QGuiApplication.platformName() != "offscreen"


def ring(context: AppContext, sound: str) -> None:
    settings = context.settings
    if settings.volume and not settings.mute and has_listener():
        speaker.play(speaker.Sound(sound), settings.volume)

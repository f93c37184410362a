"""Plays a sound at the volume of the settings."""

from PySide6.QtGui import QGuiApplication

from . import speaker
from .context import AppContext


def can_play_sound() -> bool:
    return QGuiApplication.platformName() != "offscreen"


def play_sound(context: AppContext, sound: str) -> None:
    settings = context.settings
    if settings.volume and not settings.mute and can_play_sound():
        speaker.play(speaker.Sound(sound), settings.volume)

"""Plays a sound at the volume of the settings."""

from __future__ import annotations

from PySide6.QtGui import QGuiApplication

from .context import AppContext


def has_listener() -> bool:
    return QGuiApplication.platformName() != "offscreen"


def ring(context: AppContext, sound: str) -> None:
    settings = context.settings
    if settings.volume and not settings.mute and has_listener():
        from . import speaker

        speaker.play(speaker.Sound(sound), settings.volume)

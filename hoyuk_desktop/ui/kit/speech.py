"""Handing sentences to a screen reader."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget


def is_reader_active() -> bool:
    return QAccessible.isActive()


def say(widget: QWidget, text: str, interrupts: bool = False) -> None:
    """Announce a text through Qt's accessibility, if a screen reader is active."""
    if text and is_reader_active():
        event = QAccessibleAnnouncementEvent(widget, text)
        if interrupts:
            event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
        QAccessible.updateAccessibility(event)

"""Handing sentences to a screen reader."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget


def is_heard() -> bool:
    return QAccessible.isActive()


def say(widget: QWidget, text: str, interrupts: bool = False) -> None:
    if text and is_heard():
        event = QAccessibleAnnouncementEvent(widget, text)
        if interrupts:
            event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
        QAccessible.updateAccessibility(event)

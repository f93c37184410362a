"""What a player can read in the window."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QScrollArea,
)

from hoyuk_desktop.ui.kit.controls import ElidedLabel


def shown(player, kind, name=None):
    within = player.window.sheet or player.window
    found = within.findChildren(kind, name) if name else within.findChildren(kind)
    return [widget for widget in found if widget.isVisible()]


def texts(player):
    labels = shown(player, QLabel)
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
    return [label.text() for label in labels]


def notice(player):
    QApplication.processEvents()
    return player.window.notice and player.window.notice.text


def log_lines(player):
    log = player.table.log
    return [log.item(row).text() for row in range(log.count())]


def log_text(player):
    log = player.table.log
    return " ".join(log.item(row).text() for row in range(log.count()))


def _scrolls(widget):
    return isinstance(widget, QScrollArea) or bool(widget and _scrolls(widget.parentWidget()))


def cramped(window):
    """The widgets that lack room for their text, or stick out of the window.

    In a small window, what scrolls may lie above or below it.
    """
    QApplication.processEvents()
    found = set()
    for kind in (QLabel, QAbstractButton, QComboBox):
        for widget in (window.sheet or window).findChildren(kind):
            if not widget.isVisible() or isinstance(widget, ElidedLabel):
                continue
            text = widget.currentText() if kind is QComboBox else widget.text()
            if kind is QLabel and widget.wordWrap():
                fits = widget.heightForWidth(widget.width()) <= widget.height() + 1
            else:
                fits = not text or widget.sizeHint().width() <= widget.width()
            place = QRect(widget.mapTo(window, widget.rect().topLeft()), widget.size())
            if window.context.style.is_small and _scrolls(widget):
                place.moveTop(0)
                place.setHeight(1)
            if not (fits and window.rect().contains(place)):
                found.add(text or widget.accessibleName())
    return found
